"""`whistfmt fmt`."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated, NamedTuple

from typer import Option

from whistfmt.check import check as check_blocks
from whistfmt.cli import console, options
from whistfmt.cli.batch import run_each
from whistfmt.cli.inputs import STDIN, Input, Progress, Reading, inputs_or_stdin
from whistfmt.cli.outputs import left_alone, lost_in_reading
from whistfmt.formats.defaults import Defaults
from whistfmt.formats.files import Saved
from whistfmt.formats.replacing import WatchedFile
from whistfmt.record.words import counted, printable
from whistfmt.views.diagnostics.diagnostic import findings_in
from whistfmt.views.diagnostics.report import FileReport


class _Formatted(NamedTuple):
    report: FileReport
    changed: bool = False
    shown: str = ""  # the diff, or the text of a filter
    saved: Saved | None = None  # how a filter's input was saved
    refusal: str | None = None  # why a file that could be read is left alone
    is_refused: bool = False  # for that or any other reason


def fmt(
    paths: options.OptionalPaths = None,
    check: Annotated[
        bool, Option("--check", help="Change nothing; fail if a file would change.")
    ] = False,
    diff: Annotated[
        bool, Option("--diff", help="Like --check, and show what would change.")
    ] = False,
    stdin_filename: options.StdinFilename = None,
    force: options.Force = False,
) -> None:
    """Tidy .whist files into the standard spelling and layout.

    It keeps the comments, the encoding and the line ends, and corrects no mistakes. A file
    with text that it cannot read for certain is left alone.
    """
    inputs = inputs_or_stdin(paths, stdin_filename, None, Defaults(), (".whist",))
    job = partial(_format, dry=check or diff, diff=diff, force=force)
    results = run_each(job, inputs, "Formatting")
    for report, changed, shown, saved, refusal, _ in results:
        console.show_faults(report, sys.stderr)
        if refusal:
            console.note(refusal)
        if saved:
            console.emit_saved(shown, saved)
        else:
            console.emit([shown])
        if changed and not diff and not saved:
            done = "Would reformat" if check else "Reformatted"
            console.say(f"{done} {printable(report.path)}\n")
    changes = sum(result.changed for result in results)
    if paths and paths != [STDIN]:
        refused = sum(result.is_refused for result in results)
        parts = [f"{counted(changes, 'file')} {'would change' if check or diff else 'changed'}"]
        parts += [f"{len(results) - changes - refused} already canonical"]
        parts += [f"{refused} not formatted"] if refused else []
        console.say(", ".join(parts) + ".\n", sys.stderr)
    console.finish([result.report for result in results], changed=bool(changes) and (check or diff))


def _format(given: Input, _: Progress | None, dry: bool, diff: bool, force: bool) -> _Formatted:
    try:
        return _tidy(given, dry, diff, force)
    except (ValueError, OSError) as error:
        problem = getattr(error, "strerror", None) or str(error)
        return _Formatted(FileReport(given.name, error=problem), is_refused=True)


def _tidy(given: Input, dry: bool, diff: bool, force: bool) -> _Formatted:
    """Raises OSError or ValueError if the file cannot be written."""
    from whistfmt.notation.writer import write_notation

    file = WatchedFile(Path(given.path)) if given.is_file and not dry else None
    reading = Reading(given)
    if not reading.error and reading.source.format != "whist":
        reading.error = "fmt rewrites only the whist notation; use convert"
    if reading.error:
        return _Formatted(reading.report(), is_refused=True)
    source, blocks = reading.source, list(reading.source.blocks())
    unread = {fault for block in blocks for fault in block.faults}
    if unread or not blocks:
        found = findings_in(check_blocks(blocks))
        reading.findings = [each for each in found if each[0] in unread or not blocks]
    report = reading.report()
    if not blocks or source.too_large:
        return _Formatted(report, is_refused=True)
    if not force and (loss := lost_in_reading(unread)):
        refusal = left_alone(given.name, f"rewriting it would {loss}") if file else None
        return _Formatted(report, refusal=refusal, is_refused=True)
    text = write_notation(blocks)
    data, changed = source.saved.encode(text), text != source.text or not source.is_tidy
    if changed and file:
        file.replace([data])
    if diff and changed:
        return _Formatted(report, changed, _diff(source.text, text, given.name))
    if dry or given.is_file:
        return _Formatted(report, changed)
    return _Formatted(report, changed, text, source.saved)


def _diff(old: str, new: str, name: str) -> str:
    from difflib import unified_diff

    if old == new:
        return f"{name}: only line ends or invisible characters would change\n"
    before, after = (text.split("\n") for text in (old, new))
    if not before[-1]:
        del before[-1], after[-1]
    return "".join(f"{line}\n" for line in unified_diff(before, after, name, name, lineterm=""))
