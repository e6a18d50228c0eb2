import textwrap
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades_teach import Game, Rules, SpadesError, read_code, share_code
from spades_teach.engine.rules import CHOICES, PRESETS
from spades_teach.records import codes
from tests.records.made_up import games, played

GAME = played(Game("classic", seed=3), 30)
CODE = share_code(GAME)
CODES = [share_code(played(Game(name, seed=3), 30)) for name in PRESETS]


@settings(max_examples=60)
@given(games())
def test_a_code_carries_the_round_and_how_it_ends(game):
    shared = read_code(share_code(game))
    for name in (
        "dealt",
        "stock",
        "actions",
        "dealer",
        "totals",
        "bags",
        "sets",
        "to_move",
        "winner",
    ):
        assert getattr(shared, name) == getattr(game, name)
    by_round = {"max_rounds": None, "first_hand_bids_itself": False}
    assert shared.rules.change(**by_round) == game.rules.change(**by_round)


def test_every_option_and_choice_has_its_place_in_the_format():
    assert set(Rules().options) == set(codes.OPTIONS)
    for option, choices in CHOICES.items():
        for choice in choices:
            rules = Rules(**{"sides": "solo"} if option == "players" else {}).change(
                **{option: choice}
            )
            assert read_code(share_code(Game(rules))).rules == rules


def test_a_code_fits_in_a_line_or_two():
    assert len(share_code(Game(seed=1))) <= 60
    assert len(share_code(played(Game("classic", seed=1), 56))) <= 140


@pytest.mark.parametrize(
    "pasted",
    [
        CODE.lower(),
        f"\ufeffBeat this: “{CODE}”. See you Friday",
        "\r\n".join(f"> {line}" for line in textwrap.wrap(CODE, 23, break_on_hyphens=False)),
        CODE.replace("-", " – "),
        CODE[:8] + CODE[8:].replace("0", "O").replace("1", "l"),
    ],
)
def test_a_code_survives_chat_and_mail(pasted):
    assert read_code(pasted) == read_code(CODE)


def test_any_one_wrong_character_is_noticed():
    for place in range(8, len(CODE)):
        if CODE[place] != "-":
            wrong = "7" if CODE[place] != "7" else "8"
            with pytest.raises(SpadesError, match="Copy"):
                read_code(CODE[:place] + wrong + CODE[place + 1 :])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CODE[:40], "characters short"),
        ("hello", "no share code"),
        (None, "no share code"),
        (CODE.replace("SPADES1", "SPADES2"), "newer"),
        (CODE + "x" * 3000, "too long"),
    ],
    ids=range(5),
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(SpadesError, match=cause):
        read_code(text)


@settings(max_examples=300)
@given(st.sampled_from(CODES), st.integers(0, len(CODE)), st.text(codes.LETTERS, max_size=30))
def test_a_forged_code_gives_a_legal_game_or_a_refusal(code, kept, forged):
    body = code[8:].replace("-", "").lower()[2:-4][:kept] + forged
    with suppress(SpadesError):
        game = read_code(f"spades1-{codes._spell(len(body), 2)}{body}{codes._checksum(body)}")
        assert game.rewind(len(game.actions)) == game
