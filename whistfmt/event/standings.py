"""Ranks the teams or the players of an event."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import permutations, product
from typing import Literal, NamedTuple, get_args

from whistfmt.event.results import By, Evening, NameKey, Result
from whistfmt.event.totals import Totals, TotalsByName
from whistfmt.record.words import folded, quoted

Figure = Literal[
    "won", "lost", "tied", "deals", "points", "against", "books", "sets", "bostons", "net",
    "diff", "hands", "league", "evenings", "average", "bids", "made", "head-to-head",
]  # fmt: skip
FIGURES: tuple[Figure, ...] = get_args(Figure)
Number = int | Fraction  # exact, so that equals stay equal
Numbers = defaultdict[str, Number]
_FEWER_IS_BETTER = ("lost", "against", "sets")
# The figure that an input must give, for each that is worked out from others.
_RESTS_ON = {"diff": "against", "average": "points", "league": "won", "head-to-head": "won"}
_RESTS_ON |= {"lost": "won", "tied": "won"}


class Method(NamedTuple):
    """How the organiser wants to rank. The kind of event decides whatever is left out."""

    by: By | None = None
    figures: tuple[Figure, ...] = ()
    league: tuple[Number, Number, Number] | None = None  # for a win, a tie and a loss
    best: int | None = None  # how many of each competitor's evenings count
    split: str | None = None  # the heading of the column that divides them into lists


def league_points(text: str) -> tuple[Number, Number, Number]:
    """Reads the points for a win, a tie and a loss. Raises ValueError if they are not three."""
    words = text.replace(",", " ").split()
    if len(words) != 3 or not all(re.fullmatch(r"-?[0-9]{1,6}(\.[0-9]{1,2})?", w) for w in words):
        raise ValueError(
            f"--league takes the points for a win, a tie and a loss, not {quoted(text)}"
        )
    win, tie, loss = map(Fraction, words)
    return win, tie, loss


@dataclass(slots=True)
class Standing:
    key: NameKey
    name: str
    groups: list[str]  # one, unless the sheets disagree or say nothing
    figures: Numbers
    by_evening: dict[Hashable, Numbers]
    left_out: set[Hashable] = field(default_factory=set)  # the evenings that are not the best
    rank: int = 0

    @property
    def group(self) -> str:
        return self.groups[0] if self.groups else ""


class Standings(NamedTuple):
    """An event, ranked."""

    rows: list[Standing]
    by: By
    ranked_by: tuple[Figure, ...]
    method: Method
    results: Sequence[Result]
    evenings: list[Evening]
    given: set[Figure]  # the figures that some input gives

    @property
    def is_drive(self) -> bool:
        return _is_drive(self.results)

    @property
    def lists(self) -> dict[str, list[Standing]]:
        """The rows by the group that they are ranked in, which is "" unless they are split."""
        lists = defaultdict(list)
        for row in self.rows:
            lists[row.group].append(row)
        return lists


def rank_event(results: Sequence[Result], method: Method) -> Standings:
    by = method.by or ("player" if {each.by for each in results} - {None} == {"player"} else "team")
    table = TotalsByName()
    table.add(results, lambda entrant: entrant.competitors(by))
    averages = _averages_at_duplicate(results)
    given = figures_given(results) - ({"league"} if method.league is None else set())
    given |= {"net"} if averages else set()
    figures = method.figures or _usual_ranking(given, _is_drive(results))
    spellings: dict[str, str] = {}
    rows = []
    for key, totals in table.items():
        row = _standing(key, totals, method, figures, averages)
        row.groups = list({spellings.setdefault(folded(g), g): None for g in totals.groups})
        rows.append(row)
    if "head-to-head" in figures:
        _add_head_to_head(rows, figures[: figures.index("head-to-head")], results, by)
    order = {group: place for place, group in enumerate([*spellings.values(), ""])}
    rows.sort(key=lambda row: (order[row.group], _merit(row.figures, figures), folded(row.name)))
    evenings = {each.when.evening.key: each.when.evening for each in results}
    played = {evening for row in rows for evening in row.by_evening}
    held = [evening for key, evening in evenings.items() if key in played]
    standings = Standings(rows, by, figures, method, results, held, given)
    for own_list in standings.lists.values():
        ranks: dict[tuple[Number, ...], int] = {}
        for place, row in enumerate(own_list, start=1):
            row.rank = ranks.setdefault(_merit(row.figures, figures), place)  # equals share one
    return standings


def figures_given(results: Iterable[Result]) -> set[Figure]:
    """Returns the figures that these results give, or that follow from those; never net."""
    named = {"evenings"}.union(*(each.figures for result in results for each in result.entrants))
    return {figure for figure in FIGURES if figure in named or _RESTS_ON.get(figure) in named}


def _is_drive(results: Sequence[Result]) -> bool:
    return bool(results) and all(result.is_drive for result in results)


def _usual_ranking(given: set[Figure], is_drive: bool) -> tuple[Figure, ...]:
    usual: tuple[Figure, ...] = ("league", "won", "points")
    if "net" in given:
        usual = ("league", "net")
    elif is_drive and "points" in given:
        usual = ("league", "points")
    return tuple(figure for figure in usual if figure in given) or ("won", "points")


def _merit(numbers: Numbers, figures: Sequence[Figure]) -> tuple[Number, ...]:
    """Returns a key that sorts the best first."""
    return tuple(numbers[each] if each in _FEWER_IS_BETTER else -numbers[each] for each in figures)


def _averages_at_duplicate(results: Sequence[Result]) -> dict[Hashable, Fraction]:
    """Returns the average books for each set of cards that was held more than once."""
    taken = defaultdict(list)
    for entrant in (each for result in results for each in result.entrants):
        for cards, books in entrant.holdings:
            taken[cards].append(books)
    return {cards: Fraction(sum(each), len(each)) for cards, each in taken.items() if len(each) > 1}


def _standing(
    key: NameKey,
    totals: Totals,
    method: Method,
    ranked_by: Sequence[Figure],
    averages: dict[Hashable, Fraction],
) -> Standing:
    by_evening: dict[Hashable, Numbers] = {}
    for evening, figures in totals.by_evening.items():
        numbers = by_evening[evening] = defaultdict(int, figures)
        numbers["diff"] = figures["points"] - figures["against"]
        numbers["average"] = figures["points"]
        for outcome, points in zip(("won", "tied", "lost"), method.league or (), strict=False):
            numbers["league"] += points * figures[outcome]
    for evening, cards, books in totals.holdings:
        by_evening[evening]["net"] += books - averages.get(cards, books)
    best_first = sorted(by_evening, key=lambda evening: _merit(by_evening[evening], ranked_by))
    counted = best_first[: method.best]
    overall: Numbers = defaultdict(int)
    for evening in counted:
        for figure, number in by_evening[evening].items():
            overall[figure] += number
    overall["average"] = Fraction(overall["points"], len(counted) or 1)
    overall["evenings"] = len(by_evening)
    return Standing(key, totals.name, [], overall, by_evening, set(best_first[len(counted) :]))


def _add_head_to_head(
    rows: list[Standing], earlier: Sequence[Figure], results: Sequence[Result], by: By
) -> None:
    """Scores each competitor's games against those who are level on the earlier figures."""
    level = {row.key: (row.group, _merit(row.figures, earlier)) for row in rows}
    halves: Counter[NameKey] = Counter()
    for result in results:
        for own, other in permutations(result.entrants, 2):
            meetings = product(own.competitors(by), other.competitors(by))
            for key in {one.key for one, rival in meetings if level[one.key] == level[rival.key]}:
                halves[key] += 2 * own.figures.get("won", 0) + own.figures.get("tied", 0)
    for row in rows:
        row.figures["head-to-head"] = Fraction(halves[row.key], 2)
