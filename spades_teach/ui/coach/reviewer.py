"""A review being read: the trick in view, the move asked about, and a game branched from it."""

import secrets
from collections.abc import Callable
from html import escape

import ipywidgets as widgets

from spades_teach.coach import Decision, Review
from spades_teach.coach.advice import Advice, advising
from spades_teach.coach.reviews import moments
from spades_teach.engine import Action, Game, Seat
from spades_teach.table import Scene
from spades_teach.table.controller import Bots
from spades_teach.table.names import SEAT_NAMES, Names

from ..felt import felt
from ..panels import button
from ..table import Table
from .job import Job
from .marks import picked_out
from .review_markup import decision_html, overview, score_columns


class Reviewer:
    """Every word that it acts on begins with "review". Step 0 is the bidding."""

    def __init__(
        self,
        review: Review,
        redraw: Callable[[], None],
        names: Names = SEAT_NAMES,
        bots: Bots = "normal",
    ) -> None:
        self.review, self.redraw, self.names, self.bots = review, redraw, names, bots
        self.moments = moments(review.game)
        self.step = review.mistakes[0].trick if review.mistakes else 0
        self.seat = review.seat  # Whose move is asked about.
        self.branch: list[widgets.Widget] = []
        self._asked: dict[int, Job[Advice]] = {}

    def do(self, word: str) -> None:
        verb, _, what = word.removeprefix("review ").partition(" ")
        self.close()
        if verb == "step":
            self.step, self.seat = min(int(what), len(self.review.game.tricks)), self.review.seat
        elif verb == "why":
            self.seat = Seat.of(what)
        before, played = self._moves().get(self.seat, (None, None))
        if before is None:
            return
        if verb == "again":
            # With the game's own seed, the branch's next round would show the real game's.
            start = before._but(seed=secrets.randbits(64))
            self.branch = [Table(start, self.seat, self.bots, names=self.names)]
        elif self.seat != self.review.seat and len(before.actions) not in self._asked:
            work = advising(before.view(self.seat), self.review.level, played)
            self._asked[len(before.actions)] = Job(work, self.redraw)

    def close(self) -> None:
        """Put away the branch, if there is one."""
        while self.branch:
            self.branch.pop().close()

    def markup(self, tools: str = "", note: str = "") -> str:
        review = self.review
        title = f"Round {review.game.round_number} reviewed for {self.names[review.seat]}"
        if self.branch:
            back = button("Back to the review", "review stay", "Escape")
            return frame("Trying again. Your real game is not changed.", back, "")
        last = len(review.game.tricks)
        steps = (
            _stepper("&lsaquo; Back", self.step - 1, last, "ArrowLeft"),
            f"<b>{f'Trick {self.step} of {last}' if self.step else 'The bidding'}</b>",
            _stepper("Next &rsaquo;", self.step + 1, last, "ArrowRight"),
        )
        whys = (
            button(
                f"<small>{escape(self.names[seat])}</small>{action}",
                f"review why {seat}",
                extra=f'aria-pressed="{str(seat == self.seat).lower()}"',
            )
            for seat, (_, action) in self._moves().items()
        )
        words, best = self._verdict()
        return frame(
            title,
            tools,
            f'<div class="sp-review-body"><div class="sp-review-felt"><div class="sp-table">'
            f'{felt(self._scene(best))}</div></div><div class="sp-review-move">'
            f'<div class="sp-steps">{"".join(steps)}</div>'
            f'<div class="sp-whys" role="group" aria-label="Ask why">Why?{"".join(whys)}</div>'
            f'<div aria-live="polite">{words}</div></div><div class="sp-review-round">'
            "<p><b>Expected score after each of your moves</b> "
            "<small>your points for the round, less theirs</small></p>"
            f"{score_columns(review, self.step)}{overview(review)}{note}</div></div>",
        )

    def _moves(self) -> dict[Seat, tuple[Game, Action]]:
        """Each seat's move at this step. In the bidding, its last."""
        return {
            before.to_move: (before, action)
            for before, action in self.moments
            if before.to_move is not None
            and self.step == (0 if before.bidding else len(before.tricks) + 1)
        }

    def _scene(self, best: Action | None) -> Scene:
        before, action = list(self._moves().values())[-1]
        game, seat, resting = before.play(action), self.review.seat, self.step > 0
        return Scene.of(
            game, seat, True, names=self.names, resting=resting, dim=False, marked=picked_out(best)
        )

    def _verdict(self) -> tuple[str, Action | None]:
        """What the coach says of the move asked about, and its own move if that is better."""
        if self.seat not in self._moves():
            return "<p>Your partner bid for the whole side.</p>", None
        before, played = self._moves()[self.seat]
        if self.seat == self.review.seat:
            decision = next(each for each in self.review.decisions if each.before == before)
        elif advice := (job := self._asked[len(before.actions)]).result:
            decision = Decision(before, played, advice)
        else:
            return f"<p>{escape(job.error or 'The coach is thinking…')}</p>", None
        html = decision_html(decision, self.seat == self.review.seat, self.names)
        return html, None if played in decision.advice.equals else decision.advice.action


def frame(title: str, tools: str, body: str) -> str:
    return (
        '<section class="sp-coach sp-review" data-key="review" aria-label="Review">'
        f'<div class="sp-review-bar"><b>{escape(title)}</b>{tools}</div>{body}</section>'
    )


def _stepper(label: str, step: int, last: int, key: str) -> str:
    # Not `disabled`, which would drop the keyboard's focus at either end.
    extra = f'data-repeat aria-disabled="{str(not 0 <= step <= last).lower()}"'
    return button(label, f"review step {min(max(step, 0), last)}", key, extra=extra)
