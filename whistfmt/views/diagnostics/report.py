"""Diagnostics in full, in one line, and as JSON."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any, NamedTuple

from whistfmt.record.faults import ERROR, WARNING
from whistfmt.record.words import counted, listed
from whistfmt.views.diagnostics.diagnostic import Diagnostic
from whistfmt.views.terminal.style import Style, width

_HINT_WIDTH = 88
_JSON_FIELDS = (
    *("code", "severity", "line", "column", "end_line", "end_column"),
    *("deal", "trick", "data_path", "message", "hint"),
)
_IN_GITHUB_MESSAGE = str.maketrans({"%": "%25", "\n": "%0A"})
_IN_GITHUB_PROPERTY = str.maketrans({"%": "%25", ":": "%3A", ",": "%2C"})


class FileReport(NamedTuple):
    path: str
    deals: int = 0
    diagnostics: Sequence[Diagnostic] = ()
    error: str | None = None  # why the file could not be read
    drops_text: bool = False  # whether a part of it could not be read
    notes: Sequence[str] = ()  # remarks on how it was read
    scores: int = 0  # the rows in its sheets of competitors


def count(reports: Sequence[FileReport], severity: str) -> int:
    return sum(each.severity == severity for report in reports for each in report.diagnostics)


def concise(path: str, diagnostic: Diagnostic, style: Style) -> str:
    place = f"{style.safe(path)}:{diagnostic.line}:{diagnostic.column}"
    return f"{place}: {_label(diagnostic, style)}: {style.safe(diagnostic.message)}\n"


def for_github(path: str, diagnostic: Diagnostic, style: Style) -> str:
    """Returns a workflow command, which GitHub Actions shows beside the line in a pull request."""
    place = {"file": path, "line": diagnostic.line, "endLine": diagnostic.end_line}
    if diagnostic.line == diagnostic.end_line:  # GitHub takes columns only within one line
        place |= {"col": diagnostic.column, "endColumn": diagnostic.end_column}
    properties = ",".join(
        f"{name}={style.safe(str(value)).translate(_IN_GITHUB_PROPERTY)}"
        for name, value in (place | {"title": f"whistfmt ({diagnostic.code})"}).items()
    )
    # The log shows only the message, so that gives the place too.
    lines = [concise(path, diagnostic, Style(colour=False, encoding=style.encoding)).rstrip()]
    if diagnostic.hint:
        lines += map(style.safe, f"hint: {diagnostic.hint}".split("\n"))
    message = "\n".join(lines).translate(_IN_GITHUB_MESSAGE)
    return f"::{diagnostic.severity} {properties}::{message}\n"


def in_full(path: str, diagnostic: Diagnostic, style: Style) -> str:
    margin = " " * max(len(str(diagnostic.line)), 2)
    parts = (("deal", diagnostic.deal), ("trick", diagnostic.trick))
    within = ", ".join(f"{name} {number}" for name, number in parts if number)
    place = f"{style.safe(path)}:{diagnostic.line}:{diagnostic.column}"
    lines = [
        f"{_label(diagnostic, style)}: {style.paint(style.safe(diagnostic.message), 'bold')}",
        f"{margin}{style.paint('-->', 'frame')} {place}" + (f" ({within})" if within else ""),
    ]
    if excerpt := diagnostic._excerpt:
        start, end = diagnostic._underline
        carets = "^" * max(width(style.safe(excerpt[start:end])), 1)
        indent = " " * width(style.safe(excerpt[:start]))
        bar = style.paint(f"{margin} |", "frame")
        number = style.paint(f"{diagnostic.line:>{len(margin)}} |", "frame")
        lines += [bar, f"{number} {style.safe(excerpt)}"]
        lines.append(f"{bar} {indent}{style.paint(carets, diagnostic.severity)}")
    if diagnostic.hint:
        first, *rest = _wrapped_hint(diagnostic.hint, style)
        lines.append(f"{margin} {style.paint('=', 'frame')} {style.paint('hint', 'bold')}: {first}")
        lines += [f"{margin} {' ' * len('= hint:')} {line}" for line in rest]
    return "\n".join(lines) + "\n\n"


def _wrapped_hint(hint: str, style: Style) -> Iterator[str]:
    # A no-break space keeps ^R with its card while the line is wrapped.
    for sentence in hint.split("\n"):
        text = style.safe(sentence).replace("^R ", "^R\xa0")
        for line in textwrap.wrap(text, _HINT_WIDTH, break_on_hyphens=False):
            yield line.replace("^R\xa0", "^R ")


def _label(diagnostic: Diagnostic, style: Style) -> str:
    return style.paint(f"{diagnostic.severity}[{diagnostic.code}]", diagnostic.severity)


def summary(reports: Sequence[FileReport], style: Style) -> str:
    read = [report for report in reports if not report.error]
    deals = sum(report.deals for report in read)
    scores = sum(report.scores for report in read)
    what = [counted(deals, "deal")] if deals or not scores else []
    if scores:
        what.append(f"{counted(scores, 'row')} of scores")
    checked = f"{listed(what)} in {counted(len(read), 'file')}"
    numbers = {severity: count(read, severity) for severity in (ERROR, WARNING)}
    found = [style.paint(counted(n, severity), severity) for severity, n in numbers.items() if n]
    if unread := len(reports) - len(read):
        found.append(style.paint(f"{counted(unread, 'file')} not read", ERROR))
    return f"Checked {checked}: {', '.join(found) or style.paint('no faults', 'good')}.\n"


def _as_data(diagnostic: Diagnostic) -> dict[str, Any]:
    edits = list(map(asdict, diagnostic.edits))
    return {name: getattr(diagnostic, name) for name in _JSON_FIELDS} | {"edits": edits}


def as_json(reports: Sequence[FileReport]) -> dict[str, Any]:
    return {
        "errors": count(reports, ERROR),
        "warnings": count(reports, WARNING),
        "files": [
            {
                "path": report.path,
                "deals": report.deals,
                "diagnostics": list(map(_as_data, report.diagnostics)),
                "error": report.error,
            }
            for report in reports
        ],
    }
