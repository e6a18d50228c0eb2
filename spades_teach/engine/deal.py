"""Shuffling and dealing."""

from collections.abc import Iterable
from hashlib import sha512

from .cards import DECK, Card, Cards, Hand
from .errors import SpadesError, counted, listed, one_each
from .seats import SEATS, Seat


def shuffled(seed: int, round_number: int = 1) -> list[Card]:
    """The deck in the order that a seed gives, on every platform and in every release.

    `random.shuffle` makes no such promise, so the draws are the digits of one long hash.
    """
    luck = int.from_bytes(sha512(f"{seed}/{round_number}".encode()).digest())
    pile, deck = list(DECK), []
    while pile:
        luck, place = divmod(luck, len(pile))
        deck.append(pile.pop(place))
    return deck


def deal(deck: list[Card], dealer: Seat, cards: int = 13) -> tuple[Hand, ...]:
    """Each seat's hand, dealt one card at a time from the dealer's left."""
    piles = (deck[(seat - dealer.left) % 4 : 4 * cards : 4] for seat in SEATS)
    return tuple(Hand.of(sum(1 << card.id for card in pile)) for pile in piles)


def read_hands(typed: Iterable[Cards]) -> tuple[Hand, ...]:
    """Four hands that could have come from one deck."""
    hands = tuple(map(Hand, one_each(typed, "hands", SEATS)))
    for card in DECK:
        holders = [seat for seat in SEATS if card in hands[seat]]
        if len(holders) > 1:
            raise SpadesError(
                f"{listed(holders, 'and')} each hold {card}, but a deck has only one."
            )
    if len({len(hand) for hand in hands}) > 1 or not hands[0]:
        sizes = (f"{seat} has {counted(len(hands[seat]), 'card')}" for seat in SEATS)
        raise SpadesError(
            f"Every hand needs the same number of cards, from 1 to 13, but {listed(sizes, 'and')}."
        )
    return hands
