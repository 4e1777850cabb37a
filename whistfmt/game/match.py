"""The running score of a match: totals, games and rubbers."""

from dataclasses import dataclass
from typing import NamedTuple

from whistfmt.game.points import BYES, FORFEITS, WINNERS, Outcome, points_of_any_deal
from whistfmt.game.rules import WHIST, Rules
from whistfmt.game.seats import SIDES, Pair, Side, add_pairs, for_side


class FinishedGame(NamedTuple):
    winner: Side | None  # None for a tie, and where both lose
    total: Pair | None
    value: int | None = None  # towards the rubber, in Whist
    both_lose: bool = False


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

    def is_carried_into(self, following: "Tally") -> bool:
        """Whether the next deal starts from this one's score, in the middle of a game."""
        return (
            not self.ends_game
            and self.total not in (None, (0, 0))
            and following.before == self.total
        )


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


def is_past_the_end(total: Pair, rules: Rules) -> bool:
    """Whether a game would have been over before it came to this total."""
    befores = ((total[0] - ns, total[1] - ew) for ns, ew in points_of_any_deal(rules))
    return all(is_over(before, rules) for before in befores)


def is_short_of_the_end(total: Pair, rules: Rules) -> bool:
    """Whether a game would still be going on at this total."""
    ends_only_on_points = rules.games_end and not (rules.hands or rules.sets)
    return ends_only_on_points and not is_over(total, rules)


def leader(total: Pair) -> Side | None:
    if total[0] == total[1]:
        return None
    return Side.NS if total[0] > total[1] else Side.EW


def game_ended_by(outcome: Outcome, total: Pair | None) -> FinishedGame | None:
    """Returns the result of a game that the target did not decide, or None if it has none."""
    if outcome.end == "both forfeit":
        return FinishedGame(None, total, both_lose=True)
    if outcome.end in WINNERS:
        return FinishedGame(WINNERS[outcome.end], total)
    if outcome.forfeited_by is not None:
        return FinishedGame(outcome.forfeited_by.other, total)
    return FinishedGame(leader(total), total) if total and outcome.end != "abandoned" else None


def total_after(before: Pair | None, outcome: Outcome) -> Pair | None:
    """Returns the running total after a deal, or None if that is unknown."""
    if before and outcome.points:
        return add_pairs(before, outcome.points)
    return None if outcome.counts else before


@dataclass
class Match:
    rules: Rules
    total: Pair | None = (0, 0)  # None where a deal's points were unknown
    hands: int = 0  # this and the sets count within the game in progress
    sets: Pair = (0, 0)
    games_in_rubber: tuple[FinishedGame, ...] = ()

    def copy(self) -> "Match":
        return Match(self.rules, self.total, self.hands, self.sets, self.games_in_rubber)

    def start_game(self) -> None:
        self.total, self.hands, self.sets = (0, 0), 0, (0, 0)

    def add(self, outcome: Outcome, total: Pair | None = None) -> Tally:
        """Enters a deal, and returns what it did. A `total` stands in place of the sum."""
        rules, before, declarers = self.rules, self.total, outcome.declarers
        self.total = total = total or total_after(before, outcome)
        self.hands += 1 if outcome.counts else 0
        if outcome.set and declarers is not None:
            self.sets = add_pairs(self.sets, for_side(declarers, 1))
        winner = winner_on_points(total, rules, declarers or Side.NS) if total else None
        if outcome.end in (*WINNERS, *FORFEITS) or outcome.forfeited_by is not None:
            return self.award(before, outcome, game_ended_by(outcome, total))
        if total and winner is not None and not (rules.is_drive and total[0] == total[1]):
            if outcome.end == "played":
                return self.award(before, outcome, game_ended_by(outcome, total))
            return self._win_on_points(before, total, winner)
        if winner is None and rules.sets and rules.sets in self.sets:
            loser = SIDES[self.sets.index(rules.sets)]
            game: FinishedGame | None = FinishedGame(loser.other, total)
        elif winner is None and not outcome.end and self.hands != rules.hands:
            return Tally(before, total)
        else:
            game = game_ended_by(outcome, total)
        self.start_game()
        return Tally(before, total, ends_game=True, game=game)

    def award(self, before: Pair | None, outcome: Outcome, game: FinishedGame | None) -> Tally:
        """Ends the game with this result. It counts towards the rubber if it was won on points."""
        total = game.total if game else None
        was_played_out = outcome.end not in (*FORFEITS, *BYES) and outcome.forfeited_by is None
        winner = game.winner if game and was_played_out else None
        if total and winner is not None and winner_on_points(total, self.rules, winner) is winner:
            return self._win_on_points(before, total, winner)
        self.start_game()
        return Tally(before, total, ends_game=True, game=game)

    def _win_on_points(self, before: Pair | None, total: Pair, winner: Side) -> Tally:
        self.start_game()
        game = FinishedGame(winner, total, self._game_value(total[winner.other]))
        rubber = self._add_to_rubber(game, winner) if self.rules.rubber else None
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
        games = self.games_in_rubber = (*self.games_in_rubber, game)
        if sum(each.winner is winner for each in games) < 2:
            return None
        self.games_in_rubber = ()
        values = ((each.value or 0) * (1 if each.winner is winner else -1) for each in games)
        return Rubber(winner, 2 + sum(values) if game.value and self.rules.target == 5 else None)
