"""Standard output and standard error, and how the command ends."""

import errno
import json
import os
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NoReturn, TextIO

import typer

from whistfmt.cli import CLEAN, FAULTS, MISUSE, PIPE_CLOSED
from whistfmt.formats.files import Saved
from whistfmt.record.faults import ERROR
from whistfmt.record.words import listed, printable
from whistfmt.views.diagnostics import report
from whistfmt.views.diagnostics.diagnostic import Diagnostic
from whistfmt.views.diagnostics.report import FileReport
from whistfmt.views.terminal.style import Style

_MOST_NAMED = 30
_ON_WINDOWS = sys.platform == "win32"


def style_of(stream: TextIO) -> Style:
    colour = stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return Style(colour, stream.encoding)


def say(text: str, stream: TextIO | None = None) -> None:
    """Writes text for people, in whatever encoding the console has."""
    stream = stream or sys.stdout
    if _ON_WINDOWS and "\x1b" in text and stream.isatty():
        from rich.console import Console
        from rich.text import Text

        # Not every Windows console reads colour codes, and Rich knows how to colour each.
        lines = (Text.from_ansi(line) for line in text.split("\n"))
        Console(file=stream).print(Text("\n").join(lines), end="", soft_wrap=True)
    else:
        _write(stream, [text.encode(stream.encoding, "backslashreplace")])


def emit(chunks: Iterable[str], saved: Saved | None = None) -> None:
    """Prints a document. Except on a terminal it is UTF-8, or is encoded as its file was saved."""
    if sys.stdout.isatty():
        for chunk in chunks:
            say("\n".join(map(printable, chunk.split("\n"))))
    else:
        _write(sys.stdout, map(saved.encode if saved else in_utf_8, chunks))


def in_utf_8(text: str) -> bytes:
    # A file's name may hold bytes that are no text at all.
    return text.encode(errors="backslashreplace")


def json_text(data: object) -> list[str]:
    return [json.dumps(data, indent=2), "\n"]


def _write(stream: TextIO, chunks: Iterable[bytes]) -> None:
    try:
        for chunk in chunks:
            stream.buffer.write(chunk)
        stream.buffer.flush()
    except OSError as error:
        # Otherwise Python would try the same write again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if isinstance(error, BrokenPipeError) or (_ON_WINDOWS and error.errno == errno.EINVAL):
            raise typer.Exit(PIPE_CLOSED) from None
        fail(f"cannot write the output: {error.strerror}")


def note(message: str, label: str = "note") -> None:
    """Writes a line such as "note: ..." or "error: ..." to standard error."""
    style = style_of(sys.stderr)
    say(f"{style.paint(label, label)}: {style.safe(message)}\n", sys.stderr)


def note_left_out_of_pbn(left_out: Collection[str]) -> None:
    names = list(left_out)
    if len(names) > _MOST_NAMED:
        names = [*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED} more"]
    if names:
        note(f"these were left out of the PBN: {listed(names)}")


def show_faults(
    files: Iterable[FileReport],
    stream: TextIO | None = None,
    draw: Callable[[str, Diagnostic, Style], str] = report.in_full,
) -> None:
    """Writes what is wrong with the files. Only their diagnostics can go to another stream."""
    stream = stream or sys.stderr
    for file in files:
        if file.error:
            note(f"{file.path}: {file.error}", ERROR)
        for remark in file.notes:
            note(f"{file.path}: {remark}")
        if file.diagnostics:
            style = style_of(stream)
            say("".join(draw(file.path, each, style) for each in file.diagnostics), stream)


def fail(message: str, files: Sequence[FileReport] = (), status: int = MISUSE) -> NoReturn:
    """Ends the command with this error, after showing the faults of any files."""
    show_faults(files)
    note(message, ERROR)
    raise typer.Exit(status)


def reason_for(error: Exception) -> str:
    """Returns the exception's message, without the number and path that an OSError adds."""
    return getattr(error, "strerror", None) or str(error)


@contextmanager
def failing_on(kind: type[Exception], prefix: str = "") -> Iterator[None]:
    """Ends the command with the message of any exception of this kind."""
    try:
        yield
    except kind as error:
        fail(prefix + reason_for(error))


def exit_for(files: Sequence[FileReport], has_failed: bool = False) -> NoReturn:
    """Ends the command with the status that these files deserve."""
    if any(file.error for file in files):
        raise typer.Exit(MISUSE)
    raise typer.Exit(FAULTS if has_failed or report.count(files, ERROR) else CLEAN)


def finish(files: Sequence[FileReport], hides_cards: bool = False) -> NoReturn:
    """Ends the command with the files' faults. These may name any card, so they can be hidden."""
    if hides_cards and any(each.diagnostics for each in files):
        show_faults(each._replace(diagnostics=()) for each in files)
        note("the record has faults, which whistfmt validate shows")
    else:
        show_faults(files)
    exit_for(files)
