"""Standard output and standard error, and how the command ends."""

import errno
import json
import os
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import islice
from typing import NoReturn, TextIO

import typer

from whistfmt.formats.files import Saved
from whistfmt.record.faults import ERROR, WARNING
from whistfmt.record.words import listed, printable
from whistfmt.views.diagnostics import report
from whistfmt.views.diagnostics.diagnostic import Diagnostic
from whistfmt.views.diagnostics.report import FileReport
from whistfmt.views.terminal.style import Style

CLEAN, FAULTS, MISUSE, PIPE_CLOSED = 0, 1, 2, 141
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


def emit(chunks: Iterable[str]) -> None:
    """Prints a document, which is UTF-8 unless it is only being shown on a terminal."""
    if sys.stdout.isatty():
        for chunk in chunks:
            say("\n".join(map(printable, chunk.split("\n"))))
    else:
        _write(sys.stdout, in_utf_8(chunks))


def in_utf_8(chunks: Iterable[str]) -> Iterator[bytes]:
    # A file's name may hold bytes that are no text at all.
    return (chunk.encode(errors="backslashreplace") for chunk in chunks)


def emit_saved(text: str, saved: Saved) -> None:
    """Writes a file's new text as that file was saved."""
    if sys.stdout.isatty():
        emit([text])
    else:
        _write(sys.stdout, [saved.encode(text)])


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


def complain(message: str) -> None:
    style = style_of(sys.stderr)
    say(f"{style.paint('error', ERROR)}: {style.safe(message)}\n", sys.stderr)


def note(message: str) -> None:
    style = style_of(sys.stderr)
    say(f"{style.paint('note', 'bold')}: {style.safe(message)}\n", sys.stderr)


def tell_left_out(left_out: Collection[str]) -> None:
    if left_out:
        names = [*islice(left_out, _MOST_NAMED)]
        names += [f"{len(left_out) - _MOST_NAMED} more"] if len(left_out) > _MOST_NAMED else []
        note(f"these were left out of the PBN: {listed(names)}")


def fail(message: str, status: int = MISUSE) -> NoReturn:
    complain(message)
    raise typer.Exit(status)


def show_faults(
    file: FileReport,
    stream: TextIO,
    draw: Callable[[str, Diagnostic, Style], str] = report.in_full,
) -> None:
    if file.error:
        complain(f"{file.path}: {file.error}")
    if file.note:
        note(f"{file.path}: {file.note}")
    if file.diagnostics:
        style = style_of(stream)
        say("".join(draw(file.path, each, style) for each in file.diagnostics), stream)


def finish(files: Sequence[FileReport], strict: bool = False, changed: bool = False) -> NoReturn:
    if any(file.error for file in files):
        raise typer.Exit(MISUSE)
    failed = changed or report.count(files, ERROR) or (strict and report.count(files, WARNING))
    raise typer.Exit(FAULTS if failed else CLEAN)
