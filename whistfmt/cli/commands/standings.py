"""`whistfmt standings`."""

import sys
from functools import partial
from typing import TYPE_CHECKING, Annotated, Literal, cast

from typer import Option

from whistfmt.cli import console, options
from whistfmt.cli.batch import Progress
from whistfmt.cli.inputs import Input, Reading, find_inputs, for_each_input
from whistfmt.cli.output_kinds import Kind
from whistfmt.cli.outputs import Destination
from whistfmt.record.faults import ERROR, WARNING
from whistfmt.record.words import choose_from, counted, quoted
from whistfmt.views.diagnostics import report

if TYPE_CHECKING:
    from whistfmt.event.results import EventDeal
    from whistfmt.event.standings import Figure

_BY_HELP = "Whom to rank. A drive goes by player, and other events by team."
_RANK_HELP = (
    "What to rank by, such as won,bostons,points. Any of won, lost, tied, deals, points, against, "
    "books, sets, bostons and net."
)


def standings(
    paths: options.Paths,
    by: Annotated[Literal["team", "player"] | None, options.choice(_BY_HELP)] = None,
    rank: Annotated[str | None, Option("--rank", metavar="FIGURES", help=_RANK_HELP)] = None,
    format: options.TableFormat = None,
    output: options.Output = None,
    force: options.Force = False,
    source: options.From = None,
    game: options.Game = None,
    rules: options.Rules = None,
) -> None:
    """Rank the teams or players of a club's event.

    A duplicate match is ranked by the tricks taken above the average, a whist drive by points,
    and a tournament by games won and then points.
    It also lists what to look into before giving the prize.
    """
    from whistfmt.event.doubts import notes_on
    from whistfmt.event.standings import rank_event
    from whistfmt.formats.spreadsheet.writer import write_csv
    from whistfmt.views.sheet.standings import FIELDS, draw_notes, draw_standings, standings_as_data

    figures = () if rank is None else _figures(rank)
    inputs = find_inputs(paths, source, options.defaults(game, rules))
    out = Destination(output, Kind.STANDINGS, format, force)
    files, deals_by_file = zip(*for_each_input(_read, inputs, "Scoring"), strict=True)
    out.check(files)
    deals = [deal for file_deals in deals_by_file for deal in file_deals]
    table = rank_event(deals, by, figures)
    notes = _notes_on_files(files) + notes_on(deals, table)
    if "net" in figures and not table.replayed:
        notes.append("No board was played at two tables, so net tells nobody apart.")
    if out.format == "text" and not deals:
        notes = []
    elif out.format == "json":
        about = {"by": table.by, "ranked_by": table.ranked_by, "notes": notes}
        out.write(console.json_text({"standings": standings_as_data(table), **about}))
    elif out.format == "csv":
        out.write([write_csv(FIELDS, standings_as_data(table), for_excel=bool(out.path))])
    else:
        out.write_text(partial(draw_standings, table, deals, [] if out.path else notes))
    if notes and (out.path or out.format == "csv"):
        console.say(draw_notes(notes, console.style_of(sys.stderr)), sys.stderr)
    console.finish(files)


def _figures(rank: str) -> tuple["Figure", ...]:
    from whistfmt.event.standings import FIGURES

    words = options.words_in(rank)
    for word in words:
        if word not in FIGURES:
            hint = choose_from(word, FIGURES, "--rank takes")
            console.fail(f"there is no figure {quoted(word)} to rank by; {hint}")
    return tuple(cast("Figure", word) for word in dict.fromkeys(words))


def _read(given: Input, progress: Progress) -> tuple[report.FileReport, list["EventDeal"]]:
    from whistfmt.event.results import event_deals

    reading = Reading(given, progress)
    deals = list(event_deals(reading.checked(), given.name))
    return reading.report(), deals


def _notes_on_files(files: tuple[report.FileReport, ...]) -> list[str]:
    notes = [f"{file.path} could not be read, so it is left out." for file in files if file.error]
    if errors := report.count(files, ERROR):
        notes.append(f"The records have {counted(errors, 'error')}, which may change the order.")
    if warnings := report.count(files, WARNING):
        notes.append(f"The records have {counted(warnings, 'warning')}; something may be misread.")
    return notes
