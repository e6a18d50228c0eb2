"""A short hand to play, with every card face up and a target to reach."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from spades_teach.engine import Rules, Seat, SpadesError
from spades_teach.engine.cards import Cards
from spades_teach.engine.errors import counted
from spades_teach.learn.puzzles import Challenge, ready_to_play
from spades_teach.ui.panels import button
from spades_teach.ui.pictures import still
from spades_teach.ui.table_markup import _status

from .open_table import open_felt, open_scene, staged, trick_result
from .pages import Pages


@dataclass(frozen=True)
class _Playing:
    """A page of a puzzle. `lost` says where the target slipped away, and is shown at the end."""

    start: Challenge
    now: Challenge
    resting: bool = False
    refusal: str = ""
    lost: str = ""

    @staticmethod
    def at(start: Challenge) -> "_Playing":
        return _Playing(start, start.replies())

    def after(self, word: str) -> "_Playing":
        if word == "again":
            return self.at(self.start)
        if word == "next":
            return replace(self, now=self.now.replies(), resting=False)
        card = word.split()[-1]
        try:
            now = self.now.play(card)
        except SpadesError as refusal:
            return replace(self, refusal=str(refusal))
        lost = self.lost
        if not lost and now.best != self.start.best:
            lost = f"It slipped away at trick {len(self.now.game.tricks) + 1}, with {card}."
        return _Playing(self.start, now.replies() if now.game.trick.cards else now, True, "", lost)

    @property
    def goal(self) -> str:
        best, cards = self.start.best, self.start.game.auction.cards
        if self.start.nil:
            return "You bid nil. Take no tricks at all."
        who = "Take" if self.start.game.rules.sides == "solo" else "With North, your partner, take"
        return f"{who} {'all' if best == cards else f'{best} of the'} {counted(cards, 'trick')}."

    def still(self) -> str:
        picture = still(open_felt(self.now.game, False), "Four short hands, face up.", 620)
        return f"<p><b>{self.goal}</b></p>{picture}"

    def markup(self) -> str:
        game, kind = self.now.game, "sp-notice" * bool(self.refusal)
        buttons = button("Start again", "again") if len(game.tricks) else ""
        if game.round_over and self.lost:
            caption, kind = f"{trick_result(game)} Not this time. {self.lost}", "sp-notice"
            buttons = button("Try again", "again", kind="sp-primary", extra="data-first")
        elif game.round_over:
            caption, kind = f"{trick_result(game)} ✓ You did it!", "sp-solved"
        elif self.resting:
            caption = trick_result(game)
            buttons += button("Next trick", "next", "n", "sp-primary", "data-first")
        else:
            caption = self.refusal or _status(open_scene(game, False))
        picture = open_felt(game, self.resting, playable=not self.resting)
        return staged(picture, caption, buttons, self.goal, kind)


class Puzzle(Pages):
    """Play South's cards of four short `hands`. The target is the most tricks that can be had
    against perfect play or, with `nil`, none.

    >>> Puzzle(["2C 3C", "KH 4C", "AH 2H", "QH 5C"])
    Puzzle('With North, your partner, take all 2 tricks.')
    """

    def __init__(
        self,
        hands: Iterable[Cards],
        leader: int | str = Seat.SOUTH,
        rules: Rules | str | None = None,
        *,
        nil: bool = False,
    ) -> None:
        start = Challenge(ready_to_play(hands, leader, rules), nil)
        if nil == bool(start.best):
            aim = "avoid every trick" if nil else "get a trick"
            raise SpadesError(f"South cannot {aim} against perfect play. Change the hands.")
        first = _Playing.at(start)
        super().__init__(first)
        self.goal = first.goal

    def __repr__(self) -> str:
        return f"Puzzle({self.goal!r})"
