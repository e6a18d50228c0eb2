"""What following every hint is worth at a table of bots of each level, in points a round.

Each deal is played twice: South follows the hints, and then South is a bot like the other three.
The luck of the cards cancels, so the difference is the follower's gain over a player of that level.

python -m benchmarks.coach_follower DEALS [COACH]
"""

import sys
from functools import cache
from math import sqrt
from statistics import fmean, stdev

from spades_teach import Bot, Game, Seat, advise
from spades_teach.bots import LEVELS


def lead(seed, south, others):
    """North-South's lead after a first round. A bag counts as its tenth of the penalty."""
    game = Game(seed=seed, dealer=seed % 4)
    while game.to_move is not None:
        follows = game.to_move == Seat.SOUTH and len(game.legal_actions()) > 1
        game = game.play((south if follows else others)(game.view(game.to_move)))
    ours, theirs = (total - 10 * bags for total, bags in zip(game.totals, game.bags, strict=True))
    return ours - theirs


def main(deals, coach="expert"):
    gains = {level: [] for level in LEVELS}
    for done, seed in enumerate(range(1000, 1000 + int(deals)), 1):
        hint = cache(lambda view: advise(view, coach).action)
        for level, found in gains.items():
            bot = cache(Bot(level))  # The two plays of a deal share their first moves.
            found.append(lead(seed, hint, bot) - lead(seed, bot, bot))
        if done % 25 == 0:
            figures = (
                f"{level} {fmean(found):+.0f} ± {1.96 * stdev(found) / sqrt(done):.0f}"
                for level, found in gains.items()
            )
            print(f"{coach} coach, {done} deals (95%):", ", ".join(figures), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
