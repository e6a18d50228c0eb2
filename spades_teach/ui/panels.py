"""What is laid over the felt: the bid pad, the cover, the last trick and the score sheet."""

from html import escape

from spades_teach.engine import LOOK, Bid, View
from spades_teach.engine.scoring import Stakes, contract_stakes, nil_stakes
from spades_teach.table import Scene

from .pictures import trick_svg
from .sheets import score_chart, sheet_html, signed


def button(label: str, word: str, keys: str = "", kind: str = "", extra: str = "") -> str:
    """A button that sends `word` to Python. `label` is HTML, and `keys` press it too."""
    shortcut = keys and f' data-keys="{keys}"'
    return (
        f'<button type="button" class="sp-button {kind}" data-do="{escape(word)}"{shortcut} '
        f"{extra}>{label}</button>"
    )


def panel(scene: Scene) -> str:
    """The one panel that is due, if any."""
    view = scene.view
    if scene.panel == "last" and view.tricks:
        return _last_trick(scene)
    if scene.panel == "scores" and scene.sheets:
        return _scores(scene, f"After round {len(scene.sheets)}", _CLOSE)
    if scene.covered:
        return _cover(scene)
    if view.round_over and not scene.resting:
        return _round_end(scene)
    return _bid_pad(scene) if view.bidding and scene.my_turn else ""


_CLOSE = button("Back to the table", "close", "Escape", "sp-primary", "data-first")


def _box(kind: str, title: str, body: str) -> str:
    return (
        f'<section data-key="{kind}" class="sp-panel {kind}" tabindex="-1" '
        f'aria-label="{escape(title)}">'
        f'<div class="sp-title">{escape(title)}</div>{body}</section>'
    )


def _stakes(view: View, bid: Bid) -> Stakes:
    if bid.nil:
        return nil_stakes(bid)
    return contract_stakes(view.auction.after(view.seat, bid), view.side)


def _bid_pad(scene: Scene) -> str:
    view, buttons = scene.view, []
    for choice in view.legal_actions():
        word = scene.word("play", choice)
        if isinstance(choice, Bid):
            stakes = _stakes(view, choice)
            keys = "" if choice.blind or choice.tricks > 9 else str(choice.tricks)
            label = (
                f"<b>{str(choice).capitalize()}</b>"
                f'<small><span class="sp-gain">{signed(stakes.win)}</span> '
                f'<span class="sp-loss">{signed(stakes.lose)}</span></small>'
            )
            spoken = f'aria-label="Bid {choice}: win {stakes.win} or lose {-stakes.lose}"'
            buttons.append(button(label, word, keys, "sp-bid", spoken))
        else:
            label = "<b>Look</b><small>then bid</small>"
            buttons.append(button(label, word, "", "sp-bid sp-primary", "data-first"))
    title, note = "How many tricks will you take?", "Points won if made, and lost if not."
    if LOOK in view.legal_actions():
        title = "Bid blind, or look at your cards?"
    elif promised := view.contract(view.side):
        note = f"Your partner bid {promised}. Points are for your two bids together."
    return _box("sp-pad", title, f'<div class="sp-bids">{"".join(buttons)}</div><p>{note}</p>')


def _cover(scene: Scene) -> str:
    name = scene.names[scene.view.seat]
    ask = button("Show my cards", scene.word("reveal"), "", "sp-primary", "data-first")
    return _box("sp-cover", f"Pass the screen to {name}", f"<p>No peeking, everyone else.</p>{ask}")


def _last_trick(scene: Scene) -> str:
    trick = scene.view.tricks[-1]
    why = escape(scene.named(f"{trick.winner} won with {trick.best}: {trick.reason}."))
    return _box("sp-last", "Last trick", f"{trick_svg(trick, scene.names)}<p>{why}</p>{_CLOSE}")


def _round_end(scene: Scene) -> str:
    view = scene.view
    if view.winner is None:
        go_on = button("Next round", scene.word("next"), "n", "sp-primary", "data-first")
        return _scores(scene, f"Round {view.round_number}", go_on, chart=False)
    winners = scene.named(view.rules.side_names[view.winner])
    title = "You won!" if view.winner == view.side and not scene.hidden else f"{winners} won"
    again = button("Play again", scene.word("next"), "", "sp-primary")
    return _scores(scene, title, again, kind="sp-scores sp-result")


def _scores(
    scene: Scene, title: str, leave: str, chart: bool = True, kind: str = "sp-scores"
) -> str:
    sheet = scene.sheets[-1]
    verdict = sheet.verdict and f"<p>{escape(scene.named(sheet.verdict))}</p>"
    drawn = score_chart(scene.sheets, scene.names) if chart else ""
    if scene.coached:
        leave = f'<div class="sp-leave">{button("Review", "review", "r")}{leave}</div>'
    return _box(kind, title, verdict + drawn + sheet_html(sheet, scene.names, False) + leave)
