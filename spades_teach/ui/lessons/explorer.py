"""A score sheet that follows sliders."""

from html import escape
from typing import Any

import ipywidgets as widgets

from spades_teach.engine import SEATS, Auction, Bid, Seat, Sheet, SpadesError, score
from spades_teach.engine.bids import BIDS, BLIND_BIDS
from spades_teach.ui.sheets import sheet_html
from spades_teach.ui.surface import Surface

from .compare import read_sheet
from .pages import asleep

_STYLE = {"style": {"description_width": "8.5em"}, "layout": {"width": "auto"}}


class ScoreExplorer(widgets.VBox):
    """Sliders for the bids, tricks and bags of a scored round. `sheet` follows them.

    >>> explorer = ScoreExplorer(score([3, 3, 3, 3], [3, 3, 3, 4]))
    >>> explorer.tricks[Seat.SOUTH].value = 5
    >>> explorer.sheet.tricks, explorer.sheet.points
    ((3, 3, 5, 2), (62, -60))
    """

    def __init__(self, sheet: Sheet) -> None:
        self.first = self.sheet = read_sheet(sheet)
        rules, cards = sheet.rules, sum(sheet.tricks)
        self._auction = Auction.open(rules, Seat.WEST, cards, None, 1)
        blind = [bid for bid in BLIND_BIDS if not self._auction.refusal(Seat.NORTH, bid)]
        bids = list(map(str, [*BIDS[: cards + 1], *blind]))
        self.bids = [
            widgets.SelectionSlider(
                options=bids, value=str(bid or 1), description=f"{seat} bids", **_STYLE
            )
            for seat, bid in zip(SEATS, sheet.bids, strict=True)
        ]
        self.tricks = [
            widgets.IntSlider(won, 0, cards, description=f"{seat} takes", **_STYLE)
            for seat, won in zip(SEATS, sheet.tricks, strict=True)
        ]
        self.bags = [
            widgets.IntSlider(held, 0, rules.bag_limit - 1, description="Bags before", **_STYLE)
            for held in sheet.start_bags
        ]
        sides = [
            widgets.VBox(
                [*(row[seat] for seat in team for row in (self.bids, self.tricks)), self.bags[side]]
            ).add_class(f"sp-side-{side}")
            for side, team in enumerate(rules.teams)
        ]
        self.surface, self._balancing = Surface(), False
        super().__init__([widgets.Box(sides).add_class("sp-sliders"), self.surface])
        for slider in (*self.bids, *self.tricks, *self.bags):
            slider.observe(self._moved, "value")
        self._draw()

    def _moved(self, change: dict[str, Any]) -> None:
        if self._balancing:
            return
        if change["owner"] in self.tricks:
            self._balancing = True
            self._balance(SEATS[self.tricks.index(change["owner"])])
            self._balancing = False
        self._draw()

    def _balance(self, moved: Seat) -> None:
        """A trick won is a trick that somebody else loses: an opponent, if possible."""
        _, left, opposite, right = moved.clockwise
        for seat in (left, right, opposite):
            over = sum(slider.value for slider in self.tricks) - self._auction.cards
            self.tricks[seat].value = max(0, self.tricks[seat].value - over)

    def _draw(self) -> None:
        rules, first = self.first.rules, self.first
        bids: list[Any] = [Bid(slider.value) for slider in self.bids]
        for seat in SEATS:
            partner = rules.partner_of(seat)
            excused = partner is not None and self._auction.for_whole_side(bids[partner])
            self.bids[seat].disabled = excused
            bids[seat] = None if excused else bids[seat]
        tricks, bags = ([slider.value for slider in row] for row in (self.tricks, self.bags))
        totals = first.start_totals if any(first.start_totals) else None
        try:
            self.sheet = score(bids, tricks, rules, totals, bags, cards=self._auction.cards)
            shown = sheet_html(self.sheet)
        except SpadesError as refusal:
            shown = f'<p class="sp-mark sp-illegal">{escape(str(refusal))}</p>'
        self.surface.markup = f'<div class="sp-lesson" role="status">{shown}</div>'

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        still = asleep(sheet_html(self.first), "the sliders")
        return {**super()._repr_mimebundle_(**kwargs), "text/html": still}

    def __repr__(self) -> str:
        return f"ScoreExplorer({self.first!r})"
