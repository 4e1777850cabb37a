"""The one rule for what a command may write over a file that is already there."""

import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from whistfmt.cli import console
from whistfmt.cli.inputs import Input, Reading
from whistfmt.cli.output_kinds import (
    FORMATS_OF,
    RECORD_KINDS,
    Kind,
    added_by_hand,
    is_generated,
    kind_of,
)
from whistfmt.formats import READABLE, named_by
from whistfmt.formats.files import WINDOWS_1252, read_text
from whistfmt.formats.replacing import WatchedFile, write_atomically
from whistfmt.record.faults import Fault
from whistfmt.record.words import listed
from whistfmt.views.diagnostics.report import FileReport

STDOUT = "-"
# Extensions that promise a format. Any other, such as .txt, may hold whatever is written.
_FORMATS = (
    *READABLE,
    *("html", "htm", "xml", "md", "tex", "lin", "pdf", "ps", "rtf", "doc", "docx", "odt", "pages"),
    *("xls", "xlsx", "xlsm", "ods", "numbers", "ppt", "pptx", "epub", "zip", "gz"),
    *("svg", "png", "jpg", "jpeg", "gif", "webp", "bmp", "tif", "tiff", "eps"),
)


def require_fitting_name(path: Path, kind: Kind, format: str) -> None:
    """Ends the command if the file's extension says that it holds another format."""
    named = named_by(str(path), _FORMATS)
    if named in (None, format) or (named, format) == ("htm", "html"):
        return
    formats = FORMATS_OF.get(kind, (format,))
    endings = [".txt" if each == "text" else f".{each}" for each in formats]
    reason = f"{kind} goes in a {listed(endings, 'or')} file"
    if named in formats:
        reason = f"--format asks for {format}"
    console.fail(f"{path} is named as a .{named} file, but {reason}")


def lost_in_reading(faults: Collection[Fault]) -> str | None:
    """What any rewrite would do to a text whose reader found these faults, if any harm."""
    if any(fault.drops_text for fault in faults):
        return "lose what cannot be read"
    return "settle a doubt about how to read it" if faults else None


def _lost_by_converting(reading: Reading, format: str) -> str | None:
    """What a record would lose by being written over itself in this format, if anything."""
    source = reading.source
    if loss := lost_in_reading(reading.faults_of_the_text):
        return loss
    if format != source.format or format == "pbn":
        return f"lose the original {source.format.upper()}"
    if source.saved.encoding == WINDOWS_1252:
        return "lose its encoding, which is not UTF-8"
    added = added_by_hand(source.text, RECORD_KINDS[format])
    return f"lose {added}" if added else None


def left_alone(path: object, reason: str) -> str:
    return f"{path} is left alone: {reason}. To replace it all the same, give --force"


class Destination:
    """Where a command's output goes: standard output, a device, or a file.

    Make it before reading any input, so that it can tell if the file changes meanwhile. Call
    `check` when the input is read, and then `write`. Each of the three may end the command.
    """

    def __init__(self, path: Path | None, kind: Kind, format: str, force: bool) -> None:
        self.path = None if str(path) == STDOUT else path
        self._kind, self._format, self._force = kind, format, force
        self._file: WatchedFile | None = None
        self._must_stay_the_same = False
        if self.path:
            require_fitting_name(self.path, kind, format)
            with self._failing_clearly():
                if self.path.is_file() or not self.path.exists():
                    self._file = WatchedFile(self.path)

    def check(self, inputs: Sequence[FileReport] = (), reading: Reading | None = None) -> None:
        """Refuses to replace a file that the rule protects. `reading` is the input of a command
        that writes it out again as a record."""
        if self._file is None:
            return
        with self._failing_clearly():
            self._file.require_one_name()
            path = self._file.path
            if self._force or not path.exists() or not path.stat().st_size:
                return
            lacking = _lacking(inputs)
            if reading and _came_from(reading, path):
                loss = _lost_by_converting(reading, self._format)
                reason = lacking or (loss and f"rewriting it would {loss}")
            else:
                reason = lacking or self._objection(path, inputs)
                # Only `write` can tell whether a command that is run again gives the same record.
                self._must_stay_the_same = self._kind is Kind.NOTATION
        if reason:
            for file in inputs:
                console.show_faults(file, sys.stderr)
            is_faulty_record = lacking and not any(file.error for file in inputs)
            status = console.FAULTS if is_faulty_record else console.MISUSE
            console.fail(left_alone(path, reason), status)

    def _objection(self, path: Path, inputs: Sequence[FileReport]) -> str | None:
        """Why this output may not replace a file that it is not a rewrite of."""
        if any(Input(file.path, "").is_at(path) for file in inputs):
            return f"it is the record itself, and not a place for {self._kind}"
        if self._kind is Kind.NOTATION:
            return None
        text = _text_in(path)
        kind = kind_of(text)
        are_random_deals = not inputs  # only generate has no input
        if are_random_deals and kind is self._kind and not is_generated(text):
            return "it is a record of your own, and these are random deals"
        if kind is None:
            return f"it is not {self._kind} as whistfmt writes one"
        return None if kind is self._kind else f"it is {kind}, not {self._kind}"

    def write(self, chunks: Iterable[str]) -> None:
        if self.path is None:
            console.emit(chunks)
            return
        data = console.in_utf_8(chunks)
        with self._failing_clearly():
            if self._file is None:
                write_atomically(self.path, data)
            elif not self._must_stay_the_same:
                self._file.replace(data)
            elif not self._file.holds(data):
                reason = "a record in the whist notation replaces no file but its own source"
                console.fail(left_alone(self.path, reason))

    @contextmanager
    def _failing_clearly(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            console.fail(f"cannot write {self.path}: {error.strerror}")


def _lacking(inputs: Sequence[FileReport]) -> str | None:
    """Why the output would be less than its input, if it would."""
    for file in inputs:
        if file.error:
            return f"the output would lack {file.path}, which cannot be read"
        if file.drops_text:
            return f"the output would lack a part of {file.path} that cannot be read"
    if inputs and not any(file.deals for file in inputs):
        return "there are no deals to write"
    return None


def _came_from(reading: Reading, path: Path) -> bool:
    """Whether this file is the input. Where that came down a pipe, only its text can tell."""
    if reading.given.is_file:
        return reading.given.is_at(path)
    there = Reading(Input(str(path), reading.given.format))
    return not there.error and there.source.text == reading.source.text


def _text_in(path: Path) -> str:
    """The file's text, or none if it is not text, as every output is."""
    try:
        with path.open("rb") as file:
            read = read_text(file)
    except OSError:
        return ""
    return read[0] if read else ""
