"""The score of a round, as lines that explain themselves."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from .bidding import MOON, Auction
from .bids import Bid
from .drawn import Drawn
from .errors import SpadesError, counted, one_each, whole_number
from .rules import MOST_POINTS, Rules
from .seats import SEATS

TRICK_POINTS = 10
NIL_POINTS = 100
BLIND_NIL_POINTS = 200
BLIND_TRICK_POINTS = 20
TEN_POINTS = 200
MOON_POINTS = 2000
MOON_PENALTY = 500


@dataclass(frozen=True)
class Line(Drawn):
    """One reason why a side's points or bags changed."""

    side: int
    rule: str
    points: int
    bags: int
    text: str

    def __str__(self) -> str:
        return f"{self.points:+5}  {self.text}"


@dataclass(frozen=True, repr=False)
class Sheet(Drawn):
    """A scored round. Bids and tricks are by seat; points, totals and bags are by side."""

    rules: Rules
    round_number: int
    bids: tuple[Bid | None, ...]
    tricks: tuple[int, ...]
    start_totals: tuple[int, ...]
    start_bags: tuple[int, ...]
    lines: tuple[Line, ...]

    def lines_of(self, side: int) -> tuple[Line, ...]:
        return tuple(line for line in self.lines if line.side == side)

    @property
    def points(self) -> tuple[int, ...]:
        """What each side scored in this round alone."""
        sides = range(len(self.rules.teams))
        return tuple(sum(line.points for line in self.lines_of(side)) for side in sides)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(self.start_totals, self.points, strict=True)))

    @property
    def bags(self) -> tuple[int, ...]:
        held = enumerate(self.start_bags)
        return tuple(bags + sum(line.bags for line in self.lines_of(side)) for side, bags in held)

    @property
    def winner(self) -> int | None:
        """The side that has won the game, if it is over."""
        return self._ending()[0]

    @property
    def verdict(self) -> str:
        """Why the game is over, or why a tie prolongs it. Empty while it simply goes on."""
        return self._ending()[1]

    def _ending(self) -> tuple[int | None, str]:
        rules, totals, names = self.rules, self.totals, self.rules.side_names
        for line in self.lines:
            if line.rule == "moon-made":
                return line.side, f"{names[line.side]} shot the moon, which wins the game."
        high, low = max(totals), min(totals)
        if high >= rules.win_at:
            why = f"The target of {rules.win_at} is reached"
        elif rules.lose_at is not None and low <= rules.lose_at:
            why = f"{names[totals.index(low)]} fell to the floor of {rules.lose_at}"
        elif rules.max_rounds is not None and self.round_number >= rules.max_rounds:
            why = f"The game ends after {counted(rules.max_rounds, 'round')}"
        else:
            return None, ""
        if totals.count(high) > 1:
            return None, f"{why}, but the lead is tied at {high}, so play goes on."
        winner = totals.index(high)
        return winner, f"{why}, and {names[winner]} won with the highest total, {high}."

    def __str__(self) -> str:
        rows = []
        for side, name in enumerate(self.rules.side_names):
            rows += [f"{name}: {self.totals[side]} ({counted(self.bags[side], 'bag')})"]
            rows += map(str, self.lines_of(side))
        return "\n".join([*rows, self.verdict]).strip()

    def __repr__(self) -> str:
        return f"<Sheet totals={self.totals} bags={self.bags} winner={self.winner}>"


@dataclass(frozen=True)
class Stakes:
    """What a bid wins when it is made and loses when it is not, and the kind of bid it is."""

    kind: str
    win: int
    lose: int


def nil_stakes(bid: Bid) -> Stakes:
    if bid.blind:
        return Stakes("blind-nil", BLIND_NIL_POINTS, -BLIND_NIL_POINTS)
    return Stakes("nil", NIL_POINTS, -NIL_POINTS)


def contract_stakes(auction: Auction, side: int) -> Stakes:
    rules, contract = auction.rules, auction.contract(side)
    bids = [auction.bids[seat] for seat in rules.teams[side]]
    usual_loss = -rules.set_penalty * contract
    if rules.moon and contract == MOON:
        return Stakes("moon", MOON_POINTS, -MOON_PENALTY)
    if any(bid and bid.blind and not bid.nil for bid in bids):
        return Stakes("blind", BLIND_TRICK_POINTS * contract, usual_loss)
    if rules.ten_for_200 and contract == 10:
        return Stakes("ten", TEN_POINTS, usual_loss)
    return Stakes("contract", TRICK_POINTS * contract, usual_loss)


def tricks_toward(auction: Auction, tricks: tuple[int, ...], side: int) -> int:
    """The tricks that count toward a side's contract."""
    pooled = auction.rules.failed_nil_tricks == "help"
    bids = ((seat, auction.bids[seat]) for seat in auction.rules.teams[side])
    return sum(tricks[seat] for seat, bid in bids if pooled or not (bid and bid.nil))


def _contract_line(auction: Auction, side: int, taken: int) -> Line:
    contract, stakes = auction.contract(side), contract_stakes(auction, side)
    called = {"moon": "the moon", "blind": f"blind {contract}"}.get(stakes.kind, contract)
    story = f"{auction.rules.side_names[side]} bid {called} and took {taken}"
    if taken >= contract:
        pay = {
            "contract": f"{TRICK_POINTS} points for each trick bid",
            "blind": f"{BLIND_TRICK_POINTS} points for each trick bid",
            "ten": f"and a contract of ten pays {TEN_POINTS}",
            "moon": f"for {MOON_POINTS} points and the game",
        }[stakes.kind]
        return Line(side, f"{stakes.kind}-made", stakes.win, 0, f"{story}: made, {pay}.")
    if stakes.kind == "moon":
        cost = f"and a missed moon costs {MOON_PENALTY}"
    elif stakes.lose:
        cost = f"losing {auction.rules.set_penalty} points for each trick bid"
    else:
        cost = "which scores nothing"
    return Line(side, f"{stakes.kind}-set", stakes.lose, 0, f"{story}: set, {cost}.")


def _bag_line(rules: Rules, side: int, rule: str, bags: int, source: str) -> Line:
    worth = {1: "worth 1 point", 0: "worth no points", -1: "costing 1 point"}[rules.bag_value]
    text = f"{source} a bag, {worth}." if bags == 1 else f"{source} {bags} bags, {worth} each."
    return Line(side, rule, rules.bag_value * bags, bags, text)


def _earned_lines(auction: Auction, tricks: tuple[int, ...], side: int) -> Iterator[Line]:
    """A side's contract, its extra tricks and its nils."""
    rules, contract = auction.rules, auction.contract(side)
    taken = tricks_toward(auction, tricks, side)
    if contract:
        yield _contract_line(auction, side, taken)
    if (extra := taken - contract) > 0:
        source = "The extra trick is" if extra == 1 else "The extra tricks are"
        yield _bag_line(rules, side, "bags", extra, source)
    for seat in rules.teams[side]:
        bid, won = auction.bids[seat], tricks[seat]
        if bid is None or not bid.nil:
            continue
        stakes = nil_stakes(bid)
        if not won:
            text = f"{seat} bid {bid} and took no tricks: made."
            yield Line(side, f"{stakes.kind}-made", stakes.win, 0, text)
            continue
        text = f"{seat} bid {bid} but took {counted(won, 'trick')}: failed."
        those = "That trick counts" if won == 1 else "Those tricks count"
        if rules.failed_nil_tricks == "ignore":
            text += f" {those} for nothing."
        elif contract:
            helps = "toward" if rules.failed_nil_tricks == "help" else "for nothing toward"
            text += f" {those} {helps} the contract."
        yield Line(side, f"{stakes.kind}-failed", stakes.lose, 0, text)
        if rules.failed_nil_tricks == "bags":
            source = f"{seat}'s trick is" if won == 1 else f"{seat}'s tricks are"
            yield _bag_line(rules, side, "nil-bags", won, source)


def score_round(
    auction: Auction, tricks: tuple[int, ...], bags: tuple[int, ...], round_number: int
) -> Sheet:
    """Score a round whose bids and tricks are known to be legal."""
    rules, limit = auction.rules, auction.rules.bag_limit
    lines: list[Line] = []
    for side, held in enumerate(bags):
        earned = list(_earned_lines(auction, tricks, side))
        lines += earned
        held += sum(line.bags for line in earned)
        for count in range(held, limit - 1, -limit):
            text = (
                f"That makes {counted(count, 'bag')}. Every {limit} cost {rules.bag_penalty} "
                f"points and are wiped, leaving {count - limit}."
            )
            lines.append(Line(side, "bag-penalty", -rules.bag_penalty, -limit, text))
    totals = auction.totals or (0,) * len(bags)
    return Sheet(rules, round_number, auction.bids, tricks, totals, bags, tuple(lines))


def score(
    bids: Iterable[Bid | int | str | None],
    tricks: Iterable[int | str],
    rules: Rules | str | None = None,
    totals: Iterable[int] | None = None,
    bags: Iterable[int] | None = None,
    *,
    round_number: int = 1,
    cards: int = 13,
) -> Sheet:
    """Score a round from each seat's bid and tricks, and each side's totals and bags before it.

    A partner who did not bid, after 13, blind 6 or blind 7, is written `None`.

    >>> print(score(bids=[3, 2, 2, "nil"], tricks=[5, 4, 4, 0]))
    North-South: 54 (4 bags)
      +50  North-South bid 5 and took 9: made, 10 points for each trick bid.
       +4  The extra tricks are 4 bags, worth 1 point each.
    East-West: 122 (2 bags)
      +20  East-West bid 2 and took 4: made, 10 points for each trick bid.
       +2  The extra tricks are 2 bags, worth 1 point each.
     +100  West bid nil and took no tricks: made.
    """
    rules, cards = Rules.of(rules), whole_number(cards, "The number of cards", 1, 13)
    said = [None if bid is None else Bid(bid) for bid in one_each(bids, "bids", SEATS)]
    won = one_each(tricks, "tricks", SEATS)
    taken = tuple(whole_number(won[seat], f"{seat}'s tricks", 0, cards) for seat in SEATS)
    if sum(taken) != cards:
        raise SpadesError(f"The tricks add up to {sum(taken)}, but a round has {cards}.", "tricks")
    start = None if totals is None else read_totals(totals, rules)
    auction = _in_some_order(said, [Auction(rules, dealer, cards, start) for dealer in SEATS])
    number = whole_number(round_number, "The round number", 1, MOST_POINTS)
    return score_round(auction, taken, read_bags(bags, rules), number)


def _in_some_order(bids: list[Bid | None], auctions: list[Auction]) -> Auction:
    """The finished bidding under the first dealer who makes these bids legal."""
    faults = []
    for auction in auctions:
        for turn, seat in enumerate(auction.dealer.left.clockwise):
            bid, expected = bids[seat], auction.yet_to_bid(seat)
            if bid and expected and (refusal := auction.refusal(seat, bid)):
                fault = SpadesError(f"{seat} cannot bid {bid}. {refusal}", refusal.rule)
            elif bid and not expected:
                fault = SpadesError(f"{seat} has no bid: their partner bid for the whole side.")
            elif expected and not bid:
                fault = SpadesError(f"{seat}'s bid is missing. Give a number, or nil.")
            else:
                auction = auction.after(seat, bid) if bid else auction
                continue
            faults.append((turn, fault))
            break
        else:
            return auction
    # The order that got furthest is most likely the one that was meant.
    raise max(reversed(faults), key=lambda fault: fault[0])[1]


def read_totals(totals: Iterable[int] | None, rules: Rules) -> tuple[int, ...]:
    return _by_side(totals, rules, "totals", -MOST_POINTS, MOST_POINTS)


def read_bags(bags: Iterable[int] | None, rules: Rules) -> tuple[int, ...]:
    return _by_side(bags, rules, "bags", 0, rules.bag_limit - 1)


def _by_side(typed: object, rules: Rules, what: str, low: int, high: int) -> tuple[int, ...]:
    if typed is None:
        return (0,) * len(rules.teams)
    entries = one_each(typed, what, rules.side_names)
    return tuple(whole_number(entry, f"Each of the {what}", low, high) for entry in entries)
