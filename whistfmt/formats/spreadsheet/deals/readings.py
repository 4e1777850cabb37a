"""The ways to read a sheet's figures, and the one rule that chooses among them.

A heading means what the manual says, unless its figures cannot mean that and another reading fits.
Where the manual is silent and two readings that fit give different results, neither is taken.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

from whistfmt.formats.context import in_context
from whistfmt.formats.defaults import Defaults
from whistfmt.formats.spreadsheet.deals.columns import FIGURES, Column, Columns
from whistfmt.formats.spreadsheet.deals.rows import RowReader
from whistfmt.formats.spreadsheet.grid import figure_in
from whistfmt.formats.spreadsheet.headings import DIRECTION, LOSER, WINNER, Counted, letters_of
from whistfmt.formats.spreadsheet.own import is_our_own
from whistfmt.formats.spreadsheet.report import SheetRead, Trial, Trier
from whistfmt.formats.spreadsheet.sheet import AS_ABOVE, ROWS_TO_JUDGE_BY, Sheet
from whistfmt.game.auction import HIGHEST_BID
from whistfmt.game.cards import BOOKS
from whistfmt.record.block import Block
from whistfmt.record.faults import ReadingError
from whistfmt.record.faults.values import BadValue
from whistfmt.record.spellings import PRONOUNS
from whistfmt.record.tags import (
    BOSTONS,
    DEAL_TAGS,
    HANDS_WON,
    PLAYER_TAGS,
    TEAM_TAGS,
    TagKind,
    Tags,
)
from whistfmt.record.words import folded, listed

_OF_A_GAME_TOO = {kind.key for kind in (*FIGURES, Tags.end, Tags.void)}
_ONLY_OF_A_DEAL = DEAL_TAGS - _OF_A_GAME_TOO | {Tags.board.key, DIRECTION.key}
_SHARES_OF_BOOKS = [[str(ns), str(BOOKS - ns)] for ns in range(BOOKS + 1)]
_FIGURES_IN_WORDS: dict[TagKind[Any], tuple[str, str]] = {
    Tags.total: ("running totals", "total"),
    Tags.score: ("each deal's points", "points"),
    Tags.result: ("each deal's books", "books"),
}


class Assumption(NamedTuple):
    """One thing that a reading assumes."""

    words: str  # as in "columns Us and Them as running totals"
    settled_by: str  # the heading or option that would say so
    departs: bool = False  # from what the manual says the heading means
    is_remarked: bool = True  # the note on the sheet says so


_ROWS_ARE_GAMES = Assumption("each row as a game", "give --rows games", is_remarked=False)
_ROWS_ARE_DEALS = Assumption("each row as a deal", "give --rows deals", is_remarked=False)


class SheetReading(NamedTuple):
    columns: Columns
    assumptions: tuple[Assumption, ...] = ()

    def assuming(self, columns: Columns, assumption: Assumption) -> "SheetReading":
        return SheetReading(columns, (*self.assumptions, assumption))

    @property
    def departures(self) -> int:
        return sum(assumption.departs for assumption in self.assumptions)

    @property
    def remarks(self) -> list[str]:
        """Sentences on whatever the headings alone do not say."""
        taken = [assumption.words for assumption in self.assumptions if assumption.is_remarked]
        if teams := self.columns.teams:
            taken.append(f"{teams[0]} as NS and {teams[1]} as EW")
        if self.columns.books_are_points:
            taken.append("the tricks as each game's points")
        return [f"It takes {', and '.join(taken)}."] if taken else []


def choose_reading(
    sheet: Sheet, columns: Columns, defaults: Defaults, try_out: Trier
) -> SheetReading:
    """Returns the reading to take. Raises ReadingError if nothing settles it."""
    readings = sorted(_readings(sheet, columns, defaults), key=lambda each: each.departures)
    if len(readings) == 1:
        return readings[0]
    tried: list[tuple[SheetReading, Trial]] = []
    for reading in readings:
        if any(not trial.misfits and each.departures < reading.departures for each, trial in tried):
            break
        tried.append((reading, try_out(_first_blocks(sheet, reading, defaults))))
    fitting = _those_that_fit(tried)
    closest, its_trial = fitting[0]
    for other, trial in fitting[1:]:
        if other.departures == closest.departures and trial.results != its_trial.results:
            raise ReadingError(_two_readings(sheet, closest, other))
    return closest


def _those_that_fit(tried: list[tuple[SheetReading, Trial]]) -> list[tuple[SheetReading, Trial]]:
    """Returns those with at most twice the fewest faulty rows, since any sheet may have a typo."""
    fewest = min(trial.misfits for _, trial in tried)
    return [(reading, trial) for reading, trial in tried if trial.misfits <= 2 * fewest]


def _first_blocks(sheet: Sheet, reading: SheetReading, defaults: Defaults) -> Iterator[Block]:
    reader = RowReader(sheet, reading.columns, defaults, SheetRead(None))
    with suppress(ReadingError):  # it is met again when the rows are read
        yield from in_context(reader.blocks(ROWS_TO_JUDGE_BY), defaults)


def _two_readings(sheet: Sheet, one: SheetReading, other: SheetReading) -> BadValue:
    pairs = zip(one.assumptions, other.assumptions, strict=False)
    first, second = next(pair for pair in pairs if pair[0] != pair[1])
    message = f"this sheet can be read with {first.words}, or with {second.words}, "
    message += "and the results differ"
    hint = f"for the first, {first.settled_by}; for the second, {second.settled_by}."
    return BadValue.fatal(sheet.top.place(), message, hint)


def _readings(sheet: Sheet, columns: Columns, defaults: Defaults) -> Iterator[SheetReading]:
    if is_our_own(sheet.typed):
        yield SheetReading(columns)
        return
    rows = defaults.sheets.rows
    as_games = SheetReading(_as_games(sheet, columns))
    as_deals = SheetReading(_as_deals(sheet, columns))
    if rows == "games" or (rows is None and _may_be_games(sheet, columns)):
        has_points = _filled(sheet, columns.of(Tags.score, Tags.total))
        if rows or columns.winners_are_ns or not (has_points and _has_rematches(sheet, columns)):
            yield as_games
            return
        yield as_games.assuming(as_games.columns, _ROWS_ARE_GAMES)
        as_deals = as_deals.assuming(as_deals.columns, _ROWS_ARE_DEALS)
    for reading in _ways_to_read_points(sheet, as_deals):
        yield from _ways_to_count_books(sheet, reading)


def _filled(sheet: Sheet, columns: Iterable[Column]) -> list[Column]:
    return [column for column in columns if any(map(sheet.cells_in, column.indexes))]


def _may_be_games(sheet: Sheet, columns: Columns) -> bool:
    kinds = {column.kind for column in columns.known}
    if not (kinds >= {*TEAM_TAGS} or kinds >= {*PLAYER_TAGS}):
        return False
    if any(column.kind.key in _ONLY_OF_A_DEAL for column in _filled(sheet, columns.known)):
        return False
    if books := _filled(sheet, columns.of(Tags.result)):
        return _are_over_thirteen(sheet, books[0])
    return columns.winners_are_ns or not kinds.isdisjoint((*FIGURES, WINNER, LOSER))


def _are_over_thirteen(sheet: Sheet, books: Column) -> bool:
    """Whether most rows have more tricks than one deal can."""
    rows = [" ".join(row.cells[index] for index in books.indexes) for row in sheet.first_rows]
    counts = [list(map(int, re.findall("[0-9]{1,9}", row))) for row in rows]
    over = [max(row) > BOOKS for row in counts if len(row) == 2]
    return 2 * sum(over) > len(over)


def _has_rematches(sheet: Sheet, columns: Columns) -> bool:
    """Whether the same sides stand on two rows running."""
    indexes = [column.indexes[0] for column in columns.of(*TEAM_TAGS, *PLAYER_TAGS)]
    seatings = ([folded(row.cells[index]) for index in indexes] for row in sheet.first_rows)
    for above, below in pairwise(seatings):
        if all(name in (old, *AS_ABOVE) for old, name in zip(above, below, strict=True)):
            return True
    return False


def _as_games(sheet: Sheet, columns: Columns) -> Columns:
    """Returns the columns with one figure as each game's Total, and those of a deal as text."""
    figures = _filled(sheet, [*columns.of(Tags.score), *columns.of(Tags.total, Tags.result)])
    of_a_deal = [column for column in columns.known if column.kind.key in _ONLY_OF_A_DEAL]
    games = columns.without([*figures[1:], *of_a_deal])._replace(rows="games")
    if not figures:
        return games
    games = games._replace(books_are_points=figures[0].kind is Tags.result)
    return games.with_column(figures[0], figures[0]._replace(kind=Tags.total))


def _as_deals(sheet: Sheet, columns: Columns) -> Columns:
    """Returns the columns with those of a whole game as text."""
    # A winner on every row of a game does not say where the game ends.
    on_every_row = [
        column
        for column in columns.of(WINNER, LOSER)
        if len(sheet.cells_in(column.indexes[0])) == len(sheet.first_rows) > 1
    ]
    unclear = on_every_row if _has_rematches(sheet, columns) else []
    return columns.without([*columns.of(BOSTONS, HANDS_WON), *unclear])


def _ways_to_read_points(sheet: Sheet, reading: SheetReading) -> Iterator[SheetReading]:
    """Yields the readings of two columns that may be running totals or each deal's figures."""
    columns = reading.columns
    points = _filled(sheet, columns.of(Tags.score, Tags.total))
    if len(points) != 1 or len(points[0].sides) != 2 or sheet.is_explained(points[0].indexes[0]):
        yield reading
        return
    (column,) = points
    heading = sheet.meant[column.indexes[0]]
    is_unexplained = heading in columns.teams
    kinds: list[TagKind[Any]] = [column.kind, Tags.score, Tags.total]
    is_bare = is_unexplained or letters_of(heading) in PRONOUNS
    if is_bare and not columns.of(Tags.result) and _any_row_has_thirteen(sheet, column):
        kinds.append(Tags.result)
    for kind in dict.fromkeys(kinds):
        words, word = _FIGURES_IN_WORDS[kind]
        names = columns.teams or [side.name for side in column.sides]
        cure = f"head them {listed([f'{name} {word}' for name in names])}"
        departs = kind is not column.kind and not is_unexplained
        assumption = Assumption(f"{column.label} as {words}", cure, departs)
        changed = columns.with_column(column, column._replace(kind=kind))
        yield reading.assuming(changed, assumption) if departs or is_bare else reading


def _any_row_has_thirteen(sheet: Sheet, column: Column) -> bool:
    """Whether the two sides' figures ever add up to a deal's books."""
    pairs = ([figure_in(row.cells[index]) for index in column.indexes] for row in sheet.first_rows)
    return any(pair in _SHARES_OF_BOOKS for pair in pairs)


def _ways_to_count_books(sheet: Sheet, reading: SheetReading) -> Iterator[SheetReading]:
    """Yields the readings of a column of small numbers beside the bids."""
    columns = reading.columns
    plain = [each for each in columns.of(Tags.result) if not (each.sides or each.counted)]
    numbers = {
        column: [each for cell in sheet.cells_in(column.indexes[0]) if (each := figure_in(cell))]
        for column in plain
    }
    column = max(plain, key=lambda each: len(numbers[each]), default=None)
    typed = (
        [each for each in numbers[column] if re.fullmatch("-?[0-9]{1,2}", each)] if column else []
    )
    small = [each for each in typed if 0 <= int(each) <= HIGHEST_BID]
    ways: list[Counted] = []
    has_negatives = any(int(each) < 0 for each in typed)
    if has_negatives:
        ways = ["over the bid", "in all"]
    elif len(small) == len(typed):
        ways = ["in all", "over six", "over the bid"]
    if not (column and small and ways and columns.of(Tags.contract)):
        yield reading
        return
    for way in ways:
        departs = has_negatives and way == "in all"
        words = f"the small figures in {column.label} as books {way}"
        assumption = Assumption(words, f'head it "Books {way}"', departs)
        changed = columns.with_column(column, column._replace(counted=way))
        yield reading.assuming(changed, assumption)
