"""One input: its text, and the blocks that it holds."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from io import TextIOBase
from typing import IO, TYPE_CHECKING, cast

from whistfmt import formats
from whistfmt.formats.context import in_context
from whistfmt.formats.defaults import Defaults
from whistfmt.formats.files import Saved, read_text
from whistfmt.notation.tidy import tidied
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault, ReadingError
from whistfmt.record.faults.reading import Syntax, TooLarge
from whistfmt.record.limits import MAX_BYTES
from whistfmt.record.places import START

if TYPE_CHECKING:
    from whistfmt.formats.spreadsheet.grid import Tab
    from whistfmt.formats.spreadsheet.report import Trier

_AS_UTF_8 = Saved()
# Pairs of a two-letter code and a value, each ended by a bar, as far as the one with the hands.
_LIN = re.compile(r"(?:\s*+[a-z]{2}\|[^|]{,9999}+\|){,99}?\s*+md\|")


def with_lf_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def first_line_end(text: str) -> str | None:
    found = re.search(r"\r\n?|\n", text)
    return found[0] if found else None


@dataclass(frozen=True, slots=True)
class Source:
    text: str  # with LF line ends
    format: str = "whist"
    too_large: bool = False
    saved: Saved = _AS_UTF_8
    is_tidy: bool = True  # the text, stored as `saved` says, would give the same file
    untidied: str | None = None  # the text with its invisible characters, if it had any
    tabs: "tuple[Tab, ...]" = ()  # a workbook has these in place of a text

    @property
    def as_typed(self) -> str:
        """The text with any invisible characters that it had."""
        return self.untidied or self.text

    @classmethod
    def from_text(cls, text: str, format: str, saved: Saved = _AS_UTF_8) -> "Source":
        if format == "xlsx":
            raise ValueError("a workbook is not text: give its path, or a file opened as binary")
        if len(text) > MAX_BYTES:
            return cls("", format, too_large=True)
        text = text.removeprefix("\ufeff")
        saved = saved._replace(line_end=first_line_end(text) or "\n")
        typed = with_lf_line_ends(text)
        format = formats.true_format(typed, format)
        tidy = tidied(typed) if format in ("whist", "ptn") else typed
        is_tidy = tidy.replace("\n", saved.line_end) == text
        untidied = None if typed == tidy else typed
        return cls(tidy, format, saved=saved, is_tidy=is_tidy, untidied=untidied)

    @classmethod
    def from_file(
        cls, file: IO[bytes] | IO[str], format: str, tabs: Collection[str] = ()
    ) -> "Source":
        """Raises OSError if it cannot be read. Of a workbook it reads those `tabs`, or else all."""
        if format == "xlsx" and not isinstance(file, TextIOBase):
            from whistfmt.formats.spreadsheet.workbook import read_tabs

            data = cast(bytes, file.read(MAX_BYTES + 1))
            if len(data) > MAX_BYTES:
                return cls("", format, too_large=True)
            return cls("", format, tabs=read_tabs(data, tabs))
        if (contents := read_text(file)) is None:
            return cls("", format, too_large=True)
        text, saved = contents
        return cls.from_text(text, format, saved)

    def blocks(
        self, defaults: Defaults | None = None, try_out: "Trier | None" = None
    ) -> Iterator[Block]:
        """Yields the blocks. A spreadsheet needs `try_out`, to choose among ways of reading it."""
        defaults = defaults or Defaults()
        try:
            if refusal := self.refusal():
                raise ReadingError(refusal)
            if self.format in formats.SPREADSHEETS:
                from whistfmt.formats.spreadsheet.grid import Tab
                from whistfmt.formats.spreadsheet.reader import read_spreadsheet

                assert try_out
                tabs = self.tabs or (Tab(self.text),)
                blocks = read_spreadsheet(tabs, self.format, defaults, try_out)
            else:
                blocks = formats.read(self.text, self.format)
            yield from in_context(blocks, defaults)
        except ReadingError as error:
            yield Block(faults=[error.fault])

    def refusal(self) -> Fault | None:
        """Returns a fault if the file is too large, or plainly of a kind that is not read."""
        if self.too_large:
            message = f"this file is over {MAX_BYTES >> 20} MB"
            return TooLarge.fatal(START, message, "split it between two deals.")
        if self.text.startswith("{\\rtf1"):
            message = "this file is rich text (RTF), as a word processor saves it"
            return Syntax.fatal((0, 6), message, "save it as plain text.")
        if _LIN.match(self.text):
            message = "this is a LIN file, from Bridge Base Online, which whistfmt does not read"
            hint = "convert it to PBN with a bridge program, and read that."
            return Syntax.fatal((0, 3), message, hint)
        return None
