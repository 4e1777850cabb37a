"""Divides a sheet into its title rows, its headings and the rows under them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice, pairwise, takewhile, zip_longest
from typing import NamedTuple

from whistfmt.formats.spreadsheet.competitors.headings import figure_of
from whistfmt.formats.spreadsheet.grid import SheetRow, Tab, label_in, read_rows
from whistfmt.formats.spreadsheet.headings import (
    LOSER,
    PLAYER,
    TEAM,
    WINNER,
    is_figure_word,
    kinds_in,
    letters_of,
    meaning_of,
    teams_before_figures,
)
from whistfmt.formats.spreadsheet.options import TEXT_COLUMN, SheetOptions
from whistfmt.formats.spreadsheet.sums import is_labelled_sum
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault, ReadingError
from whistfmt.record.faults.reading import DoubtfulReading, Syntax, TooLarge
from whistfmt.record.limits import MAX_COLUMNS
from whistfmt.record.places import CellPlace
from whistfmt.record.spellings import PRONOUNS
from whistfmt.record.tags import DEAL_TAGS, TEAM_TAGS, TagKind, Tags
from whistfmt.record.words import counted, listed

MOST_TITLE_ROWS = 50
ROWS_TO_JUDGE_BY = 1000
NOTHING = ("", "-", "–", "—", ".")  # as a scorer marks the side that did not score
AS_ABOVE = ("", '"', "”", "〃")
_DELIMITERS = {"csv": ",;\t", "tsv": "\t,;", "xlsx": ","}  # the first wins a tie
_NAMED_DELIMITER = re.compile(r'"?sep=([^"\n])"?\n', re.I)
_DIVIDER = re.compile(r"\W*(game|match|rubber|round|table) ?#?([0-9]{1,4})\W*", re.I)
_DIVIDES = {"round": Tags.round, "table": Tags.table}


class Headings(NamedTuple):
    rows: tuple[SheetRow, ...]  # one or two
    typed: list[str]
    meant: list[str]  # the same, but as --column says; empty for a column that is only text


class Divider(NamedTuple):
    """A row that only says "Game 2" or the like."""

    kind: TagKind[str]
    label: str


def divider_in(row: SheetRow) -> Divider | None:
    is_alone = row.cells.count("") == len(row.cells) - 1
    found = _DIVIDER.fullmatch(row.first_cell()) if is_alone else None
    return Divider(_DIVIDES.get(found[1].lower(), Tags.match), found[2]) if found else None


class Sheet:
    """A tab with headings. Making one raises ReadingError if the columns are too many."""

    def __init__(self, tab: Tab, headings: Headings) -> None:
        self.tab, self.heading_rows = tab, headings.rows
        self.top = headings.rows[-1]
        if any(headings.typed[MAX_COLUMNS:]):
            message = f"this sheet has over {MAX_COLUMNS} columns"
            raise ReadingError(TooLarge.fatal(self.top.place(), message))
        self.typed, self.meant = headings.typed[:MAX_COLUMNS], headings.meant[:MAX_COLUMNS]
        if tab.name is not None:  # as in CSV, a column to the right of the last heading has none
            self.typed += [""] * (min(tab.width, MAX_COLUMNS) - len(self.typed))
            self.meant += [""] * (len(self.typed) - len(self.meant))
        self.width = len(self.typed)
        every_row = read_rows(tab, self.top.delimiter)
        above = takewhile(lambda row: row.number < headings.rows[0].number, every_row)
        self.title_rows = [row for row in above if not row.first_cell().lower().startswith("sep=")]

    @property
    def title(self) -> str | None:
        return next((row.first_cell() for row in self.title_rows if not divider_in(row)), None)

    def title_block(self) -> Block:
        """Returns whatever stands above the headings, as comments."""
        title = Block()
        for row in self.title_rows:
            title.comments.append(row.as_comment())
            if letters_of(row.first_cell().partition(":")[0]) in ("game", "rules"):
                title.faults.append(DoubtfulReading.above_headings(row.place()))
        return title

    def rows(self) -> Iterator[SheetRow]:
        """Yields any divider above the headings, and all under them but repeats of those."""
        repeats = [self._padded(row).cells for row in self.heading_rows]
        yield from (self._padded(row) for row in self.title_rows if divider_in(row))
        for row in read_rows(self.tab, self.top.delimiter):
            if row.number > self.top.number and self._padded(row).cells not in repeats:
                yield row

    def _padded(self, row: SheetRow) -> SheetRow:
        """Returns the row with a cell for each heading, and no empty ones beyond."""
        row.cells.extend([""] * (self.width - len(row.cells)))
        if not any(row.cells[self.width :]):
            del row.cells[self.width :]
        return row

    @cached_property
    def first_rows(self) -> list[SheetRow]:
        """The rows that decide what each column holds."""
        rows = []
        with suppress(ReadingError):  # it is met again when the rows are read
            for row in islice(self.rows(), ROWS_TO_JUDGE_BY):
                if not (is_labelled_sum(row) or divider_in(row)):
                    rows.append(row)
        return rows

    def cells_in(self, index: int) -> list[str]:
        """Returns what a column holds in the first rows, without the empty cells."""
        return [row.cells[index] for row in self.first_rows if row.cells[index] not in NOTHING]

    def is_explained(self, index: int) -> bool:
        """Whether --column says what this column is."""
        return self.typed[index] != self.meant[index]

    def heading(self, index: int) -> str:
        return self.typed[index][:60] or str(index + 1)

    def label(self, *indexes: int) -> str:
        """Returns these columns as a diagnostic names them."""
        names = [self.heading(index) for index in indexes]
        return f"columns {listed(names)}" if len(names) > 1 else f"column {names[0]}"

    def overlong(self, row: SheetRow) -> Fault:
        """Returns the fault of a row whose cells cannot be put under their headings."""
        message = f"this row has {len(row.cells)} cells, under {counted(self.width, 'heading')}"
        hint = f"put quotes round a cell with {row.delimiter!r} in it, or head the last column."
        return Syntax.skipped(row.place(), message, hint)

    def place(self, row: SheetRow, *indexes: int) -> CellPlace:
        return row.place(self.label(*indexes), indexes)


def find_sheet(tab: Tab, format: str, options: SheetOptions) -> Sheet | None:
    """Returns the tab under the row, or two rows, with the most known headings, if any has."""
    candidates = _candidates(tab, format, options)
    fitting = [each for each in candidates if _may_be_headings(each.meant)]
    return Sheet(tab, max(fitting, key=_fitness)) if fitting else None


def top_rows(tab: Tab, format: str) -> Iterator[list[SheetRow]]:
    """Yields the rows in which headings may stand, as each delimiter divides them."""
    named = _NAMED_DELIMITER.match(tab.text) if tab.name is None else None
    delimiters = named[1] if named else _DELIMITERS[format]
    for delimiter in delimiters:
        rows: list[SheetRow] = []
        # A fault in a row is met again, and reported, when the sheet is read.
        with suppress(ReadingError):
            rows.extend(islice(read_rows(tab, delimiter), MOST_TITLE_ROWS + 1))
        yield rows


def _candidates(tab: Tab, format: str, options: SheetOptions) -> Iterator[Headings]:
    explained = {letters_of(heading) or heading: meant for heading, meant in options.columns}

    def headings(rows: tuple[SheetRow, ...], typed: list[str]) -> Headings:
        typed = [label_in(cell) for cell in typed]
        meant = [explained.get(letters_of(cell) or cell, cell) if cell else "" for cell in typed]
        return Headings(rows, typed, ["" if each == TEXT_COLUMN else each for each in meant])

    for rows in top_rows(tab, format):
        for row in rows:
            yield headings((row,), list(row.cells))
        for upper, lower in pairwise(rows):
            if lower.number == upper.number + 1:
                yield headings((upper, lower), _joined(upper.cells, lower.cells))


def _joined(upper: list[str], lower: list[str]) -> list[str]:
    """Returns one row of headings for two, or none if the lower row is no part of them.

    An upper heading spans the empty cells to its right.
    """
    joined = []
    spanning = ""
    for above, below in islice(zip_longest(upper, lower, fillvalue=""), MAX_COLUMNS + 1):
        spanning = above or spanning
        both = f"{below} {spanning}" if is_figure_word(spanning) else f"{spanning} {below}"
        name = below if is_figure_word(spanning) else spanning
        is_of_a_team = is_figure_word(both.rpartition(" ")[2]) and not meaning_of(name)
        if above == below or not (below and spanning):
            joined.append(below or above)
        elif meaning_of(both) or figure_of(both) or is_of_a_team:
            joined.append(both)
        elif meaning_of(above):
            return []
        else:
            spanning = ""  # it was a title
            joined.append(below)
    return joined


def _names_competitors(headings: Sequence[str]) -> bool:
    return not kinds_in(headings).isdisjoint((PLAYER, TEAM, Tags.table))


def _may_be_headings(cells: Sequence[str]) -> bool:
    known = [cell for cell in cells if cell and meaning_of(cell)]
    # "us" may be a row's bidder, but "us" and "them" together are headings.
    if len(set(known)) == 1 and letters_of(known[0]) in PRONOUNS:
        return False
    kinds = kinds_in(known)
    if any(kind.key in DEAL_TAGS for kind in kinds) or teams_before_figures(cells):
        return True
    if kinds >= {*TEAM_TAGS} or kinds >= {WINNER, LOSER} or kinds >= {TEAM, Tags.ew}:
        return True
    return _names_competitors(known) and any(figure_of(cell) for cell in cells if cell)


def _fitness(headings: Headings) -> tuple[int, int, int]:
    """Returns the number of known headings, and then what tells two equals apart."""
    filled = [cell for cell in headings.meant if cell]
    teams = teams_before_figures(filled)
    has_competitors = _names_competitors(filled)
    known: set[object] = set()
    for cell in filled:
        figure = figure_of(cell) if has_competitors else None
        if figure and figure.span:
            known.add("numbers" if figure.span == "number" else figure)  # any row may hold those
        elif cell.rpartition(" ")[0] in teams:
            known.add(cell)
        elif meaning := meaning_of(cell) or figure:
            known.add(meaning)
    # One known word alone may be a title.
    return len(known), -len(headings.rows), len(filled) if len(known) == 1 else 0
