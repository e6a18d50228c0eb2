import pytest

from spades_teach import Rules, SpadesError, score

STANDARD, CLASSIC = Rules(), Rules.preset("classic")
BLINDS = CLASSIC.change(blind_six=True, blind_seven=True, blind_nil="always")
HELP, IGNORE = Rules(failed_nil_tricks="help"), Rules(failed_nil_tricks="ignore")


def first_side(rules, bids, tricks, bags=0):
    """Score North and South's bids and tricks, against opponents who take the rest."""
    sheet = score(
        [bids[0], "nil", bids[1], "nil"],
        [tricks[0], 13 - sum(tricks), tricks[1], 0],
        rules,
        bags=[bags, 0],
    )
    return [(line.rule, line.points) for line in sheet.lines_of(0)], sheet.bags[0]


@pytest.mark.parametrize(
    ("rules", "bids", "tricks", "lines", "bags"),
    [
        (STANDARD, (4, 2), (4, 2), {"contract-made": 60}, 0),
        (STANDARD, (4, 2), (1, 5), {"contract-made": 60}, 0),
        (STANDARD, (4, 2), (5, 4), {"contract-made": 60, "bags": 3}, 3),
        (STANDARD, (4, 2), (4, 1), {"contract-set": -60}, 0),
        (Rules(set_penalty=0), (4, 2), (4, 1), {"contract-set": 0}, 0),
        (Rules(bag_value=0), (4, 2), (5, 4), {"contract-made": 60, "bags": 0}, 3),
        ("capped", (4, 2), (5, 4), {"contract-made": 60, "bags": -3}, 3),
        (STANDARD, (0, 5), (0, 5), {"contract-made": 50, "nil-made": 100}, 0),
        (STANDARD, (0, 5), (0, 4), {"contract-set": -50, "nil-made": 100}, 0),
        (STANDARD, (0, 5), (2, 4), {"contract-set": -50, "nil-failed": -100, "nil-bags": 2}, 2),
        (HELP, (0, 5), (2, 4), {"contract-made": 50, "bags": 1, "nil-failed": -100}, 1),
        (IGNORE, (0, 5), (2, 4), {"contract-set": -50, "nil-failed": -100}, 0),
        (STANDARD, (0, 0), (0, 2), {"nil-made": 100, "nil-failed": -100, "nil-bags": 2}, 2),
        (HELP, (0, 0), (0, 2), {"bags": 2, "nil-made": 100, "nil-failed": -100}, 2),
        (BLINDS, ("blind nil", 3), (0, 3), {"contract-made": 30, "blind-nil-made": 200}, 0),
        (
            BLINDS,
            ("blind nil", 3),
            (1, 3),
            {"contract-made": 30, "blind-nil-failed": -200, "nil-bags": 1},
            1,
        ),
        (BLINDS, ("blind 6", None), (1, 6), {"blind-made": 120, "bags": 1}, 1),
        (BLINDS, (None, "blind 7"), (3, 4), {"blind-made": 140}, 0),
        (BLINDS, ("blind 7", None), (3, 3), {"blind-set": -70}, 0),
        (BLINDS.change(set_penalty=0), ("blind 6", None), (3, 2), {"blind-set": 0}, 0),
        (CLASSIC, (5, 5), (5, 7), {"ten-made": 200, "bags": 2}, 2),
        (CLASSIC, (5, 5), (5, 4), {"ten-set": -100}, 0),
        (CLASSIC, (5, 6), (5, 6), {"contract-made": 110}, 0),
        (STANDARD, (5, 5), (5, 5), {"contract-made": 100}, 0),
        (CLASSIC, (2, 11), (5, 8), {"moon-made": 2000}, 0),
        (CLASSIC, (0, 13), (0, 13), {"moon-made": 2000, "nil-made": 100}, 0),
        (CLASSIC.change(set_penalty=0), (13, None), (6, 6), {"moon-set": -500}, 0),
        (CLASSIC, (4, 4), (6, 7), {"contract-made": 80, "bags": 5}, 5),
        (STANDARD, (13, None), (6, 7), {"contract-made": 130}, 0),
    ],
)
def test_lines(rules, bids, tricks, lines, bags):
    assert first_side(rules, bids, tricks) == (list(lines.items()), bags)


@pytest.mark.parametrize(
    ("rules", "held", "extra", "penalties", "left"),
    [
        (STANDARD, 7, 2, [], 9),
        (STANDARD, 7, 3, [-100], 0),
        (STANDARD, 7, 5, [-100], 2),
        (STANDARD, 9, 11, [-100, -100], 0),
        (Rules(bag_limit=5, bag_penalty=50), 4, 2, [-50], 1),
    ],
)
def test_bag_penalties(rules, held, extra, penalties, left):
    lines, bags = first_side(rules, (1, 1), (2, extra), held)
    assert ([points for rule, points in lines if rule == "bag-penalty"], bags) == (penalties, left)


def test_bags_are_not_the_scores_last_digit():
    sheet = score([2, 4, 2, 4], [2, 4, 3, 4], totals=[-61, 9], bags=[9, 0])
    assert (sheet.totals, sheet.bags) == ((-120, 89), (0, 0))


@pytest.mark.parametrize(
    ("rules", "totals", "winner", "says"),
    [
        (STANDARD, [429, 0], None, ""),
        (STANDARD, [430, 0], 0, "target of 500"),
        (STANDARD, [440, 460], 1, "highest total, 520"),
        (STANDARD, [440, 450], None, "tied at 510"),
        (STANDARD, [-270, -259], 1, "North-South fell to the floor"),
        (STANDARD, [-269, 0], None, ""),
        ("capped", [-900, 0], None, ""),
        (Rules(max_rounds=1), [0, 0], 0, "after 1 round"),
        (Rules(max_rounds=1), [0, 10], None, "tied"),
        (Rules(max_rounds=2), [0, 0], None, ""),
        ("solo", [170, 185, 0, 0], 1, "East won"),
        ("solo", [-190, 0, 50, 0], 2, "North fell"),
        ("solo", [-190, 50, 50, 0], None, "tied"),
    ],
)
def test_the_end(rules, totals, winner, says):
    sheet = score([4, 3, 3, 3], [4, 3, 3, 3], rules, totals)
    assert sheet.winner == winner
    assert says in sheet.verdict if says else not sheet.verdict


def test_a_moon_wins_from_behind_a_higher_total():
    sheet = score([7, 0, 6, 0], [7, 0, 6, 0], CLASSIC.change(win_at=9000), [0, 5000])
    assert (sheet.totals, sheet.winner) == ((2000, 5200), 0)


def test_a_blind_nils_deficit_is_checked_only_against_given_totals():
    round_ = ["blind nil", 4, 5, 4], [0, 4, 5, 4], CLASSIC
    assert score(*round_).totals == (250, 80)
    with pytest.raises(SpadesError, match="200 points behind"):
        score(*round_, totals=[0, 199])


@pytest.mark.parametrize(
    ("rules", "bids", "tricks", "says"),
    [
        (STANDARD, [3, 3, 3, 3], [4, 4, 4, 2], "add up to 14"),
        (STANDARD, [3, 3, 3, 3], [3, 3, 3, 3], "add up to 12"),
        (STANDARD, [3, 3, 3, 3], [-1, 5, 5, 4], "North's tricks"),
        (STANDARD, [3, 3, 3], [4, 3, 3, 3], "list of 4"),
        (STANDARD, [3, None, 3, 3], [4, 3, 3, 3], "East's bid is missing"),
        (STANDARD, [8, 1, 6, 1], [4, 3, 3, 3], "only 13 tricks"),
        ("capped", [4, 4, 4, 2], [4, 3, 3, 3], "may not pass 13"),
        (CLASSIC, [11, 1, 1, 1], [4, 3, 3, 3], "highest bid"),
        (CLASSIC, ["blind 7", 3, None, 3], [4, 3, 3, 3], "no blind 7"),
        (BLINDS, ["blind 6", 3, 2, 3], [4, 3, 3, 3], "whole side|first bidder"),
        (Rules(minimum_bid=4), [1, 3, 2, 3], [4, 3, 3, 3], "at least 4"),
    ],
)
def test_refusals(rules, bids, tricks, says):
    with pytest.raises(SpadesError, match=says):
        score(bids, tricks, rules)
