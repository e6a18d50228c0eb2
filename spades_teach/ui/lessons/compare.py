"""One round scored under several sets of rules, side by side."""

from collections.abc import Iterable
from html import escape
from typing import Any

from spades_teach.engine import PRESETS, Rules, Seat, Sheet, SpadesError, score
from spades_teach.engine.errors import quoted
from spades_teach.learn.reminders import reminder
from spades_teach.ui.sheets import signed

from .asking import prose

# Inline, so that a comparison looks right in a notebook that has not been started.
_BOX = (
    "display:inline-block;vertical-align:top;box-sizing:border-box;width:15em;max-width:100%;"
    "margin:0 8px 8px 0;padding:10px;border:1px solid #999;border-radius:10px;line-height:1.35"
)


def under(sheet: Sheet, rules: Rules) -> Sheet | SpadesError:
    """The same round at another table, or that table's reason for refusing it."""
    carried = rules.sides == sheet.rules.sides
    totals = sheet.start_totals if carried and any(sheet.start_totals) else None
    bags, cards = sheet.start_bags if carried else None, sum(sheet.tricks)
    try:
        return score(
            sheet.bids,
            sheet.tricks,
            rules,
            totals,
            bags,
            round_number=sheet.round_number,
            cards=cards,
        )
    except SpadesError as refusal:
        return refusal


def read_sheet(sheet: object) -> Sheet:
    if not isinstance(sheet, Sheet):
        raise SpadesError(f"Give a scored round, as score(...) makes, not {quoted(sheet)}.")
    return sheet


class Compare:
    """What South's side scores under every preset, or under each value of an option.

    >>> Compare(score([3, 3, 2, 3], [4, 3, 3, 3]), bag_value=[1, 0, -1])
    Each bag is worth 1 point. +52
    Each bag is worth no points. +50
    Each bag costs 1 point. +48
    """

    def __init__(self, sheet: Sheet, **options: Iterable[Any]) -> None:
        base, tables = read_sheet(sheet).rules, {}
        for option, values in options.items():
            if isinstance(values, str) or not isinstance(values, Iterable):
                raise SpadesError(f"Give a list of values to compare, as in {option}=[{values!r}].")
            for rules in (base.change(**{option: value}) for value in values):
                tables[reminder(rules, option)] = rules
        tables = tables or {name.title(): Rules.preset(name) for name in PRESETS}
        self.results = {title: under(sheet, rules) for title, rules in tables.items()}

    def _repr_html_(self) -> str:
        boxes = (
            f'<div style="{_BOX}"><b>{prose(title)}</b><br>{_explained(result)}</div>'
            for title, result in self.results.items()
        )
        return f"<div>{''.join(boxes)}</div>"

    def __repr__(self) -> str:
        return "\n".join(f"{title} {_points(result)}" for title, result in self.results.items())


def _points(result: Sheet | SpadesError) -> str:
    if isinstance(result, SpadesError):
        return "Not allowed"
    return signed(result.points[result.rules.side_of(Seat.SOUTH)])


def _explained(result: Sheet | SpadesError) -> str:
    if isinstance(result, SpadesError):
        lines = [escape(str(result))]
    else:
        mine = result.lines_of(result.rules.side_of(Seat.SOUTH))
        lines = [f"<b>{signed(line.points)}</b> {escape(line.text)}" for line in mine]
        lines += [f"<b>{prose(result.verdict)}</b>"] * bool(result.verdict)
    why = "".join(f'<div style="margin-top:4px;font-size:90%">{line}</div>' for line in lines)
    return f'<span style="font-size:170%"><b>{_points(result)}</b></span>{why}'
