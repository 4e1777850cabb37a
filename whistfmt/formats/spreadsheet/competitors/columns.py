"""Tells a sheet of competitors from the other kinds, and what each of its columns gives."""

import re
from collections.abc import Collection
from typing import NamedTuple

from whistfmt.formats.spreadsheet.competitors.headings import (
    FigureHeading,
    Span,
    figure_of,
    span_named,
)
from whistfmt.formats.spreadsheet.grid import SheetRow, figure_in
from whistfmt.formats.spreadsheet.headings import (
    LOSER,
    PLAYER,
    TEAM,
    WINNER,
    Meaning,
    kinds_in,
    letters_of,
    meaning_of,
)
from whistfmt.formats.spreadsheet.options import SheetOptions
from whistfmt.formats.spreadsheet.sheet import Sheet
from whistfmt.game.cards import BOOKS
from whistfmt.record.faults import ReadingError
from whistfmt.record.faults.values import BadValue
from whistfmt.record.tags import PLAYER_TAGS, TEAM_TAGS, Tags
from whistfmt.record.words import folded

OUTCOMES = dict.fromkeys(("w", "won", "win", "bye"), "won")
OUTCOMES |= dict.fromkeys(("l", "lost", "loss"), "lost")
OUTCOMES |= dict.fromkeys(("t", "d", "tie", "tied", "draw"), "tied")
WHOLE_NUMBER = re.compile("[-+]?[0-9]{1,9}")
_OPPONENTS_OR_BIDS = (*TEAM_TAGS, *PLAYER_TAGS, Tags.declarer, Tags.contract, WINNER, LOSER)
_ONLY_WHERE_SIDES_MEET = (Tags.round, Tags.hand, Tags.end, *_OPPONENTS_OR_BIDS)
_TIED_BESIDE_WON = ("d", "t")  # elsewhere T may be a total
FigureColumns = dict[int, FigureHeading]  # by index


class CompetitorsColumns(NamedTuple):
    """Each field holds the index of a column, counted from 0."""

    player: int | None
    team: int | None
    table: int | None  # only where the tables are the competitors
    figures: FigureColumns
    total: int | None  # the sum of the columns of points, to check them by
    labels: dict[Span, int]  # in the long form, the hand, round or evening of each row
    tags: dict[str, int]  # Event, Game and Rules
    split: int | None
    summaries: set[int]  # unused, and no doubt, since they only sum up other columns

    @property
    def used(self) -> set[int]:
        single = (self.player, self.team, self.table, self.total, self.split)
        indexes = (*single, *self.figures, *self.labels.values(), *self.tags.values())
        return {index for index in indexes if index is not None}


def competitors_columns(sheet: Sheet, options: SheetOptions) -> CompetitorsColumns | None:
    """Returns the columns, or None if the rows are deals or games."""
    meanings = [meaning_of(heading) if heading else None for heading in sheet.meant]
    player, team = _only(meanings, Meaning(PLAYER)), _only(meanings, Meaning(TEAM))
    table = _table_of_each_row(sheet, meanings) if player is None and team is None else None
    figures = _figures(sheet)
    is_named = (player, team, table) != (None, None, None)
    if options.rows == "competitors" and not (is_named and figures):
        message = "a sheet of competitors needs a column of names and one of figures"
        hint = "head them Name and Total, or say which they are, as in --column Who=Name."
        raise ReadingError(BadValue.fatal(sheet.top.place(), message, hint))
    # On a score card, W is for wins and not for West.
    others = [meaning for index, meaning in enumerate(meanings) if meaning and index not in figures]
    has_opponents = any(meaning.kind in _OPPONENTS_OR_BIDS for meaning in others)
    if options.rows != "competitors" and (options.rows or has_opponents):
        return None
    if not (is_named and figures):
        return None
    figures = _with_tricks_as_points(_each_figure_once(figures))
    figures, summaries = _without_sums(figures, sheet)
    figures, total = _parts_and_total(figures)
    tags: dict[str, int] = {}
    labels: dict[Span, int] = {}
    for index, (heading, meaning) in enumerate(zip(sheet.meant, meanings, strict=True)):
        is_counted = any(cell.isdigit() for cell in sheet.cells_in(index)[:1])
        if meaning and meaning.kind in (Tags.event, Tags.rules, Tags.game) and not is_counted:
            tags[meaning.kind.key] = index
        elif span := span_named(heading):
            labels.setdefault(span, index)
    headings = [letters_of(heading) for heading in sheet.typed]
    split = _only(headings, letters_of(options.split)) if options.split else None
    return CompetitorsColumns(player, team, table, figures, total, labels, tags, split, summaries)


def require_one_list(sheet: Sheet, options: SheetOptions) -> None:
    """Raises ReadingError if the sheet may be two lists side by side, as of ladies and men."""
    meanings = [meaning_of(heading) for heading in sheet.meant]
    names = [i for i, meaning in enumerate(meanings) if meaning in (Meaning(PLAYER), Meaning(TEAM))]
    if options.rows or len(names) != 2 or meanings[names[0]] != meanings[names[1]]:
        return
    is_set_apart = "" in sheet.typed[names[0] : names[1]]
    has_meetings = not kinds_in(sheet.meant).isdisjoint(_ONLY_WHERE_SIDES_MEET)
    if (is_set_apart or meanings[names[0]] == Meaning(PLAYER)) and not has_meetings:
        message = "this sheet can be read as two lists side by side, or with each row as a game"
        hint = "for the first, put one list under the other, tell them apart in a column such as "
        hint += "L/G, and give --split L/G; for the second, give --rows games."
        raise ReadingError(BadValue.fatal(sheet.place(sheet.top, *names), message, hint))


def _only(items: list[Meaning | None] | list[str], wanted: object) -> int | None:
    """Returns the index of the wanted item, or None unless it stands exactly once."""
    indexes = [index for index, item in enumerate(items) if item == wanted]
    return indexes[0] if len(indexes) == 1 else None


def _table_of_each_row(sheet: Sheet, meanings: list[Meaning | None]) -> int | None:
    """Returns the column of tables, if each table has one row and no figure is a side's."""
    index = _only(meanings, Meaning(Tags.table))
    known = [meaning for meaning in meanings if meaning]
    if index is None or any(each.side is not None or each.kind is Tags.hand for each in known):
        return None
    tables = sheet.cells_in(index)
    return index if len(set(tables)) == len(tables) == len(sheet.first_rows) else None


def _number_in(cell: str) -> int | None:
    figure = figure_in(cell)
    return int(figure) if WHOLE_NUMBER.fullmatch(figure) else None


def _numbers_in(sheet: Sheet, index: int) -> list[int]:
    return [each for each in map(_number_in, sheet.cells_in(index)) if each is not None]


def _figures(sheet: Sheet) -> FigureColumns:
    """Returns the columns whose headings name a figure that their cells can be."""
    has_won = FigureHeading("won") in map(figure_of, sheet.meant)
    figures = {}
    for index, heading in enumerate(sheet.meant):
        is_tied = has_won and letters_of(heading) in _TIED_BESIDE_WON
        figure = FigureHeading("tied") if is_tied else figure_of(heading)
        cells = sheet.cells_in(index)
        if figure is None or any(re.match("(?i)NS|EW", cell) for cell in cells[:1]):
            continue
        if 2 * sum(folded(cell) in OUTCOMES for cell in cells) > len(cells):
            figure = figure._replace(figure="outcome")
        elif figure.figure == "outcome" and _numbers_in(sheet, index):
            figure = figure._replace(figure="points")
        figures[index] = figure
    numbered = [index for index, each in figures.items() if each.span == "number"]
    numbers = [number for index in numbered for number in _numbers_in(sheet, index)]
    are_tricks = 2 * sum(number > BOOKS for number in numbers) <= len(numbers)
    for index in numbered:
        figures[index] = figures[index]._replace(span="hand" if are_tricks else "round")
    return figures


def _each_figure_once(figures: FigureColumns) -> FigureColumns:
    """Returns the columns without any that repeats an earlier one's figure and label."""
    firsts: dict[FigureHeading, int] = {}
    for index, figure in figures.items():
        firsts.setdefault(figure, index)
    return {index: figure for figure, index in firsts.items()}


def _with_tricks_as_points(figures: FigureColumns) -> FigureColumns:
    """Returns the columns with tricks as the points, wherever no points stand beside them."""
    with_points = {each.label for each in figures.values() if each.figure == "points"}
    return {
        index: each._replace(figure="points")
        if each.figure == "books" and each.label not in with_points
        else each
        for index, each in figures.items()
    }


def _without_sums(figures: FigureColumns, sheet: Sheet) -> tuple[FigureColumns, set[int]]:
    """Returns the columns to count, and those left out that only sum them up.

    Rounds beside hands are always left out, but are summaries only if they add up to the hands.
    """
    points = {index: each.span for index, each in figures.items() if each.figure == "points"}
    hands = [index for index, span in points.items() if span == "hand"]
    subtotals = {index for index, span in points.items() if span == "round" and hands}
    in_parts = {each.figure for each in figures.values() if each.span and each.figure != "points"}
    if "outcome" in in_parts:
        in_parts |= {"won", "lost", "tied"}
    sums = {index for index, each in figures.items() if not each.span and each.figure in in_parts}
    kept = {index: each for index, each in figures.items() if index not in subtotals | sums}
    if subtotals and _mostly_agree(subtotals, hands, sheet):
        sums |= subtotals
    return kept, sums


def _mostly_agree(some: Collection[int], others: Collection[int], sheet: Sheet) -> bool:
    """Whether two sets of columns have the same sum in most rows."""

    def added(row: SheetRow, indexes: Collection[int]) -> int:
        return sum(_number_in(row.cells[index]) or 0 for index in indexes)

    rows = sheet.first_rows
    return 2 * sum(added(row, some) == added(row, others) for row in rows) >= len(rows)


def _parts_and_total(figures: FigureColumns) -> tuple[FigureColumns, int | None]:
    """Returns the columns to add up, and the one that gives their total."""
    points = [index for index, each in figures.items() if each.figure == "points"]
    totals = [index for index, each in figures.items() if each.figure == "total"]
    if any(figures[index].span for index in points):
        totals += [index for index in points if not figures[index].span]
    parts = {index: each for index, each in figures.items() if index not in totals}
    if totals and not points:
        return parts | {totals[0]: FigureHeading("points")}, None
    return parts, totals[0] if totals else None
