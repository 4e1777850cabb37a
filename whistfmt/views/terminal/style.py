"""Colour and text widths for the plain reports, which start faster without Rich."""

from collections.abc import Iterable
from typing import NamedTuple

from whistfmt.record.words import printable

_CODES = {
    "bold": "1",
    "note": "1",
    "error": "1;31",
    "warning": "1;33",
    "frame": "1;34",
    "good": "1;32",
}
_WIDEST = 60  # a longer cell pushes out its own row, and not every other


class Style(NamedTuple):
    colour: bool = False
    encoding: str = "utf-8"

    def paint(self, text: str, role: str) -> str:
        return f"\x1b[{_CODES[role]}m{text}\x1b[0m" if self.colour and text else text

    def safe(self, text: str) -> str:
        """Returns a user's text as it will appear, so that it can be measured."""
        return printable(text).encode(self.encoding, "backslashreplace").decode(self.encoding)

    def table(self, rows: list[list[str]], align: str) -> list[str]:
        """Returns the rows as `columns` does, with each cell made safe and the first row bold."""
        head, *body = columns([list(map(self.safe, row)) for row in rows], align)
        return [self.paint(head, "bold"), *body]


def as_text(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def width(text: str) -> int:
    """Returns how many terminal cells the text takes."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def columns(rows: list[list[str]], align: str) -> list[str]:
    """Returns the rows lined up, without any empty column. `align` has a < or > for each column."""
    padded = []
    for column, side in zip(zip(*rows, strict=True), align, strict=True):
        if any(column):
            size = max(cells if cells <= _WIDEST else 1 for cells in map(width, column))
            pad = str.ljust if side == "<" else str.rjust
            padded.append([pad(cell, size + len(cell) - width(cell)) for cell in column])
    return ["  ".join(cells).rstrip() for cells in zip(*padded, strict=True)]
