"""`whistfmt standings`."""

import sys
from functools import partial
from typing import TYPE_CHECKING, Annotated, Literal, cast

from typer import Option

from whistfmt.cli import console, options
from whistfmt.cli.inputs import RECORDS, SPREADSHEETS, find_inputs
from whistfmt.cli.output_kinds import Kind
from whistfmt.cli.outputs import Destination
from whistfmt.record.words import choose_from, quoted

if TYPE_CHECKING:
    from whistfmt.event.sources.files import EventFile
    from whistfmt.event.standings import Figure
    from whistfmt.views.standings.report import Report

_BY_HELP = "Whom to rank. A drive goes by player, and other events by team."
_RANK_HELP = (
    "What to rank by, such as won,bostons,points. Any of won, lost, tied, deals, points, against, "
    "diff, books, hands, sets, bostons, bids, made, net, league, evenings, average and "
    "head-to-head."
)
_LEAGUE_HELP = "League points for a win, a tie and a loss, such as 3,1,0."
_SPLIT_HELP = "Give a list for each value in this column, as for ladies and gentlemen."
Format = Literal["text", "json", "csv", "html", "xlsx"]


def standings(
    paths: options.Paths,
    by: Annotated[Literal["team", "player"] | None, options.choice(_BY_HELP)] = None,
    rank: Annotated[str | None, Option("--rank", metavar="FIGURES", help=_RANK_HELP)] = None,
    league: Annotated[str | None, Option("--league", metavar="W,T,L", help=_LEAGUE_HELP)] = None,
    best: Annotated[int | None, options.number("Count each competitor's best N evenings.")] = None,
    split: Annotated[str | None, Option(metavar="HEADING", help=_SPLIT_HELP)] = None,
    strict: Annotated[
        bool, Option("--strict", help="Fail if the standings are provisional.")
    ] = False,
    format: Annotated[Format | None, options.choice(options.FORMAT_HELP)] = None,
    output: options.Output = None,
    force: options.Force = False,
    source: options.From = None,
    game: options.Game = None,
    rules: options.Rules = None,
    column: options.Columns = None,
    rows: options.Rows = None,
    sheet: options.Sheets = None,
) -> None:
    """Rank the teams or players of a club's event.

    It takes records, and spreadsheets with a row for each game, each competitor or each deal.
    A duplicate match is ranked by the tricks taken above the average, a whist drive by points,
    and a tournament by games won and then points.
    Whatever could change a rank is listed above the table, under Provisional.
    """
    from whistfmt.cli.inputs.events import read_event
    from whistfmt.event.standings import Method, league_points
    from whistfmt.views.standings.report import report_on

    with console.failing_on(ValueError):
        points = None if league is None else league_points(league)
    method = Method(by, _figures(rank), points, best, split)
    sheets = options.sheets(column, rows, sheet)._replace(takes_competitors=True, split=split)
    defaults = options.defaults(game, rules, sheets)
    inputs = find_inputs(paths, source, defaults, suffixes=(*RECORDS, *SPREADSHEETS))
    out = Destination(output, Kind.STANDINGS, format, force)
    if out.format == "xlsx" and not out.path:
        console.fail("a workbook needs a file: give -o with its name")
    reports, files = read_event(inputs)
    if not reports:
        console.fail("no file holds results")
    out.check(reports)
    report = report_on(files, reports, method)
    if split and report.standings.rows and not any(row.groups for row in report.standings.rows):
        console.fail(f"no sheet of competitors has a filled column {quoted(split)}", reports)
    console.show_faults(reports)
    if report.standings.rows or (out.format == "json" and not out.path):
        _write(report, files, out)
    console.exit_for(reports, has_failed=strict and bool(report.doubts))


def _write(report: "Report", files: list["EventFile"], out: Destination) -> None:
    from whistfmt.views.standings.data import standings_as_csv, standings_as_json
    from whistfmt.views.standings.text import draw_doubts, draw_standings

    if out.format == "json":
        out.write(console.json_text(standings_as_json(report, files)))
    elif out.format == "csv":
        out.write([standings_as_csv(report.standings, for_excel=bool(out.path))])
    elif out.format == "html":
        from whistfmt.views.standings.page import wall_page

        out.write([wall_page(report)])
    elif out.format == "xlsx":
        from whistfmt.views.standings.workbook import wall_workbook

        out.write_bytes([wall_workbook(report)])
    else:
        out.write_text(partial(draw_standings, report))
    if report.doubts and (out.path or out.format == "csv"):
        console.say(draw_doubts(report.doubts, console.style_of(sys.stderr)), sys.stderr)


def _figures(rank: str | None) -> tuple["Figure", ...]:
    from whistfmt.event.standings import FIGURES

    words = [] if rank is None else options.words_in(rank)
    for word in words:
        if word not in FIGURES:
            hint = choose_from(word, FIGURES, "--rank takes")
            console.fail(f"there is no figure {quoted(word)} to rank by; {hint}")
    return tuple(cast("Figure", word) for word in dict.fromkeys(words))
