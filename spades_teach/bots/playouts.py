"""Imagining the rest of a round, after each of a seat's options, over many likely deals."""

from spades_teach.sim.position import COUNT_BITS, Position, after, tricks_of

from .aims import Aims, with_bid
from .beliefs import Evidence, likely_deals
from .habits import usual_card
from .instinct import Brain, instinctive_card
from .normal import suits_nil, usual_tricks

Deal = tuple[int, int, int, int]


def imagine(
    options: bytes,
    bidders: bytes,
    at: Position,
    evidence: Evidence,
    brain: Brain | None,
    count: int,
    steps: int,
    luck: int,
) -> list[int]:
    """How each deal ends after each option: `Aims.bids` and `Position.won`, side by side.

    The options are bids if there are `bidders`, the viewer first. Otherwise they are cards.
    Every imagined player sees only their own hand, and plays by instinct if there is a `brain`.
    """
    endings = []
    for hands in likely_deals(evidence, count, steps, brain, luck):
        for option in options:
            if len(bidders):
                aims, start = _bid_out(hands, option, bidders, evidence.aims, at.left), at
            else:
                aims, start = evidence.aims, after(at, option)
            endings.append(aims.bids << 4 * COUNT_BITS | _play_out(hands, start, aims, brain))
    return endings


def _bid_out(hands: Deal, first: int, bidders: bytes, aims: Aims, cards: int) -> Aims:
    aims = with_bid(aims, bidders[0], first)
    for turn in range(1, len(bidders)):
        seat = bidders[turn]
        room = cards - tricks_of(aims.bids, seat ^ 2) * aims.partners
        if room:
            nil = suits_nil(hands[seat], aims, seat, False)
            aims = with_bid(
                aims, seat, 0 if nil else min(room, usual_tricks(hands[seat], aims.house))
            )
    return aims


def _play_out(hands: Deal, at: Position, aims: Aims, brain: Brain | None) -> int:
    while at.left:
        hand = hands[at.seat] & at.live
        if brain is None:
            at = after(at, usual_card(hand, at, aims))
        else:
            at = after(at, instinctive_card(hand, at, aims, brain))
    return at.won
