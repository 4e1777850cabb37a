"""Tells a row that adds up the others from a deal."""

import re
from collections import Counter

from whistfmt.formats.spreadsheet.grid import SheetRow

_LABELS = ("total", "totals", "grand total", "sum")
_WHOLE_NUMBER = re.compile("-?[0-9]{1,9}")


def is_labelled_sum(row: SheetRow) -> bool:
    return next(filter(None, row.cells)).lower().rstrip(": ") in _LABELS


class Sums:
    """Adds up the columns of books and points, to know their totals when they have no label."""

    def __init__(self, figure_indexes: set[int]) -> None:
        self.indexes = figure_indexes
        self.start_again()

    def start_again(self) -> None:
        self.totals: Counter[int] = Counter()
        self.rows = 0
        self.rows_have_more = True  # every row so far has something beside its figures

    def is_sum(self, row: SheetRow) -> bool:
        """Each row is to be asked about once, in order."""
        cells = {n: row.cells[n] for n in self.indexes if row.cells[n]}
        numbers = {n: int(cell) for n, cell in cells.items() if _WHOLE_NUMBER.fullmatch(cell)}
        is_bare = len(numbers) == len(row.cells) - row.cells.count("")
        adds_up = is_bare and all(self.totals[n] == number for n, number in numbers.items())
        if is_labelled_sum(row) or (adds_up and self.rows > 1 and self.rows_have_more):
            self.start_again()
            return True
        self.totals.update(numbers)
        self.rows, self.rows_have_more = self.rows + 1, self.rows_have_more and not is_bare
        return False
