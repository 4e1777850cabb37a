"""Reads and checks the files that a command is given."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

from whistfmt.check import Checked
from whistfmt.cli import console
from whistfmt.cli.batch import Progress, Result, no_progress, progress_bar, run_each
from whistfmt.cli.inputs import STDIN, Input
from whistfmt.formats.source import Source
from whistfmt.record.words import counted, folded, quoted, some_of
from whistfmt.views.diagnostics.reading import Reading
from whistfmt.views.diagnostics.report import FileReport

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


class OpenInput(Reading):
    """A file or standard input, as it is read and checked."""

    def __init__(self, given: Input, progress: Progress = no_progress) -> None:
        super().__init__(given.name, Source(""), given.defaults, progress)
        self.given, self.error = given, given.error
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
