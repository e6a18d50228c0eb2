"""What the players are called."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

from spades_teach.engine import SEATS, Seat
from spades_teach.engine.errors import one_each
from spades_teach.records.names import read_name

Names: TypeAlias = tuple[str, ...]

SEAT_NAMES: Names = tuple(map(str, SEATS))
_SEAT = re.compile(rf"\b({'|'.join(SEAT_NAMES)})\b(-(?=[A-Z]))?")


def seat_names(typed: Sequence[str | None] | Mapping[Any, str] | None) -> Names:
    """Four names from a list or a mapping by seat. A seat with no name goes by its own."""
    if typed is None or isinstance(typed, Mapping):
        by_seat = {Seat.of(seat): name for seat, name in (typed or {}).items()}
        typed = [by_seat.get(seat) for seat in SEATS]
    given = zip(SEATS, one_each(typed, "names", SEATS), strict=True)
    return tuple(read_name(str(name or "")) or str(seat) for seat, name in given)


@lru_cache(4096)  # Each redraw repeats the latest few plays.
def named(sentence: str, names: Names) -> str:
    """One of the engine's sentences, with the players' names in place of their seats."""
    if names == SEAT_NAMES:
        return sentence
    return _SEAT.sub(lambda seat: names[Seat.of(seat[1])] + (" & " if seat[2] else ""), sentence)
