import json
import re
from pathlib import Path

from spades_teach import Game
from spades_teach.records.games import from_data, to_data

PAGE = (Path(__file__).parents[2] / "book" / "files.md").read_text("utf-8")


def test_the_manuals_saved_game_opens_and_shows_every_field():
    data = json.loads(re.search("```json\n(.*?)```", PAGE, re.DOTALL)[1])
    assert str(from_data(data).bids[1]) == "blind nil"
    assert data.keys() == to_data(Game()).keys()
