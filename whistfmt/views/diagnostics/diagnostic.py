"""Faults as users see them: in words, at a line and a column."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from whistfmt import formats
from whistfmt.check import Finding
from whistfmt.formats.files import WINDOWS_1252
from whistfmt.formats.source import Source
from whistfmt.notation.edits import Replacement, replacements
from whistfmt.record.faults import Fault
from whistfmt.record.faults.reading import Syntax
from whistfmt.record.faults.values import BadValue
from whistfmt.record.places import START, CellPlace, Span
from whistfmt.record.sentences import TagPart

_LONGEST_EXCERPT = 200


@dataclass(frozen=True, slots=True)
class TextEdit:
    """Puts `text` in place of everything from one line and column up to another."""

    line: int
    column: int
    end_line: int
    end_column: int
    text: str


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One fault in a record. Lines, columns, deals and tricks count from 1."""

    code: str
    severity: str
    message: str
    hint: str | None
    line: int
    column: int
    deal: int | None
    trick: int | None
    data_path: str | None
    end_line: int = 0
    end_column: int = 0  # just past the last character
    edits: tuple[TextEdit, ...] = ()  # together they carry out the hint's first suggestion
    # The source line, cut to size, and the part of it to underline.
    _excerpt: str = field(default="", repr=False, compare=False)
    _underline: Span = field(default=START, repr=False, compare=False)

    def __str__(self) -> str:
        return f"{self.line}:{self.column}: {self.severity}[{self.code}]: {self.message}"


def diagnostics_for(source: Source, findings: Sequence[Finding]) -> list[Diagnostic]:
    """Returns the findings as diagnostics, in the order of the text."""
    if source.tabs:
        return _in_workbook(source, findings)
    text = source.text
    paths = {fault.at for fault, _ in findings if isinstance(fault.at, str)}
    spans = formats.find_paths(text, source.format, paths) if paths else {}
    placed = [
        (spans.get(fault.at, START) if isinstance(fault.at, str) else fault.at, fault, deal)
        for fault, deal in findings
    ]
    placed.sort(key=lambda each: each[0][0])  # by where each span starts
    fixes = [_replacements(source, fault) for _, fault, _ in placed]
    offsets = {offset for span, _, _ in placed for offset in span}
    offsets |= {offset for fix in fixes for each in fix for offset in (each.start, each.end)}
    place = _lines_and_columns(text, offsets)
    diagnostics = []
    for (span, fault, deal), fix in zip(placed, fixes, strict=True):
        line, column = place[span[0]]
        end_line, end_column = place[span[1]]
        path = str(fault.at) if isinstance(fault.at, str) else None
        message = fault.message
        if source.saved.encoding == WINDOWS_1252 and _may_be_misread(fault, text, span):
            message += " (this file is not UTF-8, so it was read as Windows-1252)"
        excerpt, underline = _excerpt(text, span[0] - column + 1, span)
        edits = [TextEdit(*place[each.start], *place[each.end], each.text) for each in fix]
        diagnostics.append(
            Diagnostic(
                code=fault.code,
                severity=fault.severity,
                message=f"{path}: {message}" if path else message,
                hint=_hint(fault, source.format),
                line=line,
                column=column,
                deal=deal,
                trick=fault.trick,
                data_path=path,
                end_line=end_line,
                end_column=end_column,
                edits=tuple(edits),
                _excerpt="" if span == START else excerpt,
                _underline=underline,
            )
        )
    return diagnostics


def _in_workbook(source: Source, findings: Sequence[Finding]) -> list[Diagnostic]:
    """Returns the diagnostics tab by tab. A line is a row of the tab that the message names."""
    by_tab = defaultdict(list)
    for fault, deal in findings:
        tab = fault.at.tab if isinstance(fault.at, CellPlace) else source.tabs[0].name
        by_tab[tab].append((fault, deal))
    sheets = ((Source(tab.text, "csv"), by_tab[tab.name]) for tab in source.tabs)
    return [each for sheet, found in sheets for each in diagnostics_for(sheet, found)]


def _hint(fault: Fault, format: str) -> str | None:
    hint = fault.hint
    asks_for_tag = any(isinstance(part, TagPart) for part in hint.parts)
    if asks_for_tag and isinstance(fault.at, CellPlace):
        hint += "\nIn a spreadsheet, a tag's name heads a column and its value fills a cell."
    elif asks_for_tag and format == "pbn":
        hint += "\nPBN cannot say that, so convert the file to whist first."
    return str(hint) or None


def _replacements(source: Source, fault: Fault) -> list[Replacement]:
    if source.format != "whist" or not source.text:
        return []
    return replacements(source.text, fault.corrections(), source.untidied)


def _lines_and_columns(text: str, offsets: Iterable[int]) -> dict[int, tuple[int, int]]:
    places = {}
    line = 1
    line_start = counted_to = 0
    for offset in sorted(offsets):
        line += text.count("\n", counted_to, offset)
        line_start = text.rfind("\n", counted_to, offset) + 1 or line_start
        places[offset] = line, offset - line_start + 1
        counted_to = offset
    return places


def _may_be_misread(fault: Fault, text: str, span: Span) -> bool:
    return isinstance(fault, BadValue | Syntax) and not text[span[0] : span[1]].isascii()


def _excerpt(text: str, line_start: int, span: Span) -> tuple[str, Span]:
    """Returns as much of the line as fits round the span, and the span within that."""
    start, end = span
    longest = _LONGEST_EXCERPT
    first = line_start if start - line_start < longest * 3 // 4 else start - longest // 4
    excerpt = text[first : first + longest + 1].partition("\n")[0]
    if first > line_start:
        excerpt = "..." + excerpt[3:]
    if len(excerpt) > longest:
        excerpt = excerpt[: longest - 3] + "..."
    return excerpt, (start - first, min(end - first, len(excerpt)))
