"""The moves that a walk through a deal yields, in the order in which they can come."""

from typing import NamedTuple

from whistfmt.check.deal.rows import Row
from whistfmt.game.auction import Contract
from whistfmt.game.cards import Card, CardSet
from whistfmt.game.seats import Seat
from whistfmt.record.faults import Fault
from whistfmt.record.values import WrittenCall


class Called(NamedTuple):
    seat: Seat | None
    number: int
    written: WrittenCall  # which may be illegal, or no call at all
    next_seat: Seat | None


class TookKitty(NamedTuple):
    seat: Seat


class Discarded(NamedTuple):
    seat: Seat
    cards: CardSet  # none if they are unknown


class TrumpsNamed(NamedTuple):
    contract: Contract | None  # as far as it is given; Whist has none


class Swapped(NamedTuple):
    seat: Seat
    joker: Card | None  # None where nothing says which of the two it was
    card: Card | None


class PlayBegins(NamedTuple):
    leader: Seat


class Played(NamedTuple):
    row: Row
    seat: Seat
    card: Card | None
    owed: tuple[Card, ...]  # at a renege, the cards that should have been played
    cuts_trick_short: bool  # the record has no more of this trick


class TrickWon(NamedTuple):
    row: Row


class BreaksOff(NamedTuple):
    """The rest of the play is not recorded. Only unknown cards can follow."""


class Stopped(NamedTuple):
    """A fault keeps the play from being followed any further."""

    fault: Fault | None
    row: Row | None


BeforeThePlay = Called | TookKitty | Discarded | TrumpsNamed | Swapped
Move = BeforeThePlay | PlayBegins | Played | TrickWon | BreaksOff | Stopped
