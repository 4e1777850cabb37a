"""Tells a sheet of competitors from the other kinds, and what each of its columns gives."""

import re
from typing import NamedTuple

from whistfmt.formats.spreadsheet.competitors.headings import (
    FigureHeading,
    Span,
    figure_of,
    span_named,
)
from whistfmt.formats.spreadsheet.grid import figure_in
from whistfmt.formats.spreadsheet.headings import (
    LOSER,
    PLAYER,
    TEAM,
    WINNER,
    Meaning,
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


class CompetitorsColumns(NamedTuple):
    """Each field holds the index of a column, counted from 0."""

    player: int | None
    team: int | None
    table: int | None  # only where the tables are the competitors
    figures: dict[int, FigureHeading]
    total: int | None  # the sum of the columns of points, to check them by
    labels: dict[Span, int]  # in the long form, the hand, round or evening of each row
    tags: dict[str, int]  # Event, Game and Rules
    split: int | None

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
    return CompetitorsColumns(player, team, table, figures, total, labels, tags, split)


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


def _figures(sheet: Sheet) -> dict[int, FigureHeading]:
    """Returns the columns whose headings name a figure that their cells can be."""
    figures = {}
    for index, heading in enumerate(sheet.meant):
        if not (heading and (figure := figure_of(heading))):
            continue
        cells = sheet.cells_in(index)
        outcomes = sum(folded(cell) in OUTCOMES for cell in cells)
        numbers = [int(each) for each in map(figure_in, cells) if WHOLE_NUMBER.fullmatch(each)]
        if 2 * outcomes > len(cells):
            figure = figure._replace(figure="outcome")
        elif figure.figure == "outcome" and numbers:
            figure = figure._replace(figure="points")
        if figure.span == "number":
            are_tricks = 2 * sum(number > BOOKS for number in numbers) <= len(numbers)
            figure = figure._replace(span="hand" if are_tricks else "round")
        has_sides = any(re.match("(?i)NS|EW", cell) for cell in cells[:1])
        if not has_sides:
            figures[index] = figure
    return figures


def _parts_and_total(
    found: dict[int, FigureHeading],
) -> tuple[dict[int, FigureHeading], int | None]:
    """Returns the columns to add up, which leave out any that sum others, and the total."""
    with_points = {each.label for each in found.values() if each.figure == "points"}
    figures = {
        index: each._replace(figure="points")
        if each.figure == "books" and each.label not in with_points
        else each
        for index, each in found.items()
    }
    if any(each.span == "hand" and each.figure == "points" for each in figures.values()):
        sums = [
            i for i, each in figures.items() if each.figure == "points" and each.span == "round"
        ]
        figures = {index: each for index, each in figures.items() if index not in sums}
    in_parts = {each.figure for each in figures.values() if each.span}
    if "outcome" in in_parts:
        in_parts |= {"won", "lost", "tied"}
    totals = [index for index, each in figures.items() if each.figure == "total"]
    wholes = [index for index, each in figures.items() if not each.span and each.figure in in_parts]
    totals = totals or [index for index in wholes if figures[index].figure == "points"]
    parts = {index: each for index, each in figures.items() if index not in (*totals, *wholes)}
    if totals and not any(each.figure == "points" for each in parts.values()):
        return parts | {totals[-1]: FigureHeading("points")}, None
    return parts, totals[-1] if totals else None
