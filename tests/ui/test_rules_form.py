import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades_teach import Rules, SpadesError
from spades_teach.engine.rules import CHOICES, RANGES
from spades_teach.ui.rulebook import describe, rules_html, summary
from spades_teach.ui.rules_form import WORDING, RulesForm, with_option
from tests.strategies import any_rules
from tests.ui.app.driver import send, text


def test_every_option_and_choice_has_words():
    assert WORDING.keys() - {"five_bags"} == Rules().options.keys()
    for option, choices in CHOICES.items():
        assert set(choices) <= set(WORDING[option].choices)


def test_changes_are_observed_and_setting_the_rules_redraws():
    form, seen = RulesForm("classic", ["blind_nil", "moon"]), []
    form.observe(lambda change: seen.append(change["new"]), "rules")
    send(form, "rule moon", "false")
    send(form, "rule blind_nil", " 100 ")
    assert seen[-1] == Rules.preset("classic", moon=False, blind_nil=100)
    assert "Win at" not in text(form)
    form.rules = "solo"
    assert 'data-value="never"' in form.markup


def test_a_bad_combination_is_refused_in_the_words_of_the_form():
    form = RulesForm("capped")
    send(form, "rule minimum_bid", "4")
    assert form.rules == Rules.preset("capped")
    assert "“Minimum bid” and “Cap the bids” cannot be played together" in text(form)
    assert "no legal bid. Change “Cap the bids” first." in text(form)
    send(form, "rule minimum_bid", "0")
    assert "cannot" not in text(form)


@given(any_rules())
def test_every_choice_is_taken_or_refused_with_no_name_from_the_code(rules):
    for option, words in WORDING.items():
        for choice in words.choices or (RANGES.get(option) or (True, False)):
            try:
                changed = with_option(rules, option, str(choice))
            except SpadesError as refusal:
                assert f"“{words.label}” and “" in str(refusal)
                assert not re.search("[_=]", str(refusal))
            else:
                assert getattr(changed, option, choice) == choice


def test_five_bags_and_the_size_of_the_table_bring_their_other_options():
    form = RulesForm()
    send(form, "rule five_bags", "true")
    assert form.rules == Rules(bag_limit=5, bag_penalty=50)
    assert 'data-change="rule five_bags" data-value="true"' in form.markup
    send(form, "rule five_bags", "false")
    send(form, "rule players", "3")
    assert form.rules == Rules.preset("three_player")
    send(form, "rule players", "2")
    assert form.rules == Rules.preset("two_player")


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        (Rules.preset("jokers"), "big joker, little joker, 2♠ and A♠. They are spades"),
        (Rules(jokers="joker-joker-ace"), "2♣ and 2♦ are left out"),
        (Rules(jokers="joker-joker-deuce-deuce"), "little joker, 2♦, 2♠ and A♠"),
        (Rules(jokers="joker-joker-deuce-deuce"), "2♣ and 2♥ are left out"),
        (Rules.preset("three_player", moon=True), "A contract of 17 is the moon"),
        (Rules.preset("three_player", max_bid=13), "The highest bid is 13"),
        (Rules.preset("suicide", minimum_bid=5), "the other at least 5"),
    ],
)
def test_the_rules_in_words_follow_the_deck_and_the_table(rules, said):
    assert said in rules_html(rules)


@given(any_rules(), any_rules())
def test_different_games_read_differently(one, other):
    differing = {option for option, _ in one.options.items() ^ other.options.items()}
    # These two can be without effect, as when there is no partner or no penalty.
    if differing - {"failed_nil_tricks", "bag_limit"}:
        assert (describe(one) != describe(other), summary(one) != summary(other)) == (True, True)


@given(
    st.sampled_from([each for each in WORDING if each != "five_bags"]),
    st.text(max_size=8) | st.integers(-20, 20).map(str),
)
def test_anything_typed_is_taken_or_explained_as_text(option, typed):
    form = RulesForm(options=[option])
    send(form, f"rule {option}", f"<i>{typed}")
    assert ("must be" in text(form), "<i>" in form.markup) == (True, False)
    send(form, f"rule {option}", typed)
    assert "went wrong" not in text(form)
    form.close()


def test_the_still_and_a_misspelt_option():
    shown, _ = RulesForm("classic", ["blind_nil"])._repr_mimebundle_()
    assert shown["text/plain"] == "RulesForm(Rules.preset('classic'))"
    assert "Behind by 200" in shown["text/html"]
    with pytest.raises(SpadesError, match="Did you mean 'moon'"):
        RulesForm(options=["mon"])
