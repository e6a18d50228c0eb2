"""Personal puzzles: their file, their gaps and their screen."""

import json
import re
import shutil
from dataclasses import replace
from datetime import date, timedelta
from itertools import islice

import pytest

from spades_teach import Card, Hand, play
from spades_teach.records.mistakes import GAPS, Mistake, Mistakes
from tests.coach.positions import JOKERS, PASSING, dealt, ducked, positions
from tests.records.made_up import SAMPLES
from tests.ui.app.driver import press, send, text

SAMPLE = SAMPLES / "version-1" / "mistakes.json"  # Never edit it.


@pytest.fixture
def store():
    store = Mistakes()
    store.path.parent.mkdir(exist_ok=True)
    shutil.copy(SAMPLE, store.path)
    return store


def fall_due(store):
    return store.change(lambda kept: tuple(replace(each, due=date.today()) for each in kept))[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_version_opens(store, encoding):
    store.path.write_text(SAMPLE.read_text(), encoding, newline="\r\n")
    (puzzle,) = store.read()
    assert (puzzle.played, puzzle.good, puzzle.streak) == (Card("2H"), (Card("AH"),), 0)
    assert puzzle.game.hands[2] == Hand("AH 2H")


def test_the_gaps_grow_and_a_miss_starts_them_again(store):
    for right, gap in [(True, 3), (True, 7), (False, 1), *((True, gap) for gap in GAPS[1:])]:
        store.answered(fall_due(store), right)
        (puzzle,) = store.read()
        assert puzzle.due == date.today() + timedelta(gap)
        store.answered(puzzle, True)  # Early, so it does not count.
        assert store.read() == (puzzle,)
    store.answered(fall_due(store), True)
    assert store.read() == ()


@pytest.mark.parametrize(
    ("name", "value"),
    [("due", "soon"), ("streak", 9), ("good", []), ("good", ["AS"]), ("code", "x"), ("topic", 1)],
)
def test_a_damaged_file_is_named_and_left_alone(store, name, value):
    data = json.loads(SAMPLE.read_text())
    data["puzzles"][0][name] = value
    store.path.write_text(content := json.dumps(data))
    store.keep([Mistake.made(ducked().rewind(5), Card("2H"), [Card("AH")], "Why.", "tricks")])
    assert "mistakes.json cannot be opened" in store.problem
    assert store.path.read_text() == content


def test_only_the_first_answer_counts(store):
    fall_due(store)
    form = play().form
    press(form, "My Puzzles", "Solve 1 puzzle")
    send(form, next(w for w in form.markup.split('"') if w.startswith("play") and "2♥" in w))
    assert "as in your game" in text(form)
    send(form, next(w for w in form.markup.split('"') if w.startswith("play") and "A♥" in w))
    assert "✓ Right. Your side needs 1 more trick" in text(form)
    press(form, "Finish")
    assert (store.read()[0].streak, store.read()[0].is_due) == (0, False)


def test_a_recurring_topic_points_to_its_lesson(store):
    bid = ducked().rewind(1)
    store.keep([Mistake.made(bid, *bid.legal_actions()[:1], bid.legal_actions()[1:], "", "tricks")])
    app = play()
    press(app.form, "My Puzzles")
    assert '"03-tricks.ipynb"' in app.children[1].outputs[0]["data"]["text/html"]


def test_a_move_under_any_house_rules_comes_back_and_can_be_solved():
    games = list(islice(positions(seed=3, share=0.04, variants=True), 25))
    games += [
        dealt(JOKERS, "3S 3C,AS 4C,2D 4S,5S 6C", "nil 1 2 nil 3S AS"),
        dealt(PASSING, "AS 2H 2C,4C 4H 4D,5C 5H 5D,6C 6H 6D", "nil 1 1 1"),
    ]
    moves = [game.legal_actions() for game in games]
    Mistakes().keep(
        Mistake.made(game, legal[-1], legal[:1], "Because.", "nil")
        for game, legal in zip(games, moves, strict=True)
    )
    assert [each.game.view(each.game.to_move) for each in Mistakes().read()] == [
        game.view(game.to_move) for game in games
    ]
    form = play().form
    press(form, "My Puzzles", "Practise early")
    for legal in moves:
        send(form, re.search(rf'"(play \d+ {legal[0]})"', form.markup)[1])
        assert "Right" in text(form)
        send(form, "next")
