"""Colour and text widths for the plain reports, which start faster without Rich."""

import unicodedata
from typing import NamedTuple

from whistfmt.record.words import printable

_CODES = {"bold": "1", "error": "1;31", "warning": "1;33", "frame": "1;34", "good": "1;32"}
_WIDEST = 60  # a longer cell pushes out its own row, and not every other


class Style(NamedTuple):
    colour: bool = False
    encoding: str = "utf-8"

    def paint(self, text: str, role: str) -> str:
        return f"\x1b[{_CODES[role]}m{text}\x1b[0m" if self.colour and text else text

    def safe(self, text: str) -> str:
        """A user's text as it will appear, so that it can be measured."""
        return printable(text).encode(self.encoding, "backslashreplace").decode(self.encoding)


def width(text: str) -> int:
    """How many terminal cells the text takes."""
    if text.isascii():
        return len(text)
    shown = (letter for letter in text if unicodedata.category(letter) not in ("Mn", "Me", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in shown)


def columns(rows: list[list[str]], align: str) -> list[str]:
    """Lines up the cells; `align` has a < or > for each column."""
    widths = [
        max((n if n <= _WIDEST else 1 for n in map(width, column)), default=0)
        for column in zip(*rows, strict=True)
    ]
    lines = []
    for row in rows:
        cells = [
            cell + " " * (most - width(cell)) if side == "<" else " " * (most - width(cell)) + cell
            for cell, most, side in zip(row, widths, align, strict=True)
            if most
        ]
        lines.append("  ".join(cells).rstrip())
    return lines
