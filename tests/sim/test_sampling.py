from collections import Counter

import pytest
from hypothesis import given, settings

from spades_teach import Hand
from spades_teach.sim.position import legal, position_of, tricks_of
from spades_teach.sim.sampling import Unseen, any_layout, misplaced, nearby_layout, unseen_by
from tests.strategies import rounds


@settings(max_examples=30)
@given(rounds())
def test_a_position_agrees_with_the_engine(positions):
    for game in positions[:-1]:
        at = position_of(game)
        assert tuple(tricks_of(at.won, seat) for seat in range(4)) == game.tricks_won
        if not game.bidding:
            assert at.seat == game.to_move
            assert tuple(Hand.of(legal(game.hands[at.seat].mask, at))) == game.legal_actions()


@settings(max_examples=30)
@given(rounds())
def test_a_layout_fits_all_that_the_view_knows(positions):
    for luck, game in enumerate(positions[8:-1:3]):
        view = game.view(game.to_move)
        layout, _ = any_layout(unseen_by(view), luck)
        assert sum(layout) == view.unseen.mask
        for seat in view.seat.clockwise[1:]:
            hand = Hand.of(layout[seat])
            assert len(hand) == len(game.hands[seat])
            assert not {card.suit for card in hand} & view.voids(seat)


def test_the_walk_is_even_where_no_single_exchange_leads_anywhere():
    club, diamond, heart = (Hand(card).mask for card in ("2C", "2D", "2H"))
    unseen = Unseen(club | diamond | heart, (0, 1, 1, 1), (0, club, diamond, heart))
    layout, luck = any_layout(unseen, 1)
    visits = Counter()
    for _ in range(10_000):
        other, luck = nearby_layout(layout, unseen, luck)
        layout = layout if misplaced(other, unseen) else other
        visits[tuple(layout)] += 1
    assert list(visits.values()) == pytest.approx([5_000, 5_000], rel=0.1)
