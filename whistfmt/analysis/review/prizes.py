"""What a deal is played for: the bid or the odd trick, and perhaps the game."""

from collections.abc import Sequence
from typing import NamedTuple

from whistfmt.check import Checked, Replay
from whistfmt.game.auction import Contract
from whistfmt.game.match import Match
from whistfmt.game.points import (
    NO_HONOURS,
    Ending,
    Renege,
    books_after_penalties,
    books_needed,
    possible_honours,
    score_deal,
)
from whistfmt.game.position import Position
from whistfmt.game.rules import Rules
from whistfmt.game.seats import Pair, Side
from whistfmt.record.tags import Tags


class Goal(NamedTuple):
    """The bid, or in Whist the odd trick for NS."""

    rules: Rules
    side: Side
    books: int  # in the whole deal
    ns_taken: int  # before an end position

    def winner(self, ns_books: int, reneges: Sequence[Renege] = ()) -> Side:
        books = books_after_penalties(ns_books + self.ns_taken, reneges, self.rules)
        return self.side if books[self.side] >= self.books else self.side.other


class GameAtStake(NamedTuple):
    """The game as it stood before the deal, and all else that the deal's score rests on."""

    match: Match
    ns_taken: int
    honours: Pair
    declarers: Side | None
    contract: Contract | None
    end: Ending | None

    def winner(self, ns_books: int, reneges: Sequence[Renege] = ()) -> Side | None:
        """Returns the side that wins the game in this deal, if either does."""
        match, books = self.match.copy(), ns_books + self.ns_taken
        outcome = score_deal(
            match.rules, match.total, books, reneges, self.honours, self.declarers, self.contract
        )
        game = match.add(outcome._replace(end=self.end)).game
        return game.winner if game else None


Prize = Goal | GameAtStake


def goal_of(replay: Replay) -> Goal | None:
    rules, taken = replay.rules, replay.rules.books_taken
    needed = books_needed(rules, replay.declarers, replay.named_contract)
    if not (needed and taken):
        return None
    side = replay.declarers or Side.NS
    return Goal(rules, side, needed[side], taken[Side.NS])


def game_at_stake(deal: Checked, replay: Replay) -> GameAtStake | None:
    """Returns None unless the books alone would say whether this deal wins the game."""
    match, goal, honours = deal.match_before, goal_of(replay), _honours(replay)
    if not (match and match.total and goal and honours) or Tags.ruling in replay.deal:
        return None
    contract, end = replay.named_contract, replay.deal.end
    game = GameAtStake(match, goal.ns_taken, honours, replay.declarers, contract, end)
    # The score sheet may know better, as where a later figure has settled a doubt.
    winner, books = deal.tally.game.winner if deal.tally.game else None, deal.books_in_play
    is_at_odds = len(books) == 1 and game.winner(books[0], replay.reneges) is not winner
    return None if is_at_odds else game


def _honours(replay: Replay) -> Pair | None:
    """Returns the points for honours, or None if they lie among the unseen cards."""
    if not replay.rules.honours or replay.deal.honours:
        return replay.deal.honours or NO_HONOURS
    possible = possible_honours(replay.trump, replay.holdings.known)
    if len(possible) == 1:
        return possible[0]
    return NO_HONOURS if replay.rules.end_position else None


def penalties_so_far(position: Position, reneges: Sequence[Renege]) -> tuple[Renege, ...]:
    """Returns those of the deal's penalties that have been incurred by this position."""
    waiting, incurred = list(reneges), []
    for called in position.penalties():
        if own := next((each for each in waiting if each.side is called.side), None):
            waiting.remove(own)
            incurred.append(own)
    return tuple(incurred)
