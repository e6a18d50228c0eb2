from dataclasses import replace
from unittest.mock import patch

import pytest
from hypothesis import given, settings

from spades_teach import Game, Rules, SpadesError
from spades_teach.records.autosave import Autosave, resume, unfinished
from spades_teach.records.files import Format
from tests.records.made_up import SETUP, full_disk, games, played
from tests.strategies import after

ENDLESS = Game(Rules(win_at=10**6, lose_at=None), seed=5)


def stored_games():
    return [resume(each.folder)[1] for each in unfinished()[0]]


@settings(max_examples=25)
@given(games())
def test_a_game_resumes_at_the_same_card(game):
    seats = game.rules.seats
    autosave = Autosave(replace(SETUP, people=seats[-1:], names=tuple(map(str, seats))))
    assert autosave.save(game) == ""
    resumed, same = resume(autosave.folder)
    assert (resumed.setup, same) == (autosave.setup, game)


def test_an_action_writes_no_more_late_in_a_game_than_early():
    def bytes_for_a_round(game):
        autosave, sizes = Autosave(SETUP), []
        autosave.save(game)
        encode = Format.encode
        with patch.object(Format, "encode", lambda *a: sizes.append(len(encode(*a))) or encode(*a)):
            for _ in range(57):
                autosave.save(game := played(game, 1))
        return sum(sizes)

    assert bytes_for_a_round(played(ENDLESS, 57 * 40)) < 1.1 * bytes_for_a_round(ENDLESS)


def test_undoing_into_an_earlier_round_is_stored():
    autosave, early = Autosave(SETUP), played(ENDLESS, 40)
    for game in (played(early, 80), early, other := played(early, 80, seed=1)):
        autosave.save(game)
    assert stored_games() == [other]


def test_two_notebooks_with_one_game_each_keep_their_own():
    first, game = Autosave(SETUP), played(ENDLESS, 70)
    first.save(game)
    second, _ = resume(first.folder)
    assert len(unfinished()[0]) == 1
    here, there = played(game, 5, seed=1), played(game, 60, seed=2)
    assert (first.save(here), second.save(there)) == ("", "")
    assert stored_games() == [there, here]


def test_a_full_disk_is_a_warning_and_the_next_action_catches_up():
    autosave = Autosave(SETUP)
    autosave.save(ENDLESS)
    with full_disk():
        assert "No space" in autosave.save(game := played(ENDLESS, 130))
    assert autosave.save(game := played(game, 1)) == ""
    assert stored_games() == [game]


def test_a_read_only_disk_still_resumes():
    autosave = Autosave(SETUP)
    autosave.save(ENDLESS)
    with patch("pathlib.Path.rename", side_effect=PermissionError):
        assert resume(autosave.folder)[1] == ENDLESS


def test_a_discarded_game_comes_back_if_its_end_is_undone():
    autosave, game = Autosave(SETUP), played(ENDLESS, 70)
    autosave.save(game)
    autosave.discard()
    assert unfinished() == ([], [])
    autosave.save(game)
    assert stored_games() == [game]


def test_a_damaged_game_is_reported_and_left_as_it_is():
    autosave = Autosave(SETUP)
    autosave.save(played(ENDLESS, 70))
    (autosave.folder / "round-1.json").write_text("{")
    with pytest.raises(SpadesError, match=r"round-1\.json cannot be opened"):
        resume(autosave.folder)
    (autosave.folder / "game.json").write_text("[]")
    waiting, (problem,) = unfinished()
    assert (waiting, "game.json" in problem) == ([], True)
    assert (autosave.folder / "round-1.json").read_text() == "{"


@pytest.mark.parametrize(
    ("rules", "actions"),
    [
        (Rules.preset("two_player", jokers="joker-joker-deuce-deuce"), ["keep", "discard", "keep"]),
        (Rules.preset("jokers", nil_pass="any nil"), ["nil", 3, 3, 3]),
    ],
)
def test_a_game_is_continued_in_the_middle_of_the_draw_or_the_pass(rules, actions):
    game = played(after(Game(rules, seed=1), *actions), 1)
    setup = replace(SETUP, people=(rules.seat("south"),), names=tuple(map(str, rules.seats)))
    Autosave(setup).save(game)
    autosave, again = resume(unfinished()[0][0].folder)
    assert (again, autosave.setup) == (game, setup) and again.stage in ("draw", "pass")
    assert str(autosave.setup.people[0]) == "South"
