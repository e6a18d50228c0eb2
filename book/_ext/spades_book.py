"""Sphinx glue: the package's scripts and styles, links into JupyterLite, and generated text."""

from pathlib import Path
from urllib.parse import quote, urlencode

from docutils import nodes
from rule_tables import substitutions
from sphinx.util.fileutil import copy_asset

from spades_teach import Card
from spades_teach.commands import PACKAGE
from spades_teach.ui import card_art

STATIC = PACKAGE / "ui" / "static"
PLAY_NOW = "../lite/repl/index.html?" + urlencode(
    {
        "kernel": "python",
        "hideCodeInput": 1,
        "showBanner": 0,
        "code": "from spades_teach import play; play()",
    },
    quote_via=quote,
)


def fan():
    """The picture on the front page."""
    cards = "".join(
        f'<g transform="rotate({14 * place} 0 170)">{card_art.face(Card(text))}</g>'
        for place, text in enumerate(["10S", "JS", "QS", "KS", "AS"], -2)
    )
    return (
        '<svg class="fan" viewBox="-150 -64 300 164" role="img" aria-label="The five top spades">'
        f"{card_art.defs(cards)}{cards}</svg>"
    )


def configure(app, config):
    play_now = f'<a class="button needs-lite" href="{PLAY_NOW}">Play now</a>'
    config.myst_substitutions = substitutions() | {"fan": fan(), "play_now": play_now}
    for sheet in sorted(STATIC.glob("*.css")):
        app.add_css_file(f"spades/{sheet.name}")
    if (STATIC / "book.js").exists():
        app.add_js_file("spades/book.js", type="module")


def copy_static(app):
    copy_asset(STATIC, Path(app.outdir) / "_static" / "spades")


def dress_lesson(app, doctree):
    """Put "Run in your browser" under a lesson's title, and label its solutions."""
    folder, _, name = app.env.docname.partition("/")
    if folder != "notebooks":
        return
    address = f"../lite/notebooks/index.html?path={name}.ipynb"
    link = f'<p class="needs-lite"><a class="button" href="{address}">▶ Run in your browser</a></p>'
    next(doctree.findall(nodes.section)).insert(1, nodes.raw("", link, format="html"))
    for cell in doctree.findall(nodes.container):
        if cell.get("hide_mode") == "all":
            cell["prompt_show"], cell["prompt_hide"] = "Show a solution", "Hide the solution"


def drop_unused_scripts(app, page, template, context, doctree):
    """No page has a kernel, so none needs widgets' state, which is large, or Thebe."""
    context["script_files"][:] = [
        script
        for script in context["script_files"]
        if "widget-state" not in script.attributes.get("type", "")
        and "thebe" not in f"{script.filename} {script.attributes}".lower()
    ]


def drop_tagline(app, what, name, value, options, lines):
    if what == "module":
        lines.clear()


def setup(app):
    app.connect("autodoc-process-docstring", drop_tagline)
    app.connect("config-inited", configure)
    app.connect("builder-inited", copy_static)
    app.connect("doctree-read", dress_lesson)
    app.connect("html-page-context", drop_unused_scripts, priority=900)
