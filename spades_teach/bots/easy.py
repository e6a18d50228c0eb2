"""The `easy` level: a sensible beginner, who counts no cards and never thinks about bags."""

from random import Random

from spades_teach.engine import DISCARD, KEEP, LOOK, NIL, Action, Card, Hand, Stage, Suit, View

from .counting import JACK, KING, nil_danger
from .house import house_of
from .normal import nearest_bid


def easy(view: View, luck: Random) -> Action:
    if view.face_down:
        return LOOK
    if view.drawn:
        return KEEP if view.drawn.rank >= JACK else DISCARD
    if view.stage is Stage.PASS:
        bid = view.bids[view.seat]
        return max(view.hand, key=_height) if bid and bid.nil else _in_order(view.hand)[0]
    return _bid(view) if view.bidding else _card(view, luck)


def _bid(view: View) -> Action:
    """One trick for each ace and king, and for each spade after the third."""
    if (
        nil_danger(view.hand.mask, house_of(view.rules)) <= 1
        and NIL in view.legal_actions()
        and NIL not in view.bids
    ):
        return NIL
    high = sum(card.rank >= KING for card in view.hand)
    return nearest_bid(view, high + max(0, len(view.hand.suit(Suit.SPADES)) - 3))


def _card(view: View, luck: Random) -> Card:
    trick = view.trick
    legal = trick.playable(view.hand, view.may_lead_spades)
    cards = _in_order(legal)
    ahead = [card for card in cards if trick.taken_by(card)]
    behind = [card for card in cards if card not in ahead]
    nils = [seat for seat, bid in enumerate(view.bids) if bid and bid.nil]
    if view.seat in nils:
        return behind[-1] if behind else cards[0]
    if not trick.cards:
        high = [card for card in cards if card.rank >= KING or view.partner in nils]
        return max(high, key=lambda card: card.rank) if high else luck.choice(cards[:3])
    if not ahead or (trick.winner == view.partner and view.partner not in nils):
        return cards[0]
    return (
        ahead[0]
        if len(trick.cards) == view.rules.players - 1 or ahead[0].suit != trick.led
        else ahead[-1]
    )


def _in_order(cards: Hand) -> list[Card]:
    return sorted(cards, key=lambda card: (card.suit == Suit.SPADES, card.rank))


def _height(card: Card) -> int:
    return card.rank + 3 * (card.suit == Suit.SPADES)
