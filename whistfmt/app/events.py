"""Ranks an event from the files that its organiser brings."""

import re
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from whistfmt.app.faults import ShownReport, shown_report
from whistfmt.app.forms import Answers, Field, Form, menu
from whistfmt.app.reading import game_fields, headings_in, reading_of, sheet_fields
from whistfmt.app.uploads import Upload
from whistfmt.entry.edits.draft import RefusedError
from whistfmt.event.results import By
from whistfmt.event.sources.files import event_file
from whistfmt.event.standings import FIGURES, Method, league_points
from whistfmt.record.sentences import capitalised
from whistfmt.views.diagnostics.reading import Reading
from whistfmt.views.diagnostics.report import FileReport
from whistfmt.views.standings.page import wall_page, wall_tables
from whistfmt.views.standings.report import Report, figure_in_words, report_on

_OF_THE_RANKING = "How to rank"
_RANK_BY = {"rank 1": "Rank by", "rank 2": "Then by", "rank 3": "And then by"}


@dataclass(frozen=True)
class RankedEvent:
    files: Sequence[ShownReport]
    options: Form
    title: str
    tables: str  # markup; empty, as is the page, if nobody can be ranked
    page: str  # to pin up


def _method(options: Answers) -> Method:
    figures = dict.fromkeys(options.get(name) for name in _RANK_BY)
    league, best = options.get("league", "").strip(), options.get("best", "").strip()
    if not re.fullmatch("([1-9][0-9]{0,3})?", best):
        raise RefusedError("the number of best evenings must be a whole number from 1")
    try:
        points = league_points(league) if league else None
    except ValueError as error:
        raise RefusedError(str(error)) from None
    return Method(
        cast(By | None, options.get("by") or None),
        tuple(each for each in figures if each in FIGURES),
        points,
        int(best) if best else None,
        options.get("split") or None,
    )


def _ranked(
    uploads: Sequence[Upload], options: Answers
) -> tuple[Report, list[Reading], list[FileReport]]:
    readings = [reading_of(each, options, for_standings=True) for each in uploads]
    files = [event_file(each.checked(), each.name) for each in readings]
    reports = [each.report() for each in readings]
    return report_on(files, reports, _method(options)), readings, reports


def rank(uploads: Sequence[Upload], options: Answers) -> RankedEvent:
    """Raises RefusedError if an option means nothing."""
    report, readings, reports = _ranked(uploads, options)
    fields = [*sheet_fields(uploads, readings, options), *game_fields()]
    form = Form("options", "", [*fields, *_method_fields(readings, options)])
    files, title = list(map(shown_report, reports)), report.title or "Standings"
    if not report.standings.rows:
        return RankedEvent(files, form, title, "", "")
    return RankedEvent(files, form, title, wall_tables(report), wall_page(report))


def workbook(uploads: Sequence[Upload], options: Answers) -> str:
    """Returns the page to pin up as a workbook, in base64."""
    from whistfmt.views.standings.workbook import wall_workbook  # openpyxl is slow to load

    report = _ranked(uploads, options)[0]
    if not report.standings.rows:
        raise RefusedError("nobody can be ranked yet")
    return b64encode(wall_workbook(report)).decode()


def _method_fields(readings: Sequence[Reading], options: Answers) -> list[Field]:
    section = _OF_THE_RANKING
    whom = {"": "As is usual", "team": "Teams", "player": "Players"}
    figures = {str(each): capitalised(figure_in_words(each).partition(",")[0]) for each in FIGURES}
    fields = [menu("by", "Whom to rank", whom, section=section, hint="--by")]
    for name, label in _RANK_BY.items():
        usual = "As is usual" if name == "rank 1" else "Nothing more"
        fields.append(menu(name, label, {"": usual, **figures}, section=section, hint="--rank"))
    league = "League points for a win, a tie and a loss"
    fields.append(Field("league", league, "text", hint="--league, such as 3,1,0", section=section))
    fields.append(
        Field("best", "Count only so many best evenings", "number", hint="--best", section=section)
    )
    headings = [*headings_in(readings), *filter(None, [options.get("split")])]
    if headings:
        columns = {"": "One list"} | {heading: heading[:60] for heading in headings}
        fields.append(
            menu("split", "A list for each value under", columns, section=section, hint="--split")
        )
    return fields
