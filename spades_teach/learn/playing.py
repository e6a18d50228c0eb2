"""Questions about tricks: who wins, what may be played, and what to play."""

from spades_teach.engine import NIL, Card, Hand, Rules, Seat, SpadesError, Suit, Trick
from spades_teach.engine.cards import Cards, read_cards
from spades_teach.engine.errors import listed

from .questions import Given, Mark, Question, illegal
from .reminders import house_options
from .seating import RANK_HINT

_FOLLOW = "The first card sets the suit. If you hold that suit, you must play it."
_LEAD = "Look at whether spades are broken, and at what else you hold."


def who_wins(leader: int | str, cards: Cards) -> Question:
    """Pick the winning card of a whole trick.

    >>> print(who_wins("west", "9H AD KH 3H").mark("AD").text)
    North's A♦ cannot win, however high it is: hearts were led, and it is not a heart.
    """
    trick = Trick(leader, cards)
    if not trick.complete:
        raise SpadesError("Give all four cards of the trick, the leader's first.")
    marks = {str(card): _mark_winner(trick, seat, card) for seat, card in trick.plays}
    hint = "Find the card that was led. Only that suit counts"
    hint += ", unless there is a spade." if _has_spade(trick) else "."
    if len({card.suit for card in trick.cards}) == 1:
        hint = RANK_HINT
    return Question(f"{trick.leader} led. Which card wins?", Given(trick=trick), hint, marks)


def _has_spade(trick: Trick) -> bool:
    return any(card.suit == Suit.SPADES for card in trick.cards)


def _mark_winner(trick: Trick, seat: Seat, card: Card) -> Mark:
    assert trick.best is not None and trick.led is not None
    whose = f"{seat}'s {card}"
    if card == trick.best:
        return Mark("right", f"{whose} wins: {trick.reason}.", shown=trick)
    if card.suit == trick.best.suit:
        return Mark("wrong", f"{whose} is beaten by a higher {card.suit.singular}.", "rank")
    if card.suit == trick.led:
        text = f"{whose} follows suit, but somebody cut with a spade, and spades are trumps."
        return Mark("wrong", text, "missed-trump")
    text = f"{trick.led} were led, and it is not a {trick.led.singular}."
    return Mark("wrong", f"{whose} cannot win, however high it is: {text}", "off-suit")


def south_to_play(hand: Cards, played: Cards, broken: bool, rules: Rules) -> Given:
    """South to play, after the cards `played` by the seats before."""
    held, before = Hand(hand), read_cards(played)
    if not held or len(before) > 3:
        raise SpadesError("Give South at least one card, and at most three cards already played.")
    read_cards([*held, *before])  # Refuses a card that is in both.
    trick = Trick((Seat.SOUTH - len(before)) % 4, before)
    if before:
        return Given(rules, trick=trick, hand=tuple(held))
    note = "A spade has been played already." if broken else "Nobody has played a spade yet."
    options = tuple({"break_spades"} & {*house_options(rules)})
    return Given(rules, options, note, trick=trick, hand=tuple(held))


def _why_allowed(trick: Trick, hand: Hand, card: Card, rules: Rules, broken: bool) -> str:
    if trick.led is not None:
        if card.suit == trick.led:
            return f"{trick.led.name.title()} were led, and any {trick.led.singular} follows suit."
        return f"You have no {trick.led}, so you may play any card."
    if not rules.break_spades:
        return "At this table spades may be led at any time."
    if broken:
        return "Spades are broken, so you may lead any card."
    if card.suit == Suit.SPADES:
        return "Spades are not broken, but you hold nothing else, so you may lead one."
    return "Spades are not broken, so you may lead any card but a spade."


def which_to_play(
    hand: Cards,
    played: Cards = (),
    goal: str = "obey",
    *,
    broken: bool = False,
    rules: Rules | str | None = None,
) -> Question:
    """Play one of South's cards. The `goal` is to "obey" the rules, "win", "duck" or keep a "nil".

    >>> question = which_to_play("KH 4H AS", played="9H 2H JH", goal="win")
    >>> {choice: question.mark(choice).verdict for choice in question.choices}
    {'A♠': 'illegal', 'K♥': 'right', '4♥': 'unwise'}
    """
    prompts = {
        "obey": "Your turn. Play any card that the rules allow.",
        "win": "You play last. Play a card that wins the trick.",
        "duck": "Your side has made its contract. Play a card that avoids a bag.",
        "nil": "You bid nil, and you play last. Keep your nil safe.",
    }
    if goal not in prompts:
        raise SpadesError(f"The goal must be {listed(map(repr, prompts))}, not {goal!r}.")
    given = south_to_play(hand, played, broken, Rules.of(rules))
    trick, held = given.trick, Hand(given.hand)
    assert trick is not None
    if goal != "obey" and len(trick.cards) != 3:
        raise SpadesError(f"To {goal}, South plays last: give the three cards already played.")
    marks = {}
    for card in held:
        if refusal := trick.refusal(card, held, broken or not given.rules.break_spades):
            marks[str(card)] = illegal(refusal)
        elif goal == "obey":
            why = _why_allowed(trick, held, card, given.rules, broken)
            marks[str(card)] = Mark("right", why, shown=trick.after(card))
        else:
            marks[str(card)] = _mark_outcome(trick.after(card), goal)
    if not any(mark.right for mark in marks.values()):
        raise SpadesError("No card that South may play does that. Change the hand.", "no-answer")
    if goal == "nil":
        given = Given(trick=trick, hand=tuple(held), bids=(None, None, NIL, None))
    hint = _FOLLOW if trick.cards else _LEAD
    if goal != "obey":
        aim = "a higher" if goal == "win" else "a lower"
        hint = f"{trick.best} is winning so far. Play {aim} card of the suit led."
        if trick.led is not None and not held.suit(trick.led):
            hint = f"You have no {trick.led}, so any card is allowed. Only a spade can win."
    return Question(prompts[goal], given, hint, marks)


def _mark_outcome(trick: Trick, goal: str) -> Mark:
    yours = trick.winner == Seat.SOUTH
    taker = "You take" if yours else f"{trick.winner} takes"
    story = f"{taker} the trick with {trick.best}: {trick.reason}."
    if goal == "duck" and trick.winner == Seat.NORTH:
        return Mark("unwise", f"{story} Your partner's bag is yours too.", "took-trick", trick)
    if yours == (goal == "win"):
        return Mark("right", story, shown=trick)
    if yours:
        cost = "Your nil has failed." if goal == "nil" else "That is a bag."
        return Mark("unwise", f"{story} {cost}", "took-trick", trick)
    off_suit = trick.cards[-1].suit not in (trick.led, Suit.SPADES)
    return Mark("unwise", story, "off-suit" if off_suit else "too-low", trick)


def which_are_allowed(
    hand: Cards, played: Cards = (), *, broken: bool = False, rules: Rules | str | None = None
) -> Question:
    """Pick the whole set of cards that South may play. The others obey a mistaken rule."""
    given = south_to_play(hand, played, broken, Rules.of(rules))
    trick, held, rules = given.trick, Hand(given.hand), given.rules
    assert trick is not None
    free = broken or not rules.break_spades
    allowed, spades = trick.playable(held, free), held.suit(Suit.SPADES)
    why = _why_allowed(trick, held, allowed[0], rules, broken)
    not_spades = Hand.of(held.mask & ~spades.mask)
    beliefs = [
        (held, "", ""),
        (Hand.of(allowed.mask | spades.mask), "", ""),
        (spades, "must-cut", "You never have to play a spade just because you can."),
        (not_spades, "break-spades", "You have left out the spades."),
        (
            Hand(card for card in allowed if trick.taken_by(card)),
            "must-win",
            "You never have to try to win.",
        ),
    ]
    marks = {allowed: Mark("right", why)}
    for cards, slip, text in beliefs:
        refusals = (trick.refusal(card, held, free) for card in cards)
        refusal = next(filter(None, refusals), None)
        if cards and cards not in marks:
            marks[cards] = illegal(refusal) if refusal else Mark("wrong", f"{text} {why}", slip)
    return Question(
        f"Which cards may you {'play' if trick.cards else 'lead'}?",
        given,
        _FOLLOW if trick.cards else _LEAD,
        {
            "Any of them" if cards == held else f"Only {cards}": marks[cards]
            for cards in sorted(marks, key=lambda cards: (len(cards), cards.mask))
        },
    )
