"""The markup of a button, which every screen shares."""

from html import escape


def button(label: str, word: str, keys: str = "", kind: str = "", extra: str = "") -> str:
    """A button that sends `word` to Python. `label` is HTML, and `keys` press it too."""
    shortcut = keys and f' data-keys="{keys}"'
    return (
        f'<button type="button" class="sp-button {kind}" data-do="{escape(word)}"{shortcut} '
        f"{extra}>{label}</button>"
    )


def pressed(on: bool) -> str:
    return f'aria-pressed="{str(on).lower()}"'
