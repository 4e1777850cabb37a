"""The files that a command is given."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from whistfmt import formats
from whistfmt.check import Checked, check
from whistfmt.cli import console
from whistfmt.formats.defaults import Defaults
from whistfmt.formats.files import WINDOWS_1252
from whistfmt.formats.source import Source
from whistfmt.record.faults import Fault
from whistfmt.record.words import counted, quoted
from whistfmt.views.diagnostics.diagnostic import Finding, add_findings, diagnostics_for
from whistfmt.views.diagnostics.report import FileReport

STDIN, STDIN_NAME = "-", "<stdin>"
_DESCRIPTORS = ("/dev/stdin", "/dev/fd/", "/proc/")
Progress = Callable[[float], None]  # told what part of a file is done


class Input(NamedTuple):
    path: str
    format: str
    defaults: Defaults = Defaults()
    error: str | None = None  # known before it is opened
    stdin_name: str | None = None

    @property
    def name(self) -> str:
        return self.stdin_name or STDIN_NAME if self.path == STDIN else self.path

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
        """The same for every name of one file."""
        with suppress(OSError, ValueError):
            found = os.stat(0 if self.path == STDIN else self.path)  # noqa: PTH116
            return (found.st_dev, found.st_ino) if found.st_ino else self.path
        return self.path

    def is_at(self, path: Path) -> bool:
        there = Input(str(path), "")
        return there.is_file and there.identity == self.identity


def one_input(path: str, format: str | None, defaults: Defaults) -> Input:
    return Input(path, format or formats.named_by(path, formats.READABLE) or "whist", defaults)


def find_inputs(
    paths: list[str], format: str | None, defaults: Defaults, suffixes: tuple[str, ...]
) -> list[Input]:
    """The paths, with each folder replaced by the records in and under it, and each file once."""
    inputs = []
    for path in paths:
        if path == STDIN or not os.path.isdir(path):  # noqa: PTH112 - Path("") is a folder
            inputs.append(one_input(path, format, defaults))
            continue
        found: list[Input] = []
        errors: list[OSError] = []
        for folder, folders, names in os.walk(path, onerror=errors.append):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            records = sorted(name for name in names if name.lower().endswith(suffixes))
            shown = (str(Path(folder, name)) for name in records if not name.startswith("."))
            found += [each for name in shown if (each := one_input(name, format, defaults)).is_file]
        found += [Input(error.filename, "", error=error.strerror) for error in errors]
        empty = Input(path, "", error=f"No {' or '.join(suffixes)} files in this folder")
        inputs += found or [empty]
    first_of: dict[object, Input] = {}
    for each in inputs:
        first_of.setdefault(each.identity, each)
    return list(first_of.values())


def inputs_or_stdin(
    paths: list[str] | None,
    stdin_name: str | None,
    format: str | None,
    defaults: Defaults,
    suffixes: tuple[str, ...],
) -> list[Input]:
    """As `find_inputs`. With a name for standard input, no path is needed."""
    if not (paths or stdin_name):
        console.fail("name a file or a folder, or give - for standard input")
    if stdin_name and paths and STDIN not in paths:
        console.fail("--stdin-filename names standard input, so give - as a path, or no path")
    inputs = find_inputs(paths or [STDIN], format, defaults, suffixes)
    if not stdin_name:
        return inputs
    named = one_input(stdin_name, format, defaults)._replace(path=STDIN, stdin_name=stdin_name)
    return [named if each.path == STDIN else each for each in inputs]


class Reading:
    """An input as it is read and checked. If it cannot be read, it has no deals."""

    def __init__(self, given: Input, progress: Progress | None = None) -> None:
        self.given, self.progress = given, progress
        self.source = Source("")
        self.error = given.error
        self.deals = 0
        self.note: str | None = None
        self.faults_of_the_text: list[Fault] = []  # those that its reader found
        self.findings: list[Finding] = []
        try:
            if self.error is None:
                self.source = self._open()
        except OSError as error:
            self.error = error.strerror or str(error)

    def _open(self) -> Source:
        if self.given.path == STDIN:
            if sys.stdin is None:
                raise OSError("Standard input is closed")
            return Source.from_file(sys.stdin.buffer, self.given.format)
        with Path(self.given.path).open("rb") as file:
            return Source.from_file(file, self.given.format)

    def checked(self) -> Iterator[Checked]:
        # PBN's own encoding is a part of Windows-1252, so there it is no guess.
        is_windows_1252 = self.source.saved.encoding == WINDOWS_1252 and self.source.format != "pbn"
        for each in () if self.error else check(self.source.blocks(self.given.defaults)):
            self.deals = each.number or self.deals
            if is_windows_1252 and not self.note:
                self.note = _note_on_encoding(each)
            if each.faults or each.casts_doubt_on:
                add_findings(self.findings, each)
                self.faults_of_the_text += each.written.faults
            if self.progress and self.deals % 200 == 0 and not isinstance(each.block.at, str):
                self.progress(each.block.at[0] / (len(self.source.text) or 1))
            yield each

    def report(self) -> FileReport:
        diagnostics = diagnostics_for(self.source, self.findings)
        drops_text = any(fault.drops_text for fault, _ in self.findings)
        return FileReport(
            self.given.name, self.deals, diagnostics, self.error, drops_text, self.note
        )


def _note_on_encoding(checked: Checked) -> str | None:
    """A note on the first name that another old encoding would spell otherwise."""
    for tag in checked.header.tags.values():
        if not tag.text.isascii():
            return (
                "this file is not Unicode, so it was read as Windows-1252, in which "
                f"{tag.kind.name} is {quoted(tag.text)}; to be sure, save it as UTF-8"
            )
    return None


def chosen_deals(checked: list[Checked], number: int | None, reading: Reading) -> list[Checked]:
    """That deal alone, or with no number all of them. Ends the command if it is not there."""
    deals = [each for each in checked if each.number]
    if deals and (number or 1) > len(deals):
        console.show_faults(reading.report(), sys.stderr)
        name = reading.given.name
        console.fail(f"there is no deal {number}: {name} has {counted(len(deals), 'deal')}")
    return deals[number - 1 : number] if number else deals


def trick_not_reached(deal: Checked, trick: int) -> str:
    is_ending = deal.replay and deal.replay.rules.end_position
    why = "; an end position's tricks count from 1" if is_ending else ""
    return f"the play of deal {deal.number} does not reach trick {trick}{why}"
