"""The running score of a match: totals, games and rubbers."""

from typing import NamedTuple

from whistfmt.game.points import FORFEITS, Outcome
from whistfmt.game.rules import WHIST, Rules
from whistfmt.game.seats import SIDES, Pair, Side, add_pairs, for_side


class FinishedGame(NamedTuple):
    winner: Side | None  # None for a tie
    total: Pair | None
    value: int | None = None  # towards the rubber, in Whist


class Rubber(NamedTuple):
    winner: Side
    points: int | None


class Tally(NamedTuple):
    """What one deal did to the match. None is a total that is unknown."""

    before: Pair | None = None
    total: Pair | None = None
    ends_game: bool = False
    game: FinishedGame | None = None  # None too for a game that ends with no known result
    rubber: Rubber | None = None


def winner_on_points(total: Pair, rules: Rules, first: Side = Side.NS) -> Side | None:
    """Returns the side that has won by the target or the floor. `first` is looked at first."""
    if rules.is_drive:  # both sides score, so both may pass the target at once
        first = Side.EW if total[1] > total[0] else Side.NS
    for side in (first, first.other):
        if rules.target is not None and total[side] >= rules.target:
            return side
        if rules.floor is not None and total[side] <= rules.floor:
            return side.other
    return None


def is_over(total: Pair | None, rules: Rules) -> bool:
    """Whether the total is known, and ends a game on points."""
    return total is not None and winner_on_points(total, rules) is not None


def total_after(before: Pair | None, outcome: Outcome) -> Pair | None:
    """Returns the running total after a deal, or None if that is unknown."""
    if before and outcome.points:
        return add_pairs(before, outcome.points)
    return None if outcome.counts else before


class Match:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.games_in_rubber: list[FinishedGame] = []  # copies share it, so it is only replaced
        self.start_game()

    def start_game(self) -> None:
        self.total: Pair | None = (0, 0)  # None where a deal's points were unknown
        self.hands = 0
        self.sets: Pair = (0, 0)

    def add(self, outcome: Outcome, total: Pair | None = None) -> Tally:
        """Enters a deal, and returns what it did. A `total` stands in place of the sum."""
        rules, before, declarers = self.rules, self.total, outcome.declarers
        self.total = total = total or total_after(before, outcome)
        self.hands += 1 if outcome.counts else 0
        if outcome.set and declarers is not None:
            self.sets = add_pairs(self.sets, for_side(declarers, 1))
        winner = winner_on_points(total, rules, declarers or Side.NS) if total else None
        loser = FORFEITS.get(outcome.end, outcome.forfeited_by)
        if loser is None and winner is None and rules.sets and rules.sets in self.sets:
            loser = SIDES[self.sets.index(rules.sets)]
        if loser is None and winner is None and not outcome.end and self.hands != rules.hands:
            return Tally(before, total)
        self.start_game()
        game = rubber = None
        if loser is not None:
            game = FinishedGame(loser.other, total)
        elif total and winner is not None and not (rules.is_drive and total[0] == total[1]):
            game = FinishedGame(winner, total, self._game_value(total[winner.other]))
            rubber = self._add_to_rubber(game, winner) if rules.rubber else None
        elif total and outcome.end != "abandoned":
            ahead = Side.EW if total[1] > total[0] else Side.NS
            game = FinishedGame(None if total[0] == total[1] else ahead, total)
        return Tally(before, total, ends_game=True, game=game, rubber=rubber)

    def _game_value(self, losers_points: int) -> int | None:
        """Returns a game's value: a single, double or treble in Whist to 5, or the margin to 7."""
        target = self.rules.target
        if self.rules.game != WHIST or self.rules.is_drive or target not in (5, 7):
            return None
        if target == 7:
            return target - losers_points
        if losers_points <= 0:
            return 3
        return 2 if losers_points <= 2 else 1

    def _add_to_rubber(self, game: FinishedGame, winner: Side) -> Rubber | None:
        """Returns the rubber, if this game wins it."""
        games = self.games_in_rubber = [*self.games_in_rubber, game]
        if sum(each.winner is winner for each in games) < 2:
            return None
        self.games_in_rubber = []
        values = ((each.value or 0) * (1 if each.winner is winner else -1) for each in games)
        return Rubber(winner, 2 + sum(values) if game.value and self.rules.target == 5 else None)
