"""What the teacher's clicks do, on the dashboard or the projector."""

from base64 import b64decode
from dataclasses import dataclass, field

from spades_teach.engine import Rules, Seat, SpadesError
from spades_teach.engine.errors import counted, whole_number

from . import setting
from .asking import Poll
from .live import Live
from .plans import PLANS
from .playing import Tables
from .roster import read_roster
from .setting import Fields
from .students import Student

KINDS = {"poll": "Poll", "drill": "Drill", "quiz": "Quiz", "deal": "One deal", "tables": "Tables"}


@dataclass
class Front:
    """The front of the room, which all of the teacher's screens share."""

    addresses: list[str] = field(default_factory=list)  # The first is the one on show.
    port: int = 0
    lan: bool = False
    hand_ins: list[str] | None = None  # In place of a live class: remarks on the files loaded.
    showing: str = ""  # In place of the activity: "join", "scores" or "replay".
    replayed: int = 0
    moves: int = 0
    other_name: str = ""
    other_rules: Rules | None = None  # To rescore a prepared deal under.

    @property
    def address(self) -> str:
        return f"{self.addresses[0]}:{self.port}"

    def clear(self) -> None:
        self.showing, self.other_name, self.other_rules = "", "", None


class Desk:
    """One of the teacher's screens. The word "pick 3" calls `do_pick("3", fields)`."""

    def __init__(self, live: Live, front: Front, site: str = "") -> None:
        self.live, self.room, self.front, self.site = live, live.room, front, site
        self.offered = setting.rules_on_offer()
        self.tab = self.notice = self.news = ""
        self.picked: Student | None = None
        self.removing = False

    def link(self, page: str) -> str:
        """A screen that is not a page of the `site` has no cookie, so its links carry the token."""
        return f"{self.site}/{page}" + f"?token={self.room.token}" * bool(self.site)

    def do(self, word: str, fields: Fields) -> None:
        verb, _, what = word.partition(" ")
        if not (act := getattr(self, f"do_{verb}", None)):
            return
        self.notice = self.news = ""
        events = self.room.events
        try:
            act(what, fields)
        except SpadesError as refusal:
            self.notice = str(refusal)
        if self.room.events != events or verb == "excuse":
            self.live.refresh()

    def do_dismiss(self, what: str, fields: Fields) -> None:
        """Like every click, it clears the notice."""

    def do_tab(self, tab: str, fields: Fields) -> None:
        self.tab, self.offered = "" if tab == self.tab else tab, setting.rules_on_offer()

    def do_start(self, kind: str, fields: Fields) -> None:
        if kind in KINDS:
            self.room.start(setting.activity(kind, fields))
            self.front.clear()
            self.tab = ""

    def do_switch(self, number: str, fields: Fields) -> None:
        chosen = whole_number(number, "An activity", 0, len(self.room.activities))
        self.room.record("switch", activity=chosen)
        self.room.seat_everyone()
        self.front.clear()

    def do_pause(self, paused: str, fields: Fields) -> None:
        self.room.record("pause", paused=paused == "on")

    def do_reveal(self, what: str, fields: Fields) -> None:
        if isinstance(poll := self.room.current, Poll):
            self.room.record("reveal", of=poll.number)

    def do_another(self, what: str, fields: Fields) -> None:
        if isinstance(poll := self.room.current, Poll):
            self.do_start("poll", {"skill": poll.skill})

    def do_plan(self, what: str, fields: Fields) -> None:
        """Take a step of a plan: "plan 1-first-game 0". With no plan named, leave it."""
        name, _, number = what.partition(" ")
        if name not in PLANS:
            self.room.record("plan", plan="", step=0)
            return
        steps = PLANS[name].steps
        step = whole_number(number, "A step", 0, len(steps) - 1)
        self.room.record("plan", plan=name, step=step)
        # A step with no activity keeps the one before. Going back to one finds the work done in it.
        latest = next((each for each in steps[step::-1] if "kind" in each.fields), None)
        begun = {each.title: each.number for each in self.room.activities[self.room.plan_from :]}
        if latest is None or latest.title in begun:
            self.do_switch(str(begun[latest.title] if latest else 0), {})
        else:
            facts = setting.activity(latest.fields["kind"], latest.fields)
            self.room.start(facts | {"title": latest.title})
            self.front.clear()
        self.front.showing = steps[step].fields.get("show", "")

    def do_show(self, what: str, fields: Fields) -> None:
        self.front.showing = what

    def do_replay(self, student: str, fields: Fields) -> None:
        self.front.showing, self.front.moves = "replay", 0
        self.front.replayed = self._student(student).id

    def do_step(self, moves: str, fields: Fields) -> None:
        self.front.moves = whole_number(moves, "A move", 0, 100)

    def do_rescore(self, what: str, fields: Fields) -> None:
        name = fields.get("other", "")
        self.front.other_rules = setting.find_rules(name) if name else None
        self.front.other_name = name

    def do_address(self, address: str, fields: Fields) -> None:
        self.front.addresses.sort(key=lambda each: each != address)

    def do_lock(self, locked: str, fields: Fields) -> None:
        self.room.record("lock", locked=locked == "on")

    def do_roster(self, what: str, fields: Fields) -> None:
        file = fields.get("file")
        names = read_roster(b64decode(file) if file else fields.get("roster", ""))
        self.room.enrol(names)
        self.tab = ""
        self.news = f"Read {counted(len(names), 'name')}. Only names on the list can join now."

    def do_pick(self, student: str, fields: Fields) -> None:
        chosen = self._student(student)
        self.picked, self.removing = None if chosen is self.picked else chosen, False

    def do_rename(self, student: str, fields: Fields) -> None:
        self.room.rename(self._student(student), fields.get("rename", ""))
        self.picked = None

    def do_ask(self, what: str, fields: Fields) -> None:
        self.removing = True

    def do_remove(self, student: str, fields: Fields) -> None:
        self.room.record("remove", student=self._student(student).id)
        self.picked = None

    def do_release(self, student: str, fields: Fields) -> None:
        chosen, self.picked = self._student(student), None
        self.room.record("token", student=chosen.id, token="")
        self.news = f"{chosen.name} can join again by typing that name, and keeps their work."

    def do_welcome(self, what: str, fields: Fields) -> None:
        """Free the names of all who are away, as when a class returns on other computers."""
        for student in self.room.students.values():
            if student.token and not student.here:
                self.room.record("token", student=student.id, token="")
        self.news = "Those who are away can join again by typing their names, and keep their work."

    def do_excuse(self, student: str, fields: Fields) -> None:
        chosen, self.picked = self._student(student), None
        chosen.excused = not chosen.excused

    def do_seat(self, place: str, fields: Fields) -> None:
        """Move the picked student to a table's seat: "seat 2 North"."""
        (table, _, seat), tables = place.partition(" "), self.room.current
        if isinstance(tables, Tables) and self.picked:
            number = whole_number(table, "A table", 1, len(tables.boards) + 1)
            student, self.picked = self._student(str(self.picked.id)), None
            self.room.record("sit", student=student.id, table=number, seat=int(Seat.of(seat)))

    def _student(self, number: str) -> Student:
        for student in self.room.students.values():
            if str(student.id) == number:
                return student
        raise SpadesError("That student is no longer in the class.")
