"""Any `Rules` in plain words: in full for help and print, and in brief before a deal."""

from collections.abc import Iterator
from html import escape

from spades_teach.engine import Rules, scoring
from spades_teach.engine.errors import counted, listed

from .sheets import number


def describe(rules: Rules) -> dict[str, list[str]]:
    """The whole game, as sentences under headings."""
    return {
        "The deal": [
            _sides(rules),
            "Each player gets 13 cards, and aces are high. The player on the dealer's left bids "
            "first and leads first. The deal moves one seat left after each round.",
        ],
        "Bidding": list(_bidding(rules)),
        "Play": [
            "Follow the suit led if you can. If you cannot, play any card.",
            "The highest spade wins the trick, or else the highest card of the suit led. "
            "The winner leads next.",
            "Nobody leads a spade until one has been played, unless they hold nothing else."
            if rules.break_spades
            else "Spades may be led at any time.",
        ],
        "Scoring": list(_scoring(rules)),
        "Winning": [
            _ending(rules),
            "The highest total then wins. A tie for highest plays another round.",
        ],
    }


def summary(rules: Rules) -> list[str]:
    """What sets these rules apart, in a few sentences."""
    extras = {
        "blind nil": rules.blind_nil == "always",
        f"blind nil when {rules.blind_nil} behind": isinstance(rules.blind_nil, int),
        "blind 6": rules.blind_six,
        "blind 7": rules.blind_seven,
        f"10 for {scoring.TEN_POINTS}": rules.ten_for_200,
        "the moon": rules.moon,
    }
    sentences = [_sides(rules), _ending(rules), *_limits(rules)]
    sentences.append(f"Special bids: {listed(['nil', *filter(extras.get, extras)], 'and')}.")
    if rules.minimum_bid and rules.sides == "solo":
        sentences[-1] = "Nobody may bid nil."
    sentences.append(_bags(rules))
    sentences += ["Spades may be led at any time."] * (not rules.break_spades)
    sentences += ["Being set costs nothing."] * (not rules.set_penalty)
    return sentences + [_failed_nil(rules)] * (rules.failed_nil_tricks != "bags")


def rules_html(rules: Rules) -> str:
    sections = (
        f"<dt><b>{heading}</b></dt><dd>{escape(' '.join(sentences))}</dd>"
        for heading, sentences in describe(rules).items()
    )
    return f'<dl class="sp-rules">{"".join(sections)}</dl>'


def _sides(rules: Rules) -> str:
    if rules.sides == "solo":
        return "Everyone plays for themselves."
    return "You and the player opposite are partners."


def _limits(rules: Rules) -> Iterator[str]:
    if rules.max_bid < 13:
        yield f"The highest bid is {rules.max_bid}{', apart from the moon' * rules.moon}."
    if rules.minimum_bid:
        who = "Each player" if rules.sides == "solo" else "Each side"
        yield f"{who} must bid at least {rules.minimum_bid}."
    if rules.table_cap:
        yield "The four bids together may not pass 13."


def _bidding(rules: Rules) -> Iterator[str]:
    yield "Each player bids once: the number of tricks they expect to take. A bid of none is nil."
    if rules.sides == "partners":
        yield "Partners' bids add up to their contract, which may not pass 13."
    yield from _limits(rules)
    if rules.blind_nil == "always":
        yield "Before looking at your cards, you may bid blind nil."
    elif rules.blind_nil != "never":
        yield (
            f"When you are {rules.blind_nil} or more points behind the leader, "
            "you may bid blind nil before looking at your cards."
        )
    if blinds := _blinds(rules):
        yield (
            f"A side's first bidder may call {listed(f'blind {tricks}' for tricks in blinds)} "
            "unseen. That is the whole contract, and the partner does not bid."
        )


def _scoring(rules: Rules) -> Iterator[str]:
    loss = f"lose {rules.set_penalty} for each trick bid" if rules.set_penalty else "score nothing"
    yield (
        f"Make your contract and score {scoring.TRICK_POINTS} points for each trick bid. "
        f"Fall short and you are set: {loss}."
    )
    yield f"Each extra trick is a bag. {_bags(rules)}"
    yield f"Nil wins {scoring.NIL_POINTS} with no tricks, and loses {scoring.NIL_POINTS} with any."
    if rules.blind_nil != "never":
        yield f"Blind nil wins or loses {scoring.BLIND_NIL_POINTS}."
    yield _failed_nil(rules)
    for tricks in _blinds(rules):
        yield f"Blind {tricks} pays {scoring.BLIND_TRICK_POINTS * tricks} when made."
    if rules.ten_for_200:
        yield f"A contract of exactly 10 pays {scoring.TEN_POINTS} when made."
    if rules.moon:
        yield (
            f"A contract of 13 is the moon. Made, it scores {scoring.MOON_POINTS} and wins the "
            f"game. Missed, it loses {scoring.MOON_PENALTY}."
        )


def _blinds(rules: Rules) -> list[int]:
    return [6] * rules.blind_six + [7] * rules.blind_seven


def _bags(rules: Rules) -> str:
    worth = {1: "scores 1 point", 0: "scores nothing", -1: "costs 1 point"}[rules.bag_value]
    if not rules.bag_penalty:
        return f"A bag {worth}."
    return (
        f"A bag {worth}, and reaching {counted(rules.bag_limit, 'bag')} costs {rules.bag_penalty}."
    )


def _failed_nil(rules: Rules) -> str:
    if rules.failed_nil_tricks == "ignore":
        return "A failed nil's tricks count for nothing."
    if rules.sides == "solo":
        return "A failed nil's tricks are bags."
    if rules.failed_nil_tricks == "help":
        return "A failed nil's tricks count toward the partner's contract."
    return "A failed nil's tricks are bags, and do not help the partner's contract."


def _ending(rules: Rules) -> str:
    who = "a player" if rules.sides == "solo" else "a side"
    floor = "" if rules.lose_at is None else f" or falls to {number(rules.lose_at)}"
    limit = f", or after {counted(rules.max_rounds, 'round')}" if rules.max_rounds else ""
    return f"The game ends when {who} reaches {rules.win_at}{floor}{limit}."
