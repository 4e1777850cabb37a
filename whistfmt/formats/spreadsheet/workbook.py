"""Turns each tab of an .xlsx workbook into CSV, so that one reader serves both."""

import csv
import errno
import io
import warnings
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime, time
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from whistfmt.formats.spreadsheet.grid import Tab
from whistfmt.record.limits import MAX_BYTES, MAX_COLUMNS
from whistfmt.record.words import folded, listed, quoted

OUR_STANDINGS = "Standings written by whistfmt"  # the subject, in a workbook's properties
STANDINGS_TAB, CROSS_TABLE_TAB, ROUNDS_TAB = "Standings", "Cross-table", "Rounds"
_LONGEST_PROPERTIES = 100_000
_LAST_ROW = 1_048_576  # in any workbook
_LOCKED_OR_OLD = b"\xd0\xcf\x11\xe0"
Rows = dict[int, list[str]]  # by number, without the empty ones


class _RefusedError(OSError):
    def __init__(self, reason: str) -> None:
        super().__init__(errno.EILSEQ, reason)


_TOO_LARGE = f"This workbook unpacks to over {MAX_BYTES >> 20} MB: remove some of its tabs"


class _Parser(WorkSheetParser):
    """Reads a tab in one pass. The public ways to stream one hide formulas and merged cells."""

    def parse_cell(self, element: Any) -> Any:
        cell: Any = super().parse_cell(element)
        formula = element.find(FORMULA_TAG)
        # A formula that gave empty text is stored with the type "str".
        if formula is not None and cell["value"] is None and element.get("t") != "str":
            cell.update(value=f"={formula.text or ''}", data_type="f")
        return cell


def read_tabs(data: bytes, wanted: Collection[str]) -> tuple[Tab, ...]:
    """Returns the wanted tabs, or else all. Raises OSError if the workbook cannot be read."""
    if data.startswith(_LOCKED_OR_OLD):
        raise _RefusedError("Encrypted, or an old .xls workbook: save it as .xlsx with no password")
    try:
        # openpyxl warns of features that it would drop in saving, which we never do.
        with warnings.catch_warnings(action="ignore"):
            return _tabs_in(io.BytesIO(data), wanted)
    except _RefusedError:
        raise
    except Exception:  # openpyxl has no one exception for a damaged file
        raise _RefusedError("Damaged, or not an .xlsx workbook: save it again as .xlsx") from None


def is_our_standings(path: Path) -> bool:
    with suppress(Exception), ZipFile(path) as book, book.open("docProps/core.xml") as about:
        return OUR_STANDINGS.encode() in about.read(_LONGEST_PROPERTIES)
    return False


def has_added_tab(our_standings: Path) -> bool:
    """Whether the workbook has a tab that whistfmt does not write, or cannot be read to tell."""
    with suppress(OSError):
        tabs = read_tabs(our_standings.read_bytes(), ())
        return any(tab.name not in (STANDINGS_TAB, CROSS_TABLE_TAB, ROUNDS_TAB) for tab in tabs)
    return True


def _tabs_in(file: io.BytesIO, wanted: Collection[str]) -> tuple[Tab, ...]:
    if sum(part.file_size for part in ZipFile(file).infolist()) > MAX_BYTES:
        raise _RefusedError(_TOO_LARGE)
    book: Any = load_workbook(file, read_only=True, data_only=True, keep_links=False)
    by_name = {folded(sheet.title): sheet for sheet in book.worksheets}
    for name in wanted:
        if folded(name) not in by_name:
            names = listed([quoted(sheet.title) for sheet in book.worksheets])
            raise _RefusedError(f"There is no tab {quoted(name)}; this workbook has {names}")
    tabs = []
    room = MAX_BYTES  # one stored text may fill any number of cells
    for sheet in book.worksheets:
        if not wanted or folded(sheet.title) in map(folded, wanted):
            tabs.append(_read_tab(book, sheet, room))
            room -= len(tabs[-1].text)
    return tuple(tabs)


def _read_tab(book: Any, sheet: Any, room: int) -> Tab:
    rows: Rows = {}
    uncomputed = []
    with sheet._get_source() as xml:
        formats = book._date_formats, book._timedelta_formats
        parser = _Parser(xml, sheet._shared_strings, True, book.epoch, *formats)
        for number, cells in parser.parse():
            row: list[str] = []
            for cell in cells:
                if cell["value"] is not None:
                    # Whatever is past the last column need only be seen to be there.
                    index = min(cell["column"] - 1, MAX_COLUMNS)
                    row.extend([""] * (index + 1 - len(row)))
                    row[index] = _as_text(cell["value"])
                    if cell["data_type"] == "f":
                        uncomputed.append((number, index))
            if any(row):
                rows[number] = row
    if parser.merged_cells:
        _fill_merged_cells(rows, parser.merged_cells.mergeCell)
    width = max(map(len, rows.values()), default=0)
    is_hidden = sheet.sheet_state != "visible"
    return Tab(_as_csv(rows, room), sheet.title, tuple(uncomputed), width, is_hidden)


def _as_text(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, float):
        return f"{value:.15g}"  # as many digits as a spreadsheet shows
    text = str(value)
    return text if text.isprintable() else " ".join(text.split())


def _fill_merged_cells(rows: Rows, ranges: Collection[Any]) -> None:
    """Gives a merged cell's value to each row that it covers, unless that row is empty."""
    starting_at = defaultdict(list)
    for merged in ranges:
        starting_at[merged.min_row].append(merged)
    covering: dict[int, tuple[int, str]] = {}  # by column: the last row covered, and the value
    for number in sorted(rows):
        row = rows[number]
        covering = {index: cell for index, cell in covering.items() if cell[0] >= number}
        for index, (_, value) in covering.items():
            row.extend([""] * (index + 1 - len(row)))
            row[index] = value
        for merged in starting_at.get(number, ()):
            if merged.min_col <= len(row):
                covering[merged.min_col - 1] = merged.max_row, row[merged.min_col - 1]


def _as_csv(rows: Rows, room: int) -> str:
    """Returns a line for each row, empty or not, so that a line's number is its row's."""
    if rows and not 1 <= min(rows) <= max(rows) <= _LAST_ROW:
        raise ValueError("no workbook has such a row")
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    last = 0
    for number in sorted(rows):
        text.write("\n" * (number - last - 1))
        writer.writerow(rows[number])
        last = number
        if text.tell() > room:
            raise _RefusedError(_TOO_LARGE)
    return text.getvalue()
