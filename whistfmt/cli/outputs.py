"""The one rule for what a command may write over a file that is already there."""

import sys
from collections.abc import Callable, Collection, Iterable, Sequence
from pathlib import Path

from whistfmt.cli import FAULTS, MISUSE, console
from whistfmt.cli.inputs import Input
from whistfmt.cli.inputs.reading import OpenInput
from whistfmt.cli.output_kinds import FORMATS_OF, Kind, added_by_hand, is_generated, kind_of
from whistfmt.formats import READABLE, named_by
from whistfmt.formats.files import WINDOWS_1252
from whistfmt.formats.replacing import WatchedFile, write_atomically
from whistfmt.record.faults import Fault
from whistfmt.record.words import listed
from whistfmt.views.diagnostics.report import FileReport
from whistfmt.views.terminal.style import Style

_STDOUT = "-"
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
    """Returns the harm, if any, in rewriting a text whose reader found these faults."""
    if any(fault.drops_text for fault in faults):
        return "lose what cannot be read"
    return "pick one of two ways to read it" if faults else None


def _lost_by_converting(reading: OpenInput, kind: Kind, format: str) -> str | None:
    """Returns the harm, if any, in writing a record over itself in this format."""
    source = reading.source
    if loss := lost_in_reading(reading.reader_faults):
        return loss
    if format != source.format or format == "pbn":
        return f"lose the original {source.format.upper()}"
    if source.saved.encoding == WINDOWS_1252:
        return "lose its encoding, which is not UTF-8"
    added = added_by_hand(source.text, kind)
    return f"lose {added}" if added else None


def text_and_kind(path: Path) -> tuple[str, Kind | None]:
    """Returns a file's text, and the kind of output that it is if whistfmt wrote it."""
    if named_by(str(path), ("xlsx",)):
        from whistfmt.formats.spreadsheet.workbook import is_our_standings

        return "", Kind.STANDINGS if is_our_standings(path) else None
    text = OpenInput(Input(str(path), "json")).source.text  # as JSON, so that it is not tidied
    return text, kind_of(text)


def left_alone(path: object, reason: str) -> str:
    return f"{path} is left alone: {reason}. To replace it all the same, give --force"


class Destination:
    """Where a command's output goes: standard output, a device, or a file.

    Make it before reading any input, so that it can tell if the file changes meanwhile. Call
    `check` when the input is read, and then `write`. Each of the three may end the command.
    """

    def __init__(self, path: Path | None, kind: Kind, format: str | None, force: bool) -> None:
        self.path = None if str(path) == _STDOUT else path
        self.format = format or named_by(str(path), FORMATS_OF[kind]) or "text"
        self._kind, self._force = kind, force
        self._file: WatchedFile | None = None
        self._must_stay_the_same = False
        if self.path:
            require_fitting_name(self.path, kind, self.format)
            with console.failing_on(OSError, f"cannot write {self.path}: "):
                if self.path.is_file() or not self.path.exists():
                    self._file = WatchedFile(self.path)

    def check(self, inputs: Sequence[FileReport] = (), rewritten: OpenInput | None = None) -> None:
        """Refuses to replace a file that the rule protects.

        `rewritten` is the input of a command that writes it out again as a record.
        """
        if self._file is None:
            return
        path = self._file.path
        with console.failing_on(OSError, f"cannot write {path}: "):
            self._file.require_one_name()
            if self._force or not path.exists() or not path.stat().st_size:
                return
        if reason := _why_incomplete(inputs):
            status = MISUSE if any(file.error for file in inputs) else FAULTS
            console.fail(left_alone(path, reason), inputs, status)
        if rewritten and _came_from(rewritten, path):
            if loss := _lost_by_converting(rewritten, self._kind, self.format):
                console.fail(left_alone(path, f"rewriting it would {loss}"), inputs)
        elif reason := self._objection(path, inputs):
            console.fail(left_alone(path, reason), inputs)
        else:
            # Only `write` can tell whether a command that is run again gives the same record.
            self._must_stay_the_same = self._kind is Kind.NOTATION

    def _objection(self, path: Path, inputs: Sequence[FileReport]) -> str | None:
        """Returns any reason why this output may not replace a file that it does not rewrite."""
        if any(Input(file.path).is_at(path) for file in inputs):
            return f"it is the record that was read, and {self._kind} would replace it"
        if self._kind is Kind.NOTATION:
            return None
        text, kind = text_and_kind(path)
        are_random_deals = not inputs  # only generate has no input
        if are_random_deals and kind is self._kind and not is_generated(text):
            return "it is a record of your own, and these are random deals"
        if kind is Kind.STANDINGS and self.format == "xlsx":
            from whistfmt.formats.spreadsheet.workbook import has_added_tab

            if has_added_tab(path):
                return "it has a tab that whistfmt did not write"
        if kind is None:
            return f"it is not {self._kind} as whistfmt writes one"
        return None if kind is self._kind else f"it is {kind}, not {self._kind}"

    def write(self, chunks: Iterable[str]) -> None:
        if self.path is None:
            console.emit(chunks)
        else:
            self.write_bytes(map(console.in_utf_8, chunks))

    def write_bytes(self, data: Iterable[bytes]) -> None:
        assert self.path
        with console.failing_on(OSError, f"cannot write {self.path}: "):
            if self._file is None:
                write_atomically(self.path, data)
            elif not self._must_stay_the_same:
                self._file.replace(data)
            elif not self._file.holds(data):
                reason = "the record that it holds would be lost"
                console.fail(left_alone(self.path, reason))

    def write_text(self, draw: Callable[[Style], str]) -> None:
        """Writes text for people, which `draw` makes in the style that suits this destination."""
        if self.path:
            self.write([draw(Style())])
        else:
            console.say(draw(console.style_of(sys.stdout)))


def _why_incomplete(inputs: Sequence[FileReport]) -> str | None:
    """Returns any reason why the output would hold less than its input."""
    for file in inputs:
        if file.error:
            return f"the output would lack {file.path}, which cannot be read"
        if file.drops_text:
            return f"the output would lack a part of {file.path} that cannot be read"
    if inputs and not any(file.deals or file.scores for file in inputs):
        return "there are no deals to write"
    return None


def _came_from(reading: OpenInput, path: Path) -> bool:
    """Whether this file is the input. Where that came down a pipe, only its text can tell."""
    if reading.given.is_file:
        return reading.given.is_at(path)
    there = OpenInput(Input(str(path), reading.given.format))
    return not there.error and there.source.text == reading.source.text
