"""All that follows from one deal's tags, as `inference.py` works it out."""

from dataclasses import dataclass, field

from whistfmt.check.deal.rows import SIDE_OF_WINNERS, Row
from whistfmt.check.hands.holdings import Holdings
from whistfmt.game.auction import PASS, Auction, Contract, Pass
from whistfmt.game.cards import CardSet, Trump
from whistfmt.game.points import Renege, count_books
from whistfmt.game.ranking import Ranking
from whistfmt.game.rules import Rules
from whistfmt.game.seats import Pair, Seat, Side
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.values import Declarer


@dataclass(slots=True)
class Replay:
    """A deal as it has been inferred. A field is None where the tags do not tell."""

    deal: Block
    rules: Rules
    rotation: Trump | None  # the trump whose turn it is
    faults: list[Fault]
    holdings: Holdings
    dealt: list[CardSet]  # the hands and kitty, as far as they are known before the play
    dealer: Seat | None
    first_caller: Seat | None = None
    auction: Auction | None = None  # with a pass in place of each call that cannot stand
    declarer: Declarer | None = None
    contract: Contract | Pass | None = None
    ranking: Ranking | None = None
    leader: Seat | None = None
    rightful_leader: Seat | None = None  # with a Play tag: the same, unless the lead has a ^L
    rows: list[Row] = field(default_factory=list)
    played: list[CardSet] = field(default_factory=lambda: [0, 0, 0, 0])  # by each seat
    possible_books: range | None = None  # for NS, if the play was followed
    claimed_books: range = range(0)  # for NS, by Result
    wrong_claims: list[Fault] = field(default_factory=list)
    reneges: list[Renege] = field(default_factory=list)  # those that are penalised
    reneges_in_doubt: list[Renege] = field(default_factory=list)  # unmarked, or marked wrongly
    # The hint search sets these two.
    stop: Fault | None = None  # why the play cannot be followed to its end
    corrected: "Replay | None" = None  # with the suggested edits made; never scored

    @property
    def trump(self) -> Trump | None:
        return self.ranking.trump if self.ranking else None

    @property
    def declarers(self) -> Side | None:
        return self.declarer.side if self.declarer else None

    @property
    def declarer_seat(self) -> Seat | None:
        return self.declarer.seat if self.declarer else None

    @property
    def due_to_lead(self) -> Seat | None:
        """The seat whose turn it was to make the first lead, whoever made it."""
        return self.leader if self.rightful_leader is None else self.rightful_leader

    @property
    def thrown_in(self) -> bool:
        return self.contract == PASS

    @property
    def named_contract(self) -> Contract | None:
        return None if self.contract == PASS else self.contract

    def books_after(self, tricks: int) -> Pair:
        """Returns the books that each side is known to have after so many tricks."""
        winners = [SIDE_OF_WINNERS.get(row.winners) for row in self.rows[:tricks]]
        return count_books(self.rules, self.declarers, winners)

    def followed_rows(self) -> list[Row]:
        """Returns the tricks before the one at which the play can no longer be followed."""
        if self.possible_books is None:
            return []
        return self.rows[: (self.stop.trick or 1) - 1] if self.stop else self.rows
