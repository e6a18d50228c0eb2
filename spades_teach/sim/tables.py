"""Bids and scores as arrays, filled in by the engine for compiled code to read."""

from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from spades_teach.engine import Auction, Bid, Rules, Seat
from spades_teach.engine.bids import BIDS, BLIND_BIDS
from spades_teach.engine.scoring import score_round

from .position import tricks_of

Table = NDArray[np.int32]

# A bid's code is its place here. An ordinary bid's code is its number of tricks.
CODED: tuple[Bid | None, ...] = (*BIDS, *BLIND_BIDS, None)
NO_BID = CODED.index(None)
DEALER = Seat.WEST


@lru_cache(8)
def auction_tree(rules: Rules) -> tuple[Table, Table]:
    """Every way that a first round's bidding can go, as numbered steps from step 0.

    For each step: the first of its next steps and how many there are; and the four bids so far.
    """
    steps, branches = [Auction.open(rules, DEALER, 13, (0,) * len(rules.teams), 1)], []
    for auction in steps:  # The list grows as it is read.
        seat, first = auction.to_bid, len(steps)
        if seat is not None:
            steps += [auction.after(seat, choice) for choice in auction.choices(seat)]
        branches.append((first, len(steps) - first))
    codes = {bid: code for code, bid in enumerate(CODED)}
    bids = [[codes[bid] for bid in auction.bids] for auction in steps]
    return np.array(branches, np.int32), np.array(bids, np.int32)


@lru_cache(8)
def score_table(rules: Rules) -> Table:
    """A side's points, by its two bids and its two counts of tricks. In solo, one of each."""
    table = np.zeros((len(CODED), len(CODED), 14, 14), np.int32)
    bids, no_bags = auction_tree(rules)[1], (0,) * len(rules.teams)
    partners = rules.sides == "partners"
    for mine, partners_bid in {(row[0], row[2] if partners else NO_BID) for row in bids.tolist()}:
        auction = Auction(rules, DEALER, 13, None, (CODED[mine], None, CODED[partners_bid], None))
        for won, partner_won in product(range(14), range(14 if partners else 1)):
            if won + partner_won <= 13:
                points = score_round(auction, (won, 0, partner_won, 0), no_bags, 1).points[0]
                table[mine, partners_bid, won, partner_won] = points
                if partners:
                    table[partners_bid, mine, partner_won, won] = points
    return table


def side_points(table: Table, bids: Table, won: int, seat: int, partners: bool) -> int:
    """What a seat's side scores, from the four bids' codes and the tricks in `Position.won`."""
    partners_bid = bids[seat ^ 2] if partners else NO_BID
    partner_won = tricks_of(won, seat ^ 2) if partners else 0
    return int(table[bids[seat], partners_bid, tricks_of(won, seat), partner_won])
