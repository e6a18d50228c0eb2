"""What each seat is playing for, once the bids are in."""

from typing import NamedTuple

from spades_teach.engine import SEATS, Auction, Round
from spades_teach.engine.scoring import contract_stakes, nil_stakes, tricks_toward
from spades_teach.sim.position import Position, tricks_of

NOBODY = -1


class Aim(NamedTuple):
    """One seat's part in a round."""

    nil: bool
    contract: int  # The whole side's.
    counts: int  # 1 if this seat's tricks count toward it.
    partner: int
    rival: int  # A seat of the side that is most worth setting.
    clinch: bool  # Making the contract wins the game, whatever the others score.


Aims = tuple[Aim, ...]


def aims_of(now: Round, auction: Auction) -> Aims:
    rules, aims = now.rules, []
    hopes = [total + _hope(auction, side) for side, total in enumerate(now.start_totals)]
    for seat, bid in zip(SEATS, auction.bids, strict=True):
        side, partner = rules.side_of(seat), rules.partner_of(seat)
        rival = max((other for other in range(len(hopes)) if other != side), key=hopes.__getitem__)
        aim = Aim(
            nil=bid is not None and bid.nil,
            contract=auction.contract(side),
            counts=tricks_toward(auction, tuple(int(other == seat) for other in SEATS), side),
            partner=NOBODY if partner is None else int(partner),
            rival=int(rules.teams[rival][0]),
            clinch=hopes[side] >= max(rules.win_at, hopes[rival] + 1),
        )
        aims.append(aim)
    return tuple(aims)


def _hope(auction: Auction, side: int) -> int:
    """What a side scores if it makes all that it bid."""
    bids = (auction.bids[seat] for seat in auction.rules.teams[side])
    nils = sum(nil_stakes(bid).win for bid in bids if bid and bid.nil)
    return contract_stakes(auction, side).win + nils


def need(at: Position, aims: Aims, seat: int) -> int:
    """The tricks that a seat's side still needs: 0 once it has made its contract, or cannot."""
    aim = aims[seat]
    short = aim.contract - aim.counts * tricks_of(at.won, seat)
    if aim.partner != NOBODY:
        short -= aims[aim.partner].counts * tricks_of(at.won, aim.partner)
    return short if 0 < short <= at.left else 0


def on_nil(at: Position, aims: Aims, seat: int) -> bool:
    """Whether a seat bid nil and has not yet taken a trick."""
    return seat != NOBODY and aims[seat].nil and tricks_of(at.won, seat) == 0
