"""The standings as JSON and as CSV."""

from collections.abc import Sequence
from typing import Any

from whistfmt.event.sources.files import EventFile
from whistfmt.event.standings import FIGURES, Standing, Standings
from whistfmt.formats.spreadsheet.writer import write_csv
from whistfmt.views.standings.report import Report
from whistfmt.views.standings.tables import as_number

# Programs rely on these being numbers. Any other figure is null where no input gives it.
_ALWAYS_NUMBERS = ("won", "lost", "tied", "deals", "points", "against", "books", "sets", "bostons")
_FIELDS = ("rank", "name", *(figure for figure in FIGURES if figure != "head-to-head"))


def standings_as_json(report: Report, files: Sequence[EventFile]) -> dict[str, Any]:
    standings = report.standings
    rows = [_fields(row, standings) for row in standings.rows]
    read = [
        {"file": file.name, "sheet": sheet.tab, "rows": sheet.rows, "unused": sheet.unused}
        for file in files
        for sheet in file.sheets
        if sheet.rows
    ]
    about = {"by": standings.by, "ranked_by": standings.ranked_by, "notes": report.doubts}
    return {"standings": rows, **about, "final": not report.doubts, "read": read}


def standings_as_csv(standings: Standings, for_excel: bool) -> str:
    headings = (*_FIELDS, "group") if standings.method.split else _FIELDS
    return write_csv(headings, [_fields(row, standings) for row in standings.rows], for_excel)


def _fields(row: Standing, standings: Standings) -> dict[str, Any]:
    fields: dict[str, Any] = {"rank": row.rank, "name": row.name}
    for figure in _FIELDS[2:]:
        is_given = figure in standings.given or figure in _ALWAYS_NUMBERS
        fields[figure] = as_number(row.figures[figure]) if is_given else None
    if standings.method.split:
        fields["group"] = row.group or None
    return fields
