"""`whistfmt validate`."""

import os
import sys
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from whistfmt.cli import console, options
from whistfmt.cli.batch import run_each
from whistfmt.cli.inputs import STDIN_NAME, Input, Progress, Reading, inputs_or_stdin
from whistfmt.record.words import choose_from, quoted
from whistfmt.views.diagnostics import report

Format = Literal["text", "concise", "json", "github"]
_DRAW = {"text": report.in_full, "concise": report.concise}
_IGNORE_HELP = "Leave out the warnings with this code. Repeat it, or put commas between codes."


def validate(
    paths: options.OptionalPaths = None,
    format: Annotated[Format, Option(case_sensitive=False, help="How to report.")] = "text",
    strict: Annotated[bool, Option("--strict", help="Fail on warnings too.")] = False,
    ignore: Annotated[list[str] | None, Option(metavar="CODE", help=_IGNORE_HELP)] = None,
    stdin_filename: options.StdinFilename = None,
    source: options.From = None,
    game: options.Game = None,
    rules: options.Rules = None,
) -> None:
    """Check that records are legal and rightly scored.

    Exits 0 if they are, 1 if they have errors, and 2 if a file cannot be read.
    """
    ignored, defaults = _warning_codes(ignore or []), options.defaults(game, rules)
    inputs = inputs_or_stdin(paths, stdin_filename, source, defaults, options.RECORDS)
    files = run_each(partial(_check, ignored), inputs, "Checking")
    for file in files:
        if format == "json":
            console.show_faults(file._replace(diagnostics=()), sys.stderr)
        elif format == "github":
            in_workspace = file._replace(path=_from_workspace(file.path))
            console.show_faults(in_workspace, sys.stdout, report.for_github)
        else:
            console.show_faults(file, sys.stdout, _DRAW[format])
    if format == "json":
        console.emit(console.json_text(report.as_json(files)))
    elif format == "text":
        console.say(report.summary(files, console.style_of(sys.stdout)))
    console.finish(files, strict)


def _from_workspace(path: str) -> str:
    """The path from the top of the repository, which is where GitHub looks for it."""
    workspace = os.environ.get("GITHUB_WORKSPACE")
    if not workspace or path == STDIN_NAME:
        return path
    # A record that is a symbolic link keeps its own name.
    whole = Path(os.path.realpath(Path(path).parent), Path(path).name)
    top = os.path.realpath(workspace)
    return whole.relative_to(top).as_posix() if whole.is_relative_to(top) else path


def _warning_codes(options: list[str]) -> set[str]:
    codes = [code for each in options for code in each.lower().replace(",", " ").split() or [""]]
    if codes:
        from whistfmt.views.diagnostics.explain import CODES, WARNING_CODES

        for code in (each for each in codes if each not in WARNING_CODES):
            what = f"{code} is an error" if code in CODES else f"there is no code {quoted(code)}"
            console.fail(f"{what}; {choose_from(code, WARNING_CODES, '--ignore takes warnings')}")
    return set(codes)


def _check(ignored: set[str], given: Input, progress: Progress | None) -> report.FileReport:
    reading = Reading(given, progress)
    for _ in reading.checked():
        pass
    reading.findings = [
        (fault, deal)
        for fault, deal in reading.findings
        if not (fault.is_warning and fault.code in ignored)
    ]
    return reading.report()
