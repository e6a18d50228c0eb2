"""Imagining where the unseen cards might be.

A layout is four masks. The viewer's own place holds the cards that a short deal left undealt.
"""

from typing import NamedTuple

from spades_teach.engine import SEATS, View
from spades_teach.engine.cards import SUIT_MASKS

from .luck import draw, roll


class Unseen(NamedTuple):
    """The cards that a seat cannot see, how many lie in each place, and which cannot be there."""

    cards: int
    sizes: tuple[int, ...]
    barred: tuple[int, ...]


def unseen_by(view: View) -> Unseen:
    done = [seat for seat, _ in view.trick.plays]
    sizes = [0 if seat == view.seat else view.tricks_left - (seat in done) for seat in SEATS]
    sizes[view.seat] = len(view.unseen) - sum(sizes)
    barred = [sum(SUIT_MASKS[suit] for suit in view.voids(seat)) for seat in SEATS]
    barred[view.seat] = 0
    return Unseen(view.unseen.mask, tuple(sizes), tuple(barred))


def any_layout(unseen: Unseen, luck: int) -> tuple[list[int], int]:
    """Deal the cards at random, then exchange them until none is where it cannot be."""
    layout, pile = [0, 0, 0, 0], unseen.cards
    for seat in range(4):
        for _ in range(unseen.sizes[seat]):
            card, luck = draw(luck, pile)
            pile ^= 1 << card
            layout[seat] |= 1 << card
    while misplaced(layout, unseen):
        other, luck = nearby_layout(layout, unseen, luck)
        if misplaced(other, unseen) <= misplaced(layout, unseen):
            layout = other
    return layout, luck


def misplaced(layout: list[int], unseen: Unseen) -> int:
    count = 0
    for seat in range(4):
        count += (layout[seat] & unseen.barred[seat]).bit_count()
    return count


def nearby_layout(layout: list[int], unseen: Unseen, luck: int) -> tuple[list[int], int]:
    """The layout after one exchange of cards, or now and then two, to get round the voids."""
    layout = layout.copy()
    if not unseen.cards:  # The round's last card.
        return layout, luck
    chance, luck = roll(luck, 4)
    for _ in range(1 if chance else 2):
        one, luck = draw(luck, unseen.cards)
        elsewhere = unseen.cards & ~layout[_holder(layout, one)]
        if elsewhere:
            other, luck = draw(luck, elsewhere)
            for seat in (_holder(layout, one), _holder(layout, other)):
                layout[seat] ^= 1 << one | 1 << other
    return layout, luck


def _holder(layout: list[int], card: int) -> int:
    seat = 0
    while not layout[seat] >> card & 1:
        seat += 1
    return seat
