"""Random rules and random positions, for property tests."""

from contextlib import suppress

from hypothesis import strategies as st

from spades_teach import Game, Rules
from spades_teach.engine.errors import ClashError
from spades_teach.engine.rules import CHOICES, PRESETS

OPTIONS = {
    "sides": st.sampled_from(["partners", "solo"]),
    "win_at": st.sampled_from([50, 200, 500]),
    "lose_at": st.sampled_from([None, -75, -200]),
    "max_rounds": st.sampled_from([None, 1, 3]),
    "max_bid": st.integers(1, 13),
    "minimum_bid": st.integers(0, 7),
    "table_cap": st.booleans(),
    "break_spades": st.booleans(),
    "set_penalty": st.sampled_from([0, 10]),
    "bag_value": st.sampled_from([1, 0, -1]),
    "bag_limit": st.sampled_from([1, 5, 10]),
    "bag_penalty": st.sampled_from([0, 50, 100]),
    "failed_nil_tricks": st.sampled_from(["bags", "help", "ignore"]),
    "blind_nil": st.sampled_from(["never", "always", 100]),
    "blind_six": st.booleans(),
    "blind_seven": st.booleans(),
    "ten_for_200": st.booleans(),
    "moon": st.booleans(),
    "jokers": st.sampled_from(CHOICES["jokers"]),
    "nil_pass": st.sampled_from(CHOICES["nil_pass"]),
    "bidding": st.sampled_from(CHOICES["bidding"]),
    "low_club": st.booleans(),
    "first_hand_bids_itself": st.sampled_from([False, False, True]),
    "double_stakes": st.booleans(),
    "two_sets_lose": st.booleans(),
}


@st.composite
def any_rules(draw):
    """A preset with random options. Those that clash with an earlier one are left out."""
    rules = Rules.preset(draw(st.sampled_from(list(PRESETS))))
    for option, value in draw(st.fixed_dictionaries({}, optional=OPTIONS)).items():
        with suppress(ClashError):
            rules = rules.change(**{option: value})
    return rules


@st.composite
def new_games(draw):
    rules = draw(any_rules())
    return Game(
        rules,
        seed=draw(st.integers(0, 2**32)),
        dealer=draw(st.sampled_from(rules.seats)),
        totals=[draw(st.integers(-70, 190)) for _ in rules.teams],
        bags=[draw(st.integers(0, rules.bag_limit - 1)) for _ in rules.teams],
        sets=[draw(st.integers(0, rules.two_sets_lose)) for _ in rules.teams],
        cards=max(draw(st.sampled_from([rules.cards] * 3 + [7, 3])), rules.least_bid),
    )


@st.composite
def rounds(draw):
    """Every position of one round of random play, the finished one last."""
    positions, luck = [draw(new_games())], draw(st.randoms(use_true_random=True))
    while not positions[-1].round_over:
        positions.append(positions[-1].play(luck.choice(positions[-1].legal_actions())))
    return positions


def after(game, *actions):
    for action in actions:
        game = game.play(action)
    return game
