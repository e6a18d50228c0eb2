"""Click to repaint in JupyterLab: a card on the table, against 13 stock Buttons in the same page.

    python -m benchmarks.click

Each time runs from the browser's own stamp on a real click to the end of the first frame that
shows a change. A card sets off at once, so the kernel's answer is timed too. Cards and Buttons
take turns, so both meet the same load.
"""

import shutil
import statistics
import tempfile
from importlib.metadata import version
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.lab import Lab, Server
from tests.browser.playing import SHEET, click_and_wait

CLICKS = 30

TABLE = "from spades_teach import Game, Rules, Table\nTable(Game(Rules(lose_at=None)), pace='fast')"
BUTTONS = """
from ipywidgets import Button, HBox
buttons = [Button(description="0", layout={"width": "50px"}) for _ in range(13)]
def relabel(clicked):
    label = str(int(clicked.description) + 1)
    for button in buttons:
        button.description = label
for button in buttons:
    button.on_click(relabel)
HBox(buttons).add_class("stock")
"""

# Gives the time of the first frame after `watched` changes at all, and after the kernel changes it.
STOPWATCH = """(watched) => {
  let start;
  addEventListener("click", (event) => (start = event.timeStamp), {capture: true, once: true});
  const painted = (read) => new Promise((done) => {
    const before = read();
    const observer = new MutationObserver(() => {
      if (read() === before) return;
      observer.disconnect();
      const {port1, port2} = new MessageChannel();
      port1.onmessage = () => done(performance.now() - start);
      requestAnimationFrame(() => port2.postMessage(0));
    });
    observer.observe(watched, {attributes: true, childList: true, subtree: true});
  });
  window.timed = Promise.all([
    painted(() => watched.getAttribute("style") + watched.textContent),
    painted(() => watched.dataset.do ?? watched.textContent),
  ]);
}"""


def timed_click(page, target):
    target.hover()
    page.wait_for_timeout(400)  # Let every animation end.
    target.evaluate(STOPWATCH)
    target.click(delay=80)  # The button is down for about as long as a finger holds it.
    return page.evaluate("window.timed")


def measure(page):
    table, last_button = page.locator(".sp-table"), page.locator(".stock button").last
    cards, buttons = [], []
    while len(cards) < CLICKS:
        table.locator(f".sp-bid, .sp-playable, {SHEET}").first.wait_for()
        if table.locator(".sp-playable").count():
            page.wait_for_timeout(700)  # The trick just won rests, and is swept.
            buttons.append(timed_click(page, last_button))
            cards.append(timed_click(page, table.locator(".sp-playable").last))
        else:
            click_and_wait(table, table.locator(f".sp-bid, {SHEET} .sp-primary").first)
    moved, answered = map(statistics.median, zip(*cards, strict=True))
    return moved, answered, statistics.median(answer for _, answer in buttons)


def main():
    with (
        tempfile.TemporaryDirectory() as home,
        Server(Path(home)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 1000})
        moved, answered, button = measure(Lab(server, page).run(TABLE, BUTTONS))
    print(f"JupyterLab {version('jupyterlab')}, median of {CLICKS} clicks each")
    print(f"13 Buttons relabelled: {button:.1f} ms")
    for what, taken in [("The card moves", moved), ("The kernel's answer shows", answered)]:
        print(f"{what}: {taken:.1f} ms, ratio {taken / button:.2f}")


if __name__ == "__main__":
    main()
