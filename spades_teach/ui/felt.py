"""The felt as SVG: four seats, their cards and the trick."""

from collections.abc import Iterator
from functools import cache, lru_cache
from html import escape
from textwrap import wrap
from unicodedata import east_asian_width

from spades_teach.engine import SEATS, Card, Hand, Seat, Suit
from spades_teach.table import Scene

from . import card_art, layout
from .layout import BOTTOM, HEIGHT, WIDTH, Place

GOLD = "#ffd45e"
SIDE_COLOURS = ("#6cb8ff", "#ffa25c", "#d9a6ff", "#8fe0a8")
_CLOTH = "radial-gradient(ellipse at 50% 42%,#23825a,#156243 60%,#0d4630)"
_OUTLINE = 'x="-40" y="-56" width="80" height="112" rx="6"'
_SUIT_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)  # Black and red by turns.


def felt(scene: Scene) -> str:
    pieces = [
        *(piece for seat in SEATS if seat != scene.view.seat for piece in _other_hand(scene, seat)),
        *_swept_trick(scene),
        *(_plate(scene, seat) for seat in SEATS),
        *_trick(scene),
        *_own_hand(scene),
        _bubble(scene),
    ]
    return (
        f'<svg class="sp-felt" viewBox="{-WIDTH // 2} 0 {WIDTH} {HEIGHT}" role="group" '
        f'aria-label="Card table" preserveAspectRatio="xMidYMid slice" text-anchor="middle" '
        f'font-family="system-ui,sans-serif" style="background:{_CLOTH}">'
        "<style>.sp-piece{transform:var(--wide)}</style>"
        '<ellipse cy="210" rx="235" ry="118" fill="none" stroke="#fff" stroke-opacity=".07" '
        f'stroke-width="2"/>{"".join(pieces)}</svg>'
    )


def in_order(hand: Hand) -> list[Card]:
    """A hand as a player would sort it."""
    return sorted(hand, key=lambda card: _SUIT_ORDER.index(card.suit))


def _side(scene: Scene, seat: Seat) -> int:
    """The side of the screen at which a seat sits: the viewer is always at the bottom."""
    return (seat - scene.view.seat) % 4


def piece_at(key: object, place: Place, body: str, kind: str = "", attributes: str = "") -> str:
    style = layout.style(place)
    return f'<g data-key="{key}" class="sp-piece {kind}" style="{style}" {attributes}>{body}</g>'


def ring(colour: str = GOLD) -> str:
    return f'<rect {_OUTLINE} fill="none" stroke="{colour}" stroke-width="5"/>'


@lru_cache(256)
def pill(x: float, y: float, text: str, fill: str, size: int = 11) -> str:
    width, height = round(size * (0.6 * len(text) + 1.1)), size + 4
    return (
        f'<rect x="{x - width / 2:g}" y="{y - height / 2:g}" width="{width}" height="{height}" '
        f'rx="{height / 2:g}" fill="{fill}"/><text x="{x:g}" y="{y + size * 0.35:.1f}" '
        f'font-size="{size}" font-weight="700" fill="#1c1f2a">{text}</text>'
    )


def _held(scene: Scene, seat: Seat) -> int:
    view = scene.view
    return view.tricks_left - any(player == seat for player, _ in view.trick.plays)


def _card(scene: Scene, card: Card, place: Place, seat: Seat) -> str:
    """A card in a hand, which can be clicked if the hand is the screen's to play."""
    view, body, kind, label = scene.view, card_art.face(card), "sp-card", card.name
    mine = seat == view.seat
    if mine and scene.my_turn and not view.bidding and scene.dim:
        if card in view.trick.playable(view.hand, view.may_lead_spades):
            kind, place = "sp-card sp-playable", place.raised(9)
        else:
            kind, label = "sp-card sp-dimmed", f"{label}, cannot be played"
            body += f'<rect {_OUTLINE} fill="#08281b" opacity=".42"/>'
    if card in scene.marked:
        body, place, label = body + ring(), place.raised(12 * mine), f"{label}, marked"
    if not mine or scene.turn is None:
        return piece_at(card, place, body, attributes=f'role="img" aria-label="{label}"')
    clicks = f'role="button" tabindex="0" aria-label="{label}" data-do="{scene.word("play", card)}"'
    body = f'<g class="sp-lift">{body}<rect class="sp-focus" {_OUTLINE} fill="none"/></g>'
    if "playable" in kind:
        clicks += f' data-first data-goes="{layout.style(layout.in_trick(BOTTOM))}"'
    return piece_at(card, place, body, kind, clicks)


def _own_hand(scene: Scene) -> Iterator[str]:
    seat, count = scene.view.seat, _held(scene, scene.view.seat)
    cards = in_order(scene.view.hand)
    for index in range(count):
        place = layout.in_own_hand(index, count)
        if cards:
            yield _card(scene, cards[index], place, seat)
        else:
            yield piece_at(f"back-{seat}-{index}", place, card_art.back())


def _other_hand(scene: Scene, seat: Seat) -> Iterator[str]:
    side, count = _side(scene, seat), _held(scene, seat)
    if scene.open_hands:
        for index, card in enumerate(in_order(scene.open_hands[seat])):
            yield _card(scene, card, layout.in_open_hand(side, index, count), seat)
    else:
        yield _closed_hand(seat, side, count)


@cache
def _closed_hand(seat: Seat, side: int, count: int) -> str:
    backs = []
    for index in range(count):
        place, depth = layout.in_closed_hand(side, index, count), count - 1 - index
        back = card_art.EDGE if depth else card_art.back()
        backs.append(piece_at(f"back-{seat}-{depth}", place, back))
    return "".join(backs)


def _trick(scene: Scene) -> Iterator[str]:
    trick = scene.trick
    for seat, card in trick.plays:
        side, body, kind = _side(scene, seat), card_art.face(card), "sp-played"
        label = f"{scene.names[seat]} played the {card.name}"
        if trick.complete and seat == trick.winner:
            body += ring() + pill(0, 56, "wins", GOLD, 15)
            kind, label = "sp-played sp-winning", f"{label}, which wins"
        across, down = layout.OUTWARD[side]
        attributes = (
            f'role="img" aria-label="{escape(label)}" data-from="{across * 220}px {down * 120}px"'
        )
        yield piece_at(card, layout.in_trick(side), body, kind, attributes)


def _swept_trick(scene: Scene) -> Iterator[str]:
    """The last trick, faded out under its winner's name: this is what makes it slide there."""
    if scene.turn is not None and scene.view.tricks and not scene.resting:
        trick = scene.view.tricks[-1]
        place = layout.PLATES[_side(scene, trick.winner)].scaled(0.35)
        for card in trick.cards:
            yield piece_at(card, place, card_art.face(card), "sp-swept", 'aria-hidden="true"')


def _plate(scene: Scene, seat: Seat) -> str:
    view, name = scene.view, scene.names[seat]
    side, bid, won = _side(scene, seat), view.bids[seat], view.tricks_won[seat]
    if view.bidding:
        waiting = "to bid" if view.auction.yet_to_bid(seat) else "no bid"
        tally = f"bid {bid}" if bid else waiting
    else:
        tally = f"{'bid ' * (not bid.blind)}{bid} · won {won}" if bid else f"won {won}"
    active = seat == view.to_move and not scene.resting
    fill, ink, soft = (GOLD, "#1c1f2a", "#1c1f2a") if active else ("#0b2e21", "#fff", "#d5eadf")
    colour = SIDE_COLOURS[view.rules.side_of(seat)]
    tags = ["dealer"] * (seat == view.dealer and (view.bidding or any(view.bids)))
    if not scene.hidden:
        tags += ["you"] * (side == BOTTOM) + ["partner"] * (seat == view.partner)
    body = (
        f'<rect x="-57" y="-21" width="114" height="43" rx="10" fill="{fill}" '
        f'stroke="{GOLD if active else colour}" stroke-width="1.5"/>'
        f'<text y="-1" font-size="15" font-weight="700" fill="{ink}">{escape(_cut(name))}</text>'
        f'<text y="15" font-size="13" fill="{soft}">{tally}</text>'
    )
    for tag in tags:
        body += pill(32, -25, tag, "#fff") if tag == "dealer" else pill(-30, -25, tag, colour)
    label = escape(", ".join([name, *tags, tally, *["to move"] * active]))
    kind = "sp-seat sp-active" if active else "sp-seat"
    return piece_at(
        f"seat-{seat}", layout.PLATES[side], body, kind, f'role="img" aria-label="{label}"'
    )


@lru_cache(1024)
def _cut(name: str, room: int = 12) -> str:
    """A name short enough for its plate. Chinese characters and emoji take double room."""
    for index, letter in enumerate(name):
        room -= 2 if east_asian_width(letter) in "WF" else 1
        if room < 0:
            return name[: index - 1] + "…"
    return name


def _bubble(scene: Scene) -> str:
    if not scene.remark:
        return ""
    seat, phrase = scene.remark
    lines = wrap(phrase, 28, max_lines=2, placeholder="…") or [""]
    width, height = 20 + 7 * max(map(len, lines)), 12 + 16 * len(lines)
    body = f'<rect x="{-width / 2}" y="-14" width="{width}" height="{height}" rx="12" fill="#fff"/>'
    for row, line in enumerate(lines):
        body += f'<text y="{5 + 16 * row}" font-size="13" fill="#1c1f2a">{escape(line)}</text>'
    return piece_at(f"remark-{seat}", layout.BUBBLES[_side(scene, seat)], body, "sp-remark")
