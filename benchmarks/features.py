"""Each feature from Python and from the command line, at its usual size and at ten times that.

python -m benchmarks.features

The deals are new on every run, so nothing can be tuned to them.
"""

import os
import secrets
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from time import perf_counter

from spades_teach import Bot, Game, Rules, Table, advise, match, review, score, simulate

fresh = partial(secrets.randbits, 32)


def finished(rules=None):
    game = Game(rules, seed=fresh())
    while not game.round_over:
        game = game.play(Bot("normal")(game.view(game.to_move)))
    return game


def choices(count, rules=None):
    """Views in which there is something to decide, a few from each of many deals."""
    views = []
    while len(views) < count:
        end = finished(rules)
        games = [end.rewind(moves) for moves in range(fresh() % 7, len(end.actions), 7)]
        views += [game.view(game.to_move) for game in games if len(game.legal_actions()) > 1]
    return views[:count]


def each(work, inputs):
    """The job of doing `work` to so many inputs, which are made before the clock starts."""
    return lambda size: partial(list, map(work, inputs(size)))


def command(*words, typed=""):
    line = [sys.executable, "-m", "spades_teach", *map(str, words)]
    return partial(subprocess.run, line, input=typed, text=True, check=True, capture_output=True)


def scorekeeping(rounds):
    endless = "--set", "win_at=1000000", "--set", "lose_at=None"
    return command("score", *endless, typed="3 3 3 3\n4 3 3 3\n" * rounds + "quit\n")


def printing(deals):
    page = Path(os.environ["SPADES_TEACH_DATA"], "deals.html")
    return command("print", "deals", "--count", deals, "--output", page, "--no-browser")


def ends(count):
    return [finished() for _ in range(count)]


def sheets(count):
    return [(game.bids, game.tricks_won) for game in ends(count)]


JOBS = [
    ("score", 20, "rounds", each(lambda row: score(*row), sheets)),
    ("Table(), drawn", 2, "tables", each(lambda _: Table(Game(seed=fresh())), range)),
    *(
        (f"Bot({level!r})", 13, "moves", each(Bot(level), choices))
        for level in ("normal", "hard", "expert")
    ),
    ("advise", 13, "hints", each(advise, choices)),
    *(
        (f"advise, {preset}", 4, "hints", each(advise, partial(choices, rules=preset)))
        for preset in ("jokers", "three_player", "two_player")
    ),
    ("review", 1, "rounds", each(partial(review, progress=False), ends)),
    ("simulate", 100_000, "rounds", lambda n: partial(simulate, n, Rules(), progress=False)),
    (
        "match",
        10,
        "games",
        lambda n: partial(match, "normal", "easy", n, seed=fresh(), progress=False),
    ),
    ("spades-teach --help", 1, "runs", each(lambda _: command("--help")(), range)),
    ("spades-teach score", 20, "rounds", scorekeeping),
    ("spades-teach print", 4, "deals", printing),
    ("spades-teach match", 10, "games", lambda n: command("match", "normal", "easy", "--games", n)),
]


def seconds(job, size):
    with tempfile.TemporaryDirectory() as os.environ["SPADES_TEACH_DATA"]:
        work = job(size)
        start = perf_counter()
        work()
        return perf_counter() - start


if __name__ == "__main__":
    for title, usual, unit, job in JOBS:
        seconds(job, min(usual, 2))  # Imports and compiling are not the job.
        times = (f"{seconds(job, size):.3f} s for {size:,}" for size in (usual, 10 * usual))
        print(f"{title} ({unit}): {', '.join(times)}", flush=True)
