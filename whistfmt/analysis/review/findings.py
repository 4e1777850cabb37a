"""What a review finds. It has no need of the solver, so views can import it cheaply.

Where several layouts of the unseen cards fit a record, each figure is the least in any of them.
"""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from whistfmt.analysis.review.problems import Problem
from whistfmt.game.auction import Call, Contract
from whistfmt.game.cards import Card, Trump
from whistfmt.game.points import Renege
from whistfmt.game.position import Phase
from whistfmt.game.seats import Pair, Seat, Side, for_side
from whistfmt.record.places import Place

Progress = Callable[[float], None]  # is told what fraction of the solving is done
Values = dict[Card, int]  # for each legal card, the books that its side ends with at best play
Cards = tuple[Card, ...]
ChosenMove = Call | Contract | Card | Cards  # the last is a whole discard
Verdict = Literal["mistake", "unlucky", "lucky"]


class Wanted(NamedTuple):
    """The parts of a review that are worked out only on request."""

    all_values: bool = False  # of the other cards, even where the one played cost nothing
    contracts: bool = False  # the best discard in every contract, whatever was bid
    cost_of_contract: bool = False  # even where the bid could be made in the one that was named


def both_sides(side: Side, books: int, total: int) -> Pair:
    """Returns each side's books, given this side's."""
    return for_side(side, books, total - books)


def best_cards(values: Values) -> Cards:
    most = max(values.values(), default=0)
    return tuple(card for card in values if values[card] == most)


class ReviewedCard(NamedTuple):
    trick: int
    seat: Seat
    card: Card
    values: Values  # left empty for a card that cost nothing, unless all were asked for
    better: Cards  # the best of those
    cost: int  # below 0 only where an irregular card gained
    books: Pair  # at best play after this card
    is_irregular: bool  # a renege, or a lead out of turn
    penalties: tuple[Renege, ...]  # for the reneges so far
    may_cost_more: bool = False  # in another layout


class NextCard(NamedTuple):
    seat: Seat
    values: Values
    best: Cards


class BestContract(NamedTuple):
    contract: Contract
    books: int
    discard: Cards


class Declaring(NamedTuple):
    """The declarers' books at best play, as each choice before the first lead left them."""

    as_played: BestContract
    best_discard: BestContract  # in the same contract
    best_contract: BestContract  # of those that the bid allows, as far as they were tried

    @property
    def cost_of_discard(self) -> int:
        return self.best_discard.books - self.as_played.books

    @property
    def cost_of_contract(self) -> int:
        return self.best_contract.books - self.best_discard.books


class Decision(NamedTuple):
    """The last thing that changed which side wins a prize at best play."""

    # "later" is in play that is not recorded, and "penalty" for a renege that no card shows.
    by: Literal["contract", "discard", "swap", "card", "penalty", "later", "nothing", "unseen"]
    winner_before: Side | None = None
    play: ReviewedCard | None = None
    saving: Cards = ()  # the cards that would not have changed it


class CheckedClaim(NamedTuple):
    holds: bool | None  # None if that cannot be told
    books: Pair | None = None  # at best play
    cards: Cards = ()  # such play to the end of the deal, from where the real play is left
    why_not: Literal["no position", "illegal", "too open", "no score", "unseen"] | None = None


class JudgedChoice(NamedTuple):
    """A move, as it compares with the best of the others from the seat that made it."""

    phase: Phase
    seat: Seat
    trick: int | None
    move: ChosenMove
    rival: ChosenMove | None  # None if none did better
    is_clearly_worse: bool
    loss: float  # in points
    margin: float  # its standard error
    game_loss: float | None  # in the chance of winning the game, where a call goes by that
    books: float  # this and the next two are the move's own averages
    points: float
    chance: float
    samples: int
    cost: int | None = None  # in books, with all hands in view; None for a call

    @property
    def verdict(self) -> Verdict | None:
        if self.is_clearly_worse:
            return "lucky" if self.cost == 0 else "mistake"
        return "unlucky" if self.cost else None


class Review(NamedTuple):
    problem: Problem
    best: Pair | None = None  # at best play from the first lead
    plays: tuple[ReviewedCard, ...] = ()
    next: NextCard | None = None  # where the record stops short
    declaring: Declaring | None = None
    goal_decision: Decision | None = None  # of the bid, or the odd trick
    game_decision: Decision | None = None
    claims: Mapping[Place, CheckedClaim] = {}  # by the place of each one's alternative
    contracts: list[BestContract] | None = None
    books_by_trump: dict[Trump, dict[Seat, int]] | None = None  # NS's, for each leader
    choices: tuple[JudgedChoice, ...] | None = None  # in a fair review

    @property
    def could_be_made(self) -> bool | None:
        """Whether any contract and discard make the bid. It is None if they were not tried."""
        goal = self.problem.goal
        return self.declaring.best_contract.books >= goal.books if self.declaring and goal else None


Reviews = Mapping[int | None, Review]  # by the deal's number
