"""A computer player at one of the levels."""

from dataclasses import dataclass
from random import Random

from spades_teach.engine import Action, SpadesError, View
from spades_teach.engine.errors import quoted, tidy, unknown, whole_number
from spades_teach.engine.game import LARGEST_SEED

from .easy import easy
from .normal import normal

LEVELS = ("easy", "normal")


@dataclass(frozen=True)
class Bot:
    """Call it with a view to get its move. The same view and seed always give the same move.

    >>> from spades_teach import Game
    >>> Bot("normal")(Game(hands=["AS KS", "2H 3H", "4H 5H", "6H 7H"]).view("north"))
    Bid('2')
    """

    level: str = "normal"
    seed: int | None = None

    def __post_init__(self) -> None:
        if tidy(self.level) not in LEVELS:
            raise unknown("level", self.level, LEVELS)
        object.__setattr__(self, "level", tidy(self.level))
        if self.seed is not None:
            object.__setattr__(self, "seed", whole_number(self.seed, "A seed", 0, LARGEST_SEED))

    def __call__(self, view: View) -> Action:
        if not isinstance(view, View):
            raise SpadesError(
                f"A bot needs one seat's view, such as game.view(game.to_move), not {quoted(view)}."
            )
        actions = view.legal_actions()
        if not actions:
            raise SpadesError(f"It is not {view.seat}'s turn, so there is no move.", "out-of-turn")
        if len(actions) == 1:
            return actions[0]
        luck = Random(f"{self.seed or 0} {view.hand} {view.played}")
        return (easy if self.level == "easy" else normal)(view, luck)

    def __repr__(self) -> str:
        return f"Bot({self.level!r}{'' if self.seed is None else f', seed={self.seed}'})"
