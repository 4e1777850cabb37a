"""What a review finds. It has no need of the solver, so views can import it cheaply."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from whistfmt.analysis.review.problems import Problem
from whistfmt.game.auction import Contract
from whistfmt.game.cards import Card
from whistfmt.game.points import Renege
from whistfmt.game.seats import Seat, Side

Report = Callable[[float], None]  # is told what fraction of the solving is done
Values = dict[Card, int]  # for each legal card, the books that its side ends with at best play


def books_of(side: Side, ns_books: int, total: int) -> int:
    """Returns that side's books, given NS's. Given that side's, it returns NS's."""
    return ns_books if side is Side.NS else total - ns_books


class ReviewedCard(NamedTuple):
    trick: int
    seat: Seat
    card: Card
    values: Values  # left empty for a card that cost nothing, unless all were asked for
    cost: int  # below 0 only where an irregular card gained
    ns_books: int  # at best play after this card
    is_irregular: bool  # a renege, or a lead out of turn
    penalties: tuple[Renege, ...] = ()  # for the reneges so far


class NextCard(NamedTuple):
    seat: Seat
    values: Values


class BestContract(NamedTuple):
    contract: Contract  # its level means nothing
    books: int
    discard: tuple[Card, ...]


class Review(NamedTuple):
    problem: Problem
    ns_books: int | None = None  # at best play from the first lead
    plays: tuple[ReviewedCard, ...] = ()
    next: NextCard | None = None  # where the record stops short
    decisive: ReviewedCard | None = None  # the card that won or lost the bid or the odd trick
    is_decided_later: bool = False  # in the play that is not recorded
    is_decided_by_penalty: bool = False  # for a renege that no recorded card shows
    contracts: list[BestContract] | None = None


Reviews = Mapping[int | None, Review]  # by the deal's number
