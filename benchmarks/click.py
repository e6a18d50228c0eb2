"""A table's speed in JupyterLab: its first showing, a click and a bot's move.

    python -m benchmarks.click

Each time ends with the first frame that shows the change. A click runs from the browser's own
stamp on it; a card sets off at once, so the kernel's answer is timed too. A bot's move runs from
the moment that the kernel asks the bot. Stock Buttons are clicked by turns with the cards, so
both meet the same load: 13 to compare with, and one for the least that any answer can take.
"""

import random
import shutil
import tempfile
from collections import defaultdict
from importlib.metadata import version
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright

from tests.browser.lab import Lab, Server

CLICKS = 10
SIZES = [(1, 1), (1, 200), (10, 1), (10, 200)]  # Tables in the notebook, and the round.

SET_UP = f"""
import time
from pathlib import Path
from ipywidgets import Button, HBox
from spades_teach import Bot, Game, Rules

def bot(view):
    if str(view.seat) == "West":
        Path("asked").write_text(str(time.time() * 1000))
    return Bot("normal")(view)

def on_lead(round_number):
    "South leads any card to the second trick of a round."
    rules = Rules(win_at=1_000_000, lose_at=None, break_spades=False)
    game = Game(rules, seed=7)
    while game.round_number < round_number:
        game = game.next_round() if game.round_over else game.play(game.legal_actions()[0])
    for seed in range(1000):
        start = game.redeal(Game(seed=seed).hands)
        while not start.tricks:
            start = start.play(Bot("normal")(start.view(start.to_move)))
        if str(start.to_move) == "South":
            return start

def stock(count):
    buttons = [Button(description="0", layout={{"width": "50px"}}) for _ in range(count)]
    def relabel(clicked):
        label = str(int(clicked.description) + 1)
        for button in buttons:
            button.description = label
    buttons[-1].on_click(relabel)
    return HBox(buttons).add_class(f"stock-{{count}}")

games = {{round_number: on_lead(round_number) for round_number in (1, 200)}}
sizes = iter([(0, 1), *{SIZES}])
HBox([stock(13), stock(1)])
"""
TABLES = """count, round_number = next(sizes)
for _ in range(count):
    from spades_teach import Table
    display(Table(games[round_number], bots=bot, pace="fast", controls=False))"""

# Each promise gives the moment at which the first frame after a change is done.
PAINTED = """window.painted = (watched, read) => new Promise((done) => {
  const before = read();
  const observer = new MutationObserver(() => {
    if (read() === before) return;
    observer.disconnect();
    const {port1, port2} = new MessageChannel();
    port1.onmessage = () => done(performance.now());
    requestAnimationFrame(() => port2.postMessage(0));
  });
  observer.observe(watched, {attributes: true, childList: true, subtree: true});
});
for (const type of ["click", "keydown"]) {
  addEventListener(type, (event) => (window.start = event.timeStamp), {capture: true});
}"""
CLICK = """(watched) => { window.timed = Promise.all([
  painted(watched, () => watched.getAttribute("style") + watched.textContent),
  painted(watched, () => watched.dataset.do ?? watched.textContent),
]); }"""
BOT = """(log) => {
  window.bot = painted(log, () => log.lastChild.textContent.startsWith("West"));
}"""
SHOWN = """(count) => {
  const tables = () => [...document.querySelectorAll(".sp-table")];
  const old = tables();
  const fresh = () => tables().filter((each) => !old.includes(each)).length === count;
  window.shown = painted(document.body, fresh);
}"""


def timed_click(page, target):
    """The times until something has changed, and until the kernel has changed it."""
    target.hover()
    page.wait_for_function("!document.getAnimations().length")
    target.evaluate(CLICK)
    # The button is down for as long as a finger holds it, and comes up at any point in a frame.
    target.click(delay=random.uniform(70, 103))
    return page.evaluate("timed.then((moments) => moments.map((moment) => moment - start))")


def measure(page, count, asked):
    """Show the next size's tables, then lead a card at the first, and undo it, again and again."""
    page.locator(".jp-CodeCell .cm-content").last.click()
    page.evaluate(SHOWN, count)
    page.keyboard.press("Control+Enter")
    times = defaultdict(list, shown=[page.evaluate("shown.then((moment) => moment - start)")])
    table = page.locator(".sp-table").first
    for click in range(CLICKS):
        for buttons in (13, 1):
            times[buttons].append(
                timed_click(page, page.locator(f".stock-{buttons} button").last)[1]
            )
        table.locator(".sp-playable").first.wait_for()
        table.get_by_role("log").evaluate(BOT)
        moved, answered = timed_click(page, table.locator(".sp-playable").nth(click))
        bot = page.evaluate("bot.then((moment) => performance.timeOrigin + moment)")
        times["bot"].append(bot - float(asked.read_text()))
        times["moved"].append(moved)
        times["answered"].append(answered)
        page.keyboard.press("u")
    return {what: median(each) for what, each in times.items()}


def main():
    expect.set_options(timeout=60_000)
    with (
        tempfile.TemporaryDirectory() as home,
        Server(Path(home)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 1000})
        page.add_init_script(PAINTED)
        Lab(server, page).run(SET_UP, TABLES)
        print(
            f"JupyterLab {version('jupyterlab')}; ms, the median of {CLICKS}. Ratios are to the 13."
        )
        print(
            "tables  round  first shown  13 Buttons    1 Button  card moves      answer  bot move"
        )
        for count, round_number in SIZES:
            times = measure(page, count, server.folder / "asked")
            clicks = (
                f"{times[what]:5.1f} {times[what] / times[13]:4.2f}"
                for what in (1, "moved", "answered")
            )
            print(
                f"{count:6}  {round_number:5}  {times['shown']:11.0f}  {times[13]:10.1f}  "
                f"{'  '.join(clicks)}  {times['bot']:8.1f}"
            )
        print("The very first table also imports the widgets and loads their scripts.")


if __name__ == "__main__":
    main()
