"""Keep a learner's copies of the notebooks up to date, and never lose an edit.

Each copy records in its metadata a digest of the cells it came with. While its cells still match,
the learner has at most run it, and a newer lesson may replace it.
"""

import json
from hashlib import sha256
from pathlib import Path
from typing import Any

import nbformat
from jupyter_server.services.contents.fileio import atomic_writing


def copy_notebooks(source: Path, folder: Path) -> list[Path]:
    """Copy what is missing or newer into `folder`. Return the old copies kept for their edits."""
    folder.mkdir(parents=True, exist_ok=True)
    kept = []
    for path in sorted(source.glob("*.ipynb")):
        notebook, copy = nbformat.read(path, as_version=4), folder / path.name
        newest = _digest(notebook)
        if copy.exists():
            came_with, has_now = _digests(copy)
            if newest in (came_with, has_now):
                continue
            if came_with is None or came_with != has_now:
                kept.append(copy)
                continue
        notebook.metadata.setdefault("spades_teach", {})["copied"] = newest
        with atomic_writing(str(copy)) as file:
            nbformat.write(notebook, file)
    return kept


def _digests(copy: Path) -> tuple[str | None, str | None]:
    """The digests of the cells that a copy came with and has now, as far as they can be read."""
    try:
        notebook = json.loads(copy.read_bytes())
        return notebook["metadata"].get("spades_teach", {}).get("copied"), _digest(notebook)
    except (ValueError, LookupError, TypeError, AttributeError):
        return None, None


def _digest(notebook: Any) -> str:
    # Running a notebook changes its outputs and may add an empty cell: neither is an edit.
    texts = ("".join(cell["source"]) for cell in notebook["cells"])
    return sha256(json.dumps([text for text in texts if text.strip()]).encode()).hexdigest()
