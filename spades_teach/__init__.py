"""Learn, play and teach the card game Spades in Jupyter."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

from .engine import Bid, Card, Game, Hand, Rules, Seat, Sheet, SpadesError, Suit, Trick, View, score

if TYPE_CHECKING:
    from .bots import Bot as Bot
    from .bots import count_winners as count_winners
    from .bots.matches import match as match
    from .classroom.homework import Homework as Homework
    from .classroom.widget import Classroom as Classroom
    from .coach import advise as advise
    from .coach import review as review
    from .learn import deal as deal
    from .records.codes import read_code as read_code
    from .records.codes import share_code as share_code
    from .records.games import load as load
    from .records.games import save as save
    from .sim.rounds import simulate as simulate
    from .ui.app import play as play
    from .ui.lessons import Compare as Compare
    from .ui.lessons import CourseMap as CourseMap
    from .ui.lessons import DealSteps as DealSteps
    from .ui.lessons import Drill as Drill
    from .ui.lessons import Experiment as Experiment
    from .ui.lessons import MemoryDrill as MemoryDrill
    from .ui.lessons import Predict as Predict
    from .ui.lessons import Puzzle as Puzzle
    from .ui.lessons import Puzzles as Puzzles
    from .ui.lessons import Quiz as Quiz
    from .ui.lessons import RulesBuilder as RulesBuilder
    from .ui.lessons import ScoreExplorer as ScoreExplorer
    from .ui.lessons import TrickSteps as TrickSteps
    from .ui.table import Table as Table

# These load on first use, so that the engine alone imports quickly.
_ON_FIRST_USE = {
    "Bot": "bots",
    "Classroom": "classroom.widget",
    "Homework": "classroom.homework",
    "Table": "ui.table",
    "match": "bots.matches",
    "simulate": "sim.rounds",
    "advise": "coach",
    "review": "coach",
    "count_winners": "bots",
    "deal": "learn",
    "load": "records.games",
    "play": "ui.app",
    "read_code": "records.codes",
    "save": "records.games",
    "share_code": "records.codes",
    "Compare": "ui.lessons",
    "CourseMap": "ui.lessons",
    "DealSteps": "ui.lessons",
    "Drill": "ui.lessons",
    "Experiment": "ui.lessons",
    "MemoryDrill": "ui.lessons",
    "Predict": "ui.lessons",
    "Puzzle": "ui.lessons",
    "Puzzles": "ui.lessons",
    "Quiz": "ui.lessons",
    "RulesBuilder": "ui.lessons",
    "ScoreExplorer": "ui.lessons",
    "TrickSteps": "ui.lessons",
}
if sys.platform == "emscripten":  # A browser cannot be a server, and `import *` must still work.
    del _ON_FIRST_USE["Classroom"]

__all__ = ["Bid", "Card", "Game", "Hand", "Rules", "Seat", "Sheet", "SpadesError", "Suit"]
__all__ += ["Trick", "View", "score", *_ON_FIRST_USE]


def __getattr__(name: str) -> Any:
    if name not in _ON_FIRST_USE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_ON_FIRST_USE[name]}", __name__), name)


def __dir__() -> list[str]:
    return sorted(__all__)
