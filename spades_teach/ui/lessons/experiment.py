"""A tip put to the test: guess which way is best, and then bots play the same deals each way."""

from dataclasses import dataclass
from functools import lru_cache

from spades_teach.engine.errors import whole_number
from spades_teach.engine.game import LARGEST_SEED
from spades_teach.learn.tips import TIPS, read_tip
from spades_teach.learn.trials import Measure, Trial
from spades_teach.ui.panels import button

from .asking import prose
from .pages import Pages, for_the_book, words

DEALS, MOST_DEALS = 500, 10_000
_STEP = 100  # Deals between reports of progress.


@lru_cache(maxsize=2)
def _played(name: str, seed: int, deals: int) -> Trial:
    """Each step builds on the one before, which is still in the cache."""
    before = (deals - 1) // _STEP * _STEP
    trial = _played(name, seed, before) if before else Trial(TIPS[name], seed)
    return trial.more(deals - before)


def _figure(value: float, measure: Measure) -> str:
    return prose(f"{round(value)}%" if measure.unit else f"{round(value, 1) + 0:.1f}")


def verdict(trial: Trial) -> str:
    """What the deals show, and no more."""
    best, second = trial.ranking[:2]
    first, other = (f"“{trial.tip.ways[way].label}”" for way in (best, second))
    gap, margin = trial.gap(best, second)
    unit = "games in 100" if trial.tip.measures[0].unit else "points a round"
    by = f"{gap:.1f} {unit}, give or take {margin:.1f}"
    if gap > margin:
        return f"{first} beats {other} by {by}."
    return f"Too close to call. {first} leads {other} by {by}, so it may be luck."


@dataclass(frozen=True)
class _Testing:
    name: str
    seed: int
    batch: int
    deals: int = 0
    guess: int | None = None

    def after(self, word: str) -> "_Testing":
        if word == "again":
            return _Testing(self.name, self.seed, self.batch)
        guess = self.guess if word == "more" else int(word.split()[-1])
        return _Testing(self.name, self.seed, self.batch, self.deals + self.batch, guess)

    def still(self) -> str:
        tip = TIPS[self.name]
        return f"<p><b>{tip.question}</b></p><p>{' · '.join(way.label for way in tip.ways)}</p>"

    def framed(self, body: str) -> str:
        return (
            '<div class="sp-lesson sp-trial"><div class="sp-prompt"><small>Put it to the test'
            f"</small><b>{TIPS[self.name].question}</b></div>{body}</div>"
        )

    def markup(self) -> str:
        if not self.deals:
            ways = enumerate(TIPS[self.name].ways)
            choices = "".join(button(x.label, f"guess {n}", extra="data-first") for n, x in ways)
            return self.framed(
                f'<p class="sp-soft">Make a guess. Bots then play {self.batch:,} such deals each '
                f'way.</p><div class="sp-offered">{choices}</div>'
            )
        trial = _played(self.name, self.seed, self.deals)
        go_on = button(f"Play {self.batch:,} more", "more", extra="data-first")
        if for_the_book() or self.deals + self.batch > MOST_DEALS:
            go_on = button("Start again", "again", extra="data-first")
        return self.framed(
            f'{self._table(trial)}<p class="sp-mark" role="status"><b>After {self.deals:,} deals.'
            f'</b> {verdict(trial)}</p><div class="sp-offered">{go_on}</div>'
        )

    def _table(self, trial: Trial) -> str:
        measures = trial.tip.measures
        rows = [f"<tr><td></td>{''.join(f'<th>{each.label}</th>' for each in measures)}</tr>"]
        for number, way in enumerate(trial.tip.ways):
            cells = "".join(f"<td>{_figure(trial.mean(number, x), x)}</td>" for x in measures)
            yours = "<br><small>your guess</small>" * (number == self.guess)
            kind = ' class="sp-ahead"' * (number == trial.ranking[0])
            rows.append(f"<tr{kind}><th>{way.label}{yours}</th>{cells}</tr>")
        return f'<table class="sp-tally">{"".join(rows)}</table>'


class Experiment(Pages):
    """Test a strategy tip. Nothing is played until a guess is clicked, and then `deals` at a time.

    >>> Experiment("cutting")
    Experiment('cutting', deals=500, seed=1)
    """

    page: _Testing

    def __init__(self, tip: str, deals: int = DEALS, seed: int = 1) -> None:
        seed = whole_number(seed, "A seed", 0, LARGEST_SEED)
        deals = whole_number(deals, "The number of deals", _STEP, MOST_DEALS)
        super().__init__(_Testing(read_tip(tip), seed, deals))

    def click(self, word: str) -> None:
        if word in words(self.markup):
            was, self.page = self.page, self.page.after(word)
            for deals in range(was.deals, self.page.deals, _STEP):
                bar = f'<progress max="{was.batch}" value="{deals - was.deals}"></progress>'
                self.markup = was.framed(f"<label>Playing… {bar}</label>")
                _played(was.name, was.seed, min(deals + _STEP, self.page.deals))
            self.markup = self.page.markup()

    def __repr__(self) -> str:
        return f"Experiment({self.page.name!r}, deals={self.page.batch}, seed={self.page.seed})"
