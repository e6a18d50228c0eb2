"""Sets of cards as the bits of one integer. Within a suit, a higher bit is a stronger card."""

from spades_teach.engine.cards import CARDS, DECKS, SUIT_MASKS
from spades_teach.engine.tricks import SUIT_OF, TRUMPS

ALL_CARDS = DECKS["none"].mask
STRENGTH_OF = tuple(card.rank for card in CARDS)
SPADES = SUIT_MASKS[TRUMPS]
NOT_TOP = sum(suit & suit >> 1 for suit in SUIT_MASKS)


def highest(cards: int) -> int:
    return cards.bit_length() - 1


def lowest(cards: int) -> int:
    return highest(cards & -cards)


def above(card: int) -> int:
    """The higher cards of the same suit."""
    return SUIT_MASKS[SUIT_OF[card]] & -(2 << card)


def below(card: int) -> int:
    """The lower cards of the same suit."""
    return SUIT_MASKS[SUIT_OF[card]] & (1 << card) - 1


def masters(cards: int, rivals: int, suit: int) -> int:
    """The cards of a suit that are higher than all their rivals."""
    return cards & SUIT_MASKS[suit] & -(1 << (rivals & SUIT_MASKS[suit]).bit_length())


def nth(cards: int, place: int) -> int:
    """The card that has `place` lower ones in the set."""
    for passed in range(3):  # Compiled, a fixed count needs no jump, and most places are low.
        cards &= cards - (passed < place)
    for _ in range(3, place):
        cards &= cards - 1
    return lowest(cards)


def distinct(cards: int, rivals: int) -> int:
    """One card, the lowest, from each run of cards that no rival comes between."""
    # Adding carries a bit from each card up through the gaps, to the next card or rival.
    gaps = NOT_TOP & ~(cards | rivals)
    return cards & ~(((cards & NOT_TOP) << 1) + gaps)
