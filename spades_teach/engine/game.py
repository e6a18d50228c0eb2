"""A whole game, as a value: each move gives a new game and leaves the old one alone."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import reduce

from .bidding import Auction
from .bids import Bid, Look
from .cards import Card, Cards, Hand, Suit
from .deal import deal, read_hands, shuffled
from .errors import SpadesError, whole_number
from .rules import Rules
from .scoring import Sheet, read_bags, read_totals, score_round
from .seats import Seat
from .tricks import Trick
from .view import Action, Round, View, read_action

LARGEST_SEED = 2**64 - 1
_PUBLIC = [field.name for field in fields(Round)]


@dataclass(frozen=True, init=False, repr=False)
class Game(Round):
    """A game of Spades. Give a `seed` for a repeatable deal, or the four `hands` themselves.

    `cards` makes a short deal, and `totals` and `bags` start from a score other than nothing.

    >>> game = Game(hands=["AH 2S", "KH 3C", "QH 4C", "JH 5C"])
    >>> for action in [1, "nil", 1, "nil", "AH", "KH", "QH", "JH"]:
    ...     game = game.play(action)
    >>> game.tricks_won, game.legal_actions()
    ((1, 0, 0, 0), (Card('2♠'),))
    """

    seed: int
    dealt: tuple[Hand, ...]
    hands: tuple[Hand, ...]
    actions: tuple[Action, ...]
    past: tuple["Game", ...]  # Each earlier round as it ended, without a past of its own.

    def __init__(
        self,
        rules: Rules | str | None = None,
        *,
        seed: int | None = None,
        hands: Iterable[Cards] | None = None,
        dealer: int | str = Seat.WEST,
        totals: Iterable[int] | None = None,
        bags: Iterable[int] | None = None,
        cards: int = 13,
    ) -> None:
        rules, dealer = Rules.of(rules), Seat.of(dealer)
        if seed is None:
            # A prepared deal is the same game every time, later rounds included.
            seed = int.from_bytes(os.urandom(8)) if hands is None else 0
        seed = whole_number(seed, "A seed", 0, LARGEST_SEED)
        cards = whole_number(cards, "The number of cards", 1, 13)
        dealt = deal(shuffled(seed), dealer, cards) if hands is None else read_hands(hands)
        self._set(seed=seed, past=())
        self._begin(1, rules, dealer, dealt, read_totals(totals, rules), read_bags(bags, rules))

    def _begin(
        self,
        number: int,
        rules: Rules,
        dealer: Seat,
        dealt: tuple[Hand, ...],
        totals: tuple[int, ...],
        bags: tuple[int, ...],
    ) -> "Game":
        """Lay out a round that nobody has yet bid on."""
        if rules.minimum_bid > (cards := len(dealt[0])):
            raise SpadesError(
                f"A minimum bid of {rules.minimum_bid} needs that many cards each, not {cards}."
            )
        self._set(round_number=number, start_totals=totals, start_bags=bags, sheet=None)
        self._set(auction=Auction(rules, dealer, cards, totals), bidding=True, to_move=dealer.left)
        self._set(trick=Trick(dealer.left), tricks=(), tricks_won=(0,) * 4, spades_broken=False)
        self._set(dealt=dealt, hands=dealt, actions=())
        return self

    def legal_actions(self) -> tuple[Action, ...]:
        """What the seat to move may do."""
        return () if self.to_move is None else self._choices(self.to_move, self.hands[self.to_move])

    def play(self, action: Action | int | str, seat: int | str | None = None) -> "Game":
        """The game after a bid, a look or a card. Name the `seat` to have its turn checked."""
        action = read_action(action)
        mover = self.to_move if seat is None else Seat.of(seat)
        if refusal := self._refusal(mover, self.hands[mover or 0], action):
            raise refusal
        assert mover is not None
        if isinstance(action, Card):
            return self._after_card(mover, action)
        return self._after_bid(mover, action)

    def _after_bid(self, seat: Seat, choice: Bid | Look) -> "Game":
        auction = self.auction.after(seat, choice)
        to_bid = auction.to_bid
        return self._but(
            actions=(*self.actions, choice),
            auction=auction,
            bidding=to_bid is not None,
            to_move=self.trick.leader if to_bid is None else to_bid,
        )

    def _after_card(self, seat: Seat, card: Card) -> "Game":
        trick, hands = self.trick.after(card), list(self.hands)
        hands[seat] = Hand.of(hands[seat].mask ^ 1 << card.id)
        game = self._but(
            actions=(*self.actions, card),
            hands=tuple(hands),
            trick=trick,
            to_move=trick.to_play,
            spades_broken=self.spades_broken or card.suit == Suit.SPADES,
        )
        if trick.complete:
            winner, won = trick.winner, list(self.tricks_won)
            won[winner] += 1
            game._set(tricks=(*self.tricks, trick), tricks_won=tuple(won))
            game._set(trick=Trick(winner), to_move=winner)
            if not hands[seat]:
                sheet = score_round(self.auction, tuple(won), self.start_bags, self.round_number)
                game._set(sheet=sheet, to_move=None)
        return game

    def next_round(self, hands: Iterable[Cards] | None = None) -> "Game":
        """The game with the deal moved on one seat, and fresh cards or the `hands` given."""
        if not self.round_over:
            raise SpadesError("This round is not over. Play every card first.", "round-not-over")
        if self.winner is not None:
            raise SpadesError("The game is over. Start a new game.", "game-over")
        number, dealer = self.round_number + 1, self.dealer.left
        if hands is None:
            dealt = deal(shuffled(self.seed, number), dealer, self.auction.cards)
        else:
            dealt = read_hands(hands)
        game = self._but(past=self.rounds)
        return game._begin(number, self.rules, dealer, dealt, self.totals, self.bags)

    def redeal(self, hands: Iterable[Cards]) -> "Game":
        """This round begun again with other cards, at the same score."""
        start = read_hands(hands), self.start_totals, self.start_bags
        return self._but()._begin(self.round_number, self.rules, self.dealer, *start)

    def rewind(self, moves: int = 0) -> "Game":
        """This round as it stood after its first `moves` actions: by default, as dealt."""
        moves = whole_number(moves, "The number of moves", 0, len(self.actions))
        return reduce(Game.play, self.actions[:moves], self.redeal(self.dealt))

    @property
    def rounds(self) -> tuple["Game", ...]:
        """Every round so far, this one last."""
        return (*self.past, self._but(past=()))

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        """The score sheet of every finished round."""
        return tuple(each.sheet for each in (*self.past, self) if each.sheet)

    def view(self, seat: int | str) -> View:
        """What one seat knows."""
        seat = Seat.of(seat)
        face_down = self.bidding and self.auction.blind_bids(seat)
        view = object.__new__(View)
        view._set(**{name: getattr(self, name) for name in _PUBLIC})
        view._set(seat=seat, hand=Hand() if face_down else self.hands[seat])
        return view

    def __repr__(self) -> str:
        return f"<Game: {self._summary()}>"
