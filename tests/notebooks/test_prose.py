"""What the lessons say in words is what the engine does."""

import re
from math import ceil

import pytest

from spades_teach import Compare, Predict, Rules, Sheet, count_winners
from spades_teach.commands.book import BOOK
from spades_teach.engine import DECK, scoring
from spades_teach.learn import LESSONS, RULE_SKILLS, STRATEGY
from spades_teach.learn.course import PASS_MARK
from tests.notebooks.lessons import cells, prose, run, shown

USUAL, CLASSIC, SOLO = map(Rules.preset, ["standard", "classic", "solo"])
NOT_ABOUT_THE_RULES = ["10 to 15 minutes", "a classic game to 250"]


def claims(number):
    """Phrases of a lesson, with their figures taken from the engine and the lesson's own cells."""
    sheets, each = shown(number, Sheet), scoring.TRICK_POINTS
    compared = [next(iter(value.results.values())) for value in shown(number, Compare)]
    given = shown(number, Predict)[0].question.given
    match number:
        case 2:
            return [f"has {len(DECK)} cards"]
        case 6:
            made, lost = (sheet.points[0] for sheet in sheets[:2])
            return [
                f"scores {each} points for each trick bid",
                f"loses {USUAL.set_penalty} points for each trick bid",
                f"worth just {USUAL.bag_value} point",
                f"North-South score {made}.",
                f"turned {made} into {lost}.",
            ]
        case 7:
            sunk = sheets[1]
            return [
                f"Every {USUAL.bag_limit} bags cost {USUAL.bag_penalty} points",
                f"{given.totals[0]} means {given.bags[0]} bags",
                f"you have {sunk.start_totals[0]} points, with {sunk.start_bags[0]} bags",
                f"total is {sunk.totals[0]}, but you still hold {sunk.bags[0]} bags",
            ]
        case 8:
            nil = scoring.NIL_POINTS
            return [f"wins {nil} points", f"loses {nil} if", f"wins or loses {nil},"]
        case 9:
            nil, blind = scoring.BLIND_NIL_POINTS, scoring.BLIND_TRICK_POINTS
            ours, theirs = compared[0].start_totals
            return [
                f"wins {nil} or loses {nil}",
                f"wins or loses {nil}.",
                f"at least {CLASSIC.blind_nil} points behind",
                f"double: {6 * blind} or {7 * blind}",
                f"only the usual {-sheets[1].points[0]}",
                f"You are {theirs - ours} behind",
            ]
        case 10:
            return [
                f"10 for {scoring.TEN_POINTS}",
                f"Ten for {scoring.TEN_POINTS}",
                f"exactly 10 pays {scoring.TEN_POINTS}",
                f"in place of the usual {10 * each}",
                f"loses only the usual {10 * USUAL.set_penalty}",
                f"scores {scoring.MOON_POINTS} and wins",
                f"you lose {scoring.MOON_PENALTY}",
                f"or costs {scoring.MOON_PENALTY}",
                f"one player's bid to {CLASSIC.max_bid}",
            ]
        case 11:
            return [
                f"target, usually {USUAL.win_at}",
                f"floor, usually {USUAL.lose_at}",
                "you lead by {} to {}".format(*compared[0].totals),
            ]
        case 12:
            return [f"target is {SOLO.win_at} and the floor is {SOLO.lose_at}"]
        case 13:
            return [f"10 for {scoring.TEN_POINTS}"]
        case 14:
            count = len(RULE_SKILLS)
            return [f"{count} questions", f"Get {ceil(PASS_MARK * count)} right"]
    return []


@pytest.mark.parametrize("number", [lesson.number for lesson in LESSONS])
def test_every_figure_above_thirteen_comes_from_the_engine(number):
    text = rest = prose(number)
    for claim in claims(number):
        assert claim in text
        rest = rest.replace(claim, "")
    for phrase in NOT_ABOUT_THE_RULES:
        rest = rest.replace(phrase, "")
    assert [figure for figure in re.findall(r"\d+", rest) if int(figure) > 13] == []


def rules_of(sheet):
    return [line.rule for line in sheet.lines]


@pytest.mark.parametrize(
    ("number", "solved"),
    [
        (2, lambda hand: {str(card.suit) for card in hand} == {"spades"}),
        (3, lambda trick: str(trick.winner) == "South"),
        (4, lambda trick: str(trick.winner) == "South"),
        (6, lambda sheet: rules_of(sheet) == ["contract-set"] * 2),
        (7, lambda sheet: rules_of(sheet).count("bag-penalty") == 2),
        (8, lambda sheet: {"nil-made", "nil-failed"} <= set(rules_of(sheet))),
        (9, lambda sheet: "blind-nil-failed" in rules_of(sheet)),
        (10, lambda sheet: "ten-made" in rules_of(sheet)),
        (11, lambda sheet: "tied" in sheet.verdict),
        (12, lambda sheet: "West fell" in sheet.verdict),
        (13, lambda rules: rules == CLASSIC.change(win_at=250, blind_six=True)),
    ],
)
def test_a_solution_solves_its_exercise_and_the_starting_point_does_not(number, solved):
    *_, start, solution = run(number)
    assert solved(solution)
    assert not solved(start)


def test_the_bidding_exercise_gains_exactly_one_trick():
    start, solution = (re.search('"(.*)"', cell.source)[1] for cell in cells(5, "code")[-2:])
    assert count_winners(solution).total == count_winners(start).total + 1


def test_the_manual_lists_every_skill_and_its_examples_run():
    page = (BOOK / "drills.md").read_text("utf-8")
    for lesson in (*LESSONS[:-1], *STRATEGY):
        assert f"| {lesson.number} | {', '.join(f'`{x}`' for x in lesson.skills)} |" in page
    for example in re.findall(r"```python\n(.*?)```", page, re.S):
        exec(example, {})
