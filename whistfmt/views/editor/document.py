"""One version of a file that is open in an editor."""

import re
from collections.abc import Iterator
from functools import cached_property

from whistfmt.check import Checked
from whistfmt.check.file.sections import CheckedText
from whistfmt.formats.source import Source
from whistfmt.notation.edits import Replacement, end_of_entries, past_marks
from whistfmt.notation.writer import write_notation
from whistfmt.record.places import Span
from whistfmt.record.sentences import capitalised
from whistfmt.record.words import listed, printable, quoted
from whistfmt.views.diagnostics.diagnostic import Diagnostic, TextEdit, diagnostics_for
from whistfmt.views.editor.lines import Lines
from whistfmt.views.words.results import score_in_brief

_MOST_NAMED = 3


class Document:
    def __init__(self, text: str, format: str = "whist", earlier: "Document | None" = None) -> None:
        """An `earlier` version of the same file saves checking again what has not changed.

        Only the notation is checked here. Another format can only have its places looked up.
        """
        self.source = Source.from_text(text, format)
        self.text = self.source.text
        # An editor's lines end only at CR and LF, and it counts every character on them.
        self._typed = self.source.as_typed
        self._mark = "\ufeff" if text.startswith("\ufeff") else ""
        self._last_checked: CheckedText | None = earlier._last_checked if earlier else None

    @cached_property
    def lines(self) -> Lines:
        """The lines as they were typed, without any byte-order mark."""
        return Lines(self._typed)

    @cached_property
    def _lines_as_read(self) -> Lines:
        return Lines(self.text) if self.source.untidied else self.lines

    def line_before(self, offset: int) -> tuple[int, str]:
        """Returns the editor's line, counted from 0, and all on it before this offset."""
        offset = min(offset, len(self._typed))
        line, start = self.lines.number_at(offset), self._typed.rfind("\n", 0, offset) + 1
        return line, (self._mark if line == 0 else "") + self._typed[start:offset]

    def line(self, number: int) -> tuple[int, str]:
        """Returns where one of the editor's lines starts, and its text."""
        start, text = self.lines.line(number)
        return (start - len(self._mark), self._mark + text) if number == 0 else (start, text)

    @cached_property
    def checked(self) -> CheckedText:
        self._last_checked = CheckedText(self.source, self._last_checked)
        return self._last_checked

    @cached_property
    def diagnostics(self) -> list[Diagnostic]:
        return diagnostics_for(self.source, self.checked.findings())

    def span(self, of: Diagnostic | TextEdit) -> Span:
        start, end = (self._lines_as_read.start_of(line - 1) for line in (of.line, of.end_line))
        return start + of.column - 1, end + of.end_column - 1

    def fix(self, diagnostic: Diagnostic) -> list[Replacement]:
        return [Replacement(*self.span(edit), edit.text) for edit in diagnostic.edits]

    def inlays(self, start: int, end: int) -> Iterator[tuple[int, str]]:
        """Yields the winners and the scores to show between these offsets, beside their lines."""
        for section, moved in self.checked.sections_between(start - 1, end):
            for deal in section.blocks:
                for written_end, label in _what_follows(deal):
                    if start <= (offset := past_marks(self.text, written_end + moved)) <= end:
                        yield offset, label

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


def _what_follows(deal: Checked) -> Iterator[tuple[int, str]]:
    """Yields each trick's winner and then the score, each with the offset that it follows."""
    if deal.replay:
        for row in deal.replay.followed_rows():
            if row.winner is not None and len(row.written.parts) > 4:
                yield int(row.written.at[1]), f"{row.winner} wins"
        yield end_of_entries(deal.written), score_in_brief(deal)


def _shown(text: str) -> str:
    return printable(text if '"' in text and len(text) < 60 else quoted(text))


def _lines_alike(old: list[str], new: list[str]) -> int:
    unlike = (n for n, (one, other) in enumerate(zip(old, new, strict=False)) if one != other)
    return next(unlike, min(len(old), len(new)))
