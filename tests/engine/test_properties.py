"""What holds under any rules."""

import pickle

from hypothesis import given, settings
from hypothesis import strategies as st

from spades_teach import Game, SpadesError, score
from spades_teach.engine import DECK, LOOK
from spades_teach.engine.bids import BIDS, BLIND_BIDS
from tests.strategies import after, rounds


@given(rounds())
def test_a_legal_action_always_exists_and_follows_from_the_view(positions):
    for game in positions[:-1]:
        assert game.legal_actions() not in [(), (LOOK,)]
        assert game.legal_actions() == game.view(game.to_move).legal_actions()
    assert positions[-1].legal_actions() == ()


@settings(max_examples=30)
@given(rounds())
def test_exactly_the_legal_actions_are_accepted(positions):
    for game in positions[:10] + positions[10::5]:
        accepted = set()
        for action in (*DECK, *BIDS, *BLIND_BIDS, LOOK):
            try:
                accepted.add(game.play(action).actions[-1])
            except SpadesError as refusal:
                assert refusal.rule != "bad-input"
        assert accepted == set(game.legal_actions())


@given(rounds())
def test_cards_are_conserved(positions):
    dealt = sorted(card for hand in positions[0].hands for card in hand)
    assert len(set(dealt)) == 4 * positions[0].auction.cards
    for game in positions:
        assert sorted(card for hand in (*game.hands, game.played) for card in hand) == dealt
        assert sum(game.tricks_won) == len(game.tricks)


@given(rounds())
def test_totals_are_the_sums_of_their_lines(positions):
    start, end = positions[0], positions[-1]
    for side in range(len(end.totals)):
        lines = [line for line in end.sheet.lines if line.side == side]
        assert end.totals[side] == start.totals[side] + sum(line.points for line in lines)
        assert end.bags[side] == start.bags[side] + sum(line.bags for line in lines)
        assert 0 <= end.bags[side] < end.rules.bag_limit
    again = end.bids, end.tricks_won, end.rules, start.totals, start.bags
    assert score(*again, cards=end.auction.cards) == end.sheet


@given(rounds(), st.integers(0, 3), st.randoms(use_true_random=True))
def test_a_view_does_not_change_when_unseen_cards_are_swapped(positions, seat, luck):
    for game in positions[:8] + positions[8::6]:
        view = game.view(seat)
        hands = [set(hand) for hand in game.dealt]
        hidden = [each for each in range(4) if game.hands[each] and (each != seat or not view.hand)]
        if len(hidden) < 2:
            continue
        one, other = luck.sample(hidden, 2)
        swap = {luck.choice(game.hands[one]), luck.choice(game.hands[other])}
        hands[one] ^= swap
        hands[other] ^= swap
        start = {"totals": game.start_totals, "bags": game.start_bags, "dealer": game.dealer}
        try:
            twin = after(Game(game.rules, hands=hands, **start), *game.actions)
        except SpadesError:
            continue  # The swap contradicts a void that everyone has seen.
        assert twin.hands != game.hands
        assert twin.view(seat) == view
        assert b"seed" not in pickle.dumps(view)


@given(rounds())
def test_a_shown_void_is_real_and_rewinding_retraces_the_round(positions):
    for moves, game in list(enumerate(positions))[::7]:
        assert positions[-1].rewind(moves) == game
        assert not any(
            game.hands[seat].suit(suit) for seat in range(4) for suit in game.voids(seat)
        )
