"""How long a review takes installed and, given a built site, a hint and a review in JupyterLite.

python -m benchmarks.coach_speed [SITE_URL]
"""

import os
import shutil
import sys
import time
from itertools import product
from statistics import median, quantiles
from urllib.parse import urlencode

from playwright.sync_api import expect, sync_playwright

from spades_teach import Bot, Game, advise, review
from spades_teach.bots import search
from tests.browser.playing import MOVE, SHEET, make_move

CODE = "from spades_teach import Game, Table\nTable(Game(seed=7), pace='instant')"
HINT = """() => new Promise((done) => {
  const start = performance.now();
  document.querySelector("[data-do=hint]").click();
  const watch = setInterval(() => {
    if (!document.querySelector(".sp-status").textContent.includes("Press Hint")) return;
    clearInterval(watch);
    done((performance.now() - start) / 1000);
  }, 10);
})"""


def installed():
    advise(Game(seed=1).view("north"))  # Compiles, if need be.
    search.is_warm = lambda: False  # So `hard` is plain Python, as in a browser.
    for rules, level in product(["standard", "three_player"], ["expert", "hard"]):
        seconds = []
        for seed in range(10):
            game = Game(rules, seed=seed)
            while game.to_move is not None:
                game = game.play(Bot("normal")(game.view(game.to_move)))
            start = time.process_time()
            review(game, level=level, progress=False)
            seconds.append(time.process_time() - start)
        cpu = f"median {median(seconds):.1f}, most {max(seconds):.1f}"
        print(f"10 reviews, {rules}, {level}, CPU seconds: {cpu}", flush=True)


def in_jupyterlite(page, site):
    page.goto(f"{site}/lite/repl/index.html?{urlencode({'kernel': 'python', 'code': CODE})}")
    table, hints, reviews = page.locator(".sp-table"), [], []
    for hinted in True, False, False:  # A review reuses its round's hints.
        while not table.locator(SHEET).count():
            table.locator(f"{MOVE}, {SHEET}").first.wait_for()
            if hinted and not table.locator(SHEET).count():
                hints.append(page.evaluate(HINT))
            make_move(table)
        start = time.perf_counter()
        table.get_by_role("button", name="Review").click()
        page.locator(".sp-review-body").wait_for()
        reviews.append(f"{time.perf_counter() - start:.1f}")
        page.get_by_role("button", name="Back to the table").click()
        table.get_by_role("button", name="Next round").click()
        table.locator(SHEET).wait_for(state="detached")
    p95 = quantiles(hints, n=20, method="inclusive")[-1]
    print(f"{len(hints)} hints, seconds: median {median(hints):.1f}, p95 {p95:.1f}")
    print("Reviews, seconds (the first after hints):", *reviews, f"(load {os.getloadavg()[0]:.1f})")


if __name__ == "__main__":
    installed()
    if sys.argv[1:]:
        expect.set_options(timeout=120_000)
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.set_default_timeout(120_000)
            in_jupyterlite(page, sys.argv[1].rstrip("/"))
