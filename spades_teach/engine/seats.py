"""The four places at the table."""

from enum import IntEnum

from .errors import tidy, unknown


class Seat(IntEnum):
    """North, East, South and West: clockwise, and numbered 0 to 3.

    >>> Seat.of("south"), Seat.of(3).left
    (Seat.SOUTH, Seat.NORTH)
    """

    NORTH, EAST, SOUTH, WEST = range(4)

    @staticmethod
    def of(seat: int | str) -> "Seat":
        """The seat with this number, name or initial."""
        if isinstance(seat, Seat):
            return seat
        if tidy(seat) not in _SEATS:
            raise unknown("seat", seat, (each.name.lower() for each in Seat))
        return _SEATS[tidy(seat)]

    @property
    def left(self) -> "Seat":
        """The next seat to play."""
        return SEATS[(self + 1) % 4]

    @property
    def clockwise(self) -> tuple["Seat", ...]:
        """Every seat in turn, starting with this one."""
        return SEATS[self:] + SEATS[:self]

    def __str__(self) -> str:
        return self.name.title()

    def __repr__(self) -> str:
        return f"Seat.{self.name}"


SEATS = tuple(Seat)
_SEATS = {tidy(word): seat for seat in SEATS for word in (seat.name, seat.name[0], seat.value)}
