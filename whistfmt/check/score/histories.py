"""The states that a match may be in after deals whose points are unknown."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from whistfmt.game.match import Match, Rubber, Tally
from whistfmt.game.points import Outcome
from whistfmt.game.seats import Pair

_Value = TypeVar("_Value")


class History(NamedTuple):
    """One way that the match can have gone, up to the latest deal."""

    match: Match  # as that deal left it
    outcome: Outcome
    tally: Tally


def counts_of(match: Match) -> object:
    """Returns the hands and the sets of the game in progress, where the rules count them."""
    return match.rules.hands and match.hands, match.rules.sets and match.sets


def distinct(matches: Iterable[Match]) -> list[Match]:
    """Returns one of each state that can make a difference later."""
    states = {}
    for match in matches:
        rubber = tuple((game.winner, game.value) for game in match.games_in_rubber)
        states[match.total, counts_of(match), rubber] = match
    return list(states.values())


def common_tally(histories: list[History], before: Pair | None, total: Pair | None) -> Tally:
    """Returns what the latest deal did in every history."""
    tallies = [each.tally for each in histories]
    games = [each.game for each in tallies if each.game]
    rubbers = [each.rubber for each in tallies if each.rubber]
    game = rubber = None
    if len(games) == len(tallies) and len({each.winner for each in games}) == 1:
        game = games[0]._replace(total=total, value=_common({each.value for each in games}))
    if len(rubbers) == len(tallies) and len({each.winner for each in rubbers}) == 1:
        rubber = Rubber(rubbers[0].winner, _common({each.points for each in rubbers}))
    return Tally(before, total, all(each.ends_game for each in tallies), game, rubber)


def common_outcome(histories: list[History], outcome: Outcome) -> Outcome:
    """Returns the outcome, with the points and any set that every history gives it."""
    outcomes = [each.outcome for each in histories]
    if outcome.points is None:
        outcome = outcome._replace(points=_common({each.points for each in outcomes}))
    declarers = _common({each.declarers if each.set else None for each in outcomes})
    return outcome if declarers is None else outcome._replace(set=True, declarers=declarers)


def _common(values: set[_Value | None]) -> _Value | None:
    return values.pop() if len(values) == 1 else None
