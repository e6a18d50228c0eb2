"""The open facts of the card play, as a few integers that a search can copy cheaply."""

from typing import NamedTuple

from spades_teach.engine import Round
from spades_teach.engine.tricks import NOT_LED, SUIT_OF, TRUMPS, beats, playable

from .masks import ALL_CARDS, distinct, highest, lowest


class Position(NamedTuple):
    """A moment in the play. It holds nobody's cards, so a seat's hand is `dealt & live`."""

    live: int  # The cards not yet played.
    left: int  # The tricks still to be won, this one included.
    seat: int  # Who plays next,
    turn: int  # and how many have played to this trick.
    led: int
    best: int
    winner: int
    won: int  # Four bits a seat: its tricks.
    voids: int  # Four bits a seat: the suits that it has failed to follow.
    may_lead_spades: bool


def opening(leader: int, cards: int, may_lead_spades: bool) -> Position:
    return Position(ALL_CARDS, cards, leader, 0, NOT_LED, 0, leader, 0, 0, may_lead_spades)


def legal(hand: int, at: Position) -> int:
    return playable(hand, at.led, at.may_lead_spades, False)


def choices(hand: int, at: Position) -> int:
    """The legal cards that really differ."""
    return distinct(legal(hand, at), at.live & ~hand | (1 << at.best if at.turn else 0))


def standing_for(card: int, hand: int, at: Position) -> int:
    """The one of the `choices` that is as good as a legal card."""
    return highest(choices(hand, at) & (2 << card) - 1)


def takes(card: int, at: Position) -> bool:
    """Whether a card played now would be ahead."""
    return at.turn == 0 or beats(card, at.best, False)


def cards_ahead(cards: int, at: Position) -> int:
    """Those of some cards that would be ahead."""
    ahead = 0
    while cards:
        ahead |= takes(lowest(cards), at) << lowest(cards)
        cards &= cards - 1
    return ahead


def after(at: Position, card: int) -> Position:
    live, left, seat, turn, led, best, winner, won, voids, free = at
    suit = SUIT_OF[card]
    if takes(card, at):
        best, winner = card, seat
    if turn == 0:
        led = suit
    elif suit != led:
        voids |= 1 << 4 * seat + led
    live, free = live ^ 1 << card, free or suit == TRUMPS
    if turn < 3:
        return Position(live, left, seat + 1 & 3, turn + 1, led, best, winner, won, voids, free)
    won += 1 << 4 * winner
    return Position(live, left - 1, winner, 0, NOT_LED, 0, winner, won, voids, free)


def tricks_of(won: int, seat: int) -> int:
    return won >> 4 * seat & 15


def is_void(at: Position, seat: int, suit: int) -> bool:
    return at.voids >> 4 * seat + suit & 1 == 1


def cards_played(now: Round) -> list[int]:
    return [card.id for trick in (*now.tricks, now.trick) for card in trick.cards]


def opening_of(now: Round) -> Position:
    return opening(int(now.dealer.left), now.auction.cards, not now.rules.break_spades)


def position_of(now: Round) -> Position:
    """Where a game or a view stands."""
    at = opening_of(now)
    for card in cards_played(now):
        at = after(at, card)
    return at
