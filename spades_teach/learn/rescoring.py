"""A round that is already scored, scored again under other rules."""

from dataclasses import replace
from typing import Any

from spades_teach.engine import Auction, Rules, Sheet, SpadesError, score, scoring
from spades_teach.engine.errors import counted

OTHER_ROUND = "other-round"  # No rule is broken: the round just does not fit the table.


def auction_of(sheet: Sheet) -> Auction:
    rules, cards = sheet.rules, sum(sheet.tricks)
    opened = Auction.open(rules, rules.seats[-1], cards, sheet.start_totals, sheet.round_number)
    return replace(opened, bids=sheet.bids)


def rescored(sheet: Sheet, **options: Any) -> Sheet:
    """The same bids and tricks with some options changed, whether or not they allow the bids."""
    rules = sheet.rules.change(**options)
    if rules.sides != sheet.rules.sides:
        nothing = (0,) * len(rules.teams)
        sheet = replace(sheet, start_totals=nothing, start_bags=nothing)
    auction = auction_of(replace(sheet, rules=rules))
    return scoring.score_round(auction, sheet.tricks, sheet.start_bags, sheet.round_number)


def under(sheet: Sheet, rules: Rules) -> Sheet | SpadesError:
    """The same round at another table, or that table's reason for refusing it."""
    unbid = rules.bids_itself(sheet.round_number)
    carried, held = rules.sides == sheet.rules.sides, max(sheet.start_bags)
    for misfit, had in (
        (rules.players != sheet.rules.players, f"had {sheet.rules.players} players"),
        (not (unbid or any(sheet.bids)), "had no bids"),
        (carried and held >= rules.bag_limit, f"began with {counted(held, 'bag')}"),
    ):
        if misfit:
            return SpadesError(f"That round {had}, so these rules cannot score it.", OTHER_ROUND)
    try:
        return score(
            (None,) * rules.players if unbid else sheet.bids,
            sheet.tricks,
            rules,
            sheet.start_totals if carried and any(sheet.start_totals) else None,
            sheet.start_bags if carried else None,
            round_number=sheet.round_number,
            cards=sum(sheet.tricks),
            sets=sheet.start_sets if carried and rules.two_sets_lose else None,
        )
    except SpadesError as refusal:
        return refusal
