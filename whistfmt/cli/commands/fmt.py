"""`whistfmt fmt`."""

import sys
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from typer import Option

from whistfmt.check import check as check_blocks
from whistfmt.check import findings_in
from whistfmt.cli import console, options
from whistfmt.cli.batch import Progress
from whistfmt.cli.inputs import STDIN, Input, find_inputs
from whistfmt.cli.inputs.reading import OpenInput, for_each_input
from whistfmt.cli.outputs import left_alone, lost_in_reading
from whistfmt.formats.defaults import Defaults
from whistfmt.formats.files import Saved
from whistfmt.formats.replacing import WatchedFile
from whistfmt.record.words import counted, printable
from whistfmt.views.diagnostics.report import FileReport
from whistfmt.views.terminal.style import as_text


class _Formatted(NamedTuple):
    report: FileReport
    outcome: Literal["changed", "tidy", "left alone"] = "left alone"
    shown: str = ""  # the diff, or the new text of an input that is not a file
    saved: Saved | None = None  # how such an input was encoded
    refusal: str | None = None  # why a file that could be read is left alone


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
    inputs = find_inputs(paths, None, Defaults(), stdin_filename, (".whist",))
    is_dry_run = check or diff
    job = partial(_format, is_dry_run=is_dry_run, diff=diff, force=force)
    results = for_each_input(job, inputs, "Formatting")
    for report, outcome, shown, saved, refusal in results:
        console.show_faults([report])
        if refusal:
            console.note(refusal)
        console.emit([shown], saved)
        if outcome == "changed" and not diff and not saved:
            verb = "Would reformat" if check else "Reformatted"
            console.say(f"{verb} {printable(report.path)}\n")
    counts = Counter(result.outcome for result in results)
    if paths and paths != [STDIN]:
        verb = "would change" if is_dry_run else "changed"
        summary = f"{counted(counts['changed'], 'file')} {verb}"
        summary += f", {counts['tidy']} already tidy"
        if counts["left alone"]:
            summary += f", {counts['left alone']} not formatted"
        console.say(f"{summary}.\n", sys.stderr)
    console.exit_for([result.report for result in results], is_dry_run and "changed" in counts)


def _format(given: Input, progress: Progress, **flags: bool) -> _Formatted:
    try:
        return _rewrite(given, **flags)
    except (ValueError, OSError) as error:
        return _Formatted(FileReport(given.name, error=console.reason_for(error)))


def _rewrite(given: Input, is_dry_run: bool, diff: bool, force: bool) -> _Formatted:
    """Formats one input. Raises OSError or ValueError if it cannot be written."""
    from whistfmt.notation.writer import write_notation

    file = WatchedFile(Path(given.path)) if given.is_file and not is_dry_run else None
    reading = OpenInput(given)
    source = reading.source
    if reading.error:
        return _Formatted(reading.report())
    if source.format != "whist":
        raise ValueError("fmt rewrites only the whist notation; use convert")
    blocks = list(source.blocks())
    reader_faults = {fault for block in blocks for fault in block.faults}
    if reader_faults or not blocks:
        # Faults of the game do not stop formatting, so they are not reported.
        found = findings_in(check_blocks(blocks))
        reading.findings = [each for each in found if each[0] in reader_faults or not blocks]
    report = reading.report()
    if not blocks or source.too_large:
        return _Formatted(report)
    if not force and (loss := lost_in_reading(reader_faults)):
        refusal = left_alone(given.name, f"rewriting it would {loss}") if file else None
        return _Formatted(report, refusal=refusal)
    text = write_notation(blocks)
    data = source.saved.encode(text)
    is_changed = text != source.text or not source.is_tidy
    if is_changed and file:
        file.replace([data])
    if is_changed and diff:
        return _Formatted(report, "changed", _diff(source.text, text, given.name))
    result = _Formatted(report, "changed" if is_changed else "tidy")
    return result if is_dry_run or file else result._replace(shown=text, saved=source.saved)


def _diff(old: str, new: str, name: str) -> str:
    from difflib import unified_diff

    if old == new:
        return f"{name}: only line ends or invisible characters would change\n"
    before, after = old.split("\n"), new.split("\n")
    if old.endswith("\n"):
        del before[-1], after[-1]  # the empty text after the last line end
    return as_text(unified_diff(before, after, name, name, lineterm=""))
