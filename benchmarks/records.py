"""How records bear up: statistics over 10,000 games, and saving early and late in a long game.

python -m benchmarks.records
"""

import os
import tempfile
from dataclasses import replace
from statistics import median
from time import perf_counter

from spades_teach import Game, Rules, play
from spades_teach.records.autosave import Autosave
from spades_teach.records.statistics import read_results, record_game
from spades_teach.ui.forms import Event
from tests.records.made_up import SETUP, played

GAMES = 10_000


def milliseconds(work, *arguments):
    start = perf_counter()
    work(*arguments)
    return 1000 * (perf_counter() - start)


def statistics():
    games = [played(Game(seed=seed), 10_000, seed) for seed in range(20)]
    for number in range(GAMES):
        record_game(games[number % len(games)], replace(SETUP, key=str(number)))
    assert len(read_results()[0]) == GAMES
    times = [milliseconds(play().handle, Event("open", "My Stats")) for _ in range(7)]
    print(f"My Stats over {GAMES:,} games, from disk to markup: {median(times):.0f} ms")


def saving():
    start = Game(Rules(win_at=10**6, lose_at=None), seed=1)
    games = {rounds: played(start, 57 * (rounds - 1)) for rounds in (1, 10, 1000)}
    saves = {rounds: (Autosave(SETUP), []) for rounds in games}
    for _ in range(57 * 3):  # In turns, so that each meets the same load.
        for rounds, (autosave, times) in saves.items():
            games[rounds] = played(games[rounds], 1)
            times.append(milliseconds(autosave.save, games[rounds]))
    for rounds, (_, times) in saves.items():
        print(f"Saving an action, from round {rounds}: {median(times):.2f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["SPADES_TEACH_DATA"]:
        statistics()
        saving()
