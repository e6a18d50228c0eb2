"""The whole game in JupyterLite, where records live in the browser's own storage."""

from playwright.sync_api import expect

from tests.browser.app import position, press, the_app
from tests.browser.lab import press_start
from tests.browser.playing import click_and_wait, make_move, play_game, play_round

LOADING = 120_000  # ms


def test_a_game_in_its_second_round_outlives_a_reload_and_is_counted(site, page):
    page.goto(f"{site}lite/notebooks/index.html?path=play.ipynb")
    app = the_app(press_start(page, LOADING))
    table = app.locator(".sp-table")
    press(app, "Settings", "Instant", "Menu", "New Game", "Easy", "Standard", "More options")
    app.get_by_role("combobox", name="Lose at").select_option("Never")
    app.get_by_role("combobox", name="Most rounds").select_option("Up to")
    app.get_by_role("textbox", name="Most rounds").fill("2")
    press(app, "Deal")
    play_round(table)
    click_and_wait(table, table.get_by_role("button", name="Next round"))
    make_move(table)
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
    press(app, "My Stats")
    expect(app.locator("dd").nth(1)).to_have_text("1")
    expect(app.get_by_role("alert")).to_have_count(0)
