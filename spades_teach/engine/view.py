"""What the whole table knows about a round, and what one seat knows besides."""

from contextlib import suppress
from dataclasses import dataclass
from typing import TypeAlias

from .bidding import Auction
from .bids import LOOK, Bid, Look
from .cards import DECK, Card, Hand, Suit
from .drawn import Drawn
from .errors import SpadesError, quoted, tidy
from .rules import Rules
from .scoring import Sheet, tricks_toward
from .seats import Seat
from .tricks import Trick

Action: TypeAlias = Card | Bid | Look


def read_action(typed: Action | int | str) -> Action:
    """A card, a bid or "look", from its text."""
    if isinstance(typed, Card | Bid | Look):
        return typed
    if tidy(typed) == str(LOOK):
        return LOOK
    for kind in (Card, Bid):
        with suppress(SpadesError):
            return kind(tidy(typed))
    raise SpadesError(
        f"{quoted(typed)} is neither a card nor a bid. "
        "Write a card like QS or 10♥, or a bid from 1 to 13 or nil."
    )


@dataclass(frozen=True, repr=False)
class Round(Drawn):
    """Everything about a round that is open to all four players."""

    round_number: int
    auction: Auction
    start_totals: tuple[int, ...]
    start_bags: tuple[int, ...]
    to_move: Seat | None
    bidding: bool
    trick: Trick
    tricks: tuple[Trick, ...]
    tricks_won: tuple[int, ...]
    spades_broken: bool
    sheet: Sheet | None

    @property
    def rules(self) -> Rules:
        return self.auction.rules

    @property
    def dealer(self) -> Seat:
        return self.auction.dealer

    @property
    def bids(self) -> tuple[Bid | None, ...]:
        return self.auction.bids

    @property
    def round_over(self) -> bool:
        return self.sheet is not None

    @property
    def totals(self) -> tuple[int, ...]:
        return self.sheet.totals if self.sheet else self.start_totals

    @property
    def bags(self) -> tuple[int, ...]:
        return self.sheet.bags if self.sheet else self.start_bags

    @property
    def winner(self) -> int | None:
        return self.sheet.winner if self.sheet else None

    @property
    def tricks_left(self) -> int:
        """The tricks still to be won, the one on the table included."""
        return self.auction.cards - len(self.tricks)

    @property
    def may_lead_spades(self) -> bool:
        return self.spades_broken or not self.rules.break_spades

    @property
    def played(self) -> Hand:
        return Hand(card for trick in (*self.tricks, self.trick) for card in trick.cards)

    def contract(self, side: int) -> int:
        return self.auction.contract(side)

    def need(self, side: int) -> int:
        """How many more tricks make a side's contract. Below zero, it is taking bags."""
        return self.contract(side) - tricks_toward(self.auction, self.tricks_won, side)

    def voids(self, seat: int | str) -> frozenset[Suit]:
        """The suits that a seat has shown it is out of."""
        seat, shown, free = Seat.of(seat), set(), not self.rules.break_spades
        for trick in (*self.tricks, self.trick):
            for player, card in trick.plays:
                if player == seat and card.suit != trick.cards[0].suit:
                    shown.add(trick.cards[0].suit)
                if player == seat == trick.leader and card.suit == Suit.SPADES and not free:
                    shown |= set(Suit) - {Suit.SPADES}
                free = free or card.suit == Suit.SPADES
        return frozenset(shown)

    def _choices(self, seat: Seat, hand: Hand) -> tuple[Action, ...]:
        if self.bidding:
            return self.auction.choices(seat)
        return tuple(self.trick.playable(hand, self.may_lead_spades))

    def _refusal(self, seat: Seat | None, hand: Hand, action: Action) -> SpadesError | None:
        if seat is None or self.to_move is None:
            what_next = "Deal the next round" if self.winner is None else "Start a new game"
            return SpadesError(f"Every card has been played. {what_next}.", "round-over")
        if seat != self.to_move:
            return SpadesError(f"It is {self.to_move}'s turn, so {seat} must wait.", "out-of-turn")
        if isinstance(action, Card):
            if self.bidding:
                return SpadesError("Everyone bids before any card is played. Bid first.", "bidding")
            return self.trick.refusal(action, hand, self.may_lead_spades)
        if self.bidding:
            return self.auction.turn_refusal(seat, action)
        return SpadesError("The bidding is over. Play a card.", "bidding-over")

    def _summary(self) -> str:
        if self.to_move is None:
            stage = "over" if self.winner is None else f"{self.rules.side_names[self.winner]} won"
        else:
            stage = f"{self.to_move} to {'bid' if self.bidding else 'play'}"
        return f"round {self.round_number}, {stage}, totals {self.totals}"


@dataclass(frozen=True, repr=False)
class View(Round):
    """One seat's knowledge, with no path to the other hands. A face-down `hand` is empty."""

    seat: Seat
    hand: Hand

    @property
    def side(self) -> int:
        return self.rules.side_of(self.seat)

    @property
    def partner(self) -> Seat | None:
        return self.rules.partner_of(self.seat)

    @property
    def face_down(self) -> bool:
        return self.bidding and not self.hand

    @property
    def unseen(self) -> Hand:
        """The cards that are neither in this hand nor played."""
        return Hand.of((1 << len(DECK)) - 1 & ~self.hand.mask & ~self.played.mask)

    def legal_actions(self) -> tuple[Action, ...]:
        """What this seat may do now: nothing, unless it is its turn."""
        return self._choices(self.seat, self.hand) if self.seat == self.to_move else ()

    def why_not(self, action: Action | int | str) -> SpadesError | None:
        """The refusal that an action would meet, or `None` if it is legal."""
        return self._refusal(self.seat, self.hand, read_action(action))

    def __repr__(self) -> str:
        hand = "cards face down" if self.face_down else self.hand or "no cards"
        return f"<View of {self.seat}: {hand}; {self._summary()}>"
