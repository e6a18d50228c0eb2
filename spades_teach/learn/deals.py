"""Deals to order, for lessons and for teachers."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from spades_teach.bots import count_winners
from spades_teach.bots.counting import nil_danger
from spades_teach.engine import DECK, SEATS, Card, Game, Hand, Rules, Seat, SpadesError, read_cards
from spades_teach.engine.errors import counted, listed, quoted, tidy

from .luck import Luck

MOST_TRIES = 8_000
_SEAT = re.compile(r"\b(north|east|south|west)\b(?: ?:| has\b| holds\b)")
_COUNT = re.compile(r"(at least |at most |exactly )?(\d+|no) (spade|heart|diamond|club|winner)s?")
_KINDS: dict[str, Callable[[Hand], float]] = {
    "a good nil hand": lambda hand: nil_danger(hand.mask) - 2,
    "a strong hand": lambda hand: len(hand) / 2 - count_winners(hand).total,
    "a weak hand": lambda hand: count_winners(hand).total - len(hand) / 8,
}


@dataclass(frozen=True)
class _Wish:
    """Something asked of one hand. `gap` is above zero by how far a hand falls short."""

    seat: Seat
    text: str
    gap: Callable[[Hand], float]


def deal(
    order: str | Callable[[Game], object],
    rules: Rules | str | None = None,
    *,
    seed: int | None = None,
    dealer: int | str = Seat.WEST,
    totals: Iterable[int] | None = None,
    bags: Iterable[int] | None = None,
    cards: int = 13,
) -> Game:
    """A new game whose first deal meets an order: a sentence, or a function that tests a game.

    A seat may have some named cards, "no hearts", "at least 5 spades", "4 winners",
    "a good nil hand", "a strong hand" or "a weak hand".

    >>> game = deal("South has AS KS and no hearts, and North has a good nil hand", seed=1)
    >>> "KS" in game.hands[2], len(game.hands[2].suit("hearts"))
    (True, 0)
    >>> deal("South has 8 spades and West has 7 spades")
    Traceback (most recent call last):
    spades_teach.engine.errors.SpadesError: No deal turned up in which South has 8 spades and ...
    """
    plain = Game(rules, seed=seed, dealer=dealer, totals=totals, bags=bags, cards=cards)
    again = partial(Game, rules, seed=plain.seed, dealer=dealer)
    luck, size = Luck("deal", plain.seed), plain.auction.cards
    named, wishes = ({}, []) if callable(order) else _read_order(order, size)
    free = luck.shuffled(card for card in DECK if card not in named)
    piles = [[card for card in named if named[card] == seat] for seat in SEATS]
    places = [(seat, place) for seat in SEATS for place in range(len(piles[seat]), size)]
    for seat, _ in places:
        piles[seat].append(free.pop())
    piles.append(free)  # The cards left out of a short deal.
    spare = [(len(SEATS), place) for place in range(len(free))]

    def gaps() -> list[float]:
        return [max(0, wish.gap(Hand(piles[wish.seat]))) for wish in wishes]

    # Swap two cards at a time, and keep each swap that does no harm: rare deals come quickly.
    short = gaps()
    for _ in range(MOST_TRIES):
        if not any(short):
            game = again(hands=piles[:4], totals=plain.totals, bags=plain.bags)
            if not callable(order) or order(game):
                return game
        unmet = {wish.seat for wish, gap in zip(wishes, short, strict=True) if gap} or {*SEATS}
        if not (movable := [spot for spot in places if spot[0] in unmet]):
            break
        (a, i), (b, j) = luck.pick(movable), luck.pick([*places, *spare])
        piles[a][i], piles[b][j] = piles[b][j], piles[a][i]
        if sum(after := gaps()) <= sum(short):
            short = after
        else:
            piles[a][i], piles[b][j] = piles[b][j], piles[a][i]
    asked = listed([f"{wish.seat} has {wish.text}" for wish in wishes] or ["the test holds"], "and")
    raise SpadesError(
        f"No deal turned up in which {asked}. That is impossible or very rare: ask for less.",
        "no-deal",
    )


def _read_order(order: str, size: int) -> tuple[dict[Card, Seat], list[_Wish]]:
    """The cards that an order names, with their holders, and its other wishes."""
    before, *parts = _SEAT.split(tidy(order))
    if before or not parts:
        raise SpadesError(f'Begin with a seat, as in "South has no hearts", not {quoted(order)}.')
    named: dict[Card, Seat] = {}
    wishes = []
    for seat, things in zip(map(Seat.of, parts[::2]), parts[1::2], strict=True):
        for text in filter(None, map(str.strip, re.split(r"[,;.]|\band\b", things))):
            if gap := _KINDS.get(text) or _count_gap(text):
                wishes.append(_Wish(seat, text, gap))
                continue
            for card in _read_named(text):
                if named.setdefault(card, seat) != seat:
                    raise SpadesError(f"{named[card]} and {seat} cannot both hold {card}.")
        if (held := [*named.values()].count(seat)) > size:
            raise SpadesError(f"{seat} is given {counted(held, 'card')}, but a hand has {size}.")
    return named, wishes


def _count_gap(text: str) -> Callable[[Hand], float] | None:
    if not (found := _COUNT.fullmatch(text)):
        return None
    bound, number, what = found[1], 0 if found[2] == "no" else int(found[2]), found[3]

    def gap(hand: Hand) -> float:
        over = (count_winners(hand).total if what == "winner" else len(hand.suit(what))) - number
        return -over if bound == "at least " else over if bound == "at most " else abs(over)

    return gap


def _read_named(text: str) -> tuple[Card, ...]:
    try:
        return read_cards(text)
    except SpadesError as error:
        kinds = listed(map(repr, ["no hearts", "at least 5 spades", "4 winners", *_KINDS]))
        raise SpadesError(f"{error} Or ask for {kinds}.") from None
