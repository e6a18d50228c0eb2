"""The options on which tables differ, and the presets that bundle them."""

from dataclasses import dataclass, replace
from typing import Any, Self

from .drawn import Drawn
from .errors import SpadesError, listed, quoted, tidy, unknown, whole_number
from .seats import SEATS, Seat

MOST_POINTS = 1_000_000

_CLASSIC = {"lose_at": -250, "max_bid": 10, "blind_nil": 200, "ten_for_200": True, "moon": True}
PRESETS: dict[str, dict[str, Any]] = {
    "standard": {},
    "capped": {
        "lose_at": None,
        "table_cap": True,
        "break_spades": False,
        "bag_value": -1,
        "failed_nil_tricks": "help",
    },
    "classic": _CLASSIC,
    "solo": _CLASSIC | {"sides": "solo", "win_at": 200, "lose_at": -150, "blind_nil": "never"},
}

# An option takes one of its CHOICES or a whole number in its RANGE. The rest are on or off.
CHOICES: dict[str, tuple[Any, ...]] = {
    "sides": ("partners", "solo"),
    "lose_at": (None,),
    "bag_value": (1, 0, -1),
    "failed_nil_tricks": ("bags", "help", "ignore"),
    "blind_nil": ("never", "always"),
    "set_penalty": (10, 0),
    "max_rounds": (None,),
}
RANGES = {
    "win_at": (1, MOST_POINTS),
    "lose_at": (-MOST_POINTS, 0),
    "max_bid": (1, 13),
    "blind_nil": (0, MOST_POINTS),
    "minimum_bid": (0, 13),
    "bag_limit": (1, 1_000),
    "bag_penalty": (0, 10_000),
    "max_rounds": (1, 10_000),
}


@dataclass(frozen=True, kw_only=True)
class Rules(Drawn):
    """The rules of one table. `Rules()` is the standard game.

    >>> rules = Rules.preset("classic", blind_six=True)
    >>> rules.max_bid, rules.change(win_at=250)
    (10, Rules.preset('classic', win_at=250, blind_six=True))
    """

    sides: str = "partners"
    win_at: int = 500
    lose_at: int | None = -200
    max_rounds: int | None = None
    max_bid: int = 13
    minimum_bid: int = 0
    table_cap: bool = False
    break_spades: bool = True
    set_penalty: int = 10
    bag_value: int = 1
    bag_limit: int = 10
    bag_penalty: int = 100
    failed_nil_tricks: str = "bags"
    blind_nil: str | int = "never"
    blind_six: bool = False
    blind_seven: bool = False
    ten_for_200: bool = False
    moon: bool = False

    def __new__(cls, /, *unnamed: object, **options: object) -> Self:
        if unnamed:
            raise SpadesError("Name each option, as in Rules(win_at=250), or use Rules.preset().")
        for option in options:
            if option not in cls.__dataclass_fields__:
                raise unknown("option", option, cls.__dataclass_fields__)
        return super().__new__(cls)

    def __post_init__(self) -> None:
        self._set(**{name: _checked(name, value) for name, value in self.options.items()})
        if self.table_cap and self.minimum_bid:
            raise SpadesError(
                "table_cap and minimum_bid cannot be played together: "
                "the cap could leave the dealer with no legal bid. Turn one of them off."
            )
        if self.sides == "solo" and (self.blind_six or self.blind_seven):
            raise SpadesError("blind_six and blind_seven are for partners: turn them off in solo.")
        if self.minimum_bid > self.max_bid:
            raise SpadesError(
                f"minimum_bid ({self.minimum_bid}) cannot be above max_bid ({self.max_bid})."
            )

    @staticmethod
    def preset(name: str, /, **options: Any) -> "Rules":
        """A named set of rules, with any options changed."""
        if tidy(name) not in PRESETS:
            raise unknown("preset", name, PRESETS)
        return Rules(**PRESETS[tidy(name)] | options)

    @staticmethod
    def of(rules: "Rules | str | None") -> "Rules":
        """These rules, or the preset of this name. Nothing means the standard game."""
        if isinstance(rules, Rules):
            return rules
        return STANDARD if rules is None else Rules.preset(rules)

    def change(self, /, **options: Any) -> "Rules":
        return replace(self, **options)

    @property
    def options(self) -> dict[str, Any]:
        return dict(vars(self))

    def nearest_preset(self) -> tuple[str, dict[str, Any]]:
        """The name of the preset most like these rules, and the options that differ from it."""
        presets = {name: STANDARD.options | options for name, options in PRESETS.items()}
        differences = {
            name: {option: value for option, value in vars(self).items() if preset[option] != value}
            for name, preset in presets.items()
        }
        return min(differences.items(), key=lambda pair: len(pair[1]))

    @property
    def teams(self) -> tuple[tuple[Seat, ...], ...]:
        """The seats of each side."""
        return _TEAMS[self.sides]

    @property
    def side_names(self) -> tuple[str, ...]:
        return tuple("-".join(map(str, team)) for team in self.teams)

    def side_of(self, seat: int | str) -> int:
        return Seat.of(seat) % len(self.teams)

    def partner_of(self, seat: int | str) -> Seat | None:
        return SEATS[(Seat.of(seat) + 2) % 4] if self.sides == "partners" else None

    def __repr__(self) -> str:
        name, changes = self.nearest_preset()
        options = "".join(f", {option}={value!r}" for option, value in changes.items())
        return f"Rules.preset({name!r}{options})"


def _checked(option: str, typed: object) -> object:
    """The value of an option, from the value itself or its text."""
    choices = CHOICES.get(option, () if option in RANGES else (True, False))
    for choice in choices:
        if tidy(typed) == tidy(choice):
            return choice
    allowed = list(map(repr, choices))
    if option in RANGES:
        try:
            return whole_number(typed, option, *RANGES[option])
        except SpadesError:
            allowed.append("a whole number from {} to {}".format(*RANGES[option]))
    raise SpadesError(f"{option} must be {listed(allowed)}, not {quoted(typed)}.")


_TEAMS = {"partners": (SEATS[::2], SEATS[1::2]), "solo": tuple((seat,) for seat in SEATS)}
STANDARD = Rules()
