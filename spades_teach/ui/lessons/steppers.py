"""A deal and some tricks, shown one step at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from spades_teach.engine import Card, Game, Rules, Seat, Suit, read_cards
from spades_teach.engine.cards import Cards
from spades_teach.engine.deal import shuffled
from spades_teach.learn.puzzles import ready_to_play
from spades_teach.ui import card_art
from spades_teach.ui.felt import in_order
from spades_teach.ui.layout import Spot
from spades_teach.ui.panels import button
from spades_teach.ui.pictures import still

from . import mat
from .open_table import open_felt, staged, trick_result
from .pages import Pages


@dataclass(frozen=True)
class _Step:
    """A place in a row of pictures, each with its caption."""

    frames: tuple[tuple[str, str], ...] = field(hash=False)
    width: int
    place: int = 0

    def after(self, word: str) -> "_Step":
        return replace(self, place=(self.place + (-1 if word == "back" else 1)) % len(self.frames))

    def still(self) -> str:
        return still(*self.frames[0], self.width)

    def markup(self) -> str:
        last = self.place == len(self.frames) - 1
        buttons = button("Back", "back", extra="data-repeat") if self.place else ""
        label, kind = ("Start again", "") if last else ("Next", "sp-primary")
        buttons += button(label, "next", "n", kind, 'data-key="next"' + " data-repeat" * (not last))
        return staged(*self.frames[self.place], buttons)


class DealSteps(Pages):
    """The deal that a seed gives, from the shuffled deck to South's sorted hand.

    >>> DealSteps(dealer="east")
    DealSteps(dealer='east', seed=1)
    """

    def __init__(self, dealer: int | str = "west", seed: int = 1) -> None:
        self.game = Game(seed=seed, dealer=dealer)
        super().__init__(_Step(tuple(_deal_frames(self.game)), mat.WIDTH))

    def __repr__(self) -> str:
        return f"DealSteps(dealer={self.game.dealer.name.lower()!r}, seed={self.game.seed})"


def _deal_frames(game: Game) -> Iterator[tuple[str, str]]:
    deck, dealer, first = shuffled(game.seed), game.dealer, game.dealer.left
    mine = [card for card in deck if card in game.hands[Seat.SOUTH]]

    def picture(dealt: int, held: list[Card]) -> str:
        pieces = mat.seats(dealer)
        for place, card in enumerate(deck):
            lap, turn = divmod(place, 4)
            spot = Spot(place / 16 - 2, mat.MIDDLE - place / 16, 0.42)
            if place < dealt:
                spot = mat.before(first.clockwise[turn], 74, 62, 0.42)
                spot = spot._replace(x=spot.x + 2.2 * (lap - (dealt - 1) // 4 / 2))
            if card not in held:
                pieces.append(mat.piece(f"card-{place}", spot, card_art.back()))
        pieces += mat.hand_cards(held, mat.TABLE_HEIGHT)
        return mat.mat(pieces, mat.TABLE_HEIGHT + mat.HAND_HEIGHT)

    yield picture(0, []), f"{dealer} is the dealer, and has shuffled all {len(deck)} cards."
    yield picture(1, []), f"The first card goes face down to {first}, on the dealer's left."
    yield picture(2, []), f"The deal goes clockwise, so {first.left} is next."
    yield picture(4, []), f"Then {first.left.left}, and last of all {dealer}, the dealer."
    yield picture(8, []), "Round again, one card at a time."
    yield picture(len(deck), []), f"And so on, until everyone has {len(mine)} cards."
    yield picture(len(deck), mine), "Pick up yours. This is your hand, and nobody else may see it."
    yield picture(len(deck), in_order(game.hands[2])), "Sort it by suit, high cards first. Ready!"


class TrickSteps(Pages):
    """Some `cards` played one at a time, with all four `hands` face up and each card explained.

    >>> TrickSteps(["KH", "2S", "AH", "9C"], "KH 2S AH 9C", leader="north")
    TrickSteps('K♥ 2♠ A♥ 9♣')
    """

    def __init__(
        self,
        hands: Iterable[Cards],
        cards: Cards,
        leader: int | str = "west",
        rules: Rules | str | None = None,
    ) -> None:
        self.cards = read_cards(cards)
        frames = _trick_frames(ready_to_play(hands, leader, rules), self.cards)
        super().__init__(_Step(tuple(frames), 620))

    def __repr__(self) -> str:
        return f"TrickSteps('{' '.join(map(str, self.cards))}')"


def _trick_frames(game: Game, cards: tuple[Card, ...]) -> Iterator[tuple[str, str]]:
    yield open_felt(game, False), f"Every hand is face up. {game.to_move} will lead. Press Next."
    for card in cards:
        before, game = game, game.play(card)
        caption, over = _played(before, card), not game.trick.cards
        yield open_felt(game, over), f"{caption} {trick_result(game)}" if over else caption


def _played(game: Game, card: Card) -> str:
    """What a card does, told from the game before it is played."""
    seat, trick = game.to_move, game.trick
    if trick.led is None:
        won = " won the last trick, and so" if game.tricks else ""
        return f"{seat}{won} leads {card}. Everyone must play a {card.suit.singular} if they can."
    if card.suit == trick.led:
        ahead = "and is ahead" if trick.taken_by(card) else f"but {trick.best} is still ahead"
        return f"{seat} follows suit with {card}{f', {ahead}' * (len(trick.cards) < 3)}."
    if card.suit != Suit.SPADES:
        return f"{seat} has no {trick.led}, and throws away {card}. It cannot win."
    broken = "" if game.may_lead_spades else " Spades are now broken."
    return f"{seat} has no {trick.led}, and cuts with {card}.{broken}"
