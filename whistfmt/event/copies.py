"""Finds what has been entered twice: a result, a sheet, or a sheet that sums up the others."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from statistics import mode

from whistfmt.event.results import Result, sheet_in_words
from whistfmt.event.standings import Standings
from whistfmt.event.totals import TotalsByName
from whistfmt.event.wording import Doubt

Sheet = tuple[str, str | None]  # a file, and its tab
_LEAVE_OUT = "Leave one out, by naming the files or with --sheet."


def by_sheet(results: Sequence[Result]) -> dict[Sheet, list[Result]]:
    sheets = defaultdict(list)
    for result in results:
        sheets[result.where.sheet].append(result)
    return sheets


def are_too_many_for_chance(shared: Sequence[Result]) -> bool:
    """Whether two evenings would hardly have all these results in common.

    The same sides often win again, so only results with points count.
    """
    with_points = [each for each in shared if "points" in each.entrants[0].figures]
    return len(with_points) >= (2 if all(each.kind == "score" for each in shared) else 3)


def copied_sheets(event: Standings) -> dict[Sheet, Doubt]:
    """Returns a doubt for each sheet that mostly repeats an earlier one, or sums up the rest."""
    sheets = by_sheet(event.results)
    if len(sheets) < 2:
        return {}
    doubts = {}
    first_seen: dict[Hashable, Result] = {}
    for sheet, results in sheets.items():
        played = [each for each in results if any(side.figures for side in each.entrants)]
        if original := _original_of(played, first_seen, sheets):
            case = f"{_name(sheet)} repeats the results of {_name(original)}"
            doubts[sheet] = Doubt("A sheet is entered twice", case, (), _LEAVE_OUT)
        for each in played:
            first_seen.setdefault(each.contents, each)
    return doubts or _summary(event, sheets)


def _original_of(
    results: list[Result], earlier: dict[Hashable, Result], sheets: dict[Sheet, list[Result]]
) -> Sheet | None:
    """Returns any earlier sheet that has at least half of these results, and not by chance."""
    pairs = [(each, earlier[each.contents]) for each in results if each.contents in earlier]
    if not pairs:
        return None
    original = mode(first.where.sheet for _, first in pairs)
    shared = [each for each, first in pairs if first.where.sheet == original]
    is_same_evening = all(own.when.evening.key == first.when.evening.key for own, first in pairs)
    is_all = len(shared) == len(results) == len(sheets[original])
    is_undated = not any(each.when.evening.is_stated for each in results)
    is_no_chance = are_too_many_for_chance(shared) or is_same_evening or (is_all and is_undated)
    is_half = 2 * len(shared) >= min(len(results), len(sheets[original]))
    return original if is_no_chance and is_half else None


def _summary(event: Standings, sheets: dict[Sheet, list[Result]]) -> dict[Sheet, Doubt]:
    """Returns a doubt for a sheet of competitors whose figures are those of all the others."""
    of_scores = [sheet for sheet, results in sheets.items() if results[0].kind == "score"]
    if not of_scores:
        return {}
    whole = _added_up(event.results, event)
    for sheet in reversed(of_scores):
        own = _added_up(sheets[sheet], event)
        for figure, needed in (("points", len(own) // 2 + 1), ("won", len(own))):
            halves = [
                each[figure] for key, each in own.items() if 2 * each[figure] == whole[key][figure]
            ]
            if len(halves) >= needed and any(halves):
                case = f"{_name(sheet)} seems to sum up the other sheets, and is added to them"
                return {sheet: Doubt("Results are entered twice", case, (), _LEAVE_OUT)}
    return {}


def _added_up(results: Sequence[Result], event: Standings) -> TotalsByName:
    table = TotalsByName()
    table.add(results, lambda entrant: entrant.competitors(event.by))
    return table


def _name(sheet: Sheet) -> str:
    return ", ".join(sheet_in_words(sheet))


def repeated_games(results: Sequence[Result]) -> Iterator[Doubt]:
    """Yields a doubt for each game that has the sides, the round and the figures of another."""
    first_seen: dict[Hashable, Result] = {}
    for result in results:
        when = result.when
        is_over = when.hand or any(each.figures.get("won") for each in result.entrants)
        # With no rounds to go by, deals between the same sides often add up alike.
        if result.kind == "game" or (result.kind == "deals" and when.turn and is_over):
            key = result.contents, when.evening.key, when.match
            if (first := first_seen.setdefault(key, result)) is not result:
                what = "hand" if when.hand else "game"
                cure = f"Remove one. If both were played, give each its own {what.title()} number."
                places = first.where, result.where
                yield Doubt(f"A {what} is entered twice", result.sides, places, cure)
