"""Which cards may be played to a trick, and which one wins it.

The two rules at the top use only integers, so that a search can compile them as they stand.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from .cards import DECK, SUIT_MASKS, Card, Cards, Hand, Suit, read_cards
from .drawn import Drawn
from .errors import SpadesError
from .seats import SEATS, Seat

TRUMPS = int(Suit.SPADES)
NOT_LED = -1
SUIT_OF = tuple(int(card.suit) for card in DECK)
STRENGTH_OF = tuple(card.rank for card in DECK)


def playable(hand: int, led: int, may_lead_spades: bool, suit_masks: Sequence[int]) -> int:
    """The cards of a hand that may be played. A player who cannot obey may play anything."""
    if led != NOT_LED:
        return hand & suit_masks[led] or hand
    return hand if may_lead_spades else hand & ~suit_masks[TRUMPS] or hand


def beats(card: int, best: int, suit_of: Sequence[int], strength_of: Sequence[int]) -> bool:
    """Whether a card takes over from the best card of the trick so far."""
    if suit_of[card] == suit_of[best]:
        return strength_of[card] > strength_of[best]
    return suit_of[card] == TRUMPS


@dataclass(frozen=True, init=False)
class Trick(Drawn):
    """Up to one card from each seat, clockwise from the leader. `winner` is ahead so far.

    >>> trick = Trick("north", "KH 3H 2S AH")
    >>> trick.winner, trick.reason
    (Seat.SOUTH, 'it is the only spade, and spades are trumps')
    """

    leader: Seat
    cards: tuple[Card, ...]
    winner: Seat
    best: Card | None

    def __init__(self, leader: int | str, cards: Cards = ()) -> None:
        leader = Seat.of(leader)
        self._set(leader=leader, cards=(), winner=leader, best=None)
        for card in read_cards(cards) if cards != () else ():
            self._set(**vars(self.after(card)))

    @property
    def led(self) -> Suit | None:
        return self.cards[0].suit if self.cards else None

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        return tuple(zip(self.leader.clockwise, self.cards, strict=False))

    @property
    def complete(self) -> bool:
        return len(self.cards) == len(SEATS)

    @property
    def to_play(self) -> Seat:
        return SEATS[(self.leader + len(self.cards)) % 4]

    def taken_by(self, card: Card) -> bool:
        """Whether a card played now would be ahead."""
        return self.best is None or beats(card.id, self.best.id, SUIT_OF, STRENGTH_OF)

    def after(self, card: Card) -> "Trick":
        if self.complete:
            raise SpadesError("A trick has only four cards, one from each player.")
        if self.taken_by(card):
            return self._but(cards=(*self.cards, card), winner=self.to_play, best=card)
        return self._but(cards=(*self.cards, card))

    def playable(self, hand: Hand, may_lead_spades: bool) -> Hand:
        led = self.cards[0].suit if self.cards else NOT_LED
        return Hand.of(playable(hand.mask, led, may_lead_spades, SUIT_MASKS))

    def refusal(self, card: Card, hand: Hand, may_lead_spades: bool) -> SpadesError | None:
        """Why a card is not among the `playable` ones."""
        allowed = self.playable(hand, may_lead_spades)
        if card in allowed:
            return None
        if card not in hand:
            return SpadesError(f"You do not hold {card}. Play a card from your hand.", "not-held")
        if self.led is not None:
            return SpadesError(
                f"{self.led.name.title()} were led. "
                f"You hold a {self.led.singular}, so you must follow suit.",
                "follow-suit",
            )
        return SpadesError(
            "Spades are not broken: nobody has played one yet. Lead another suit.", "break-spades"
        )

    @property
    def reason(self) -> str:
        """Why the best card is ahead."""
        if self.best is None:
            return "no card has been played"
        suit = self.best.suit
        which = "only" if sum(card.suit == suit for card in self.cards) == 1 else "highest"
        why = "the suit led" if suit == self.led else "and spades are trumps"
        return f"it is the {which} {suit.singular}, {why}"

    def __repr__(self) -> str:
        return f"Trick('{self.leader}', '{' '.join(map(str, self.cards))}')"
