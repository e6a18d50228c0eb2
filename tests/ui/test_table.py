import asyncio
import json
import re
from urllib.parse import unquote
from xml.etree import ElementTree

import ipywidgets
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades_teach import Card, Game, Hand, Rules, Seat, SpadesError, Table, Trick, score
from spades_teach.engine import DECK, LOOK, NIL
from spades_teach.table import Scene
from spades_teach.ui import card_art
from spades_teach.ui.chart import line_chart
from spades_teach.ui.rulebook import describe, summary
from spades_teach.ui.table_markup import table_markup
from tests.strategies import after, rounds


def send(table, **message):
    table.surface._handle_custom_msg(message, [])


def click(table, ending):
    send(table, do=re.search(rf'data-do="([^"]*{ending})"', table.surface.markup)[1])


def words(markup):
    return " ".join(re.sub("<[^>]*>", " ", markup).split())


def test_python_observes_and_drives_a_table():
    table, seen = Table(Game(seed=7)), []
    table.observe(lambda change: seen.append(change.new), "game")
    table.play("3")
    assert seen == [table.game]
    with pytest.raises(SpadesError, match="bidding is over"):
        table.play("3")
    table.undo_button.click()
    assert table.game.bidding
    table.game = Game(hands=["2H", "3H", "4H", "5H"], dealer="east")
    assert "four of hearts" in table.surface.markup
    assert repr(ipywidgets.HBox([table])) == "HBox(children=(Table(seat='south'),))"


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"pace": "fsat"}, "Did you mean 'fast'"),
        ({"four_color": True}, "Did you mean 'four_colour'"),
        ({"bots": "nromal"}, "Did you mean 'normal'"),
        ({"seat": []}, "at least one seat"),
        ({"game": 7}, "needs a Game"),
    ],
)
def test_bad_options(options, says):
    with pytest.raises(SpadesError, match=says):
        Table(**options)


@settings(max_examples=15)
@given(rounds(), st.integers(0, 3))
def test_no_unseen_card_is_drawn_or_named(positions, seat):
    for game in positions[:9] + positions[9::4]:
        view = game.view(seat)
        markup = table_markup(Scene.of(game, seat, turn=0, panel="last"))
        for card in view.unseen:
            assert not any(form in markup for form in [str(card), card.name, card_art.face(card)])


def test_no_unseen_card_is_in_any_widgets_state():
    table = Table(Game(seed=7))
    table.play(3)
    widgets = [table, *table.children, *table.controls.children]
    state = json.dumps([each.get_state() for each in widgets], ensure_ascii=False)
    state += unquote(str(table._repr_mimebundle_()))
    named = {card for card in DECK if str(card) in state or card.name in state}
    view = table.game.view("south")
    assert named == {*view.hand, *view.played}


def test_the_stored_picture_of_a_fresh_deal_is_fixed():
    one, other = Table(), Table()
    assert one.game.hands != other.game.hands
    assert one._repr_mimebundle_()["text/html"] == other._repr_mimebundle_()["text/html"]


def test_the_bid_pad_shows_the_scorers_stakes():
    game = after(Game("classic", seed=7), 4, 2)
    markup = table_markup(Scene.of(game, "south", turn=0))
    for stakes in ["nil: win 100 or lose 100", "6: win 200 or lose 100", "9: win 2000 or lose 500"]:
        assert f"Bid {stakes}" in markup


def test_the_scoreboard_says_what_each_side_needs():
    game = after(Game(hands=["AH 2C", "3H 4C", "5H 6C", "7H 8C"]), 1, 1, "nil", 1)
    assert "1 more to make 1 · nil" in words(table_markup(Scene.of(game, "south")))
    shown = words(table_markup(Scene.of(after(game, "AH", "3H", "5H", "7H"), "south")))
    assert "made 1 · nil" in shown
    assert "can't make 2" in shown


def test_the_counting_aid():
    game = after(Game(hands=["AH 2C", "3H 4C", "5S 6C", "KH 8C"]), 1, 1, 1, 1)
    markup = table_markup(Scene.of(after(game, "AH", "3H", "5S", "KH"), "west", aid=True))
    assert "hearts: ace of hearts and king of hearts gone" in markup
    assert "3 played · out: South" in markup
    assert "South broke spades with 5♠ in trick 1." in markup


def test_names_and_phrases_stay_text():
    name = '"><img src=x>&'
    table = Table(Game(Rules(max_rounds=1), seed=3, cards=2), names=[name] * 4, talk=[name])
    send(table, do="aid")
    while not table.game.round_over:
        assert "<img" not in table.surface.markup
        table.play(table.game.legal_actions()[-1])
    assert "<img" not in table.surface.markup
    assert "&lt;img" in table.surface.markup


def test_an_error_in_a_bot_or_an_observer_shows_on_the_table():
    table = Table(Game(seed=7), "north", bots=lambda view: 1 / 0)
    click(table, " 3")
    assert "ZeroDivisionError" in table.surface.markup
    assert table.game.bids[0].tricks == 3
    table = Table(Game(seed=7))
    table.observe(lambda _: {}["gone"], "game")
    click(table, " 3")
    assert "KeyError" in table.surface.markup


def test_bots_take_their_time_and_stop_when_nobody_watches(monkeypatch):
    monkeypatch.setattr("spades_teach.table.screen.THINKING", 0.001)

    async def watch():
        table = Table(Game(seed=7))
        assert table.game.to_move == Seat.NORTH
        send(table, opened="one")
        send(table, closed="one")
        await asyncio.sleep(0.05)
        assert table.game.to_move == Seat.NORTH
        send(table, opened="two")
        while table.game.to_move != Seat.SOUTH:
            await asyncio.sleep(0.001)

    asyncio.run(asyncio.wait_for(watch(), 30))


@pytest.mark.parametrize(
    "value", [Card("QS"), Hand("AS 2C"), Trick(0, "2C AC"), Game(seed=1), Game(seed=1).view(2)]
)
def test_a_picture_is_a_whole_svg_in_an_img(value):
    svg = unquote(re.fullmatch(r'<img alt=".+" src="data:[^,]*,([^"]*)">', value._repr_html_())[1])
    ids = {node.get("id") for node in ElementTree.fromstring(svg).iter()}
    assert set(re.findall("href='#([^']*)'", svg)) <= ids


def test_the_other_values_draw_themselves_in_words():
    assert "West bid nil" in score([3, 2, 2, 0], [5, 4, 4, 0])._repr_html_()
    assert "reaches 500" in Rules()._repr_html_()
    assert [words(each._repr_html_()) for each in (NIL, LOOK, Hand())] == [
        "nil",
        "look",
        "no cards",
    ]


def test_every_option_changes_the_rules_in_words():
    changes = {
        "sides": "solo", "win_at": 250, "lose_at": None, "max_rounds": 4, "max_bid": 10,
        "minimum_bid": 4, "table_cap": True, "break_spades": False, "set_penalty": 0,
        "bag_value": 0, "bag_limit": 5, "bag_penalty": 50, "failed_nil_tricks": "help",
        "blind_nil": 100, "blind_six": True, "blind_seven": True, "ten_for_200": True, "moon": True,
    }  # fmt: skip
    assert changes.keys() == Rules().options.keys()
    for option, value in changes.items():
        assert describe(Rules(**{option: value})) != describe(Rules())
        assert summary(Rules(**{option: value})) != summary(Rules())


@given(st.lists(st.lists(st.integers(-5000, 5000), max_size=30), min_size=1, max_size=4))
def test_a_chart_keeps_its_lines_inside_its_frame(lines):
    chart = ElementTree.fromstring(line_chart([("<a>", line) for line in lines], "Title", "round"))
    _, _, width, height = map(float, chart.get("viewBox").split())
    for line, drawn in zip(lines, chart.iter("polyline"), strict=True):
        points = [tuple(map(float, point.split(","))) for point in drawn.get("points").split()]
        assert len(points) == len(line)
        assert all(0 <= x <= width and 0 <= y <= height for x, y in points)


def test_a_bot_that_is_warming_up_is_waited_for_without_blocking():
    def bot(view):
        assert bot.ready
        return 3

    async def wait():
        bot.ready = False
        table = Table(Game(seed=7), bots=bot, pace="instant")
        assert "warming up" in table.surface.markup
        bot.ready = True
        while table.game.to_move != Seat.SOUTH:
            await asyncio.sleep(0.01)
        assert "warming up" not in table.surface.markup

    asyncio.run(asyncio.wait_for(wait(), 30))
