import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades_teach import Rules, SpadesError
from spades_teach.engine.rules import CHOICES
from spades_teach.ui.rules_form import WORDING, RulesForm
from tests.ui.app.driver import send, text


def test_every_option_and_choice_has_words():
    assert WORDING.keys() == Rules().options.keys()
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
    assert "“Cap the bids” and “Minimum bid” cannot be played together" in text(form)
    send(form, "rule minimum_bid", "0")
    assert "cannot" not in text(form)


@given(st.sampled_from(list(WORDING)), st.text(max_size=8) | st.integers(-20, 20).map(str))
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
