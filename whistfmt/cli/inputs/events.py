"""Reads the files of an event, and passes over those in a folder that would count twice."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from pathlib import Path

from whistfmt.cli import console
from whistfmt.cli.inputs import Input
from whistfmt.cli.inputs.reading import read_each
from whistfmt.cli.output_kinds import Kind
from whistfmt.cli.outputs import text_and_kind
from whistfmt.event.copies import are_too_many_for_chance
from whistfmt.event.sources.files import EventFile, event_file
from whistfmt.formats import OTHER_WORKBOOKS, SPREADSHEETS
from whistfmt.views.diagnostics.report import FileReport

_ORIGINALS_FIRST = ("whist", "xlsx")


def read_event(inputs: list[Input]) -> tuple[list[FileReport], list[EventFile]]:
    """Returns the report on each file that counts, and what it holds. The others are named."""
    inputs = [each for each in inputs if not _is_passed_over_unread(each, inputs)]
    reports, files = read_each(event_file, inputs)
    copies = _copies(inputs, files) if len(inputs) > 1 else {}
    kept_reports, kept_files = [], []
    for given, report, file in zip(inputs, reports, files, strict=True):
        if given in copies:
            _pass_over(given, f"it only copies {copies[given]}")
            unread = [sheet for sheet in file.sheets if sheet.rows is None]
            kept_files.append(file._replace(deals=[], results=[], sheets=unread))
            continue
        if given.is_in_folder and file.sheets and not any(s.holds_results for s in file.sheets):
            _pass_over(given, "it has no headings for results")
            unread = [replace(sheet, rows=None, suspects=[]) for sheet in file.sheets]
            kept_files.append(file._replace(deals=[], results=[], sheets=unread))
            continue
        kept_reports.append(report)
        kept_files.append(file)
    return kept_reports, kept_files


def _pass_over(given: Input, reason: str) -> None:
    console.note(f"{given.name}: passed over, since {reason}")


def _is_passed_over_unread(given: Input, inputs: Sequence[Input]) -> bool:
    path = Path(given.path)
    reason = None
    if given.is_in_folder and given.format in SPREADSHEETS:
        is_ours = text_and_kind(path)[1] is Kind.STANDINGS
        reason = "it is a table of standings that whistfmt wrote" if is_ours else None
    elif given.is_in_folder and path.suffix.lower() in OTHER_WORKBOOKS:
        readable = (Path(each.path) for each in inputs if each.format in SPREADSHEETS)
        twin = next(
            (each for each in readable if each.with_suffix("") == path.with_suffix("")), None
        )
        reason = f"{twin} is read in its place" if twin else None
    if reason:
        _pass_over(given, reason)
    return reason is not None


def _copies(inputs: Sequence[Input], files: Sequence[EventFile]) -> dict[Input, str]:
    """Returns each file of a folder whose results are all in others, and the first of those."""

    def precedence(pair: tuple[Input, EventFile]) -> tuple[object, ...]:
        given, file = pair
        is_export = any(sheet.is_our_own for sheet in file.sheets)
        order = (*_ORIGINALS_FIRST, given.format).index(given.format)
        return given.is_in_folder, is_export, -len(file.results), order, len(given.path)

    copies = {}
    counts: Counter[Hashable] = Counter()
    holder: dict[Hashable, tuple[Input, Hashable]] = {}  # the first file with each result, and when
    for given, file in sorted(zip(inputs, files, strict=True), key=precedence):
        own = Counter(result.contents for result in file.results)
        if given.is_in_folder and own and own <= counts:
            firsts = [holder[result.contents] for result in file.results]
            if _must_be_a_copy(given, file, firsts):
                copies[given] = firsts[0][0].name
                continue
        counts |= own
        for result in file.results:
            holder.setdefault(result.contents, (given, result.when.evening.key))
    return copies


def _must_be_a_copy(given: Input, file: EventFile, firsts: list[tuple[Input, Hashable]]) -> bool:
    """Whether a file whose results are all in others can only be a copy of them."""
    formats = {given.format, *(first.format for first, _ in firsts)}
    if formats.isdisjoint(SPREADSHEETS):
        return False
    evenings = [result.when.evening for result in file.results]
    is_long = are_too_many_for_chance(file.results)
    if not any(evening.is_stated for evening in evenings):
        return is_long or len(formats) > 1
    is_same_evening = all(own.key == key for own, (_, key) in zip(evenings, firsts, strict=True))
    # A workbook's CSV spells each date as the workbook shows it.
    return is_same_evening or (is_long and "xlsx" in formats and len(formats) > 1)
