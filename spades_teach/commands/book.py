"""Build the Jupyter Book: the lessons, run afresh, and the manual."""

import os
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from spades_teach import SpadesError
from spades_teach.commands import PACKAGE

ROOT = PACKAGE.parent
BOOK = ROOT / "book"


def main(parser: ArgumentParser, argv: list[str]) -> None:
    pages = build_book(read_output(parser, argv))
    print(f"The book is in {pages}.\n{how_to_read(pages)}")


def read_output(parser: ArgumentParser, argv: list[str]) -> Path:
    parser.add_argument(
        "--output", type=Path, default=BOOK, help="the folder to make _build in (default: book)"
    )
    output: Path = parser.parse_args(argv).output
    return output.expanduser().resolve()


def how_to_read(pages: Path) -> str:
    # A browser will not run a page's modules from a file: address.
    return f'To try it, run: python -m http.server --bind 127.0.0.1 --directory "{pages}"'


def check_tools(*modules: str) -> None:
    if not (BOOK / "_toc.yml").exists():
        raise SpadesError(
            "The book is built from the project's source, which this installation lacks. "
            "Clone the project, and there run `python run.py book` or `python run.py site`."
        )
    if not all(map(find_spec, modules)):
        raise SpadesError(f'The book needs more tools. In {ROOT}, run: pip install -e ".[book]"')


def build_book(output: Path) -> Path:
    """Build the pages under `output`, and return their folder. A warning is an error."""
    check_tools("jupyter_book")
    # Sphinx cannot tell when the package has changed a lesson's output, so nothing is reused.
    for stale in ("html", ".doctrees"):
        shutil.rmtree(output / "_build" / stale, ignore_errors=True)
    print("Running the lessons and building the book...", flush=True)
    build = [sys.executable, "-c", "from jupyter_book.cli.main import main; main()", "build", ROOT]
    files = ["--config", BOOK / "_config.yml", "--toc", BOOK / "_toc.yml", "--path-output", output]
    with TemporaryDirectory() as data:
        run(
            "The book did not build",
            [*build, *files, "--quiet", "--warningiserror", "--keep-going"],
            SPADES_TEACH_BOOK="1",
            SPADES_TEACH_DATA=data,
        )
    return output / "_build" / "html"


def run(failure: str, command: list[object], folder: Path = ROOT, **variables: str) -> None:
    """Run a tool, and show what it said only if it fails."""
    done = subprocess.run(
        list(map(str, command)),
        cwd=folder,
        env=os.environ | {"PYTHONUTF8": "1"} | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        # Every kernel says this as it starts, which would bury the cause.
        said = (line for line in done.stdout.splitlines() if "running over TCP" not in line)
        raise SpadesError("\n".join([f"{failure}:", *said]))
