"""The house rules that change what a hand is worth, as a few integers."""

from functools import lru_cache
from typing import NamedTuple

from spades_teach.engine import Rules
from spades_teach.engine.rules import CHOICES, STANDARD

FREE, WHIZ, MIRROR, SUICIDE = map(CHOICES["bidding"].index, ("free", "whiz", "mirror", "suicide"))


class House(NamedTuple):
    deck: int
    players: int
    bidding: int
    low_club: bool
    nil_passes: bool  # An ordinary nil passes cards.


@lru_cache(8)
def house_of(rules: Rules) -> House:
    bidding, passes = CHOICES["bidding"].index(rules.bidding), rules.nil_pass == "any nil"
    return House(rules.deck.mask, rules.players, bidding, rules.low_club, passes)


USUAL = house_of(STANDARD)
