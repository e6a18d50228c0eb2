"""The whole game in JupyterLite, where records live in the browser's own storage."""

from playwright.sync_api import expect

from spades_teach import Game, Rules, save
from tests.browser.app import position, press, the_app
from tests.browser.lab import press_start
from tests.browser.playing import click_and_wait, make_move, play_game, play_round

LOADING = 120_000  # ms


def test_a_game_in_its_second_round_outlives_a_reload(site, page, tmp_path):
    save(Game(Rules(max_rounds=2), seed=7, cards=3, totals=[300, 0]), tmp_path / "short.json")
    page.goto(f"{site}lite/notebooks/index.html?path=play.ipynb")
    app = the_app(press_start(page, LOADING))
    table = app.locator(".sp-table")
    press(app, "Settings", "Instant", "Menu", "Saved Games")
    app.get_by_label("open a saved file").set_input_files(tmp_path / "short.json")
    play_round(table, bid="1")
    click_and_wait(table, table.get_by_role("button", name="Next round"))
    make_move(table, bid="1")
    press(app, "Menu", "Continue")
    make_move(table)
    press(app, "Help", "Back")  # Answered only once the last move has been stored.
    before = position(table)

    page.reload()
    press(the_app(press_start(page, LOADING)), "Continue")
    assert position(table) == before
    play_game(table)
    press(app, "Menu")
    expect(app.get_by_role("button", name="Continue")).to_be_disabled()
    expect(app.get_by_role("alert")).to_have_count(0)
