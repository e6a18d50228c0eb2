"""A game against the bots."""

from uuid import uuid4

from spades_teach.engine import Game, Seat
from spades_teach.records.autosave import Autosave, Setup, unfinished
from spades_teach.table.names import SEAT_NAMES, Names

from ..forms import Event, chips
from .at_table import AtTable
from .modes import name_for
from .rules_picker import RulesPicker


class NewGame(RulesPicker):
    title = "New Game"

    def shown(self) -> None:
        self.level = self.app.usable(self.app.settings.read().level)
        if unfinished()[0]:
            self.app.news = "A new game leaves your unfinished ones under Saved Games."

    def players(self) -> str:
        return chips("Difficulty", "level", self.app.levels, self.level)

    def seating(self, event: Event) -> tuple[tuple[Seat, ...], Names]:
        """Where the people sit, and everybody's names."""
        return (Seat.SOUTH,), SEAT_NAMES

    def on_level(self, event: Event) -> None:
        self.level = self.app.settings.set(level=event.what).level

    def on_start(self, event: Event) -> None:
        people, names = self.seating(event)
        mode = name_for(self.rules, self.mode, self.modes[self.mode])
        setup = Setup(mode, self.level, people, names, key=uuid4().hex if len(people) == 1 else "")
        self.app.settings.set(mode=self.mode)
        self.app.show(AtTable(self.app, Autosave(setup), Game(self.rules)))
