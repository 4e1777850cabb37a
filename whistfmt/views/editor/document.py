"""One version of a file that is open in an editor."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property

from whistfmt.check import Checked, check
from whistfmt.formats.source import Source
from whistfmt.notation.edits import Replacement, last_entry_end, past_marks
from whistfmt.notation.writer import write_notation
from whistfmt.record.places import Span
from whistfmt.record.sentences import capitalised
from whistfmt.record.words import listed, printable, quoted
from whistfmt.views.diagnostics.diagnostic import Diagnostic, TextEdit, diagnostics_for, findings_in
from whistfmt.views.words.results import score_in_brief

_MOST_NAMED = 3


def _line_starts(text: str) -> list[int]:
    return [0, *(found.end() for found in re.finditer("\n", text))]


class Document:
    def __init__(self, text: str, format: str = "whist") -> None:
        self.source = Source.from_text(text, format)
        self.text = self.source.text
        # An editor's lines end only at CR and LF, and it counts every character on them.
        self._typed = self.source.as_typed
        self._starts = _line_starts(self._typed)
        self._read_starts = self._starts if self._typed is self.text else _line_starts(self.text)
        self._mark = "\ufeff" if text.startswith("\ufeff") else ""

    def line_before(self, offset: int) -> tuple[int, str]:
        """Returns the editor's line, counted from 0, and all on it before this offset."""
        offset = min(offset, len(self._typed))
        line = bisect_right(self._starts, offset) - 1
        return line, (self._mark if line == 0 else "") + self._typed[self._starts[line] : offset]

    def line(self, number: int) -> tuple[int, str]:
        """Returns where one of the editor's lines starts, and its text."""
        if number >= len(self._starts):
            return len(self._typed), ""
        end = self._starts[number + 1] - 1 if number + 1 < len(self._starts) else len(self._typed)
        text = self.line_before(end)[1]
        return end - len(text), text

    @cached_property
    def checked(self) -> list[Checked]:
        return list(check(self.source.blocks()))

    @cached_property
    def diagnostics(self) -> list[Diagnostic]:
        return diagnostics_for(self.source, findings_in(self.checked))

    def span(self, of: Diagnostic | TextEdit) -> Span:
        starts = self._read_starts
        return starts[of.line - 1] + of.column - 1, starts[of.end_line - 1] + of.end_column - 1

    def fix(self, diagnostic: Diagnostic) -> list[Replacement]:
        return [Replacement(*self.span(edit), edit.text) for edit in diagnostic.edits]

    def inlays(self) -> Iterator[tuple[int, str]]:
        """Yields what follows from the record, to show beside its lines: winners and scores."""
        for deal in self.checked:
            if deal.replay is None:
                continue
            for row in deal.replay.followed_rows():
                if row.winner is not None and len(row.written.parts) > 4:
                    yield past_marks(self.text, int(row.written.at[1])), f"{row.winner} wins"
            yield last_entry_end(self.text, deal.written), score_in_brief(deal)

    def title(self, fix: list[Replacement]) -> str:
        """Returns what a quick fix does, in words for a menu."""
        parts = []
        for start, end, text in fix[:_MOST_NAMED]:
            old, new = (" ".join(each.split()) for each in (self.text[start:end], text))
            if old and new:
                parts.append(f"change {_shown(old)} to {_shown(new)}")
            elif old or new:
                parts.append(f"remove {_shown(old)}" if old else f"add {_shown(new)}")
            else:
                parts.append("join the lines" if end > start else "add a blank line")
        if len(fix) > _MOST_NAMED:
            parts.append(f"{len(fix) - _MOST_NAMED} more")
        return capitalised(listed(parts))

    def formatting(self) -> list[Replacement]:
        """Returns what `fmt` would change. Raises ValueError where it would refuse the file."""
        blocks = list(self.source.blocks())
        if fault := next((fault for block in blocks for fault in block.faults), None):
            raise ValueError(f"line {self.line_before(int(fault.at[0]))[0] + 1}: {fault.message}")
        if not blocks or (text := write_notation(blocks)) == self._typed:
            return []
        # An editor keeps its cursor and its marks in the lines that are left alone.
        old, new = (re.findall(".*\n|.+", each) for each in (self._typed, text))
        start = _lines_alike(old, new)
        end = _lines_alike(old[start:][::-1], new[start:][::-1])
        before, after = len("".join(old[:start])), len("".join(old[len(old) - end :]))
        return [Replacement(before, len(self._typed) - after, text[before : len(text) - after])]


def _shown(text: str) -> str:
    return printable(text if '"' in text and len(text) < 60 else quoted(text))


def _lines_alike(old: list[str], new: list[str]) -> int:
    unlike = (n for n, (one, other) in enumerate(zip(old, new, strict=False)) if one != other)
    return next(unlike, min(len(old), len(new)))
