import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades_teach import Game, SpadesError
from spades_teach.learn.puzzles import Challenge, ready_to_play


def outcomes(challenge):
    """What South can end with, over every way of playing."""
    if challenge.game.round_over:
        return {challenge.taken}
    if str(challenge.game.to_move) != "South":
        return outcomes(challenge.replies())
    return set().union(*(outcomes(challenge.play(x)) for x in challenge.game.legal_actions()))


@settings(max_examples=25)
@given(seed=st.integers(0, 10**6), nil=st.booleans(), rules=st.sampled_from(["standard", "solo"]))
def test_the_target_can_be_reached_and_not_beaten(seed, nil, rules):
    challenge = Challenge(ready_to_play(Game(seed=seed, cards=3).hands, "west", rules), nil)
    assert (min if nil else max)(outcomes(challenge)) == challenge.best


def test_spending_the_ace_too_soon_costs_a_trick():
    hands = ["4H 3H 2H", "KH 9H 8H", "AH QH 6H", "10H 7H 5H"]
    challenge = Challenge(ready_to_play(hands, "west", None)).replies()
    assert (challenge.play("QH").best, challenge.play("AH").best) == (2, 1)


def test_a_long_deal_is_refused():
    with pytest.raises(SpadesError, match="at most 4 cards"):
        Challenge(Game(seed=1))
