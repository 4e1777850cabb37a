"""`whistfmt standings`."""

import sys
from collections.abc import Sequence
from functools import partial
from typing import Annotated, Literal, cast

from typer import Option

from whistfmt.cli import console, options
from whistfmt.cli.inputs import find_inputs, read_each
from whistfmt.cli.output_kinds import Kind
from whistfmt.cli.outputs import Destination
from whistfmt.record.faults import ERROR, WARNING
from whistfmt.record.words import choose_from, counted, quoted
from whistfmt.views.diagnostics import report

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
    from whistfmt.event.results import event_deals
    from whistfmt.event.standings import FIGURES, Figure, rank_event
    from whistfmt.formats.spreadsheet.writer import write_csv
    from whistfmt.views.sheet.standings import FIELDS, draw_notes, draw_standings, standings_as_data

    words = [] if rank is None else options.words_in(rank)
    for word in words:
        if word not in FIGURES:
            hint = choose_from(word, FIGURES, "--rank takes")
            console.fail(f"there is no figure {quoted(word)} to rank by; {hint}")
    figures = tuple(cast(Figure, word) for word in dict.fromkeys(words))
    inputs = find_inputs(paths, source, options.defaults(game, rules))
    out = Destination(output, Kind.STANDINGS, format, force)
    files, deals_by_file = read_each(event_deals, inputs)
    out.check(files)
    deals = [deal for file_deals in deals_by_file for deal in file_deals]
    table = rank_event(deals, by, figures)
    notes = _notes_on_files(files) + notes_on(table)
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
        out.write_text(partial(draw_standings, table, [] if out.path else notes))
    if notes and (out.path or out.format == "csv"):
        console.say(draw_notes(notes, console.style_of(sys.stderr)), sys.stderr)
    console.finish(files)


def _notes_on_files(files: Sequence[report.FileReport]) -> list[str]:
    notes = [f"{file.path} could not be read, so it is left out." for file in files if file.error]
    if errors := report.count(files, ERROR):
        notes.append(f"The records have {counted(errors, 'error')}, which may change the order.")
    if warnings := report.count(files, WARNING):
        notes.append(f"The records have {counted(warnings, 'warning')}; something may be misread.")
    return notes
