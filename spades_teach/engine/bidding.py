"""Who bids next, and which bids are allowed."""

from dataclasses import dataclass

from .bids import BIDS, BLIND_BIDS, BLIND_NIL, BLIND_SIX, LOOK, Bid, Look
from .drawn import Drawn
from .errors import SpadesError, counted, listed
from .rules import Rules
from .seats import Seat

MOON = 13


@dataclass(frozen=True)
class Auction(Drawn):
    """The bidding of one round. With no `totals`, any side counts as far enough behind."""

    rules: Rules
    dealer: Seat
    cards: int
    totals: tuple[int, ...] | None
    bids: tuple[Bid | None, ...] = (None,) * 4
    looked: frozenset[Seat] = frozenset()

    def contract(self, side: int) -> int:
        """The tricks that a side has promised so far."""
        return sum(bid.tricks for seat in self.rules.teams[side] if (bid := self.bids[seat]))

    def for_whole_side(self, bid: Bid | None) -> bool:
        """Whether a bid leaves the partner nothing to say: every trick, blind 6 or blind 7."""
        return bid is not None and (bid.tricks == self.cards or (bid.blind and not bid.nil))

    def yet_to_bid(self, seat: Seat) -> bool:
        partner = self.rules.partner_of(seat)
        excused = partner is not None and self.for_whole_side(self.bids[partner])
        return self.bids[seat] is None and not excused

    @property
    def to_bid(self) -> Seat | None:
        """Whose turn it is, until the bidding is over."""
        return next(filter(self.yet_to_bid, self.dealer.left.clockwise), None)

    def blind_bids(self, seat: Seat) -> list[Bid]:
        """The blind bids still open to a seat. While there are any, its cards stay face down."""
        if not self.yet_to_bid(seat):
            return []
        return [bid for bid in BLIND_BIDS if self._offered(bid) and not self.refusal(seat, bid)]

    def choices(self, seat: Seat) -> tuple[Bid | Look, ...]:
        if blind := self.blind_bids(seat):
            return (*blind, LOOK)
        return tuple(bid for bid in BIDS if not self.refusal(seat, bid))

    def after(self, seat: Seat, choice: Bid | Look) -> "Auction":
        if isinstance(choice, Look):
            return self._but(looked=self.looked | {seat})
        return self._but(bids=(*self.bids[:seat], choice, *self.bids[seat + 1 :]))

    def turn_refusal(self, seat: Seat, choice: Bid | Look) -> SpadesError | None:
        """Why a seat may not say this now, with its cards face up or face down as they are."""
        blind = self.blind_bids(seat)
        if isinstance(choice, Look):
            return None if blind else SpadesError("Your cards are already face up: bid.", "look")
        if blind and not choice.blind:
            return SpadesError(f"Your cards are face down. Bid {listed(blind)}, or look.", "look")
        return self.refusal(seat, choice)

    def refusal(self, seat: Seat, bid: Bid) -> SpadesError | None:
        """The rule that a bid would break, if any."""
        if bid.blind and (refusal := self._blind_refusal(seat, bid)):
            return refusal
        rules, partner = self.rules, self.rules.partner_of(seat)
        promised = self.contract(rules.side_of(seat))
        contract = promised + bid.tricks
        taken = sum(map(int, filter(None, self.bids))) if rules.table_cap else promised
        room = self.cards - taken
        exempt = bid.blind or (rules.moon and contract == MOON)
        # Where a bid passes two limits, the lower is the one to name.
        if rules.max_bid < min(bid.tricks, room) and not exempt:
            moon = f", unless it brings your side to {MOON}, the moon" if rules.moon else ""
            return SpadesError(f"The highest bid here is {rules.max_bid}{moon}.", "max-bid")
        if bid.tricks > room:
            advice = f"so bid {room} or less" if room else "so bid nil"
            if taken > promised:
                why = f"The four bids may not pass {self.cards}, and {taken} are already bid"
                return SpadesError(f"{why}, {advice}.", "table-cap")
            why = f"Your partner bid {promised} and there" if promised else "There"
            return SpadesError(f"{why} are only {self.cards} tricks, {advice}.", "side-limit")
        last_word = partner is None or self.bids[partner] or self.for_whole_side(bid)
        if last_word and contract < rules.minimum_bid:
            return SpadesError(
                f"A side must bid at least {rules.minimum_bid} here, "
                f"so bid {rules.minimum_bid - promised} or more.",
                "minimum-bid",
            )
        return None

    def _offered(self, bid: Bid) -> bool:
        if bid == BLIND_NIL:
            return self.rules.blind_nil != "never"
        return self.rules.blind_six if bid == BLIND_SIX else self.rules.blind_seven

    def _blind_refusal(self, seat: Seat, bid: Bid) -> SpadesError | None:
        needed = self.rules.blind_nil
        if not self._offered(bid):
            return SpadesError(f"These rules have no {bid}. Make an ordinary bid.", "no-blind")
        if seat in self.looked:
            return SpadesError("You have seen your cards, so make an ordinary bid.", "looked")
        if not bid.nil and seat not in self.dealer.left.clockwise[:2]:
            return SpadesError(f"Only a side's first bidder may call {bid}.", "first-bidder")
        if bid.nil and isinstance(needed, int) and self.totals:
            behind = max(self.totals) - self.totals[self.rules.side_of(seat)]
            if behind < needed:
                return SpadesError(
                    f"Blind nil is for a side at least {counted(needed, 'point')} behind, "
                    f"and yours is {behind or 'not'} behind.",
                    "not-behind",
                )
        return None
