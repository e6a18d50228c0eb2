"""The engine from Python: its import, and random rounds one action at a time, beside OpenSpiel.

python -m benchmarks.engine
"""

import random
import subprocess
import sys
from statistics import median
from time import process_time

import pyspiel

from spades_teach import Game

ROUNDS = 2_000
IMPORT = "from time import perf_counter as now; t = now(); import spades_teach; print(now() - t)"
SPIEL = pyspiel.load_game("spades")


def our_round(seed):
    game = Game(seed=seed)
    while not game.round_over:
        game = game.play(random.choice(game.legal_actions()))


def their_round(seed):
    state = SPIEL.new_initial_state()
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))


def rate(play_round):
    start = process_time()
    for seed in range(ROUNDS):
        play_round(seed)
    return ROUNDS / (process_time() - start)


if __name__ == "__main__":
    times = [float(subprocess.check_output([sys.executable, "-c", IMPORT])) for _ in range(15)]
    print(f"import spades_teach: {1000 * median(times):.0f} ms")
    ours, theirs = rate(our_round), rate(their_round)
    print(f"rounds a second: {ours:.0f}, OpenSpiel {theirs:.0f}, ratio {ours / theirs:.2f}")
