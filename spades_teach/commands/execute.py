"""Run lessons and store their outputs, small and the same every time."""

import os
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from traitlets.config import Config

from spades_teach import SpadesError

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
    "spades_teach": {"version": 1},  # JupyterLab shows the Start button on a notebook with this
}
# The tags that hide code in the book, and how JupyterLab is told to do the same.
FOLDS = {
    "remove-input": {"source_hidden": True},
    "hide-input": {"source_hidden": True},
    "hide-cell": {"source_hidden": True, "outputs_hidden": True},
}


def main(parser: ArgumentParser, argv: list[str]) -> None:
    parser.add_argument("notebooks", nargs="+", type=Path, help="files to rewrite in place")
    for path in parser.parse_args(argv).notebooks:
        execute(path)
        print(f"{path}: {path.stat().st_size // 1000} kB")


def execute(path: Path) -> None:
    """Run the notebook from the top as a new learner, and rewrite it. A failure changes nothing."""
    try:
        notebook = nbformat.read(path, as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError):
        raise SpadesError(f"{path} is not a notebook. Give an .ipynb file.") from None
    private = Config(KernelManager={"transport_encryption": "auto"})
    client = NotebookClient(notebook, kernel_name="python3", coalesce_streams=True, config=private)
    with TemporaryDirectory() as data:
        try:
            client.execute(cwd=path.parent, env=os.environ | {"SPADES_TEACH_DATA": data})
        except CellExecutionError as error:
            raise SpadesError(f"{path} failed, and is unchanged.\n{error}") from None
    notebook.metadata = nbformat.from_dict(METADATA)
    notebook.nbformat_minor = 5
    for number, cell in enumerate(notebook.cells, 1):
        cell.id = f"cell-{number}"
        _tidy(cell)
    nbformat.write(notebook, path)


def _tidy(cell: Any) -> None:
    tags = cell.metadata.get("tags", [])
    cell.metadata = {"tags": tags} if tags else {}
    for tag in FOLDS.keys() & tags:
        cell.metadata["jupyter"] = FOLDS[tag]
    if "hide-cell" in tags:
        cell.metadata["collapsed"] = True
    for output in cell.get("outputs", []):
        # The widget dies with its kernel. The still picture beside it is what lasts.
        output.get("data", {}).pop(WIDGET_VIEW, None)
