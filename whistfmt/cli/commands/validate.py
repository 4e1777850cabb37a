"""`whistfmt validate`."""

import os
import sys
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from whistfmt.cli import console, options
from whistfmt.cli.batch import Progress
from whistfmt.cli.inputs import STDIN_NAME, Input, find_inputs
from whistfmt.cli.inputs.reading import OpenInput, for_each_input
from whistfmt.record.words import choose_from, quoted
from whistfmt.views.diagnostics import report

Format = Literal["text", "concise", "json", "github"]
_DRAW = {"text": report.in_full, "concise": report.concise, "github": report.for_github}
_IGNORE_HELP = "Leave out the warnings with this code. Repeat it, or put commas between codes."


def validate(
    paths: options.OptionalPaths = None,
    format: Annotated[Format, options.choice("How to report.")] = "text",
    strict: Annotated[bool, Option("--strict", help="Fail on warnings too.")] = False,
    ignore: Annotated[list[str] | None, Option(metavar="CODE", help=_IGNORE_HELP)] = None,
    stdin_filename: options.StdinFilename = None,
    source: options.From = None,
    game: options.Game = None,
    rules: options.Rules = None,
    column: options.Columns = None,
    rows: options.Rows = None,
    sheet: options.Sheets = None,
) -> None:
    """Check that records are legal and correctly scored.

    Exits 0 if they are, 1 if they have errors, and 2 if a file cannot be read.
    """
    ignored = _warning_codes(ignore) if ignore else set()
    defaults = options.defaults(
        game, rules, options.sheets(column, rows, sheet)._replace(takes_competitors=True)
    )
    inputs = find_inputs(paths, source, defaults, stdin_filename)
    files = for_each_input(partial(_check, ignored), inputs, "Checking")
    if format == "github":
        files = [file._replace(path=_from_workspace(file.path)) for file in files]
    if format == "json":
        console.show_faults(file._replace(diagnostics=()) for file in files)
        console.emit(console.json_text(report.as_json(files)))
    else:
        console.show_faults(files, sys.stdout, _DRAW[format])
    if format == "text":
        console.say(report.summary(files, console.style_of(sys.stdout)))
    console.exit_for(files, strict and report.count(files, "warning") > 0)


def _from_workspace(path: str) -> str:
    """Returns the path from the top of the repository, which is where GitHub looks for it."""
    workspace = os.environ.get("GITHUB_WORKSPACE")
    if not workspace or path == STDIN_NAME:
        return path
    # A record that is a symbolic link keeps its own name.
    whole = Path(os.path.realpath(Path(path).parent), Path(path).name)
    top = os.path.realpath(workspace)
    return whole.relative_to(top).as_posix() if whole.is_relative_to(top) else path


def _warning_codes(values: list[str]) -> set[str]:
    """Returns the codes given to --ignore. Ends the command if one is not a warning's."""
    from whistfmt.views.diagnostics.explain import CODES, WARNING_CODES

    codes = [code for value in values for code in options.words_in(value)]
    for code in codes:
        if code not in WARNING_CODES:
            what = f"{code} is an error" if code in CODES else f"there is no code {quoted(code)}"
            console.fail(f"{what}; {choose_from(code, WARNING_CODES, '--ignore takes warnings')}")
    return set(codes)


def _check(ignored: set[str], given: Input, progress: Progress) -> report.FileReport:
    reading = OpenInput(given, progress)
    for _ in reading.checked():
        pass
    reading.findings = [
        (fault, deal)
        for fault, deal in reading.findings
        if not (fault.is_warning and fault.code in ignored)
    ]
    return reading.report()
