"""Claiming the rest of the tricks, when no lie of the unseen cards could stop it."""

from spades_teach.engine import Stage, Suit, View


def can_claim(view: View) -> bool:
    """Whether leading the hand from the top, spades first, must win every trick that is left."""
    on_lead = view.stage is Stage.PLAY and view.to_move == view.seat and not view.trick.cards
    if not on_lead or view.trick.low_club or len(view.hand) < 2:
        return False
    unseen = view.unseen
    for suit in Suit:
        mine, theirs = view.hand.suit(suit), unseen.suit(suit)
        if mine and theirs and mine[-1].rank < theirs[0].rank:
            return False
    spades, out = view.hand.suit(Suit.SPADES), unseen.suit(Suit.SPADES)
    # Side cards are safe only once every other spade has been drawn.
    return spades == view.hand or not out or (view.may_lead_spades and len(spades) >= len(out))
