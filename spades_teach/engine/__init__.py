"""The rules of Spades, in the standard library alone.

Read it in this order: cards, seats, bids, rules, deal, bidding, tricks, scoring, view, game.
"""

from .bidding import Auction
from .bids import BLIND_NIL, LOOK, NIL, Bid, Look
from .cards import DECK, Card, Hand, Suit, read_cards
from .errors import SpadesError
from .game import Game
from .rules import PRESETS, Rules
from .scoring import Line, Sheet, score
from .seats import SEATS, Seat
from .tricks import Trick
from .view import Action, Round, View, read_action

__all__ = [
    "BLIND_NIL",
    "DECK",
    "LOOK",
    "NIL",
    "PRESETS",
    "SEATS",
    "Action",
    "Auction",
    "Bid",
    "Card",
    "Game",
    "Hand",
    "Line",
    "Look",
    "Round",
    "Rules",
    "Seat",
    "Sheet",
    "SpadesError",
    "Suit",
    "Trick",
    "View",
    "read_action",
    "read_cards",
    "score",
]
