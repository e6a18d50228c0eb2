"""Computer players. Any function from a view to an action is a bot."""

from .bot import LEVELS, Bot, speed_note
from .counting import Count, SuitCount, count_winners

__all__ = ["LEVELS", "Bot", "Count", "SuitCount", "count_winners", "speed_note"]
