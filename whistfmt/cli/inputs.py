"""Finds, reads and checks the files that a command is given."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from whistfmt import formats
from whistfmt.check import Checked, check
from whistfmt.cli import console
from whistfmt.cli.batch import Progress, Result, no_progress, progress_bar, run_each
from whistfmt.formats.defaults import Defaults
from whistfmt.formats.files import WINDOWS_1252
from whistfmt.formats.source import Source
from whistfmt.record.faults import Fault
from whistfmt.record.words import counted, quoted
from whistfmt.views.diagnostics.diagnostic import Finding, add_findings, diagnostics_for
from whistfmt.views.diagnostics.report import FileReport

STDIN, STDIN_NAME = "-", "<stdin>"
_DESCRIPTORS = ("/dev/stdin", "/dev/fd/", "/proc/")
_WORTH_SHARING = 200_000  # bytes; for less, starting the workers takes longer than the work
_WORTH_A_BAR = 1_000_000


class Input(NamedTuple):
    path: str
    format: str = "whist"
    defaults: Defaults = Defaults()
    error: str | None = None  # why it cannot be read, if that is known before it is opened
    stdin_name: str = STDIN_NAME

    @property
    def name(self) -> str:
        return self.stdin_name if self.path == STDIN else self.path

    @property
    def size(self) -> int:
        with suppress(OSError):
            return Path(self.path).stat().st_size
        return 0

    @property
    def is_file(self) -> bool:
        """Whether it is an ordinary file, which any process can open by this name."""
        is_descriptor = self.path == STDIN or self.path.startswith(_DESCRIPTORS)
        return not is_descriptor and os.path.isfile(self.path)  # noqa: PTH113 - it raises nothing

    @property
    def identity(self) -> object:
        """A value that is the same for every name of one file."""
        with suppress(OSError, ValueError):
            found = os.stat(0 if self.path == STDIN else self.path)  # noqa: PTH116
            return (found.st_dev, found.st_ino) if found.st_ino else self.path
        return self.path

    def is_at(self, path: Path) -> bool:
        there = Input(str(path))
        return there.is_file and there.identity == self.identity


def one_input(path: str, format: str | None, defaults: Defaults) -> Input:
    return Input(path, format or formats.named_by(path, formats.READABLE) or "whist", defaults)


def find_inputs(
    paths: list[str] | None,
    format: str | None,
    defaults: Defaults,
    stdin_name: str | None = None,
    suffixes: tuple[str, ...] = (".whist", ".ptn"),
) -> list[Input]:
    """Returns each file once, with a folder standing for the records in and under it."""
    if not (paths or stdin_name):
        console.fail("name a file or a folder, or give - for standard input")
    if stdin_name and paths and STDIN not in paths:
        console.fail("--stdin-filename names standard input, so give - as a path, or no path")
    inputs = []
    for path in paths or [STDIN]:
        if path == STDIN:
            name = stdin_name or STDIN_NAME
            inputs.append(one_input(name, format, defaults)._replace(path=STDIN, stdin_name=name))
        elif os.path.isdir(path):  # noqa: PTH112 - Path("") is a folder
            inputs += _records_in(path, format, defaults, suffixes)
        else:
            inputs.append(one_input(path, format, defaults))
    by_identity: dict[object, Input] = {}
    for each in inputs:
        by_identity.setdefault(each.identity, each)
    return list(by_identity.values())


def _records_in(
    top: str, format: str | None, defaults: Defaults, suffixes: tuple[str, ...]
) -> list[Input]:
    """Returns the records under a folder. A folder that is unreadable or has none is an error."""
    found = []
    errors: list[OSError] = []
    for folder, subfolders, names in os.walk(top, onerror=errors.append):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        for name in sorted(names):
            if name.lower().endswith(suffixes) and not name.startswith("."):
                found.append(one_input(str(Path(folder, name)), format, defaults))
    found = [each for each in found if each.is_file]
    found += [Input(error.filename, error=error.strerror) for error in errors]
    return found or [Input(top, error=f"No {' or '.join(suffixes)} files in this folder")]


def for_each_input(job: Callable[..., Result], inputs: list[Input], label: str) -> list[Result]:
    """Returns `job(given, progress)` for each input, in order."""
    sizes = [each.size for each in inputs]
    total = sum(sizes)
    # A pipe or an open descriptor belongs to this process, and a worker may not have it.
    for_workers = [total > _WORTH_SHARING and each.is_file for each in inputs]
    with progress_bar(label, total > _WORTH_A_BAR) as progress:
        return run_each(job, inputs, sizes, for_workers, progress)


class Reading:
    """An input as it is read and checked. If it cannot be read, it has no deals."""

    def __init__(self, given: Input, progress: Progress = no_progress) -> None:
        self.given, self.progress = given, progress
        self.source = Source("")
        self.error = given.error
        self.deals = 0
        self.note: str | None = None
        self.reader_faults: list[Fault] = []  # found in reading, before any check of the game
        self.findings: list[Finding] = []
        try:
            if self.error is None:
                self.source = self._open()
        except OSError as error:
            self.error = console.reason_for(error)

    def _open(self) -> Source:
        if self.given.path == STDIN:
            if sys.stdin is None:
                raise OSError("Standard input is closed")
            return Source.from_file(sys.stdin.buffer, self.given.format)
        with Path(self.given.path).open("rb") as file:
            return Source.from_file(file, self.given.format)

    def checked(self) -> Iterator[Checked]:
        """Yields each block as it is checked, and keeps what `report` needs of it."""
        if self.error:
            return
        # PBN's own encoding is a part of Windows-1252, so there it is no guess.
        is_guessed = self.source.saved.encoding == WINDOWS_1252 and self.source.format != "pbn"
        for each in check(self.source.blocks(self.given.defaults)):
            self.deals = each.number or self.deals
            if is_guessed and not self.note:
                self.note = _note_on_encoding(each)
            if each.faults or each.casts_doubt_on:
                add_findings(self.findings, each)
                self.reader_faults += each.written.faults
            if self.deals % 200 == 0 and not isinstance(each.block.at, str):
                self.progress(each.block.at[0] / (len(self.source.text) or 1))
            yield each

    def report(self) -> FileReport:
        diagnostics = diagnostics_for(self.source, self.findings)
        drops_text = any(fault.drops_text for fault, _ in self.findings)
        return FileReport(
            self.given.name, self.deals, diagnostics, self.error, drops_text, self.note
        )


def _note_on_encoding(checked: Checked) -> str | None:
    """Returns a note on the first name that another old encoding would spell otherwise."""
    for tag in checked.header.tags.values():
        if not tag.text.isascii():
            return (
                "this file is not Unicode, so it was read as Windows-1252, in which "
                f"{tag.kind.name} is {quoted(tag.text)}; to be sure, save it as UTF-8"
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
    reading = Reading(given, progress)
    summary = summarise(reading.checked(), given.name)
    return reading.report(), summary


def read_whole(given: Input) -> tuple[Reading, list[Checked]]:
    with bar_for(given, "Reading") as progress:
        reading = Reading(given, progress)
        return reading, list(reading.checked())


def bar_for(given: Input, label: str) -> AbstractContextManager[Progress]:
    return progress_bar(label, given.size > _WORTH_A_BAR)


def chosen_deals(blocks: list[Checked], number: int | None, file: FileReport) -> list[Checked]:
    """Returns the deal with this number, or else all. Ends the command if it is not there."""
    deals = [each for each in blocks if each.number]
    if not (deals and number):
        return deals
    if number > len(deals):
        has = f"{file.path} has {counted(len(deals), 'deal')}"
        console.fail(f"there is no deal {number}: {has}", [file])
    return [deals[number - 1]]


def trick_not_reached(deal: Checked, trick: int) -> str:
    is_end_position = deal.replay and deal.replay.rules.end_position
    why = "; an end position's tricks count from 1" if is_end_position else ""
    return f"the play of deal {deal.number} does not reach trick {trick}{why}"
