"""A short code that carries a deal, or a round with its play, through chat or e-mail.

Everything is a run of small choices, packed as the digits of one large number. The tables here
are part of the format. Add only to the ends of OPTIONS and WORDS, and change no other.
"""

import re
from binascii import crc32
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from spades_teach.engine import Card, Game, Hand, Rules, SpadesError, Stage
from spades_teach.engine.errors import counted, quoted, tidy

VERSION = 1
LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"  # Crockford's base 32: no i, l, o or u to mistake.
OPTIONS = (
    *("sides", "win_at", "lose_at", "max_rounds", "max_bid", "minimum_bid", "table_cap"),
    *("break_spades", "set_penalty", "bag_value", "bag_limit", "bag_penalty", "failed_nil_tricks"),
    *("blind_nil", "blind_six", "blind_seven", "ten_for_200", "moon", "players", "jokers"),
    *("bidding", "nil_pass", "low_club", "first_hand_bids_itself", "double_stakes"),
    "two_sets_lose",
)
WORDS = (
    *("True", "False", "None", "solo", "help", "ignore", "always", "whiz", "mirror", "suicide"),
    *("joker-joker-ace", "joker-joker-deuce", "joker-joker-deuce-deuce", "blind nil", "any nil"),
)
CALLS = (*map(str, range(1, 14)), "nil", "blind nil", "blind 6", "blind 7", "look")
CALLS_OF_THREE = (*CALLS, "14", "15", "16", "17")
DRAWS = ("keep", "discard")

Digits = Iterator[tuple[int, int]]  # Each is a choice, and how many there were to choose from.


def share_code(game: Game) -> str:
    """The code of the round in play, as far as it has gone. Share `game.rewind()` for the deal.

    >>> code = share_code(Game(seed=7))
    >>> code
    'SPADES1-...'
    >>> read_code(f"Try this one: {code.lower()}!").hands == Game(seed=7).hands
    True
    """
    if not isinstance(game, Game):
        raise SpadesError(f"Only a Game has a share code, not {quoted(game)}.")
    number = 0
    for digit, base in reversed(list(_digits(game))):
        number = number * base + digit
    body = _spell(number, (number.bit_length() + 4) // 5)
    text = _spell(len(body), 2) + body + _checksum(body)
    return "-".join([f"spades{VERSION}", *re.findall(".{1,5}", text)]).upper()


def read_code(text: str) -> Game:
    """The round that a code carries, as the first of a new game. Words around it are ignored."""
    found = re.search(r"spades(\d{1,3})\W(.*)", tidy(text))
    if not found:
        raise SpadesError(f"{quoted(text)} has no share code in it. A code begins SPADES1-.")
    if int(found[1]) > VERSION:
        raise _too_new()
    letters = re.sub("[^0-9a-z]", "", found[2]).translate(str.maketrans("oilu", "011v"))
    length = _number(letters[:2])
    body, check = letters[2 : 2 + length], letters[2 + length : 6 + length]
    if (short := length + 6 - len(letters)) > 0:
        raise SpadesError(f"That code is {counted(short, 'character')} short. Copy all of it.")
    if check != _checksum(body):
        raise SpadesError("That code has a wrong character in it. Copy it again.")
    return _game(_Reader(_number(body)))


def _digits(game: Game) -> Digits:
    rules, usual = game.rules.options, Rules().options
    if rules["max_rounds"]:  # The shared round becomes round 1, with as many still to come.
        rules["max_rounds"] = max(1, rules["max_rounds"] - game.round_number + 1)
    rules["first_hand_bids_itself"] = game.auction.bids_itself
    for option, value in rules.items():
        if value != usual[option]:
            yield from _counts([OPTIONS.index(option) + 1])
            yield int(type(value) is int), 2
            yield from _counts([_folded(value) if type(value) is int else WORDS.index(str(value))])
    yield from _counts([0, *map(_folded, game.start_totals), *game.start_bags])
    yield from _counts(game.start_sets if game.rules.two_sets_lose else ())
    seats, deck = game.rules.seats, _by_id(game.rules.deck)
    yield game.dealer, len(seats)
    if len(seats) == 2:
        yield from _counts([len(game.stock) // 4])
    for card in game.stock:
        yield deck.index(card), len(deck)
        deck.remove(card)
    for card in () if game.stock else deck:
        yield next((seat for seat in seats if card in game.dealt[seat]), len(seats)), len(seats) + 1
    yield from _counts([len(game.actions)])
    now = game.rewind()
    for action in game.actions:
        choices = _choices(now)
        yield choices.index(action if isinstance(action, Card) else str(action)), len(choices)
        now = now.play(action)


class _Reader:
    def __init__(self, number: int) -> None:
        self.left = number

    def digit(self, base: int) -> int:
        self.left, digit = divmod(self.left, base)
        return digit

    def count(self) -> int:
        count, place = 0, 1
        while digit := self.digit(17):
            count, place = count + digit * place, place * 16
        return count

    def signed(self) -> int:
        half, negative = divmod(self.count(), 2)
        return -half if negative else half

    def entry(self, table: tuple[str, ...], place: int) -> str:
        if place >= len(table):
            raise _too_new()
        return table[place]


def _game(reader: _Reader) -> Game:
    options: dict[str, Any] = {}
    while place := reader.count():
        option = reader.entry(OPTIONS, place - 1)
        options[option] = (
            reader.signed() if reader.digit(2) else reader.entry(WORDS, reader.count())
        )
    rules = Rules(**options)
    start: dict[str, Any] = {
        "totals": [reader.signed() for _ in rules.teams],
        "bags": [reader.count() for _ in rules.teams],
        "sets": [reader.count() if rules.two_sets_lose else 0 for _ in rules.teams],
        "dealer": reader.digit(rules.players),
    }
    game = Game(rules, **start, **_cards(reader, rules))
    for _ in range(reader.count()):
        if game.round_over:
            raise SpadesError("That code has more actions than a round has room for.")
        choices = _choices(game)
        game = game.play(choices[reader.digit(len(choices))])
    return game


def _cards(reader: _Reader, rules: Rules) -> dict[str, Any]:
    """The hands, or the stock. They give the seed, so everyone meets the same later rounds."""
    deck = _by_id(rules.deck)
    if rules.players == 2 and (size := min(reader.count(), rules.cards)):
        stock = [deck.pop(reader.digit(len(deck))) for _ in range(4 * size)]
        return {"stock": stock, "cards": size, "seed": Hand(stock[::2]).mask}
    holders = {card: reader.digit(rules.players + 1) for card in deck}
    hands = [Hand(card for card in deck if holders[card] == seat) for seat in rules.seats]
    return {"hands": hands, "seed": hands[0].mask}


def _choices(game: Game) -> Sequence[Card | str]:
    """What the seat to move might do, legal or not, so that no code depends on a rule."""
    if game.stage is Stage.DRAW:
        return DRAWS
    if game.stage is Stage.BID:
        return CALLS_OF_THREE if game.rules.players == 3 else CALLS
    return _by_id(game.hands[game.to_move or 0])


def _by_id(cards: Hand) -> list[Card]:
    return sorted(cards, key=lambda card: card.id)


def _counts(counts: Iterable[int]) -> Digits:
    """Numbers of any size: digits worth 1 to 16, lowest first, and a 0 to end each."""
    for count in counts:
        while count:
            count, digit = divmod(count - 1, 16)
            yield digit + 1, 17
        yield 0, 17


def _folded(number: int) -> int:
    return 2 * abs(number) + (number < 0)


def _spell(number: int, length: int) -> str:
    return "".join(LETTERS[number >> 5 * place & 31] for place in range(length))


def _number(letters: str) -> int:
    return sum(LETTERS.index(letter) << 5 * place for place, letter in enumerate(letters))


def _checksum(body: str) -> str:
    return _spell(crc32(body.encode()), 4)


def _too_new() -> SpadesError:
    return SpadesError(
        "That code is from a newer spades-teach. Update to open it.", "newer-version"
    )
