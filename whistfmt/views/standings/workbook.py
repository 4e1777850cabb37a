"""The standings as a workbook to pin up, with numbers as numbers and names as text."""

import io
from collections.abc import Iterable
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from whistfmt.formats.spreadsheet.workbook import (
    CROSS_TABLE_TAB,
    OUR_STANDINGS,
    ROUNDS_TAB,
    STANDINGS_TAB,
)
from whistfmt.record.words import printable
from whistfmt.views.standings.report import Report
from whistfmt.views.standings.rounds import cross_table, round_tables
from whistfmt.views.standings.tables import Grid, GridCell, standings_tables

_BOLD, _TITLE = Font("Calibri", 11, bold=True), Font("Calibri", 16, bold=True)
_WIDEST = 40  # letters
_LINE = 15  # points high


def wall_workbook(report: Report) -> bytes:
    book = Workbook()
    book.properties.subject, book.properties.creator = OUR_STANDINGS, "whistfmt"
    standings = _Tab(book.worksheets[0], STANDINGS_TAB, standings_tables(report.standings))
    standings.add_line(report.title or "Standings", _TITLE)
    for line in report.winners or ["Provisional"]:
        standings.add_line(line, _BOLD)
    for doubt in report.doubts:
        standings.add_line(doubt)
    standings.row += 1
    standings.add_grids()
    standings.add_line(report.explanation)
    cross = cross_table(report.standings)
    others = {CROSS_TABLE_TAB: [cross] if cross else [], ROUNDS_TAB: round_tables(report.standings)}
    for name, grids in others.items():
        if listed := list(grids):
            _Tab(book.create_sheet(), name, listed).add_grids()
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


class _Tab:
    def __init__(self, sheet: Any, name: str, grids: Iterable[Grid]) -> None:
        self.sheet, self.grids = sheet, list(grids)
        self.row = 1  # the next to be filled
        self.widths: dict[int, int] = {}
        for grid in self.grids:
            for row in (grid.columns, *([cell.text for cell in row] for row in grid.rows)):
                for column, text in enumerate(row, start=1):
                    self.widths[column] = max(
                        self.widths.get(column, 0), min(len(text), _WIDEST) + 3
                    )
        for column, width in self.widths.items():
            sheet.column_dimensions[get_column_letter(column)].width = width
        sheet.title = name
        sheet.sheet_properties.pageSetUpPr.fitToPage = True
        sheet.page_setup.fitToHeight = 0  # one page wide, and as long as it needs

    def add_line(self, text: str, font: Font | None = None) -> None:
        """Adds text that is wrapped across the table's whole width."""
        cell = self._put(1, GridCell(text), font)
        cell.alignment = Alignment(wrap_text=True, vertical="top")
        self.sheet.merge_cells(None, self.row, 1, self.row, len(self.widths))
        # A spreadsheet does not fit a merged row to its text.
        size = 1.6 if font is _TITLE else 1.1
        lines = 1 + int(size * len(text) / sum(self.widths.values()))
        self.sheet.row_dimensions[self.row].height = lines * size * _LINE
        self.row += 1

    def add_grids(self) -> None:
        for grid in self.grids:
            if grid.heading:
                self._put(1, GridCell(grid.heading), _BOLD)
                self.row += 1
            self._add_row([GridCell(name) for name in grid.columns], grid, _BOLD)
            for row in grid.rows:
                self._add_row(row, grid, None)
            self.row += 1

    def _add_row(self, cells: list[GridCell], grid: Grid, font: Font | None) -> None:
        for index, cell in enumerate(cells):
            if cell.text:
                side = "left" if index in grid.words else "right"
                self._put(index + 1, cell, font).alignment = Alignment(side, indent=1)
        self.row += 1

    def _put(self, column: int, given: GridCell, font: Font | None) -> Any:
        cell = self.sheet.cell(self.row, column)
        if given.number is None:
            cell.value = printable(given.text)
            cell.data_type, cell.number_format = "s", "@"  # even if it begins with =
        else:
            cell.value, cell.number_format = given.number, _number_format(given.text)
        if font:
            cell.font = font
        return cell


def _number_format(text: str) -> str:
    """Returns the format that shows a number as this text does, such as 4= or (12) or 7 W."""
    digits = "0.00" if "." in text else "0"
    before = '"("' if text.startswith("(") else ""
    after = text.lstrip("(+-.0123456789")
    plus = "+" if "+" in text else ""
    after = f'"{after}"' if after else ""
    return f"{before}{plus}{digits}{after};{before}-{digits}{after}"
