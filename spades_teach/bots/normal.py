"""The `normal` level: it counts its winners to bid, and plays by the rules of thumb in `habits`."""

from random import Random

from spades_teach.engine import BLIND_NIL, CARDS, DISCARD, KEEP, LOOK, NIL, Action, Bid, Stage, View
from spades_teach.engine.scoring import NIL_POINTS, TRICK_POINTS
from spades_teach.sim.position import position_of, tricks_of

from .aims import Aims, aims_of, bid_nil, partner_of
from .counting import sure_tricks, winners
from .exchanges import nil_risk, usual_pass, worth_keeping
from .habits import usual_card
from .house import USUAL, House

NIL_DANGER = 6  # The most that it will risk on a hand with a winner and a half.


def normal(view: View, luck: Random) -> Action:
    if view.drawn:
        return KEEP if worth_keeping(view.drawn.id) else DISCARD
    if view.bidding:
        return blind_choice(view) if view.face_down else usual_bid(view)
    hand, aims = view.hand.mask, aims_of(view)
    if view.stage is Stage.PASS:
        return CARDS[usual_pass(hand, bid_nil(aims, view.seat), aims.house)]
    return CARDS[usual_card(hand, position_of(view), aims)]


def blind_choice(view: View) -> Action:
    """Look at the cards, unless only a blind nil can save the game."""
    partners_bid = None if view.partner is None else view.bids[view.partner]
    covered = partners_bid is not None and partners_bid.tricks >= 3
    hopeless = _deficit(view) > 2 * NIL_POINTS and _rivals_are_close(view)
    return BLIND_NIL if covered and hopeless and BLIND_NIL in view.legal_actions() else LOOK


def usual_bid(view: View) -> Bid:
    desperate = _deficit(view) > NIL_POINTS and _rivals_are_close(view)
    hand, aims = view.hand.mask, aims_of(view)
    if NIL in view.legal_actions() and suits_nil(hand, aims, view.seat, desperate):
        return NIL
    return nearest_bid(view, usual_tricks(hand, aims.house))


def usual_tricks(hand: int, house: House = USUAL) -> int:
    """The count of winners, rounded down because a set costs more than a bag.

    A count of four or more is first trimmed by a half: with so many winners, one may be cut.
    """
    count = winners(hand, house)
    return max(1, sure_tricks(hand, house), int(count - 0.5 if count >= 4 else count))


def suits_nil(hand: int, aims: Aims, seat: int, desperate: bool) -> bool:
    partner = partner_of(aims, seat)
    if bid_nil(aims, partner) and not desperate:
        return False
    # A strong partner can cover more; with no partner, nobody covers.
    cover = (tricks_of(aims.bids, partner) or 3) - 3 if aims.partners else -3
    # A nil also gives up the tricks that the hand could have bid.
    danger = nil_risk(hand, aims.house) + 2 * (winners(hand, aims.house) - 1.5)
    return danger <= NIL_DANGER + min(cover, 2) + 3 * desperate


def nearest_bid(view: View, tricks: int) -> Bid:
    """The legal bid closest to a number of tricks, and nil only if there is no other."""
    bids = (bid for bid in view.legal_actions() if isinstance(bid, Bid))
    return min(bids, key=lambda bid: (bid.nil, abs(bid.tricks - tricks)))


def _best_rival(view: View) -> int:
    return max(total for side, total in enumerate(view.totals) if side != view.side)


def _deficit(view: View) -> int:
    return _best_rival(view) - view.totals[view.side]


def _rivals_are_close(view: View) -> bool:
    """Whether an ordinary round would take another side to the target."""
    return _best_rival(view) + 6 * TRICK_POINTS >= view.rules.win_at
