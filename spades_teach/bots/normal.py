"""The `normal` level: it counts its winners to bid, and plays by the rules of thumb in `habits`."""

from random import Random

from spades_teach.engine import BLIND_NIL, DECK, LOOK, NIL, Action, Bid, View
from spades_teach.engine.scoring import NIL_POINTS, TRICK_POINTS
from spades_teach.sim.position import position_of

from .aims import aims_of
from .counting import count_winners, nil_danger
from .habits import usual_card

NIL_DANGER = 6  # The most that it will risk.


def normal(view: View, luck: Random) -> Action:
    if view.face_down:
        return blind_choice(view)
    if view.bidding:
        return usual_bid(view)
    return DECK[usual_card(view.hand.mask, position_of(view), aims_of(view, view.auction))]


def blind_choice(view: View) -> Action:
    """Look at the cards, unless only a blind nil can save the game."""
    partners_bid = None if view.partner is None else view.bids[view.partner]
    covered = partners_bid is not None and partners_bid.tricks >= 3
    hopeless = _deficit(view) > 2 * NIL_POINTS and _rivals_are_close(view)
    return BLIND_NIL if covered and hopeless and BLIND_NIL in view.legal_actions() else LOOK


def usual_bid(view: View) -> Bid:
    if NIL in view.legal_actions() and _suits_nil(view):
        return NIL
    return nearest_bid(view, count_winners(view.hand).bid)


def nearest_bid(view: View, tricks: int) -> Bid:
    """The legal bid closest to a number of tricks, and nil only if there is no other."""
    bids = (bid for bid in view.legal_actions() if isinstance(bid, Bid))
    return min(bids, key=lambda bid: (bid.nil, abs(bid.tricks - tricks)))


def _suits_nil(view: View) -> bool:
    partners_bid = None if view.partner is None else view.bids[view.partner]
    desperate = _deficit(view) > NIL_POINTS and _rivals_are_close(view)
    if partners_bid and partners_bid.nil and not desperate:
        return False
    # A strong partner can cover more; with no partner, nobody covers.
    cover = -3 if view.partner is None else partners_bid.tricks - 3 if partners_bid else 0
    return nil_danger(view.hand.mask) <= min(NIL_DANGER + cover + 3 * desperate, 11)


def _best_rival(view: View) -> int:
    return max(total for side, total in enumerate(view.totals) if side != view.side)


def _deficit(view: View) -> int:
    return _best_rival(view) - view.totals[view.side]


def _rivals_are_close(view: View) -> bool:
    """Whether an ordinary round would take another side to the target."""
    return _best_rival(view) + 6 * TRICK_POINTS >= view.rules.win_at
