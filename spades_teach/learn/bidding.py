"""Questions about the bidding: what to bid, and what may be bid."""

from collections.abc import Iterable
from dataclasses import replace

from spades_teach.bots import count_winners
from spades_teach.bots.counting import nil_danger
from spades_teach.bots.normal import NIL_DANGER
from spades_teach.engine import BLIND_NIL, LOOK, Auction, Bid, Game, Hand, Rules, Seat, SpadesError
from spades_teach.engine.bids import BIDS
from spades_teach.engine.cards import Cards
from spades_teach.engine.errors import counted

from .questions import Given, Mark, Question, illegal
from .reminders import house_options, reminder, slip_name

Said = Iterable[Bid | int | str]
_LIMITS = ("sides", "max_bid", "minimum_bid", "table_cap", "moon")


def south_to_bid(before: Said, rules: Rules | str | None, totals: Iterable[int] | None) -> Auction:
    """The bidding after the seats before South have said these bids."""
    bids = [Bid(bid) for bid in before]
    if len(bids) > 3:
        raise SpadesError("At most three players bid before South.")
    game = Game(rules, seed=0, dealer=(Seat.SOUTH - len(bids) - 1) % 4, totals=totals)
    for bid in bids:
        game = game.play(LOOK) if LOOK in game.legal_actions() and not bid.blind else game
        game = game.play(bid)
    if not game.bidding or game.to_move != Seat.SOUTH:
        raise SpadesError("After those bids it is not South's turn to bid.")
    return game.auction


def _full_hand(hand: Cards) -> Hand:
    if len(held := Hand(hand)) != 13:
        raise SpadesError(f"Give a whole hand of 13 cards, not {len(held)}.")
    return held


def what_bid(hand: Cards) -> Question:
    """Bid a hand. A bid within one trick of the bot's count of winners is right.

    >>> what_bid("AS 9S 5S 2S KH 7H 3H QD 8D 4D KC 6C 2C").answers
    ('4', '5')
    """
    held = _full_hand(hand)
    count, marks = count_winners(held), {}
    for bid in BIDS[1 : max(10, count.bid + 1) + 1]:
        if abs(bid.tricks - count.total) <= 1:
            marks[str(bid)] = Mark("right", f"That is within one trick of this count.\n{count}")
        elif bid.tricks > count.total:
            text = "You would probably fall short. Count only the cards that should win."
            marks[str(bid)] = Mark("unwise", text, "overbid")
        else:
            text = "This hand should take more. Count the high cards, then the long spades."
            marks[str(bid)] = Mark("unwise", text, "underbid")
    hint = "Count each ace, each king with a low card beside it, and each spade past the third."
    return Question("What would you bid?", Given(hand=tuple(held)), hint, marks)


def nil_or_not(hand: Cards) -> Question:
    """Say whether a hand is safe enough for nil, as the bot judges it."""
    held = _full_hand(hand)
    suits = [held.suit(each.suit) for each in count_winners(held).suits]
    worst = max(suits, key=lambda cards: nil_danger(cards.mask))
    if nil_danger(held.mask) <= NIL_DANGER:
        why = "Your spades are few and low, and you can duck in every suit."
        marks = {"Nil": Mark("right", why), "A number": Mark("unwise", why, "missed-nil")}
    else:
        why = f"Look at {worst}: you may well be forced to take a trick in {worst[0].suit}."
        marks = {"Nil": Mark("unwise", why, "risky-nil"), "A number": Mark("right", why)}
    hint = "Nil needs low cards in every suit, at most three spades, and no high spade."
    return Question("Would you bid nil, or a number?", Given(hand=tuple(held)), hint, marks)


def what_contract(bids: Iterable[Bid | int | str]) -> Question:
    """Add up South's side's contract from the bids of North, East, South and West."""
    game = Game(seed=0)
    for bid in bids:
        game = game.play(bid)
    if game.bidding:
        raise SpadesError("Give four bids, for North, East, South and West.")
    north, _, south, _ = (bid.tricks if bid else 0 for bid in game.bids)
    ours, theirs = game.contract(0), game.contract(1)
    marks = {
        ours + theirs: Mark("wrong", "That is all four bids. Add only your side's.", "whole-table"),
        theirs: Mark("wrong", "That is East-West's contract. Your partner is North.", "other-side"),
        north: Mark("wrong", "That is North's bid alone. Add your own.", "one-bid"),
        south: Mark("wrong", "That is your bid alone. Add your partner's.", "one-bid"),
        ours: Mark("right", f"{north} + {south} = {ours}, and either of you may take the tricks."),
    }
    return Question(
        "How many tricks must your side take?",
        Given(bids=game.bids),
        "You sit South, and North is your partner.",
        {str(number): marks[number] for number in sorted(marks)},
    )


def bid_limit(
    before: Said = (), rules: Rules | str | None = None, *, lowest: bool = False
) -> Question:
    """Pick the highest, or the lowest, bid that South may make after the bids `before`."""
    auction = south_to_bid(before, rules, None)
    rules, end = auction.rules, "lowest" if lowest else "highest"
    options = tuple(option for option in house_options(rules) if option in _LIMITS)
    allowed = [bid for bid in BIDS if not auction.refusal(Seat.SOUTH, bid)]
    limit, marks = allowed[0 if lowest else -1], {}
    past = BIDS[: limit.tricks][::-1] if lowest else BIDS[limit.tricks + 1 :]
    why = auction.refusal(Seat.SOUTH, past[0]) if past else None
    for bid in BIDS:
        if refusal := auction.refusal(Seat.SOUTH, bid):
            marks[str(bid)] = illegal(refusal)
        elif bid == limit and bid.tricks > rules.max_bid:
            marks[str(bid)] = Mark("right", "That brings your side to the moon, so it is allowed.")
        elif bid == limit:
            marks[str(bid)] = Mark("right", str(why or "Nothing forbids it."))
        else:
            text = f"You may bid {bid}, but it is not the {end} bid allowed."
            marks[str(bid)] = Mark("wrong", text, "not-the-limit")
    return Question(
        f"What is the {end} bid that the rules allow you?",
        Given(rules, options, bids=auction.bids if any(auction.bids) else None),
        "A round has 13 tricks. Look at what has been bid already, and by whom.",
        marks,
    )


def may_go_blind(totals: Iterable[int], rules: Rules | str | None = "classic") -> Question:
    """Say whether South may bid blind nil at these totals."""
    auction = south_to_bid((), rules, totals)
    rules, scores = auction.rules, auction.totals or ()
    behind = max(scores) - scores[rules.side_of(Seat.SOUTH)]
    if refusal := auction.refusal(Seat.SOUTH, BLIND_NIL):
        marks = {"Yes": illegal(refusal), "No": Mark("right", str(refusal))}
    else:
        why = f"You are {counted(behind, 'point') if behind else 'not'} behind."
        right = Mark("right", f"{reminder(rules, 'blind_nil')} {why}")
        marks = {"Yes": right, "No": replace(right, verdict="wrong", slip=slip_name("blind_nil"))}
    return Question(
        "Your cards are still face down. May you bid blind nil?",
        Given(rules, ("blind_nil",), totals=scores),
        "Take your side's total from the leaders' total. Mind any minus sign.",
        marks,
    )
