"""What the end of a deal is worth to one side, under the rules and at the score."""

from collections.abc import Iterable, Sequence
from math import exp, sqrt
from typing import NamedTuple

from whistfmt.game.auction import Contract
from whistfmt.game.cards import BOOKS, NO_TRUMP, CardSet
from whistfmt.game.match import winner_on_points
from whistfmt.game.points import (
    NO_HONOURS,
    Outcome,
    books_needed,
    possible_honours,
    score_deal,
)
from whistfmt.game.position import Position
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import Pair, Side, add_pairs

# How many more books a declarer takes than best play gives, and how often. These are from deals
# that the player played in all four seats (`tests/benchmarks/tuning.py play`), evened out a little.
_WITH_TRUMPS = {-3: 0.03, -2: 0.10, -1: 0.31, 0: 0.46, 1: 0.09, 2: 0.01}
_AT_NO_TRUMP = {
    -5: 0.03,
    -4: 0.03,
    -3: 0.05,
    -2: 0.10,
    -1: 0.34,
    0: 0.30,
    1: 0.10,
    2: 0.03,
    3: 0.02,
}
# A lead of one point in a game to 1 would multiply the odds of winning by e to this power. In a
# longer game it counts for less, by the square root of the length, as in any random walk.
_WORTH_OF_A_LEAD = 0.5  # from `tests/benchmarks/tuning.py score`


class Figures(NamedTuple):
    """What a side gets from one sample, or from several on average."""

    books: float
    points: float  # its own, less the other side's
    chance: float  # of making or setting the bid, or of the odd trick
    game_chance: float  # of winning the game; 0 where games have no target


def _blend(parts: Iterable[tuple[float, Figures]]) -> Figures:
    """Returns the average of figures that each come with a share. The shares add up to 1."""
    weighted = [[share * figure for figure in figures] for share, figures in parts]
    return Figures(*map(sum, zip(*weighted, strict=True)))


def counts_only_tricks(seen: Position) -> bool:
    """Whether this is an end position that lacks what it would take to score it."""
    rules = seen.rules
    has_goal = rules.game == WHIST or (seen.declarer is not None and seen.contract is not None)
    return rules.end_position is not None and not (has_goal and rules.books_taken)


class Stakes:
    def __init__(self, seen: Position, side: Side) -> None:
        self._seen, self._side, self._rules = seen, side, seen.rules
        self._score = seen.score or (0, 0)
        self._reneges = seen.penalties()
        self._known: dict[tuple[object, ...], Figures] = {}

    def honours(self, hands: Sequence[CardSet]) -> Pair:
        """Returns the points for honours, from the hands as they were dealt."""
        rules = self._rules
        if not rules.honours or rules.end_position:
            return NO_HONOURS
        return possible_honours(self._seen.trump, hands)[0]

    def after_play(self, books: int, honours: Pair) -> Figures:
        """Returns the figures if the side ends the deal that is in play with so many books."""
        key = books, honours
        if key not in self._known:
            declarer = self._seen.declarer
            declarers = None if declarer is None else declarer.side
            self._known[key] = self._figures(books, honours, declarers, self._seen.contract)
        return self._known[key]

    def before_play(self, declarers: Side, contract: Contract, best: float, sure: int) -> Figures:
        """Returns the figures for a contract in which best play gives the declarers `best` books.

        Real play differs from it, mostly to their cost, but does not lose them the `sure` books.
        """
        whole, fraction = divmod(best, 1)
        if fraction:
            lower, upper = (self.before_play(declarers, contract, whole + n, sure) for n in (0, 1))
            return _blend([(1 - fraction, lower), (fraction, upper)])
        key = declarers, contract, best, sure
        if key not in self._known:
            parts = []
            errors = _AT_NO_TRUMP if contract.trump == NO_TRUMP else _WITH_TRUMPS
            for more, share in errors.items():
                books = min(max(int(best) + more, sure), BOOKS)
                own = books if declarers is self._side else BOOKS - books
                parts.append((share, self._figures(own, NO_HONOURS, declarers, contract)))
            self._known[key] = _blend(parts)
        return self._known[key]

    def thrown_in(self) -> Figures:
        return Figures(0, 0, 0, self._game_chance(Outcome(points=(0, 0))))

    def _figures(
        self, books: int, honours: Pair, declarers: Side | None, contract: Contract | None
    ) -> Figures:
        rules, side = self._rules, self._side
        if counts_only_tricks(self._seen):
            lead = 2 * books - rules.books
            return Figures(books, lead, lead > 0, 0)
        needed, taken = books_needed(rules, declarers, contract), rules.books_taken
        assert needed and taken
        whole_deal = books + taken[side]
        ns_books = whole_deal if side is Side.NS else BOOKS - whole_deal
        contract = None if rules.game == WHIST else contract
        outcome = score_deal(
            rules, self._score, ns_books, self._reneges, honours, declarers, contract
        )
        assert outcome.books and outcome.points
        has_won = outcome.books[side] >= needed[side]
        if outcome.forfeited_by is not None:
            has_won = outcome.forfeited_by is not side
        points = outcome.points[side] - outcome.points[side.other]
        return Figures(books, points, has_won, self._game_chance(outcome))

    def _game_chance(self, outcome: Outcome) -> float:
        rules, side = self._rules, self._side
        if rules.target is None:
            return 0
        total = add_pairs(self._score, outcome.points or (0, 0))
        winner = winner_on_points(total, rules, outcome.declarers or Side.NS)
        if winner is not None:
            return winner is side
        lead = _WORTH_OF_A_LEAD * (total[side] - total[side.other]) / sqrt(rules.target)
        return 1 / (1 + exp(-min(max(lead, -20), 20)))
