"""A spreadsheet's rows and cells, and where in the text each stands."""

import csv
import re
from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

from whistfmt.formats.spreadsheet.writer import FORMULA_START
from whistfmt.record.faults import ReadingError
from whistfmt.record.faults.reading import Syntax, TooLarge
from whistfmt.record.places import CellPlace, Span
from whistfmt.record.values import Comment
from whistfmt.record.words import visible

_LINE = re.compile(".+|(?<!.)(?=\n)")
# An apostrophe keeps a spreadsheet from taking text for a formula.
_GUARD = re.compile(f"(?<![^;])'(?={FORMULA_START})")
_WITH_DECIMALS = re.compile(r"([-+−]?[0-9]+)[.,]0+")
_IN_BRACKETS = re.compile(r"\(([0-9]+)(?:[.,]0+)?\)")
_LETTERS = [first + last for first in ("", *ascii_uppercase) for last in ascii_uppercase]


class Tab(NamedTuple):
    """A CSV file, or one tab of a workbook as CSV."""

    text: str
    name: str | None = None  # only in a workbook
    uncomputed: tuple[tuple[int, int], ...] = ()  # the row and column of each formula with no value
    width: int = 0  # of a workbook's widest row
    is_hidden: bool = False


class SheetRow(NamedTuple):
    number: int  # as a spreadsheet shows it
    start: int  # in the text
    cells: list[str]
    delimiter: str
    tab: str | None

    def place(self, label: str = "", columns: tuple[int, ...] = ()) -> CellPlace:
        where = f"row {self.number}" if self.tab is None else self._in_workbook(columns)
        place = CellPlace(f"{where}, {label}" if label else where)
        place.tab, place.row, place.label = self.tab, self.number, label
        place.row_start, place.columns, place.delimiter = self.start, columns, self.delimiter
        return place

    def _in_workbook(self, columns: tuple[int, ...]) -> str:
        cells = " and ".join([f"{_LETTERS[index]}{self.number}" for index in columns])
        noun = "cells" if len(columns) > 1 else "cell"
        return f'tab "{self.tab}", ' + (f"{noun} {cells}" if cells else f"row {self.number}")

    def first_cell(self) -> str:
        """Returns the first cell that is not empty."""
        return next(filter(None, self.cells))

    def as_comment(self) -> Comment:
        return Comment(" " + " ".join(filter(None, self.cells)), ";")


def read_rows(tab: Tab, delimiter: str) -> Iterator[SheetRow]:
    """Yields the rows that are not empty. Raises ReadingError at a quote that swallows others."""
    text = tab.text
    end = 0  # of the lines that the csv module has taken

    def lines() -> Iterator[str]:
        nonlocal end
        for line in _LINE.finditer(text):
            end = line.end() + 1
            yield line[0].removeprefix("\ufeff") + "\n"  # left where files have been joined
        end = len(text) + 2  # a row that asks for more has a quote still open

    # In prose a space follows each comma. Between cells it does only if the first row shows so.
    is_spaced = f"{delimiter} " in text[: text.find("\n")]
    divider = re.compile(re.escape(delimiter) + ("" if is_spaced else "(?! )"))
    start = number = 0
    records = csv.reader(lines(), delimiter=delimiter, skipinitialspace=True)
    try:
        for number, cells in enumerate(records, start=1):
            tidied = [_tidied(cell) if cell else "" for cell in cells]
            row = SheetRow(number, start, tidied, delimiter, tab.name)
            if end > len(text) + 1 or _swallows_rows(text[start : end - 1], len(cells), divider):
                raise _open_quote(row, cells)
            if any(row.cells):
                yield row
            start = end
    except csv.Error:
        message = f"a cell has over {csv.field_size_limit():,} characters; reading stops here"
        place = SheetRow(number + 1, start, [], delimiter, tab.name).place()
        raise ReadingError(TooLarge.fatal(place, message, "is a quote left open?")) from None


def _swallows_rows(record: str, width: int, divider: re.Pattern[str]) -> bool:
    """Whether a row runs over several lines that would each do as a row."""
    if "\n" not in record or width < 2:
        return False
    return all(len(divider.findall(line)) >= width - 1 for line in record.split("\n") if line)


def _open_quote(row: SheetRow, cells: list[str]) -> ReadingError:
    column = next((index for index, cell in enumerate(cells) if "\n" in cell), 0)
    message = "this cell opens a quote that is not closed in its row; reading stops here"
    hint = 'close it or remove it. A quote inside a quoted cell is doubled, as "".'
    return ReadingError(Syntax.fatal(row.place(f"column {column + 1}", (column,)), message, hint))


def _tidied(cell: str) -> str:
    """Returns the cell on one line, with no spaces round it and no guard against formulas."""
    if not (cell.isascii() and cell.isprintable()):
        cell = " ".join(cell.split()) if visible(cell).strip() else ""
    cell = cell.strip()
    return _GUARD.sub("", cell).lstrip() if "'" in cell else cell


def figure_in(cell: str) -> str:
    """Returns 7 for 7.0 and -4 for (4), as spreadsheets write them, and any other cell as it is."""
    if cell[-1:] not in ("0", ")"):
        return cell
    if found := _WITH_DECIMALS.fullmatch(cell):
        return found[1]
    found = _IN_BRACKETS.fullmatch(cell)
    return f"-{found[1]}" if found else cell


def label_in(cell: str) -> str:
    """Returns 7 for 7.0, and any other cell as it is, since a label such as (4) is no minus."""
    return cell if cell[:1] == "(" else figure_in(cell)


def span_of(text: str, place: CellPlace) -> Span:
    """Returns where in the text these cells stand, or their whole row if none is named."""
    mark = re.escape(place.delimiter)
    cell = re.compile(rf' *+((?:"(?:[^"]|"")*+")?[^{mark}\n]*+){mark}?')
    start = place.row_start
    if not place.columns:
        return start, max(text.find("\n", start), start)
    spans = []
    for _ in range(max(place.columns) + 1):
        found = cell.match(text, start)
        assert found
        spans.append(found.span(1))
        start = found.end()
    return spans[min(place.columns)][0], spans[-1][1]
