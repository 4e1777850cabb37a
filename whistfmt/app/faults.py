"""A file's report, for the page: what was read, and each fault at its place."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from whistfmt.record.sentences import capitalised
from whistfmt.record.words import printable
from whistfmt.views.diagnostics.diagnostic import Diagnostic
from whistfmt.views.diagnostics.report import FileReport, summary
from whistfmt.views.editor.document import Document
from whistfmt.views.terminal.style import Style

_MOST_SHOWN = 100


@dataclass(frozen=True)
class ShownFault:
    severity: str
    code: str
    message: str
    hint: str
    place: str
    excerpt: tuple[str, str, str]  # its line: before the fault, the fault itself, and after it
    span: tuple[int, int] | None = None  # in the text, counted as JavaScript does
    fix: str = ""  # what its quick fix does, if it has one


@dataclass(frozen=True)
class ShownReport:
    summary: str
    notes: Sequence[str]
    faults: Sequence[ShownFault]  # only the first, where there are very many


def shown_report(report: FileReport, document: Document | None = None) -> ShownReport:
    """With the file's `document`, each fault has its span and its quick fix."""
    faults = [_shown(each, document) for each in report.diagnostics[:_MOST_SHOWN]]
    notes = [capitalised(printable(note)) for note in report.notes]
    if len(report.diagnostics) > _MOST_SHOWN:
        notes.append(f"Only the first {_MOST_SHOWN} faults are shown.")
    line = summary([report], Style()).strip().replace(" in 1 file", "")
    return ShownReport(line, notes, faults)


def _shown(diagnostic: Diagnostic, document: Document | None) -> ShownFault:
    parts = (("line", diagnostic.line), ("deal", diagnostic.deal), ("trick", diagnostic.trick))
    line, (start, end) = diagnostic._excerpt, diagnostic._underline
    fault = ShownFault(
        diagnostic.severity,
        diagnostic.code,
        printable(diagnostic.message),
        "\n".join(map(printable, (diagnostic.hint or "").split("\n"))),
        ", ".join(f"{name} {number}" for name, number in parts if number),
        (printable(line[:start]), printable(line[start:end]), printable(line[end:])),
    )
    if document is None:
        return fault
    start, end = (_utf_16_length(document.text[:offset]) for offset in document.span(diagnostic))
    fix = document.fix(diagnostic)
    return replace(fault, span=(start, end), fix=document.title(fix) if fix else "")


def _utf_16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
