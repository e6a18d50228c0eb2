"""The figures and tables of the rules reference, read from the engine."""

from spades_teach.engine import PRESETS, Rules, scoring
from spades_teach.engine.rules import CHOICES, RANGES


def substitutions():
    """What the book's pages may write between double braces."""
    points = {name: value for name, value in vars(scoring).items() if name.isupper()}
    return points | {"standard": Rules().options, "presets": presets(), "options": options()}


def presets():
    """The presets side by side, on each option where they differ."""
    columns = [Rules.preset(name).options for name in PRESETS]
    rows = [
        [f"`{option}`", *(shown(column[option], column[option] != usual) for column in columns)]
        for option, usual in Rules().options.items()
        if any(column[option] != usual for column in columns)
    ]
    return table(["Option", *PRESETS], rows)


def options():
    """Every option, with its standard value and the values that it may take."""
    rows = []
    for option, usual in Rules().options.items():
        allowed = list(map(shown, CHOICES.get(option, () if option in RANGES else (True, False))))
        if option in RANGES:
            allowed.append(" to ".join(map(shown, RANGES[option])))
        rows.append([f"`{option}`", shown(usual), ", ".join(allowed)])
    return table(["Option", "Standard", "May be"], rows)


def shown(value, bold=False):
    text = f"{value:,}".replace("-", "−") if type(value) is int else str(value)
    return f"**{text}**" if bold else text


def table(head, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *rows])
