"""The scripts and styles of the class pages: the table's own, and ours on top."""

from pathlib import Path

from spades_teach.ui import surface

_STATIC = Path(__file__).with_name("static")

STYLES = surface.STYLES + (_STATIC / "class.css").read_text("utf-8")
SCRIPTS = {
    path.name: path.read_text("utf-8")
    for path in (surface.STATIC / "table.js", *_STATIC.glob("*.js"))
}
