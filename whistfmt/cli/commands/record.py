"""`whistfmt record`."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from whistfmt.cli import FAULTS, console, options
from whistfmt.cli.inputs import STDIN
from whistfmt.cli.output_kinds import Kind
from whistfmt.cli.outputs import require_fitting_name
from whistfmt.formats.files import read_text
from whistfmt.record.limits import MAX_BYTES
from whistfmt.record.words import counted, printable
from whistfmt.views.terminal.style import as_text

if TYPE_CHECKING:
    from whistfmt.entry.edits.draft import Draft
    from whistfmt.entry.edits.file import RecordFile


def record(
    file: Annotated[str, Argument(metavar="FILE", help="The .whist file to begin or add to.")],
    scores: Annotated[
        bool, Option("--scores", help="Take one line a deal, such as: us 4 low made 5")
    ] = False,
    game: Annotated[str | None, options.game("whist or bid-whist, for a new file.")] = None,
    rules: Annotated[
        str | None, options.rules('House rules, such as "min-bid=4", for a new file.')
    ] = None,
) -> None:
    """Enter a game as it is played, with each entry checked and saved.

    Run it again to take up an unfinished deal. The answers may also come from a file
    or a pipe, one a line; then nothing is written if any line is bad.
    """
    from whistfmt.entry.edits.draft import RefusedError
    from whistfmt.entry.edits.file import RecordFile

    defaults = options.defaults(game, rules)
    path = Path(file)
    if file == STDIN:
        console.fail("record writes the whist notation to a file: name one such as night.whist")
    require_fitting_name(path, Kind.NOTATION, "whist")
    if not os.path.isdir(path.parent):  # noqa: PTH112 - it raises nothing
        console.fail(f"cannot write {file}: there is no folder {path.parent}")
    try:
        record_file = RecordFile(path)
        draft = record_file.draft(defaults, scores)
    except OSError as error:
        console.fail(f"{file}: {error.strerror}")
    except RefusedError as error:
        hint = f"; {error.hint}" if error.hint else ""
        console.fail(f"cannot add to {file}: {error.reason}{hint}")
    if record_file.errors:
        console.note(f"{file} has {counted(record_file.errors, 'error')}; validate lists them")
    if sys.stdin is not None and sys.stdin.isatty():
        from whistfmt.cli.prompt import converse

        converse(record_file, draft)
    else:
        _read_piped(record_file, draft)


def _piped_lines() -> list[str]:
    if sys.stdin is None:
        return []
    with console.failing_on(OSError, "<stdin>: "):
        read = read_text(sys.stdin.buffer)
    if read is None:
        console.fail(f"<stdin> is over {MAX_BYTES >> 20} MB")
    return read[0].splitlines()


def _read_piped(file: "RecordFile", first: "Draft") -> None:
    from whistfmt.entry.conversation import status
    from whistfmt.entry.conversation.piped import take_lines
    from whistfmt.entry.edits.draft import RefusedError

    draft, bad_lines, reply = take_lines(first, _piped_lines(), console.style_of(sys.stdout))
    for number, line, error in bad_lines:
        console.note(f"line {number}: {error.reason}", "error")
        hints = error.hint.split("\n") if error.hint else []
        details = [f"  {number} | {line[:200]}", *(f"  hint: {hint}" for hint in hints)]
        console.say(as_text(map(printable, details)), sys.stderr)
    if bad_lines:
        console.say(f"Nothing was written to {printable(str(file.path))}.\n", sys.stderr)
        raise typer.Exit(FAULTS)
    if draft is None and not reply:
        console.fail("standard input adds nothing to the record")
    if draft:
        with console.failing_on(RefusedError):
            file.save(draft)
        reply += as_text(map(printable, status.farewell(draft, str(file.path))))
    console.say(reply)
