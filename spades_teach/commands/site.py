"""Build one folder for any static host: the book, and JupyterLite with the package in it."""

import json
import shutil
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from spades_teach import SpadesError
from spades_teach.commands import LAB, NOTEBOOKS
from spades_teach.commands.book import BOOK, build_book, check_tools, how_to_read, read_output, run

SETTINGS = {
    "appName": "spades-teach",
    # "Not Trusted" would alarm a beginner, and Start works either way.
    "disabledExtensions": ["@jupyter-notebook/notebook-extension:trusted"],
    "litePluginSettings": {
        "@jupyterlite/pyodide-kernel-extension:kernel": {
            "disablePyPIFallback": True,
            "loadPyodideOptions": {
                "packages": ["spades-teach"],
                # JupyterLite keeps /drive in the browser's storage. Nothing else outlives a reload.
                "env": {"HOME": "/home/pyodide", "SPADES_TEACH_DATA": "/drive/records"},
            },
        }
    },
}


def main(parser: ArgumentParser, argv: list[str]) -> None:
    output = read_output(parser, argv)
    check_tools("jupyter_book", "jupyterlite_pyodide_kernel")
    if not (npm := shutil.which("npm")):
        raise SpadesError(
            "The site needs npm, to download the Python that runs in a browser. Install Node.js, "
            "which includes it, and try again. `spades-teach book` works without it."
        )
    site = build_site(build_book(output), npm)
    print(f"The site is in {site}. Copy that folder to any static host.\n{how_to_read(site)}")


def build_site(pages: Path, npm: str) -> Path:
    """Make the site beside the book's built pages, and return its folder."""
    site = pages.with_name("site")
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(pages, site)
    # The book's links into JupyterLite are hidden by this sheet, until there is one to link to.
    (site / "_static" / "no-lite.css").write_text("")
    print("Adding JupyterLite...", flush=True)
    with TemporaryDirectory() as source:
        _build_lite(npm, Path(source), site / "lite")
    return site


def _build_lite(npm: str, source: Path, lite: Path) -> None:
    from spades_teach.commands.pyodide import fetch_pyodide  # needs the tools checked above

    fetch_pyodide(npm, source / "static" / "pyodide")
    shutil.copytree(NOTEBOOKS, source / "files", ignore=shutil.ignore_patterns(".*"))
    shutil.copy(LAB / "settings" / "overrides.json", source)
    (source / "jupyter-lite.json").write_text(json.dumps({"jupyter-config-data": SETTINGS}))
    build = [sys.executable, "-m", "jupyterlite_core", "build", "--output-dir", lite]
    run("JupyterLite did not build", [*build, "--no-sourcemaps"], source)

    # "Play now" is JupyterLite's console, dressed as a page that holds only the game.
    console = lite / "repl" / "index.html"
    dress = f"<style>{(BOOK / 'play.css').read_text(encoding='utf-8')}</style></head>"
    console.write_bytes(console.read_bytes().replace(b"</head>", dress.encode(), 1))
