"""The site, served under a sub-path: Python in the browser, with nothing from another host."""

import time
from urllib.parse import urlencode, urljoin

from playwright.sync_api import expect

from tests.browser.app import heading, press, the_app
from tests.browser.lab import press_start
from tests.browser.network import strays
from tests.browser.playing import SHEET, make_move, play_round

LOADING = 120_000  # ms


def run(page, site, code):
    """Load the Play now page afresh with other code in it, and return what that printed."""
    page.goto(f"{site}lite/repl/index.html?{urlencode({'kernel': 'python', 'code': code})}")
    return page.locator(".jp-OutputArea-output").first.inner_text(timeout=LOADING).strip()


def test_play_now_plays_a_round_that_outlives_a_reload(site, page):
    outside = strays(page, urljoin(site, "/"))
    quickly = "from spades_teach.records.settings import *; SettingsFile().set(pace='instant')"
    run(page, site, f"{quickly}; print('ready')")
    page.goto(site)
    page.get_by_role("link", name="Play now").click()
    press(the_app(page), "New Game", "Deal")
    table = page.locator(".sp-table")
    for _ in range(3):
        make_move(table)
    hand = table.locator(".sp-playable")
    hand.first.wait_for()
    playable = [card.get_attribute("aria-label") for card in hand.all()]
    # A move is drawn and then saved. The kernel takes this click only when it has done both.
    press(page.locator(".sp-app"), "Help")
    expect(heading(page)).to_have_text("Help")

    page.reload()
    press(the_app(page), "Continue")
    hand.first.wait_for()
    assert [card.get_attribute("aria-label") for card in hand.all()] == playable
    play_round(table)
    expect(table.locator(SHEET)).to_contain_text("bid")
    assert outside == []


def test_a_lesson_runs_in_the_browser(site, page):
    outside = strays(page, urljoin(site, "/"))
    page.goto(f"{site}notebooks/01-start-here.html")
    page.get_by_role("link", name="Run in your browser").click()
    press_start(page, LOADING)
    expect(page.locator(".jp-OutputArea [data-do]").first).to_be_visible()
    with page.context.expect_page() as opened:
        page.locator(".jp-RenderedMarkdown a[href*='02-']").first.click()
    expect(opened.value.locator(".spades-start")).to_be_visible(timeout=LOADING)
    assert outside == []


def test_records_outlive_a_reload_even_when_the_first_visit_is_slow(site, page):
    def late(route):
        time.sleep(4)
        route.continue_()

    page.context.route("**/service-worker.js*", late, times=1)
    start = "from spades_teach import *\nfrom spades_teach.records.progress import *\n"
    assert run(page, site, start + "print(record_answer('nil', True) or 'kept')") == "kept"
    assert run(page, site, start + "print(read_progress().skills['nil'].right)") == "1"
