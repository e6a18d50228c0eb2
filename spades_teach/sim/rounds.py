"""Whole rounds by the million, with every bid and card chosen at random from the legal ones."""

from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from secrets import randbits

import numpy as np
from numpy.typing import NDArray

from spades_teach.engine import Rules
from spades_teach.engine.errors import whole_number
from spades_teach.engine.game import LARGEST_SEED

from .batches import Progress, in_order
from .compiled import compiled
from .luck import draw, luck_from, roll
from .position import after, legal, opening, tricks_of
from .tables import CODED, DEALER, Table, auction_tree, score_table, side_points

MOST_ROUNDS = 100_000_000
BATCH = 10_000
LEADER = int(DEALER.left)


@dataclass(frozen=True, eq=False, repr=False)
class Simulation:
    """A row for each round. In `bids`, nil is 0, and so is the bid of a partner who had none."""

    rules: Rules
    seed: int
    scores: NDArray[np.int32]  # Rounds by sides.
    bids: NDArray[np.int8]  # Rounds by seats,
    tricks: NDArray[np.int8]  # and likewise.

    def __repr__(self) -> str:
        means = zip(self.rules.side_names, self.scores.mean(axis=0), strict=True)
        scores = ", ".join(f"{name} {mean:.1f}" for name, mean in means)
        return f"<Simulation of {len(self.scores):,} rounds; mean scores: {scores}>"


def simulate(
    rounds: int = 100_000,
    rules: Rules | str | None = None,
    seed: int | None = None,
    *,
    executor: Executor | None = None,
    progress: bool = True,
) -> Simulation:
    """Deal, bid, play and score random rounds, each as the first of a game that West deals.

    A seed gives the same rounds with any `executor`, and with or without numba.

    >>> simulate(rounds=1000, rules="solo", seed=1).scores.shape
    (1000, 4)
    """
    rounds, rules = whole_number(rounds, "The number of rounds", 1, MOST_ROUNDS), Rules.of(rules)
    seed = randbits(64) if seed is None else whole_number(seed, "A seed", 0, LARGEST_SEED)
    scores = np.empty((rounds, len(rules.teams)), np.int32)
    bids, tricks = np.empty((rounds, 4), np.int8), np.empty((rounds, 4), np.int8)
    starts = range(0, rounds, BATCH)
    batches = in_order(partial(_batch, rules, seed, rounds), starts, executor)
    with Progress(rounds, "rounds", progress) as bar:
        for start, batch in zip(starts, batches, strict=True):
            rows = slice(start, start + BATCH)
            scores[rows], bids[rows], tricks[rows] = batch
            bar.update(len(batch[0]))
    return Simulation(rules, seed, scores, bids, tricks)


def _batch(rules: Rules, seed: int, rounds: int, start: int) -> tuple[Table, Table, Table]:
    tables = *auction_tree(rules), score_table(rules)
    count, luck = min(BATCH, rounds - start), luck_from(seed, start)
    play = compiled(random_rounds)
    scores, codes, tricks = play(count, len(rules.teams), not rules.break_spades, *tables, luck)
    return scores, np.array([bid.tricks if bid else 0 for bid in CODED], np.int32)[codes], tricks


def random_rounds(
    count: int, sides: int, free_lead: bool, branches: Table, said: Table, table: Table, luck: int
) -> tuple[Table, Table, Table]:
    scores = np.empty((count, sides), np.int32)
    bids, tricks = np.empty((count, 4), np.int32), np.empty((count, 4), np.int32)
    deck, hands = list(range(52)), [0, 0, 0, 0]
    for row in range(count):
        luck = deal(deck, hands, luck)
        step = 0
        while branches[step, 1]:
            choice, luck = roll(luck, int(branches[step, 1]))
            step = branches[step, 0] + choice
        at = opening(LEADER, 13, free_lead)
        for _ in range(52):
            card, luck = draw(luck, legal(hands[at.seat] & at.live, at))
            at = after(at, card)
        for seat in range(4):
            bids[row, seat], tricks[row, seat] = said[step, seat], tricks_of(at.won, seat)
        for side in range(sides):
            scores[row, side] = side_points(table, said[step], at.won, side, sides == 2)
    return scores, bids, tricks


def deal(deck: list[int], hands: list[int], luck: int) -> int:
    """Fill the hands by a Fisher-Yates shuffle."""
    for seat in range(4):
        hand = 0
        for top in range(51 - 13 * seat, 38 - 13 * seat, -1):
            place, luck = roll(luck, top + 1)
            deck[place], deck[top] = deck[top], deck[place]
            hand |= 1 << deck[top]
        hands[seat] = hand
    return luck
