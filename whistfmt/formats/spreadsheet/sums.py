"""Tells a row that adds up the others from a deal."""

import re
from collections import Counter
from collections.abc import Sequence

from whistfmt.formats.spreadsheet.grid import SheetRow
from whistfmt.record.words import some_of

_LABELS = ["total", "totals", "grand total", "sum", "subtotal"]
_LABELS += ["average", "highest", "lowest", "top score", "high score"]
_WHOLE_NUMBER = re.compile("-?[0-9]{1,9}")


def is_labelled_sum(row: SheetRow) -> bool:
    return row.first_cell().lower().rstrip(": ") in _LABELS


def remark_on_sums(rows: Sequence[int]) -> list[str]:
    """Returns a sentence on the rows that were taken for sums, if any were."""
    if len(rows) > 1:
        return [f"Rows {some_of(list(map(str, rows)))} sum up the others, and are not counted."]
    return [f"Row {number} sums up the others, and is not counted." for number in rows]


class Sums:
    """Adds up the columns of books and points, to know a row of their sums that has no label."""

    def __init__(self, figure_indexes: set[int]) -> None:
        self.indexes = figure_indexes
        self.start_again()

    def start_again(self) -> None:
        self.totals: Counter[int] = Counter()
        self.rows = 0
        self.has_bare_row = False  # if deals are bare figures too, a sum cannot be told from them

    def is_sum(self, row: SheetRow) -> bool:
        """Whether the row adds up those above it. Call it once for each row, in order."""
        figures = (index for index in self.indexes if _WHOLE_NUMBER.fullmatch(row.cells[index]))
        numbers = {index: int(row.cells[index]) for index in figures}
        is_bare = len(numbers) == len(row.cells) - row.cells.count("")  # it holds nothing else
        adds_up = is_bare and all(self.totals[index] == numbers[index] for index in numbers)
        if is_labelled_sum(row) or (adds_up and self.rows > 1 and not self.has_bare_row):
            self.start_again()
            return True
        self.totals.update(numbers)
        self.rows += 1
        self.has_bare_row = self.has_bare_row or is_bare
        return False
