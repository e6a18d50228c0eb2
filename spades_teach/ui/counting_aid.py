"""The counting aid: what a player with a perfect memory would know, from public cards alone."""

from html import escape

from spades_teach.engine import DECK, SEATS, Round, Suit
from spades_teach.engine.errors import listed
from spades_teach.table.names import Names, named

_LOWEST_HIGH_CARD = 10


def counting_aid(table: Round, names: Names) -> str:
    played, voids, suits = table.played, [table.voids(seat) for seat in SEATS], []
    for suit in reversed(Suit):
        high = [card for card in DECK[::-1] if card.suit == suit and card.rank >= _LOWEST_HIGH_CARD]
        marks = "".join(
            f"<s>{card.index}</s>" if card in played else f"<b>{card.index}</b>" for card in high
        )
        gone = listed([card.name for card in high if card in played] or ["no high card"], "and")
        out = [names[seat] for seat in SEATS if suit in voids[seat]]
        note = f"{len(played.suit(suit))} played" + (f" · out: {', '.join(out)}" if out else "")
        suits.append(
            f'<div><span role="img" aria-label="{suit}: {gone} gone">'
            f'<i class="sp-sign-{suit}">{suit.sign}\ufe0e</i>{marks}</span>'
            f"<small>{escape(note)}</small></div>"
        )
    return (
        f'<section data-key="aid" class="sp-aid" aria-label="Cards gone">{"".join(suits)}'
        f"<p>{escape(named(_first_spade(table), names))}</p></section>"
    )


def _first_spade(table: Round) -> str:
    for number, trick in enumerate((*table.tricks, table.trick), start=1):
        for seat, card in trick.plays:
            if card.suit == Suit.SPADES:
                return f"{seat} broke spades with {card} in trick {number}."
    return "No spade has been played yet."
