"""Rules that a player keeps under a name."""

from typing import Any

from spades_teach.engine import PRESETS, Rules, SpadesError
from spades_teach.engine.errors import tidy, unknown

from .files import Format, data_folder, field
from .games import read_rules
from .kept import Kept
from .names import read_name

Shelf = dict[str, Rules]


class HouseRules(Kept[Shelf]):
    """`read()` gives the rules by name. Letter case does not tell two names apart.

    >>> HouseRules().keep("Friday night", Rules(win_at=250))
    >>> HouseRules().find("friday night").win_at
    250
    """

    def __init__(self) -> None:
        super().__init__(data_folder() / "house-rules.json", _FORMAT, _to_data, {})

    def keep(self, name: str, rules: Rules) -> None:
        name = read_name(name)
        if not name:
            raise SpadesError("Type a name for these rules, such as Friday night.")
        if tidy(name) in PRESETS:
            raise SpadesError(f"{name} is the name of a preset. Choose another.")

        def with_these(shelf: Shelf) -> Shelf:
            if any(tidy(old) == tidy(name) and shelf[old] != rules for old in shelf):
                raise SpadesError(
                    f"You already keep other rules as {name}. "
                    "Choose another name, or forget those first."
                )
            return _without(shelf, name) | {name: rules}

        self.change(with_these)

    def forget(self, name: str) -> None:
        self.change(lambda shelf: _without(shelf, name))

    def find(self, name: str) -> Rules:
        """The house rules or the preset of this name."""
        known = {preset: Rules.preset(preset) for preset in PRESETS}
        known |= {tidy(kept): rules for kept, rules in self.read().items()}
        if tidy(name) not in known:
            raise unknown("set of rules", name, known)
        return known[tidy(name)]


def _without(shelf: Shelf, name: str) -> Shelf:
    return {old: rules for old, rules in shelf.items() if tidy(old) != tidy(name)}


def _to_data(shelf: Shelf) -> dict[str, Any]:
    return {"rules": {name: rules.options for name, rules in shelf.items()}}


def _from_data(data: dict[str, Any]) -> Shelf:
    shelf = field(data, "rules", dict)
    return {read_name(name): read_rules(field(shelf, name, dict)) for name in shelf}


_FORMAT = Format("house rules", 1, _from_data)
