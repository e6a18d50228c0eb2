"""Claiming the rest of the tricks, when no lie of the unseen cards could stop it."""

from spades_teach.engine import Suit, View


def can_claim(view: View) -> bool:
    """Whether leading the hand from the top, spades first, must win every trick that is left."""
    if view.to_move != view.seat or view.bidding or view.trick.cards or len(view.hand) < 2:
        return False
    unseen = view.unseen
    for suit in Suit:
        mine, theirs = view.hand.suit(suit), unseen.suit(suit)
        if mine and theirs and mine[-1].rank < theirs[0].rank:
            return False
    spades, out = view.hand.suit(Suit.SPADES), unseen.suit(Suit.SPADES)
    # Side cards are safe only once every other spade has been drawn.
    return spades == view.hand or not out or (view.may_lead_spades and len(spades) >= len(out))
