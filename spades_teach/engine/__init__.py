"""The rules of Spades, in the standard library alone.

Read it in this order: cards, seats, bids, rules, deal, bidding, tricks, scoring, view, game.
`scorekeeping` scores a round that was played elsewhere.
"""

from .bidding import Auction
from .bids import BLIND_NIL, DISCARD, KEEP, LOOK, NIL, Bid, Draw, Look
from .cards import CARDS, DECK, Card, Hand, Suit, read_cards
from .errors import SpadesError
from .game import Game
from .rules import PRESETS, Rules
from .scorekeeping import score
from .scoring import Line, Sheet
from .seats import SEATS, Seat
from .tricks import Trick
from .view import Action, Round, Stage, View, read_action

__all__ = [
    "BLIND_NIL",
    "CARDS",
    "DECK",
    "DISCARD",
    "KEEP",
    "LOOK",
    "NIL",
    "PRESETS",
    "SEATS",
    "Action",
    "Auction",
    "Bid",
    "Card",
    "Draw",
    "Game",
    "Hand",
    "Line",
    "Look",
    "Round",
    "Rules",
    "Seat",
    "Sheet",
    "SpadesError",
    "Stage",
    "Suit",
    "Trick",
    "View",
    "read_action",
    "read_cards",
    "score",
]
