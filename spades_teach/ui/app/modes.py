"""The games that the menu offers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from spades_teach.engine import PRESETS, Rules

from ..sheets import number

LENGTHS = {"1": "One round", "4": "Four rounds", "None": "Full game"}


@dataclass(frozen=True)
class Mode:
    """Rules to start from. `offers` has the options it lets you pick, and their values."""

    rules: Rules
    about: str = ""
    offers: Mapping[str, Mapping[Any, str]] = field(default_factory=dict)


def _points(*totals: int) -> dict[int, str]:
    return {total: number(total) for total in totals}


_OFF_ON = {False: "Off", True: "On"}
MODES = {
    "Classic": Mode(Rules.preset("classic"), "You and a partner, first to 500"),
    "Solo": Mode(Rules.preset("solo"), "Each for themselves, first to 200"),
    "Custom Partners": Mode(
        Rules.preset("classic"),
        "Pairs, with the rules you pick",
        {
            "blind_nil": {200: "200 behind", "always": "Always", "never": "Never"},
            "ten_for_200": _OFF_ON,
            "blind_six": _OFF_ON,
            "blind_seven": _OFF_ON,
            "minimum_bid": {0: "Off", 4: "On (4)"},
            "win_at": _points(150, 250, 500, 1000),
            "lose_at": _points(-100, -250, -500, -750),
        },
    ),
    "Custom Solo": Mode(
        Rules.preset("solo"),
        "Solo, with the rules you pick",
        {
            "ten_for_200": _OFF_ON,
            "minimum_bid": {0: "Off", 1: "On (no nil)"},
            "win_at": _points(100, 200, 300, 500),
            "lose_at": _points(-75, -150, -200, -300),
        },
    ),
}
OTHER_PRESETS = {
    name.replace("_", " ").capitalize(): Mode(Rules.preset(name))
    for name in PRESETS
    if name.capitalize() not in MODES
}


def name_for(rules: Rules, chosen: str, mode: Mode) -> str:
    """What to call a game: by its mode, unless more than its length has been changed."""
    if rules.change(max_rounds=mode.rules.max_rounds) == mode.rules:
        return chosen
    return "Custom Solo" if rules.sides == "solo" else "Custom Partners"
