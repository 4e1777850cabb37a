"""Reads each tab of a spreadsheet as its kind of row asks, and says what it made of it."""

import re
from collections.abc import Collection, Iterator, Sequence

from whistfmt.formats.defaults import Defaults
from whistfmt.formats.spreadsheet.competitors.columns import competitors_columns, require_one_list
from whistfmt.formats.spreadsheet.competitors.rows import read_scores
from whistfmt.formats.spreadsheet.deals.columns import read_columns
from whistfmt.formats.spreadsheet.deals.readings import choose_reading
from whistfmt.formats.spreadsheet.deals.rows import RowReader
from whistfmt.formats.spreadsheet.grid import Tab, read_rows
from whistfmt.formats.spreadsheet.headings import letters_of
from whistfmt.formats.spreadsheet.report import EndOfSheet, SheetRead, Trier
from whistfmt.formats.spreadsheet.sheet import MOST_TITLE_ROWS, Sheet, find_sheet, top_rows
from whistfmt.record.block import Block
from whistfmt.record.faults import ReadingError
from whistfmt.record.faults.reading import Syntax, TooLarge
from whistfmt.record.faults.values import BadValue
from whistfmt.record.limits import MAX_COLUMNS, MAX_SHEET_LINE, overlong_line
from whistfmt.record.values import Comment
from whistfmt.record.words import quoted

_SMALL_NUMBER = re.compile("-?[0-9]{1,3}")


def read_spreadsheet(
    tabs: Sequence[Tab], format: str, defaults: Defaults, try_out: Trier
) -> Iterator[Block]:
    """Yields each tab's blocks, and then its `EndOfSheet`. A fault in one tab stops only that."""
    # Among several tabs, one that holds no results is no fault.
    may_pass_over = sum(bool(tab.text) for tab in tabs) > 1 and not defaults.sheets.tabs
    has_read_a_tab = False
    for tab in tabs:
        read = SheetRead(tab.name, is_hidden=tab.is_hidden and not defaults.sheets.tabs)
        try:
            blocks = _read_tab(tab, format, defaults, try_out, read, may_pass_over)
            for number, block in enumerate(blocks):
                if number == 0 and may_pass_over:
                    name = Comment(f" {tab.name}", ";")
                    yield Block(comments=[name], follows_version_line=has_read_a_tab)
                elif number == 0 and has_read_a_tab:
                    yield Block(follows_version_line=True)
                yield block
        except ReadingError as error:
            read.is_refused = read.holds_results and not read.rows
            yield Block(faults=[error.fault])
        has_read_a_tab = has_read_a_tab or read.rows is not None
        if tab.text.strip():
            yield EndOfSheet(sheet=read)


def _read_tab(
    tab: Tab, format: str, defaults: Defaults, try_out: Trier, read: SheetRead, may_pass_over: bool
) -> Iterator[Block]:
    """Yields the tab's blocks, and fills in `read`."""
    if (start := overlong_line(tab.text, MAX_SHEET_LINE)) is not None:
        raise ReadingError(TooLarge.long_line(start, MAX_SHEET_LINE))
    options = defaults.sheets
    sheet = find_sheet(tab, format, options)
    if sheet is None:
        _pass_over(tab, format, read)
        rows = (list(filter(None, row.cells)) for rows in top_rows(tab, format) for row in rows)
        read.headings = max(rows, key=len, default=[])[:MAX_COLUMNS]
        first = next(read_rows(tab, "\t" if format == "tsv" else ","), None)
        if first and not may_pass_over:
            message = f"none of the first {MOST_TITLE_ROWS} rows has headings that are known"
            hint = "head the columns as in Hand, Bidder, Bid, Books; NS, EW, NS points, EW points; "
            hint += 'or Name, Total. Or say what a heading means, as in --column "Pa=NS score".'
            raise ReadingError(Syntax.fatal(first.place(), message, hint))
        return
    read.title, read.headings = sheet.title, list(filter(None, sheet.typed))
    for heading, _ in options.columns:
        if letters_of(heading) not in map(letters_of, sheet.typed):
            read.remarks.append(f"No column is headed {quoted(heading)}.")
    title = sheet.title_block()
    if cards := competitors_columns(sheet, options):
        if options.takes_competitors:
            _require_stored_values(sheet, cards.used)
            title.faults += read_scores(sheet, cards, defaults, read)
            yield title
        elif may_pass_over:
            read.remarks.append("It has a row for each competitor, and so no deals.")
        else:
            message = "this sheet has a row for each competitor, and so no deals"
            hint = "only whistfmt standings and whistfmt validate take such a sheet."
            raise ReadingError(BadValue.fatal(sheet.top.place(), message, hint))
        return
    require_one_list(sheet, options)
    columns = read_columns(sheet, title.faults)
    if not columns.hold_results:
        _pass_over(tab, format, read)
        if may_pass_over:
            return
    _require_stored_values(sheet, columns.used)
    reading = choose_reading(sheet, columns, defaults, try_out)
    yield title
    yield from RowReader(sheet, reading.columns, defaults, read).blocks()
    read.remarks[:0] = reading.remarks


def _pass_over(tab: Tab, format: str, read: SheetRead) -> None:
    """Notes the names that stand by figures, in case they are results after all."""
    read.holds_results = False
    rows = (row.cells for rows in top_rows(tab, format) for row in rows)
    with_figures = filter(_may_be_a_result, rows)
    read.names_by_figures = [cell for row in with_figures for cell in row if not cell.isdigit()]


def _may_be_a_result(row: list[str]) -> bool:
    """Whether the row has several figures, or is only a name and then a figure."""
    are_figures = [bool(_SMALL_NUMBER.fullmatch(cell)) for cell in row if cell]
    return sum(are_figures) > 1 or are_figures == [False, True]


def _require_stored_values(sheet: Sheet, used: Collection[int]) -> None:
    """Raises ReadingError at the first formula that is needed, but was never worked out."""
    for number, index in sheet.tab.uncomputed:
        if number == sheet.top.number or (number > sheet.top.number and index in used):
            row = next(row for row in read_rows(sheet.tab, ",") if row.number == number)
            message = "this formula has no stored value"
            hint = "open the workbook in a spreadsheet and save it, which stores every value."
            raise ReadingError(BadValue.fatal(sheet.place(row, index), message, hint))
