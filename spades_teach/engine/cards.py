"""Suits, cards and hands, and the ways people type them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import TypeAlias

from .drawn import Drawn
from .errors import SpadesError, quoted, tidy, unknown

INDEXES = dict(enumerate([*"23456789", "10", *"JQKA"], start=2))
RANK_NAMES = {
    **dict(enumerate(["two", "three", "four", "five", "six", "seven", "eight"], start=2)),
    **dict(enumerate(["nine", "ten", "jack", "queen", "king", "ace"], start=9)),
}


class Suit(IntEnum):
    """The four suits. Spades are always trumps."""

    CLUBS, DIAMONDS, HEARTS, SPADES = range(4)

    @property
    def sign(self) -> str:
        return "♣♦♥♠"[self]

    @property
    def singular(self) -> str:
        return str(self)[:-1]

    def __str__(self) -> str:
        return self.name.lower()

    def __repr__(self) -> str:
        return f"Suit.{self.name}"


_RANKS = {"t": 10, "deuce": 2} | {
    word.lower(): rank for words in (INDEXES, RANK_NAMES) for rank, word in words.items()
}
_SUITS = {"❤": Suit.HEARTS} | {
    word: suit
    for suit in Suit
    for word in (str(suit), suit.singular, str(suit)[0], suit.sign, "♧♢♡♤"[suit])
}
_RANK, _SUIT = ("|".join(sorted(words, key=len, reverse=True)) for words in (_RANKS, _SUITS))
_CARD = re.compile(rf"(?:the )?({_RANK}) ?(?:of )?({_SUIT})|({_SUIT}) ?({_RANK})")
# A card in a list ends at a gap, or at its suit sign. Anything else is kept, to be refused by name.
_WORD = re.compile(rf"(?:{_CARD.pattern})(?:(?!\w)|(?<!\w))|[^ ,;]+")


@dataclass(frozen=True, order=True, init=False)
class Card(Drawn):
    """One playing card. Its `rank` runs from 2 to 14, the ace.

    >>> Card("qs"), Card("ten of hearts").rank
    (Card('Q♠'), 10)
    """

    id: int
    rank: int
    suit: Suit

    def __init__(self, card: "Card | str") -> None:
        found = _CARD.fullmatch(tidy(card))
        if not found:
            raise SpadesError(
                f"{quoted(card)} is not a card. Write a rank and a suit, "
                "like QS, 10♥ or queen of spades."
            )
        rank, suit = _RANKS[found[1] or found[4]], _SUITS[found[2] or found[3]]
        self._set(id=13 * suit + rank - 2, rank=rank, suit=suit)

    @property
    def index(self) -> str:
        """The rank as printed in the card's corner."""
        return INDEXES[self.rank]

    @property
    def name(self) -> str:
        return f"{RANK_NAMES[self.rank]} of {self.suit}"

    def __str__(self) -> str:
        return self.index + self.suit.sign

    def __repr__(self) -> str:
        return f"Card('{self}')"


DECK = tuple(Card(index + suit.sign) for suit in Suit for index in INDEXES.values())

# A set of cards is one integer, a "mask", with a bit for each card's id.
SUIT_MASKS = tuple(sum(1 << card.id for card in DECK if card.suit == suit) for suit in Suit)

Cards: TypeAlias = str | Card | Iterable[Card | str]


def read_cards(cards: Cards) -> tuple[Card, ...]:
    """Several different cards, in the order given."""
    if isinstance(cards, str):
        cards = [found[0] for found in _WORD.finditer(tidy(cards)) if found[0] != "and"]
    seen: dict[Card, None] = {}
    for typed in cards if isinstance(cards, Iterable) else [cards]:
        card = typed if isinstance(typed, Card) else Card(typed)
        if card in seen:
            raise SpadesError(f"{card} is there twice, but a deck has only one {card.name}.")
        seen[card] = None
    return tuple(seen)


@dataclass(frozen=True, init=False)
class Hand(Drawn):
    """The cards that a player holds: spades first, and each suit from the top down.

    >>> hand = Hand("2h, AS, 10h")
    >>> hand, "TH" in hand, len(hand.suit("hearts"))
    (Hand('A♠ 10♥ 2♥'), True, 2)
    """

    mask: int

    def __init__(self, cards: Cards = ()) -> None:
        self._set(mask=sum(1 << card.id for card in read_cards(cards)))

    @staticmethod
    def of(mask: int) -> "Hand":
        """The hand whose cards are the bits of `mask`."""
        hand = object.__new__(Hand)
        hand.__dict__["mask"] = mask
        return hand

    def suit(self, suit: Suit | str) -> "Hand":
        """Just the cards of one suit."""
        if not isinstance(suit, Suit):
            if tidy(suit) not in _SUITS:
                raise unknown("suit", suit, map(str, Suit))
            suit = _SUITS[tidy(suit)]
        return Hand.of(self.mask & SUIT_MASKS[suit])

    def __iter__(self) -> Iterator[Card]:
        left = self.mask
        while left:
            top = left.bit_length() - 1
            left ^= 1 << top
            yield DECK[top]

    def __getitem__(self, place: int) -> Card:
        return tuple(self)[place]

    def __len__(self) -> int:
        return self.mask.bit_count()

    def __contains__(self, card: Card | str) -> bool:
        return bool(self.mask >> (card if isinstance(card, Card) else Card(card)).id & 1)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"Hand('{self}')"
