"""Bids, the auction, and the contract that follows from it."""

from typing import Final, Literal, NamedTuple

from whistfmt.game.cards import (
    DIRECTIONS,
    DOWNTOWN,
    NO_TRUMP,
    SUIT_NAMES,
    SUITS,
    UPTOWN,
    Direction,
    Trump,
)
from whistfmt.game.rules import Rules

HIGHEST_BID = 7
_BID_WORDS = {UPTOWN: "Up", DOWNTOWN: "Down", NO_TRUMP: "NT", None: ""}


class Contract(NamedTuple):
    """What the declarer plays for. A record may leave out the direction or the trump."""

    level: int
    direction: Direction | None = None
    trump: Trump | None = None
    aces_bad: bool = False  # downtown, with the ace the worst card and not the best

    def __str__(self) -> str:
        return f"{self.level} {self.kind_in_words}".rstrip()

    @property
    def kind_in_words(self) -> str:
        """All of the contract but its number, such as "Downtown Hearts"."""
        direction = (self.direction or "").title()
        if self.trump == NO_TRUMP:
            words = [NO_TRUMP, direction]
        else:
            words = [direction, SUIT_NAMES[self.trump].title() if self.trump else ""]
        if self.aces_bad:
            words.append("aces bad")
        return " ".join(filter(None, words))

    def is_no_trump(self, rules: Rules) -> bool | None:
        """Returns None if the contract does not say enough to tell."""
        bid = self.bid(rules)
        kind = self.trump or (bid and bid.kind)
        return kind == NO_TRUMP if kind else None

    def bid(self, rules: Rules) -> "Bid | None":
        """Returns the bid that this contract was won with, if it says enough to tell."""
        if rules.bids == "numbers":
            return Bid(self.level, None)
        kind = NO_TRUMP if self.trump == NO_TRUMP else self.direction
        return Bid(self.level, kind) if kind else None


def every_contract(rules: Rules) -> list[Contract]:
    """Returns each contract that scores differently: every number, with a trump and without."""
    levels = range(rules.min_bid, HIGHEST_BID + 1)
    return [Contract(level, UPTOWN, trump) for level in levels for trump in (SUITS[0], NO_TRUMP)]


class Bid(NamedTuple):
    """A bid names half of a contract. The declarer names the suit or the direction later."""

    level: int
    kind: Direction | Literal["NT"] | None  # None where the bids are bare numbers

    def __str__(self) -> str:
        return f"{self.level}{_BID_WORDS[self.kind]}"

    def contracts(self, rules: Rules) -> list[Contract]:
        """Returns the contracts that the declarer may choose from."""
        every = [Contract(self.level, each, suit) for each in DIRECTIONS for suit in SUITS]
        every += [Contract(self.level, each, NO_TRUMP) for each in DIRECTIONS]
        if rules.aces_bad:
            every += [each._replace(aces_bad=True) for each in every if each.direction == DOWNTOWN]
        return list(filter(self.allows, every))

    def completed_by(self, named: Contract | None) -> Contract:
        """Returns this bid as a contract, with the suit or the direction that was then named."""
        contract = (named or Contract(0))._replace(level=self.level)
        if self.kind is None:
            return contract
        if self.kind == NO_TRUMP:
            return contract._replace(trump=NO_TRUMP)
        suit = None if contract.trump == NO_TRUMP else contract.trump
        return Contract(self.level, self.kind, suit, contract.aces_bad and self.kind == DOWNTOWN)

    def allows(self, named: Contract) -> bool:
        """Whether all that a contract says agrees with this bid."""
        if self.level != named.level or self.kind is None:
            return self.level == named.level
        if self.kind == NO_TRUMP:
            return named.trump == NO_TRUMP or not (named.trump or named.direction)
        return named.trump != NO_TRUMP and named.direction in (None, self.kind)


PASS: Final = "Pass"
Pass = Literal["Pass"]
Call = Bid | Pass
WhyIllegal = Literal["out of range", "too low", "must bid", "not a number"]
_LEVELS = range(1, HIGHEST_BID + 1)
_BIDS = [Bid(level, kind) for level in _LEVELS for kind in (UPTOWN, DOWNTOWN, NO_TRUMP)]
EVERY_CALL: tuple[Call, ...] = (PASS, *_BIDS)
_NUMBERS: tuple[Call, ...] = (PASS, *(Bid(level, None) for level in _LEVELS))


class Auction(NamedTuple):
    """The calls so far. Each seat calls once, and the dealer last."""

    rules: Rules
    calls: tuple[Call, ...] = ()
    bid: Bid | None = None  # the highest

    def after(self, call: Call) -> "Auction":
        return Auction(self.rules, (*self.calls, call), self.bid if call == PASS else call)

    @property
    def winning_turn(self) -> int | None:
        """The place of the highest bid among the calls, counted from 0."""
        return len(self.calls) - 1 - self.calls[::-1].index(self.bid) if self.bid else None

    def objection(self, call: Call) -> WhyIllegal | None:
        rules = self.rules
        if call == PASS:
            forced = len(self.calls) == 3 and not self.bid and rules.all_pass == "dealer-bids"
            return "must bid" if forced else None
        if not rules.min_bid <= call.level <= HIGHEST_BID:
            return "out of range"
        if rules.bids == "numbers" and call.kind is not None:
            return "not a number"
        if self.bid is None or self._rank(call) > self._rank(self.bid):
            return None
        may_equal = rules.dealer_matches and len(self.calls) == 3
        return None if may_equal and self._rank(call) == self._rank(self.bid) else "too low"

    def legal_calls(self) -> list[Call]:
        """Returns Pass, and then the bids from the lowest up."""
        calls = _NUMBERS if self.rules.bids == "numbers" else EVERY_CALL
        return [call for call in calls if not self.objection(call)]

    def possible_wins(self) -> list[tuple[int, Bid]]:
        """Returns each bid that can still win, with its place among the calls, counted from 0."""
        wins = []
        if self.bid and self.winning_turn is not None:
            wins.append((self.winning_turn, self.bid))
        auction = self
        for turn in range(len(self.calls), 4):
            wins += [(turn, call) for call in auction.legal_calls() if call != PASS]
            auction = auction.after(PASS)
        return wins

    def _rank(self, bid: Bid) -> tuple[int, int]:
        if bid.kind == NO_TRUMP and self.rules.bids == "ranked":
            return bid.level, 2
        if bid.kind == DOWNTOWN and self.rules.low_beats_high:
            return bid.level, 1
        return bid.level, 0
