"""In JupyterLite: the wait for a first table, and for each move of `hard`.

python -m benchmarks.in_browser SITE_URL
"""

import shutil
import sys
from time import perf_counter
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

from tests.browser.playing import MOVE

TABLE = "from spades_teach import Game, Table\nTable(Game(dealer='east'))"
MOVES = """
from time import perf_counter
from spades_teach import Bot, Game
seconds = []
for seed in range(4):
    game = Game(seed=seed)
    while not game.round_over:
        start = perf_counter()
        game = game.play(Bot("hard")(game.view(game.to_move)))
        seconds.append(perf_counter() - start)
print(f"{len(seconds)} moves: mean {sum(seconds) / len(seconds):.2f} s, most {max(seconds):.2f} s")
"""


def run(page, site, code, awaited):
    page.goto(f"{site}/lite/repl/index.html?{urlencode({'kernel': 'python', 'code': code})}")
    return page.locator(awaited).first.inner_text(timeout=300_000)


def main(site):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        start = perf_counter()
        run(page, site, TABLE, MOVE)
        print(f"A first visit, to the bid pad: {perf_counter() - start:.1f} s")
        print(run(page, site, MOVES, ".jp-OutputArea-output"))


if __name__ == "__main__":
    main(sys.argv[1].rstrip("/"))
