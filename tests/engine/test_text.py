"""Cards, hands, bids, seats and rules, as people type them."""

import pickle
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades_teach import Bid, Card, Game, Hand, Rules, Seat, SpadesError, Suit, Trick
from spades_teach.engine import DECK, read_action
from tests.strategies import any_rules


@pytest.mark.parametrize(
    "text",
    [
        "QS",
        "qs",
        "Q♠",
        "♠Q",
        " q s ",
        "Q♠\ufe0f",
        "♠\ufe0fQ",
        "Q♤",
        "Queen of Spades",
        "\uff31\uff33",
    ],
)
def test_the_queen_of_spades(text):
    assert (Card(text).rank, Card(text).suit) == (12, Suit.SPADES)


@pytest.mark.parametrize("text", ["10h", "TH", "10♥", "♥10", "10❤\ufe0f", "the ten of hearts"])
def test_the_ten_of_hearts(text):
    assert str(Card(text)) == "10♥"


@pytest.mark.parametrize("typed", ["", "1S", "11H", "QX", "Q", "QS KS", None, 12, "joker"])
def test_what_is_not_a_card(typed):
    with pytest.raises(SpadesError, match=r"not a card.*QS"):
        Card(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "AS 10H 2C",
        "2c,as,th",
        " A♠ ,  10♥;2♣\n",
        "A♠10♥2♣",
        "♠A♥10♣2",
        "♠ A ♥ 10 ♣ 2",
        "A ♠ 10 ♥ 2 ♣",
        "ace of spades, ten of hearts and two of clubs",
        ["AS", Card("TH"), "2c"],
    ],
)
def test_a_hand(typed):
    assert str(Hand(typed)) == "A♠ 10♥ 2♣"


@given(st.lists(st.sampled_from(DECK), unique=True), st.sampled_from([" ", ",", ", "]), st.data())
def test_any_hand_in_any_mixture_of_spellings(cards, gap, data):
    def spellings(card):
        letter = str(card.suit)[0]
        return [str(card), card.name, card.index + letter, card.suit.sign + card.index]

    text = gap.join(data.draw(st.sampled_from(spellings(card))) for card in cards)
    assert set(Hand(text)) == set(cards)


def test_a_hand_names_the_card_at_fault():
    with pytest.raises(SpadesError, match="'1h' is not a card"):
        Hand("AS 1H 2C")
    with pytest.raises(SpadesError, match="A♠ is there twice"):
        Hand("AS 2C as")


@pytest.mark.parametrize(
    ("typed", "bid"),
    [(0, "nil"), (" Nil ", "nil"), ("3", "3"), ("three", "3"), ("Blind-Nil", "blind nil")],
)
def test_a_bid(typed, bid):
    assert str(Bid(typed)) == bid


@pytest.mark.parametrize("typed", [-1, 18, 2.5, True, "", "blind 5", "lots", None])
def test_what_is_not_a_bid(typed):
    with pytest.raises(SpadesError, match="not a bid"):
        Bid(typed)


def test_a_seat():
    assert {Seat.of(typed) for typed in ["south", " South", "S", 2, "2"]} == {Seat.SOUTH}
    with pytest.raises(SpadesError, match="Did you mean 'south'"):
        Seat.of("suoth")


@given(st.text() | st.integers() | st.none() | st.lists(st.text(max_size=3)) | st.floats())
def test_any_input_is_read_or_refused_in_words(typed):
    for reader in [Card, Hand, Bid, Seat.of, read_action, Rules.of, lambda x: Rules(win_at=x)]:
        try:
            assert reader(typed) is not None
        except SpadesError as refusal:
            assert str(refusal).endswith((".", "?"))


def test_a_flood_of_text_is_refused():
    with pytest.raises(SpadesError, match="too long"):
        Hand("AS " * 100_000)


@pytest.mark.parametrize(
    ("make", "says"),
    [
        (lambda: Rules(win_att=3), "Did you mean 'win_at'"),
        (lambda: Rules().change(mon=True), "Did you mean 'moon'"),
        (lambda: Rules.preset("clasic"), "Did you mean 'classic'"),
        (lambda: Rules("classic"), "Rules.preset"),
        (lambda: Rules(bag_value=2), "must be 1, 0 or -1"),
        (lambda: Rules(moon="maybe"), "must be True or False"),
        (lambda: Rules(lose_at=200), "None or a whole number"),
        (lambda: Rules(table_cap=True, minimum_bid=4), "cannot be played together"),
        (lambda: Rules.preset("solo", blind_six=True), "for partners"),
        (lambda: Rules(max_bid=3, minimum_bid=4), "above the highest bid"),
    ],
)
def test_bad_rules(make, says):
    with pytest.raises(SpadesError, match=says):
        make()


def test_the_presets():
    def options(name):
        return Rules.preset(name).options

    assert options(" Standard") == Rules().options == {
        "sides": "partners", "win_at": 500, "lose_at": -200, "max_rounds": None, "max_bid": 13,
        "minimum_bid": 0, "table_cap": False, "break_spades": True, "set_penalty": 10,
        "bag_value": 1, "bag_limit": 10, "bag_penalty": 100, "failed_nil_tricks": "bags",
        "blind_nil": "never", "blind_six": False, "blind_seven": False, "ten_for_200": False,
        "moon": False, "players": 4, "jokers": "none", "bidding": "free", "nil_pass": "never",
        "low_club": False, "first_hand_bids_itself": False, "double_stakes": False,
        "two_sets_lose": False,
    }  # fmt: skip
    assert options("capped") == options("standard") | {
        "lose_at": None, "table_cap": True, "break_spades": False, "bag_value": -1,
        "failed_nil_tricks": "help",
    }  # fmt: skip
    assert options("classic") == options("standard") | {
        "lose_at": -250, "max_bid": 10, "blind_nil": 200, "ten_for_200": True, "moon": True,
    }  # fmt: skip
    assert options("solo") == options("classic") | {
        "sides": "solo", "win_at": 200, "lose_at": -150, "blind_nil": "never",
    }  # fmt: skip


@given(any_rules())
def test_a_repr_can_be_pasted_back(rules):
    for value in [rules, Card("QS"), Hand("AS 2C"), Bid("blind 6"), Trick("east", "2C AC")]:
        assert eval(repr(value)) == value


def test_values_survive_pickling():
    game = Game("classic", seed=1).play(3)
    for value in [game, game.view(0), game.rules, game.hands[0], Card("QS")]:
        assert pickle.loads(pickle.dumps(value)) == value


def test_the_engine_loads_only_the_standard_library():
    code = (
        "import sys; had = set(sys.modules); import spades_teach; spades_teach.Game().play(3);"
        "print({name.split('.')[0] for name in set(sys.modules) - had} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "{'spades_teach'}\n"
