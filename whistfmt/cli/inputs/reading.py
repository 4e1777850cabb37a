"""Reads and checks the files that a command is given."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

from whistfmt.check import Checked, check
from whistfmt.check.file.trials import try_out
from whistfmt.cli import console
from whistfmt.cli.batch import Progress, Result, no_progress, progress_bar, run_each
from whistfmt.cli.inputs import STDIN, Input
from whistfmt.formats.files import WINDOWS_1252
from whistfmt.formats.source import Source
from whistfmt.formats.spreadsheet.report import EndOfSheet, SheetRead
from whistfmt.record.faults import Fault
from whistfmt.record.words import counted, folded, quoted, some_of
from whistfmt.views.diagnostics.diagnostic import Finding, add_findings, diagnostics_for
from whistfmt.views.diagnostics.report import FileReport
from whistfmt.views.words.sheets import what_was_read

_WORTH_SHARING = 200_000  # bytes; for less, starting the workers takes longer than the work
_WORTH_A_BAR = 1_000_000


def for_each_input(job: Callable[..., Result], inputs: list[Input], label: str) -> list[Result]:
    """Returns `job(given, progress)` for each input, in order."""
    sizes = [each.size for each in inputs]
    total = sum(sizes)
    # A pipe or an open descriptor belongs to this process, and a worker may not have it.
    for_workers = [total > _WORTH_SHARING and each.is_file for each in inputs]
    with progress_bar(label, total > _WORTH_A_BAR) as progress:
        return run_each(job, inputs, sizes, for_workers, progress)


class OpenInput:
    """An input as it is read and checked. If it cannot be read, it has no deals."""

    def __init__(self, given: Input, progress: Progress = no_progress) -> None:
        self.given, self.progress = given, progress
        self.source = Source("")
        self.error = given.error
        self.deals = 0
        self.note_on_encoding: str | None = None
        self.sheets: list[SheetRead] = []
        self.reader_faults: list[Fault] = []  # found in reading, before any check of the game
        self.findings: list[Finding] = []
        try:
            if self.error is None:
                self.source = self._open()
        except OSError as error:
            self.error = console.reason_for(error)

    def _open(self) -> Source:
        format, tabs = self.given.format, self.given.defaults.sheets.tabs
        if self.given.path == STDIN:
            if sys.stdin is None:
                raise OSError("Standard input is closed")
            return Source.from_file(sys.stdin.buffer, format, tabs)
        with Path(self.given.path).open("rb") as file:
            return Source.from_file(file, format, tabs)

    def checked(self) -> Iterator[Checked]:
        """Yields each block as it is checked, and keeps what `report` needs of it."""
        if self.error:
            return
        # PBN's own encoding is a part of Windows-1252, so there it is no guess.
        is_guessed = self.source.saved.encoding == WINDOWS_1252 and self.source.format != "pbn"
        for each in check(self.source.blocks(self.given.defaults, try_out)):
            self.deals = each.number or self.deals
            if isinstance(each.written, EndOfSheet):
                self.sheets.append(each.written.sheet)
            if is_guessed and not self.note_on_encoding:
                self.note_on_encoding = _note_on_encoding(each)
            if each.faults or each.alternatives or each.casts_doubt_on:
                add_findings(self.findings, each)
                self.reader_faults += each.written.faults
            if self.deals % 200 == 0 and not isinstance(each.block.at, str):
                self.progress(each.block.at[0] / (len(self.source.text) or 1))
            yield each

    def report(self) -> FileReport:
        diagnostics = diagnostics_for(self.source, self.findings)
        drops_text = any(fault.drops_text for fault, _ in self.findings)
        notes = [self.note_on_encoding, *(what_was_read(each) for each in self.sheets)]
        return FileReport(
            self.given.name,
            self.deals,
            diagnostics,
            self.error,
            drops_text,
            notes=[note for note in notes if note],
            scores=sum(sheet.count for sheet in self.sheets if sheet.scores),
        )


def _note_on_encoding(checked: Checked) -> str | None:
    """Returns a note on the first name that another old encoding would spell otherwise."""
    names = [(tag.kind.name, tag.text) for tag in checked.header.tags.values()]
    if isinstance(checked.written, EndOfSheet):
        names += [
            ("a name", each.player or each.team or "") for each in checked.written.sheet.scores
        ]
    for what, name in names:
        if not name.isascii():
            return (
                "this file is not Unicode, so it was read as Windows-1252, in which "
                f"{what} is {quoted(name)}; to be sure, save it as UTF-8"
            )
    return None


def read_each(
    summarise: Callable[[Iterator[Checked], str], Result], inputs: list[Input]
) -> tuple[Sequence[FileReport], Sequence[Result]]:
    """Returns each input's report, and what `summarise` makes of its blocks and its name."""
    results = for_each_input(partial(_summarised, summarise), inputs, "Scoring")
    return [report for report, _ in results], [summary for _, summary in results]


def _summarised(
    summarise: Callable[..., Result], given: Input, progress: Progress
) -> tuple[FileReport, Result]:
    reading = OpenInput(given, progress)
    summary = summarise(reading.checked(), given.name)
    return reading.report(), summary


def read_whole(given: Input) -> tuple[OpenInput, list[Checked]]:
    with bar_for(given, "Reading") as progress:
        reading = OpenInput(given, progress)
        return reading, list(reading.checked())


def bar_for(given: Input, label: str) -> AbstractContextManager[Progress]:
    return progress_bar(label, given.size > _WORTH_A_BAR)


def chosen_deals(blocks: list[Checked], wanted: str | None, file: FileReport) -> list[Checked]:
    """Returns the deal with this number or label, or else all. Ends the command if none has it."""
    deals = [each for each in blocks if each.number]
    if not deals or wanted is None:
        return deals
    label = folded(wanted).removeprefix("hand ")
    labelled = [
        each for each in deals if folded(each.block.hand or "").removeprefix("hand ") == label
    ]
    if re.fullmatch(r"\s*[0-9]{1,9}\s*", wanted):
        if not 1 <= int(wanted) <= len(deals):
            hint = f'; for the Hand with that label, give --deal "hand {label}"' if labelled else ""
            has = f"{file.path} has {counted(len(deals), 'deal')}"
            console.fail(f"there is no deal {int(wanted)}: {has}{hint}", [file])
        return [deals[int(wanted) - 1]]
    if not (label and labelled):
        labels = list(dict.fromkeys(each.block.hand for each in deals if each.block.hand))
        has = f"its labels are {some_of(labels)}" if labels else "give its number, from 1"
        console.fail(f"no deal in {file.path} has the Hand label {quoted(wanted)}: {has}", [file])
    if len(labelled) > 1:
        numbers = some_of([str(each.number) for each in labelled])
        console.fail(
            f"deals {numbers} have the Hand label {quoted(wanted)}; give one of those numbers",
            [file],
        )
    return labelled


def trick_not_reached(deal: Checked, trick: int, played: int = 0) -> str:
    is_end_position = deal.replay and deal.replay.rules.end_position
    why = "; an end position's tricks count from 1" if is_end_position else ""
    card = f"card {played} of " if played else ""
    return f"the play of deal {deal.number} does not reach {card}trick {trick}{why}"
