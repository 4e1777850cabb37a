"""`whistfmt score`."""

from functools import partial

from whistfmt.cli import console, options
from whistfmt.cli.inputs import find_inputs
from whistfmt.cli.inputs.reading import read_each
from whistfmt.cli.output_kinds import Kind
from whistfmt.cli.outputs import Destination


def score(
    paths: options.Paths,
    format: options.TableFormat = None,
    output: options.Output = None,
    force: options.Force = False,
    source: options.From = None,
    game: options.Game = None,
    rules: options.Rules = None,
    column: options.Columns = None,
    rows: options.Rows = None,
    sheet: options.Sheets = None,
) -> None:
    """Print the score sheet: deals, games, rubbers and standings."""
    from whistfmt.views.sheet.csv import csv_rows, sheet_as_csv
    from whistfmt.views.sheet.rows import SheetRows
    from whistfmt.views.sheet.text import draw_sheet

    defaults = options.defaults(game, rules, options.sheets(column, rows, sheet))
    inputs = find_inputs(paths, source, defaults)
    out = Destination(output, Kind.SCORE_SHEET, format, force)
    if out.format == "csv":
        files, rows_by_file = read_each(csv_rows, inputs)
        out.check(files)
        out.write([sheet_as_csv(rows_by_file, for_excel=bool(out.path))])
        console.finish(files)
    files, sheets = read_each(SheetRows, inputs)
    out.check(files)
    whole = SheetRows.joined(sheets)
    if out.format == "json":
        out.write(console.json_text(whole.as_data()))
    else:
        out.write_text(partial(draw_sheet, whole))
    console.finish(files)
