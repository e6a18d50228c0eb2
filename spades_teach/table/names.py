"""What the players are called."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from spades_teach.engine import SEATS, Seat, SpadesError
from spades_teach.engine.errors import one_each, quoted

Names: TypeAlias = tuple[str, ...]

SEAT_NAMES: Names = tuple(map(str, SEATS))
LONGEST_NAME = 40
_SEAT = re.compile(rf"\b({'|'.join(SEAT_NAMES)})\b(-(?=[A-Z]))?")


def read_names(typed: Sequence[str | None] | Mapping[Any, str] | None) -> Names:
    """Four names from a list or a mapping by seat. A seat with no name goes by its own."""
    if typed is None or isinstance(typed, Mapping):
        given = {Seat.of(seat): name for seat, name in (typed or {}).items()}
        typed = [given.get(seat) for seat in SEATS]
    names = []
    for seat, name in zip(SEATS, one_each(typed, "names", SEATS), strict=True):
        words = unicodedata.normalize("NFC", str(name or "")).split()
        names.append(" ".join(words) or str(seat))
        if len(names[-1]) > LONGEST_NAME:
            raise SpadesError(f"The name {quoted(name)} is over {LONGEST_NAME} characters long.")
    return tuple(names)


def named(sentence: str, names: Names) -> str:
    """One of the engine's sentences, with the players' names in place of their seats."""
    if names == SEAT_NAMES:
        return sentence
    return _SEAT.sub(lambda seat: names[Seat.of(seat[1])] + (" & " if seat[2] else ""), sentence)
