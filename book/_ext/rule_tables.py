"""The figures and tables of the rules reference, read from the engine."""

from spades_teach.engine import PRESETS, Rules, scoring
from spades_teach.engine.rules import CHOICES, RANGES, SUICIDE_BID


def substitutions():
    """What the book's pages may write between double braces."""
    points = {name: value for name, value in vars(scoring).items() if name.isupper()}
    points["SUICIDE_BID"] = SUICIDE_BID
    return points | {"standard": Rules().options, "presets": presets(), "options": options()}


def presets():
    """Each preset, by the options in which it differs from the standard game."""
    return "\n\n".join(
        f"`{name}`\n: " + ", ".join(f"`{option}={value!r}`" for option, value in changes.items())
        for name, changes in PRESETS.items()
        if changes
    )


def options():
    """Every option, with its standard value and the values that it may take."""
    rows = []
    for option, usual in Rules().options.items():
        allowed = list(map(shown, CHOICES.get(option, () if option in RANGES else (True, False))))
        if option in RANGES:
            allowed.append(" to ".join(map(shown, RANGES[option])))
        rows.append([f"`{option}`", shown(usual), ", ".join(allowed)])
    return table(["Option", "Standard", "May be"], rows)


def shown(value):
    return f"{value:,}".replace("-", "−") if type(value) is int else str(value)


def table(head, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *rows])
