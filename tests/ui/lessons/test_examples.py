import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades_teach import (
    Compare,
    DealSteps,
    Game,
    Puzzle,
    Rules,
    RulesBuilder,
    ScoreExplorer,
    SpadesError,
    TrickSteps,
    score,
)
from spades_teach.ui.lessons.pages import every_page, words

ROUND = score([3, 3, 3, 3], [3, 3, 3, 4])
HANDS = ["4H 3H 2C", "7H 10S JC", "QS 3S 5C", "AH KH QH"]


def click(widget, ending):
    widget.click(next(word for word in words(widget.markup) if word.endswith(ending)))


def test_the_deal_stepper_ends_on_the_hand_that_the_seed_deals():
    *hidden, _, last = every_page(DealSteps("east", seed=9).first)["markups"]
    assert all(card.name in last for card in Game(seed=9, dealer="east").hands[2])
    assert "face down to South" in hidden[1]
    assert not any("sp-ink" in markup for markup in hidden)


def test_the_trick_stepper_explains_each_card_and_goes_back():
    steps = TrickSteps(HANDS, "AH 3H 7H 3S")
    for _ in range(4):
        steps.click("next")
    assert "South has no hearts, and cuts with 3♠. Spades are now broken." in steps.markup
    assert "South wins with 3♠" in steps.markup
    steps.click("back")
    assert "East follows suit" in steps.markup


def test_a_puzzle_refuses_an_illegal_card_and_says_where_it_was_lost():
    puzzle = Puzzle(["2D 5C", "QD QC", "AD 3S", "KD AC"])
    click(puzzle, "3♠")
    assert "Spades are not broken" in puzzle.markup
    puzzle = Puzzle(HANDS, "west")
    for ending in ("Q♠", "next", "3♠", "next", "5♣"):
        click(puzzle, ending)
    assert "It slipped away at trick 1, with Q♠." in puzzle.markup


@settings(max_examples=10)
@given(moves=st.lists(st.tuples(st.integers(0, 3), st.integers(0, 13)), min_size=1, max_size=6))
def test_the_explorer_keeps_thirteen_tricks_and_the_slider_that_was_moved(moves):
    explorer = ScoreExplorer(ROUND)
    for seat, tricks in moves:
        explorer.tricks[seat].value = tricks
        assert explorer.sheet.tricks[seat] == tricks
        assert explorer.sheet == score([3] * 4, [slider.value for slider in explorer.tricks])


def test_the_explorer_explains_an_illegal_bid_and_excuses_a_blind_bidders_partner():
    explorer = ScoreExplorer(score([3] * 4, ROUND.tricks, Rules(blind_six=True)))
    explorer.bids[0].value = "12"
    assert "only 13 tricks" in explorer.surface.markup
    explorer.bids[0].value = "blind 6"
    assert (explorer.bids[2].disabled, explorer.sheet.points[0]) == (True, 120)
    explorer.bids[0].value, explorer.bags[1].value = "3", 9
    assert (explorer.bids[2].disabled, explorer.sheet.points) == (False, (60, -39))


def test_compare_shows_every_preset_and_why_one_refuses():
    compared = Compare(score([4, 4, 4, 4], [3, 3, 5, 2]))
    assert repr(compared) == "Standard +80\nCapped Not allowed\nClassic +80\nSolo +41"
    assert "may not pass 13" in compared._repr_html_()
    assert repr(Compare(ROUND, win_at=[60, 62])).endswith("Game over\nThe target is 62. Play on")


def test_the_builder_rescores_the_round_and_deals_by_the_new_rules():
    builder = RulesBuilder(ROUND)
    table = builder.table()
    builder.form.rules = Rules(bag_value=-1)
    assert "costing 1 point" in builder.surface.markup
    assert table.game.rules == builder.rules == Rules(bag_value=-1)
    builder.form.rules = Rules(max_bid=2)
    assert "The highest bid here is 2" in builder.surface.markup


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: TrickSteps(HANDS, "AH 2C"), "must follow suit"),
        (lambda: Puzzle(HANDS, "west", nil=True), "cannot avoid every trick"),
        (lambda: Compare([3, 3, 3, 3]), "Give a scored round"),
        (lambda: Compare(ROUND, bag_value=1), "Give a list"),
        (lambda: Compare(ROUND, bag_valu=[1]), "Did you mean 'bag_value'"),
    ],
)
def test_bad_input_is_explained(make, message):
    with pytest.raises(SpadesError, match=message):
        make()
