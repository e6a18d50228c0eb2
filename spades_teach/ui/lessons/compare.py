"""One round scored under several sets of rules, side by side."""

from collections.abc import Iterable
from typing import Any

from spades_teach.engine import PRESETS, Rules, Seat, Sheet, SpadesError, score
from spades_teach.engine.errors import quoted
from spades_teach.learn.reminders import reminder
from spades_teach.learn.sums import ENDING
from spades_teach.ui.sheets import signed

from .asking import prose

# Inline, so that a comparison looks right in a notebook that has not been started.
_ROW = "display:flex;flex-wrap:wrap;gap:8px;line-height:1.35"
_BOX = "flex:1 1 10em;max-width:22em;padding:10px;border:1px solid #999;border-radius:10px"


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

    For the options that end a game, it shows whether the game is over instead.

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
        tables = tables or {name.title(): Rules.preset(name) for name in list(PRESETS)[:4]}
        self.results = {title: under(sheet, rules) for title, rules in tables.items()}
        self._tell = _ending if options and options.keys() <= {*ENDING} else _points

    def _repr_html_(self) -> str:
        boxes = []
        for title, result in self.results.items():
            headline, *lines = self._told(result)
            why = "".join(
                f'<div style="margin-top:4px;font-size:90%">{prose(x)}</div>' for x in lines
            )
            boxes.append(
                f'<div style="{_BOX}"><b>{prose(title)}</b>'
                f'<div style="font-size:170%"><b>{headline}</b></div>{why}</div>'
            )
        return f'<div style="{_ROW}">{"".join(boxes)}</div>'

    def _told(self, result: Sheet | SpadesError) -> list[str]:
        """A headline, and the reasons for it."""
        return self._tell(result) if isinstance(result, Sheet) else ["Not allowed", str(result)]

    def __repr__(self) -> str:
        return "\n".join(f"{title} {self._told(each)[0]}" for title, each in self.results.items())


def _points(sheet: Sheet) -> list[str]:
    side = sheet.rules.side_of(Seat.SOUTH)
    lines = (f"{line.text} ({signed(line.points)})" for line in sheet.lines_of(side))
    return [signed(sheet.points[side]), *lines]


def _ending(sheet: Sheet) -> list[str]:
    return ["Play on" if sheet.winner is None else "Game over", sheet.verdict]
