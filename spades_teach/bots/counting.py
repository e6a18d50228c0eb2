"""Sizing up a hand before the bidding, the way that a beginner is taught to."""

from dataclasses import dataclass

from spades_teach.engine import DECK, Hand, Suit
from spades_teach.engine.cards import SUIT_MASKS, Cards
from spades_teach.engine.errors import counted, listed
from spades_teach.engine.tricks import TRUMPS
from spades_teach.sim.masks import (
    ALL_CARDS,
    SPADES,
    STRENGTH_OF,
    above,
    below,
    highest,
    lowest,
    masters,
)

FULL_HAND = 13
ACE, KING, QUEEN, JACK = 14, 13, 12, 11
# The three lowest cards of a suit are safe for nil up to these ranks.
LOW_ENOUGH = (5, 8, 10)


def card_worth(card: int, hand: int) -> float:
    """Whether a card counts as a winner by its rank: 1, a half or 0."""
    rank, guards = STRENGTH_OF[card], (hand & below(card)).bit_count()
    missing, length = (above(card) & ~hand).bit_count(), (hand & above(card)).bit_count()
    length += guards + 1
    spade = SPADES >> card & 1
    if hand.bit_count() < FULL_HAND:
        # Most cards are not dealt, so any spade may win and other suits are soon cut.
        if spade:
            return 1.0 if missing * hand.bit_count() < FULL_HAND else 0.5
        return 1.0 if rank == ACE and hand.bit_count() > 6 else 0.5 * (rank >= KING)
    if rank < (JACK if spade else QUEEN) or guards < missing:
        return 0.0
    if spade or rank == ACE or (rank == KING and length <= 4):
        return 1.0
    return 0.5 * (length <= (5 if rank == KING else 4))


def high_cards(hand: int, suit: int) -> float:
    total, cards = 0.0, hand & SUIT_MASKS[suit]
    while cards:
        worth = card_worth(highest(cards), hand)
        if not worth:
            break
        total, cards = total + worth, cards ^ 1 << highest(cards)
    return total


def long_spades(hand: int) -> float:
    """Spades beyond the third, which are still there when the others have run out."""
    if hand.bit_count() < FULL_HAND:
        return 0.0
    length = (hand & SPADES).bit_count()
    guards = (above(highest(hand)) & SPADES).bit_count() if high_cards(hand, TRUMPS) else 0
    return max(0.0, min(length - 3, length - high_cards(hand, TRUMPS) - guards))


def cuts(hand: int) -> float:
    """Tricks for spare spades, played when a short suit has run out."""
    if hand.bit_count() < FULL_HAND:
        return 0.0
    spare = (hand & SPADES).bit_count() - high_cards(hand, TRUMPS) - long_spades(hand)
    chances = 0.0
    for suit in range(TRUMPS):
        chances += max(0, 2 - (hand & SUIT_MASKS[suit]).bit_count())
    return min(chances, spare / 2)


def winners(hand: int) -> float:
    total = long_spades(hand) + cuts(hand)
    for suit in range(4):
        total += high_cards(hand, suit)
    return total


def sure_tricks(hand: int) -> int:
    """The top spades, which win however the others play."""
    return masters(hand, ALL_CARDS & ~hand, TRUMPS).bit_count()


def nil_danger(hand: int) -> int:
    """How badly a hand suits nil: 0 is safe, and 10 is close to hopeless."""
    danger = 0
    for suit in range(4):
        cards = hand & SUIT_MASKS[suit]
        if suit == TRUMPS and cards:
            # A spade cannot be thrown away on another suit.
            danger += 3 * max(0, STRENGTH_OF[highest(cards)] - 9) + 8 * (cards.bit_count() > 3)
        for safe in LOW_ENOUGH:
            if cards:
                danger += max(0, STRENGTH_OF[lowest(cards)] - safe)
                cards &= cards - 1
    return danger


@dataclass(frozen=True)
class SuitCount:
    """The tricks that one suit should take, and why."""

    suit: Suit
    cards: Hand
    tricks: float
    reason: str

    def __str__(self) -> str:
        return f"{self.suit.name.title()}: {in_halves(self.tricks)}. {self.reason}"


@dataclass(frozen=True, repr=False)
class Count:
    """A hand's winners, spades first. A card that wins about half the time counts a half."""

    suits: tuple[SuitCount, ...]

    @property
    def total(self) -> float:
        return sum(suit.tricks for suit in self.suits)

    @property
    def bid(self) -> int:
        """The total, rounded down because a set costs more than a bag, but at least 1."""
        return max(1, int(self.total))

    def __repr__(self) -> str:
        return "\n".join([*map(str, self.suits), f"Total: {in_halves(self.total)}."])


def count_winners(hand: Cards) -> Count:
    """Count the tricks that a hand should take, suit by suit.

    >>> count_winners("AS 9S 5S 2S KH 7H 3H QD 8D 4D KC 6C 2C")
    Spades: 2. A♠ should win. With 4 spades, count 1 for length: the others will run out first.
    Hearts: 1. K♥ should win.
    Diamonds: ½. Q♦ may win.
    Clubs: 1. K♣ should win.
    Total: 4½.
    """
    return Count(tuple(_count_suit(Hand(hand), suit) for suit in reversed(Suit)))


def _count_suit(hand: Hand, suit: Suit) -> SuitCount:
    cards, tricks, reasons = hand.suit(suit), high_cards(hand.mask, suit), []
    for worth, verb in (1, "should"), (0.5, "may"):
        if high := [card for card in cards if card_worth(card.id, hand.mask) == worth]:
            reasons.append(f"{listed(high, 'and')} {verb} win.")
    for card in cards:
        if card.rank >= QUEEN and not card_worth(card.id, hand.mask):
            reasons.append(f"{card} {_why_not(card.id, hand)}.")
    if suit == TRUMPS and (long := long_spades(hand.mask)):
        tricks += long
        reasons.append(
            f"With {counted(len(cards), 'spade')}, count {in_halves(long)} for length: "
            "the others will run out first."
        )
    if suit == TRUMPS and (cut := cuts(hand.mask)):
        tricks += cut
        short = listed((side for side in Suit if side != suit and len(hand.suit(side)) < 2), "and")
        reasons.append(f"You are short of {short}, so count {in_halves(cut)} for cutting.")
    nothing = "These are too low to count on." if cards else "You have none."
    return SuitCount(suit, cards, tricks, " ".join(reasons) or nothing)


def _why_not(card: int, hand: Hand) -> str:
    """Why a king or queen does not count."""
    if len(hand) < FULL_HAND:
        return "is likely to be beaten or cut"
    if (hand.mask & below(card)).bit_count() < (above(card) & ~hand.mask).bit_count():
        return "has too few low cards with it, so it may fall under a higher one"
    return f"is likely to be cut: you hold so many {DECK[card].suit} that others have few"


def in_halves(tricks: float) -> str:
    return f"{tricks:g}".replace("0.5", ".5" if tricks < 1 else "0.5").replace(".5", "½")
