"""What a player has seen, worked out from the moves and not from the engine's `View`."""

from spades_teach.engine import Card, Draw


def seen_by(game, seat):
    """The cards dealt, drawn, discarded or passed to a seat, and shown to it. Not those played."""
    rules, order = game.rules, game.dealer.left.clockwise
    if game.bidding and game.auction.blind_bids(seat):
        return set()
    seen = set(game.dealt[seat])
    turns = sum(isinstance(action, Draw) for action in game.actions)
    for turn in range(order.index(seat), turns + 1, 2):
        seen.update(game.stock[2 * turn :][: 2 if turn < turns else 1])
    cards = (action for action in game.actions if isinstance(action, Card))
    passes = zip(game.auction.passers, cards, strict=False)
    return seen | {card for passer, card in passes if passer == rules.partner_of(seat)}
