from dataclasses import replace

import pytest

from spades_teach.bots import bot, search


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    """Plain Python and few trials: nothing to compile, and no long waits."""
    monkeypatch.setattr(search, "is_warm", lambda: False)
    monkeypatch.setattr(bot, "is_warm", lambda: False)
    monkeypatch.setattr(search, "HARD", replace(search.HARD, cards=3_000, deals=16, steps=2))
