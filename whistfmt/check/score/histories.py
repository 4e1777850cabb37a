"""The states that a match may be in after deals whose points are unknown."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from typing import NamedTuple, TypeVar

from whistfmt.game.match import FinishedGame, Match, Rubber, Tally
from whistfmt.game.points import Outcome
from whistfmt.game.seats import Pair

MOST_STATES = 64
_Value = TypeVar("_Value")


class History(NamedTuple):
    match: Match
    outcome: Outcome  # of the latest deal
    tally: Tally  # what that deal did to the match


def continuations(
    matches: Sequence[Match], outcomes_from: Callable[[Pair | None], list[Outcome]]
) -> list[History]:
    """Each match after each outcome; none if too little is known of the deal."""
    found = []
    for match in matches:
        outcomes = outcomes_from(match.total)
        if not outcomes:
            return []
        for outcome in outcomes:
            after = copy(match)
            found.append(History(after, outcome, after.add(outcome)))
    return found


def counts_of(match: Match) -> object:
    """The hands and the sets of the game in progress, where the rules count them."""
    return match.rules.hands and match.hands, match.rules.sets and match.sets


def distinct(matches: Iterable[Match]) -> list[Match]:
    """One of each state that can make a difference later."""
    states = {
        (each.total, counts_of(each), *((g.winner, g.value) for g in each.games_in_rubber)): each
        for each in matches
    }
    return list(states.values())


def common_tally(histories: list[History], before: Pair | None, total: Pair | None) -> Tally:
    """What the latest deal did in every history."""
    tallies = [each.tally for each in histories]
    games = [each.game for each in tallies if each.game]
    rubbers = [each.rubber for each in tallies if each.rubber]
    game = rubber = None
    if len(games) == len(tallies) and len({each.winner for each in games}) == 1:
        game = FinishedGame(games[0].winner, total, _common({each.value for each in games}))
    if len(rubbers) == len(tallies) and len({each.winner for each in rubbers}) == 1:
        rubber = Rubber(rubbers[0].winner, _common({each.points for each in rubbers}))
    return Tally(before, total, all(each.ends_game for each in tallies), game, rubber)


def common_outcome(histories: list[History], outcome: Outcome) -> Outcome:
    """The outcome, with the points and any set that every history gives it."""
    outcomes = [each.outcome for each in histories]
    outcome = outcome._replace(points=outcome.points or _common({o.points for o in outcomes}))
    declarers = _common({each.declarers if each.set else None for each in outcomes})
    return outcome if declarers is None else outcome._replace(set=True, declarers=declarers)


def _common(values: set[_Value | None]) -> _Value | None:
    return values.pop() if len(values) == 1 else None
