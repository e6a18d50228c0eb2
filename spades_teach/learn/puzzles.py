"""Short deals with every card face up, in which the other three play perfectly."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from spades_teach.engine import SEATS, Card, Game, Rules, Seat, SpadesError
from spades_teach.engine.cards import Cards

MOST_CARDS = 4


def ready_to_play(hands: Iterable[Cards], leader: int | str, rules: Rules | str | None) -> Game:
    """A deal with the bidding out of the way, for lessons that are only about the cards."""
    game = Game(rules, hands=hands, dealer=(Seat.of(leader) - 1) % 4)
    while game.bidding:
        game = game.play(game.legal_actions()[0])
    return game


@dataclass(frozen=True)
class Challenge:
    """South's side wants every trick that it can get or, with `nil`, South wants none."""

    game: Game
    nil: bool = False
    _known: dict[object, int] = field(default_factory=dict, compare=False, repr=False)

    def __post_init__(self) -> None:
        if self.game.auction.cards > MOST_CARDS:
            raise SpadesError(f"A puzzle has at most {MOST_CARDS} cards in each hand.")

    @property
    def taken(self) -> int:
        """The tricks so far that bear on the aim."""
        return self._taken(self.game)

    @property
    def best(self) -> int:
        """What `taken` comes to if South makes no mistake from here on."""
        return self.taken + self._to_come(self.game)

    def play(self, card: Card | str) -> "Challenge":
        return replace(self, game=self.game.play(card, Seat.SOUTH))

    def replies(self) -> "Challenge":
        """The others play, until it is South's turn or the trick is over."""
        game = self.game
        while game.to_move not in (Seat.SOUTH, None):
            game = self._best_move(game)[1]
            if not game.trick.cards:
                break
        return replace(self, game=game)

    def _ours(self, seat: Seat | None) -> bool:
        return seat in (Seat.SOUTH, self.game.rules.partner_of(Seat.SOUTH))

    def _taken(self, game: Game) -> int:
        seats = [Seat.SOUTH] if self.nil else filter(self._ours, SEATS)
        return sum(game.tricks_won[seat] for seat in seats)

    def _best_move(self, game: Game) -> tuple[int, Game]:
        """The tricks still to come, and the game after the card that gets them: the lowest."""
        cards = (card for card in game.legal_actions() if isinstance(card, Card))
        games = map(game.play, sorted(cards, key=lambda card: card.rank))
        outcomes = [(self._taken(to) - self._taken(game) + self._to_come(to), to) for to in games]
        choose = max if self._ours(game.to_move) != self.nil else min
        return choose(outcomes, key=lambda outcome: outcome[0])

    def _to_come(self, game: Game) -> int:
        position = game.hands, game.trick, game.spades_broken
        if position not in self._known:
            self._known[position] = 0 if game.round_over else self._best_move(game)[0]
        return self._known[position]
