"""`whistfmt score`."""

from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from whistfmt.cli import console, options
from whistfmt.cli.batch import Progress
from whistfmt.cli.inputs import Input, Reading, find_inputs, for_each_input
from whistfmt.cli.output_kinds import Kind
from whistfmt.cli.outputs import Destination
from whistfmt.views.diagnostics.report import FileReport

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

    inputs = find_inputs(paths, source, options.defaults(game, rules))
    out = Destination(output, Kind.SCORE_SHEET, format, force)
    job = partial(_score, out.format == "csv")
    files, sheets, tags = zip(*for_each_input(job, inputs, "Scoring"), strict=True)
    sheet = joined(sheets)
    out.check(files)
    if out.format == "json":
        out.write(console.json_text(sheet))
    elif out.format == "csv":
        out.write([sheet_as_csv(sheet["deals"], chain(*tags), for_excel=bool(out.path))])
    else:
        out.write_text(partial(draw_sheet, sheet))
    console.finish(files)


def _score(
    for_csv: bool, given: Input, progress: Progress
) -> tuple[FileReport, "ScoreSheet", list[dict[str, str | None]]]:
    from whistfmt.views.sheet.csv import noting_tags
    from whistfmt.views.sheet.rows import score_sheet

    reading = Reading(given, progress)
    tags: list[dict[str, str | None]] = []
    checked = noting_tags(reading.checked(), tags) if for_csv else reading.checked()
    sheet = score_sheet(checked, given.name)
    return reading.report(), sheet, tags
