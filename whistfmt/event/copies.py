"""Finds what has been entered twice: a result, a sheet, or a sheet that sums up the others."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence

from whistfmt.event.results import Result, sheet_in_words
from whistfmt.event.standings import Standings
from whistfmt.event.totals import Table
from whistfmt.event.wording import Doubt

Sheet = tuple[str, str | None]  # a file, and its tab
# Two evenings may well have one or two results in common.
TOO_MANY_FOR_CHANCE = 3
_LEAVE_OUT = "Leave one out, by naming the files or with --sheet."


def by_sheet(results: Sequence[Result]) -> dict[Sheet, list[Result]]:
    sheets = defaultdict(list)
    for result in results:
        sheets[result.where.sheet].append(result)
    return sheets


def copied_sheets(event: Standings) -> dict[Sheet, Doubt]:
    """Returns a doubt for each sheet that mostly repeats an earlier one, or sums up the rest."""
    sheets = by_sheet(event.results)
    doubts = {}
    first_seen: dict[Hashable, Result] = {}
    for sheet, results in sheets.items() if len(sheets) > 1 else ():
        played = [each for each in results if any(side.figures for side in each.entrants)]
        pairs = [
            (each, first_seen[each.contents]) for each in played if each.contents in first_seen
        ]
        for original, shared in Counter(first.where.sheet for _, first in pairs).most_common(1):
            is_same_evening = all(a.when.evening.key == b.when.evening.key for a, b in pairs)
            is_all = shared == len(played) == len(sheets[original])
            is_undated = not any(each.when.evening.is_stated for each in played)
            is_no_chance = (
                shared >= TOO_MANY_FOR_CHANCE or is_same_evening or (is_all and is_undated)
            )
            if is_no_chance and 2 * shared > min(len(played), len(sheets[original])):
                case = f"{_name(sheet)} repeats the results of {_name(original)}"
                doubts[sheet] = Doubt("A sheet is entered twice", case, (), _LEAVE_OUT)
        for each in played:
            first_seen.setdefault(each.contents, each)
    return doubts or _summary(event, sheets)


def _summary(event: Standings, sheets: dict[Sheet, list[Result]]) -> dict[Sheet, Doubt]:
    """Returns a doubt for a sheet of competitors whose figures are those of all the others."""
    of_scores = [sheet for sheet, results in sheets.items() if results[0].kind == "score"]
    if len(sheets) < 2 or not of_scores:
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


def _added_up(results: Sequence[Result], event: Standings) -> Table:
    table = Table()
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
