"""The site in a browser: the first playable card, a click, a bot's move, hint, review and drill.

    python -m benchmarks.in_browser SITE_URL [OTHER_SITE_URL]

Each visit is a first visit, with an empty cache. Given another site, such as an earlier release,
it times only the two starts, on each site in turn.
"""

import shutil
import sys
from statistics import median
from time import perf_counter

from playwright.sync_api import sync_playwright

from tests.browser.app import press, the_app
from tests.browser.lab import press_start
from tests.browser.playing import MOVE, SHEET, click_and_wait, make_move

VISITS = 3
# Clicks, and gives the seconds until `done` holds. It is timed in the page, away from Playwright.
STOPWATCH = """(target, done) => new Promise((stop) => {
  const [start, word, holds] = [performance.now(), target.dataset.do, eval(done)];
  const watch = new MutationObserver(() => {
    if (!holds(word)) return;
    watch.disconnect();
    stop((performance.now() - start) / 1000);
  });
  watch.observe(document.body, {attributes: true, characterData: true, childList: true, subtree: true});
  target.dispatchEvent(new MouseEvent("click", {bubbles: true}));
})"""  # noqa: E501
TAKEN = """(word) => !document.querySelector(`[data-do="${word}"]`)"""
HINTED = "() => document.querySelector('.sp-table').textContent.includes('Press Hint')"
REVIEWED = "() => document.querySelector('.sp-review-body')"
MARKED = "() => document.querySelector('.sp-mark:not([class=sp-mark])')"


def first_card(page, site):
    """From Play now to a card that can be played, with the bots' pauses turned off."""
    page.goto(site)
    start = perf_counter()
    page.get_by_role("link", name="Play now").click()
    press(the_app(page), "Settings", "Instant", "Menu", "New Game", "Deal")
    make_move(page.locator(".sp-table"))
    page.locator(".sp-playable").first.wait_for()
    return perf_counter() - start


def first_lesson(page, site):
    """From the lesson's link, through Start, until every cell has run."""
    page.goto(f"{site}/notebooks/01-start-here.html")
    start = perf_counter()
    page.get_by_role("link", name="Run in your browser").click()
    press_start(page)
    return perf_counter() - start


def clicks(page):
    """A card's answer from Python, at a pace that leaves the bots for later."""
    page.get_by_label("Pace").select_option("fast")
    cards = page.locator(".sp-playable")
    return [cards.last.evaluate(STOPWATCH, TAKEN) for _ in range(8)]


def turns(table):
    """The bid or card to click at each turn of a round."""
    while table.locator(f"{MOVE}, {SHEET}").first.wait_for() or not table.locator(SHEET).count():
        yield table.locator('.sp-bid[data-do$=" 3"], .sp-playable').last


def thinking(page):
    """A round of hints, and one against hard with none, as its review would reuse them."""
    app, table, hints = page.locator(".sp-app"), page.locator(".sp-table"), []
    page.get_by_label("Pace").select_option("instant")
    press(app, "Menu", "New Game", "Deal")
    for move in turns(table):
        hints.append(table.get_by_role("button", name="Hint").evaluate(STOPWATCH, HINTED))
        click_and_wait(table, move)
    press(app, "Menu", "New Game", "Hard", "Deal")
    # With no pauses, the answer to a move holds three of the bots', on average.
    moves = [move.evaluate(STOPWATCH, TAKEN) / 3 for move in turns(table)]
    return hints, moves, table.get_by_role("button", name="Review").evaluate(STOPWATCH, REVIEWED)


def show(what, seconds):
    print(f"{what}: median {median(seconds):.3f} s, most {max(seconds):.3f} s, of {len(seconds)}")


def main(*sites):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))

        def visit(start, site):
            for context in browser.contexts:
                context.close()
            page = browser.new_context().new_page()
            page.set_default_timeout(120_000)
            return page, start(page, site)

        for start in (first_card, first_lesson):
            seconds = {site: [] for site in sites}
            for site in sites * VISITS:
                page, taken = visit(start, site)
                seconds[site].append(taken)
            for site in sites:
                show(f"{start.__name__.replace('_', ' ').capitalize()} at {site}", seconds[site])
            if sites[1:]:
                ours, other = map(median, seconds.values())
                print(f"The first is {other / ours:.1f} times as quick")
            elif start is first_card:
                show("Click", clicks(page))
                hints, moves, review = thinking(page)
                show("A move of hard", moves)
                show("The first hint, which loads NumPy", hints[:1])
                show("Later hints", hints[1:])
                show("Review of a round", [review])
            else:
                drill = page.locator(".sp-root:has(.sp-lesson)").nth(1)
                answer = drill.locator('[data-do^="answer"]').first
                show("A drill's answer, in JupyterLite", [answer.evaluate(STOPWATCH, MARKED)])


if __name__ == "__main__":
    main(*(site.rstrip("/") for site in sys.argv[1:3]))
