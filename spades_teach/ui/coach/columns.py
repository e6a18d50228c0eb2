"""A column chart as SVG, whose columns can be clicked. It takes its ink from the page."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

PLAIN, PICKED, WARNING = "#2f86d6", "#2a9d5c", "#d9482f"
_WIDTH, _TOP, _BOTTOM = 420, 20, 104


class Column(NamedTuple):
    name: str
    value: float
    shown: str  # The value in words.
    colour: str = PLAIN
    word: str = ""  # What a click sends.
    current: bool = False


def column_chart(columns: Sequence[Column], title: str) -> str:
    values = [0, *(column.value for column in columns)]
    low, width = min(values), _WIDTH / max(len(columns), 7)
    scale = (_BOTTOM - _TOP) / ((max(values) - low) or 1)
    zero, left = _BOTTOM + low * scale, (_WIDTH - width * len(columns)) / 2
    size = min(11.5, 1.35 * width / max(len(column.shown) for column in columns))
    parts = [f'<path d="M0 {zero:.0f}H{_WIDTH}" stroke="currentColor" opacity=".4"/>']
    for place, (name, value, shown, colour, word, current) in enumerate(columns):
        top, label = zero - max(0, value) * scale, escape(f"{name}: {shown}")
        clicks = f' role="button" tabindex="0" data-do="{word}"' if word else ' role="img"'
        parts.append(
            f'<g transform="translate({left + width * (place + 0.5):.1f})" '
            f'aria-label="{label}{", a mistake" * (colour == WARNING)}"{clicks}>'
            f'<rect x="{-width / 2:.1f}" width="{width:.1f}" height="128" rx="5" '
            f'opacity="{0.14 * current}"/>'
            f'<rect x="{3 - width / 2:.1f}" y="{top:.1f}" width="{width - 6:.1f}" '
            f'height="{max(1, abs(value) * scale):.1f}" rx="2" fill="{colour}"/>'
            f'<text y="{top - 5:.0f}" font-size="{size:.1f}">{shown}</text>'
            f'<text y="122" font-size="{size + 1.5:.1f}" font-weight="700">'
            f"{name}{'?' * (colour == WARNING)}</text></g>"
        )
    return (
        f'<svg class="sp-columns-chart" viewBox="0 0 {_WIDTH} 128" role="group" '
        'font-family="system-ui,sans-serif" text-anchor="middle" fill="currentColor" '
        f'aria-label="{escape(title)}">{"".join(parts)}</svg>'
    )
