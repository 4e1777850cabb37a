"""`whistfmt score`."""

import sys
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from whistfmt.cli import console, options
from whistfmt.cli.batch import run_each
from whistfmt.cli.inputs import Input, Progress, Reading, find_inputs
from whistfmt.cli.output_kinds import Kind
from whistfmt.cli.outputs import Destination
from whistfmt.views.diagnostics.report import FileReport
from whistfmt.views.terminal.style import Style

if TYPE_CHECKING:
    from whistfmt.views.sheet.rows import ScoreSheet


def score(
    paths: options.Paths,
    format: options.TableFormat = None,
    output: options.Output = None,
    force: options.Force = False,
    source: options.From = None,
    game: options.Game = None,
    rules: options.Rules = None,
) -> None:
    """Print the score sheet: deals, games, rubbers and standings."""
    from whistfmt.views.sheet.csv import sheet_as_csv
    from whistfmt.views.sheet.rows import joined
    from whistfmt.views.sheet.text import draw_sheet

    inputs = find_inputs(paths, source, options.defaults(game, rules), options.RECORDS)
    format_name = options.table_format(format, output)
    out = Destination(output, Kind.SCORE_SHEET, format_name, force)
    job = partial(_score, format_name == "csv")
    files, sheets, tags = zip(*run_each(job, inputs, "Scoring"), strict=True)
    sheet = joined(sheets)
    out.check(files)
    if format_name == "json":
        out.write(console.json_text(sheet))
    elif format_name == "csv":
        out.write([sheet_as_csv(sheet["deals"], chain(*tags), for_excel=bool(out.path))])
    elif out.path:
        out.write([draw_sheet(sheet, Style())])
    else:
        console.say(draw_sheet(sheet, console.style_of(sys.stdout)))
    for file in files:
        console.show_faults(file, sys.stderr)
    console.finish(files)


def _score(
    for_csv: bool, given: Input, progress: Progress | None
) -> tuple[FileReport, "ScoreSheet", list[dict[str, str | None]]]:
    from whistfmt.views.sheet.csv import noting_tags
    from whistfmt.views.sheet.rows import score_sheet

    reading = Reading(given, progress)
    tags: list[dict[str, str | None]] = []
    checked = noting_tags(reading.checked(), tags) if for_csv else reading.checked()
    sheet = score_sheet(checked, given.name)
    return reading.report(), sheet, tags
