"""The states that a match may be in after deals whose points are unknown."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from whistfmt.game.match import FinishedGame, Match, Rubber, Tally
from whistfmt.game.points import Outcome
from whistfmt.game.rules import Rules
from whistfmt.game.seats import Pair

_Value = TypeVar("_Value")


class State(NamedTuple):
    """How a match stands, with nothing that can make no difference later."""

    total: Pair | None
    hands: int
    sets: Pair
    games_in_rubber: tuple[FinishedGame, ...]

    @classmethod
    def of(cls, match: Match) -> "State":
        hands = match.hands if match.rules.hands else 0
        sets = match.sets if match.rules.sets else (0, 0)
        games = tuple(game._replace(total=None) for game in match.games_in_rubber)
        return cls(match.total, hands, sets, games)


class History(NamedTuple):
    """One way that the match can have gone, up to the latest deal."""

    state: State  # as that deal left it
    outcome: Outcome
    tally: Tally


@lru_cache(maxsize=4096)  # one game after another goes through the same few states
def histories_from(state: State, outcomes: tuple[Outcome, ...], rules: Rules) -> Sequence[History]:
    histories = []
    for outcome in outcomes:
        match = Match(rules, **state._asdict())
        tally = match.add(outcome)
        histories.append(History(State.of(match), outcome, tally))
    return tuple(histories)


def common_tally(histories: list[History], before: Pair | None, total: Pair | None) -> Tally:
    """Returns what the latest deal did in every history."""
    if not all(each.tally.ends_game for each in histories):
        return Tally(before, total)
    games = [each.tally.game for each in histories if each.tally.game]
    rubbers = [each.tally.rubber for each in histories if each.tally.rubber]
    game = rubber = None
    if len(games) == len(histories) and len({each.winner for each in games}) == 1:
        game = games[0]._replace(total=total, value=_common({each.value for each in games}))
    if len(rubbers) == len(histories) and len({each.winner for each in rubbers}) == 1:
        rubber = Rubber(rubbers[0].winner, _common({each.points for each in rubbers}))
    return Tally(before, total, True, game, rubber)


def common_outcome(histories: list[History], outcome: Outcome) -> Outcome:
    """Returns the outcome, with the points and any set that every history gives it."""
    outcomes = [each.outcome for each in histories]
    if outcome.points is None:
        outcome = outcome._replace(points=_common({each.points for each in outcomes}))
    declarers = _common({each.declarers if each.set else None for each in outcomes})
    return outcome if declarers is None else outcome._replace(set=True, declarers=declarers)


def _common(values: set[_Value | None]) -> _Value | None:
    return values.pop() if len(values) == 1 else None
