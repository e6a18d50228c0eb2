"""Plays a table by clicking, as a person would. `table` is a locator of one `.sp-table`."""

from playwright.sync_api import expect

# A bid, a look, Keep or Discard, a card that may be played or passed, or the cover.
MOVE = ".sp-bid:enabled, .sp-playable, .sp-cover button"
SHEET = ".sp-scores"
RESULT = ".sp-result"


def click_and_wait(table, target):
    """Click a move, and wait until the table has taken it."""
    word = target.get_attribute("data-do")
    box = target.bounding_box()  # A card's middle may lie under the next card, but not its corner.
    target.click(position={"x": 0.3 * box["width"], "y": 0.25 * box["height"]})
    expect(table.locator(f'[data-do="{word}"]')).to_have_count(0)


def make_move(table, bid="3"):
    """Wait for the turn and make one move. False if the round is over instead."""
    table.locator(f"{MOVE}, {SHEET}").first.wait_for()
    if table.locator(SHEET).count():
        return False
    wanted = table.locator(f'.sp-bid[data-do$=" {bid}"]')
    click_and_wait(table, (wanted if wanted.count() else table.locator(MOVE)).last)
    return True


def play_round(table, bid="3"):
    while make_move(table, bid):
        pass


def play_game(table, bid="3"):
    """Play to the result, and give the number of rounds."""
    rounds = 1
    play_round(table, bid)
    while not table.locator(RESULT).count():
        click_and_wait(table, table.get_by_role("button", name="Next round"))
        play_round(table, bid)
        rounds += 1
    return rounds
