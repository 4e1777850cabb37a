"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

from whistfmt.cli.console import fail, failing_on
from whistfmt.formats import SPREADSHEETS, WRITABLE, Readable, Writable, named_by
from whistfmt.formats.defaults import Defaults, read_defaults
from whistfmt.formats.spreadsheet.options import TEXT_COLUMN, RowKind, SheetOptions
from whistfmt.game import seats
from whistfmt.notation.parser import read_value
from whistfmt.record.tags import Tags
from whistfmt.record.words import listed, quoted

FORMAT_HELP = "The format to write. By default it goes by OUT's name."


def choice(help: str, *names: str) -> Any:
    return Option(*names, case_sensitive=False, help=help)


def number(help: str) -> Any:
    return Option(min=1, metavar="N", help=help)


def games() -> list[str]:
    return ["whist", "bid-whist"]


def game(help: str) -> Any:
    return Option("--game", metavar="GAME", help=help, autocompletion=games)


def rules(help: str) -> Any:
    return Option("--rules", metavar="RULES", help=help)


_PATHS = Argument(metavar="PATH...", help="Files, folders of records, or - for standard input.")
Paths = Annotated[list[str], _PATHS]
OptionalPaths = Annotated[list[str] | None, _PATHS]
File = Annotated[str, Argument(metavar="FILE", help="A record, or - for standard input.")]
StdinFilename = Annotated[
    str | None,
    Option(metavar="NAME", help="Read standard input as if it were a file with this name."),
]
From = Annotated[
    Readable | None, choice("The input's format. By default it goes by the file's name.", "--from")
]
To = Annotated[Writable | None, choice(FORMAT_HELP)]
TableFormat = Annotated[Literal["text", "json", "csv"] | None, choice(FORMAT_HELP)]
Output = Annotated[
    Path | None,
    Option("--output", "-o", metavar="OUT", help="Write to this file, and not to the screen."),
]
Force = Annotated[
    bool, Option("--force", help="Replace an existing file, even if something in it would be lost.")
]
_DEAL_HELP = "Which deal: its place in the file, counting from 1, or its Hand label, such as XII."
Deal = Annotated[str | None, Option("--deal", metavar="DEAL", help=_DEAL_HELP)]
Fair = Annotated[
    bool, Option("--fair", help="Judge each call, discard and card by what its player could see.")
]
Seat = Annotated[
    str | None, Option("--seat", metavar="SEAT", help="Show only what N, E, S or W could see.")
]
Game = Annotated[str | None, game("whist or bid-whist, for deals with no Game tag.")]
Rules = Annotated[
    str | None, rules('House rules, such as "english target=7", for deals with no Rules tag.')
]


_COLUMN_HELP = 'Say what a heading means, as in "Pa=NS score" or "Notes=text". It can be repeated.'
_SHEET_HELP = "Read only this tab of a workbook. It can be repeated."
Columns = Annotated[
    list[str] | None, Option("--column", metavar="HEADING=MEANING", help=_COLUMN_HELP)
]
Rows = Annotated[RowKind | None, choice("What each row of a spreadsheet is.", "--rows")]
Sheets = Annotated[list[str] | None, Option("--sheet", metavar="NAME", help=_SHEET_HELP)]


def defaults(game: str | None, rules: str | None, sheets: SheetOptions | None = None) -> Defaults:
    """Returns the defaults that --game and --rules give. Ends the command if either is wrong."""
    with failing_on(ValueError):
        given = read_defaults("Bid Whist" if str(game).lower() == "bid" else game, rules)
    return given._replace(sheets=sheets or SheetOptions())


def sheets(columns: list[str] | None, rows: RowKind | None, tabs: list[str] | None) -> SheetOptions:
    """Returns what --column, --rows and --sheet say. Ends the command if a meaning is unknown."""
    return SheetOptions(tuple(map(_heading_and_meaning, columns or ())), rows, tuple(tabs or ()))


def _heading_and_meaning(column: str) -> tuple[str, str]:
    from whistfmt.formats.spreadsheet.competitors.headings import figure_of, span_named
    from whistfmt.formats.spreadsheet.headings import likely_meant, meaning_of

    heading, _, meaning = (part.strip() for part in column.rpartition("="))
    if not heading:
        fail(f'--column takes a heading and its meaning, as in "Pa=NS score", not {quoted(column)}')
    if meaning.lower() == TEXT_COLUMN:
        return heading, TEXT_COLUMN
    if not (meaning_of(meaning) or figure_of(meaning) or span_named(meaning)):
        guess = f"did you mean {meant}? " if (meant := likely_meant(meaning)) else ""
        fail(
            f"--column: {quoted(meaning)} is not a known heading; {guess}give one that is, or text"
        )
    return heading, meaning


def seat_letter(seat: str | None) -> str | None:
    if seat is None:
        return None
    named = read_value(Tags.dealer.codec, seat)
    if not isinstance(named, seats.Seat):
        fail(f"--seat takes N, E, S or W, not {quoted(seat)}")
    return named.letter


def words_in(value: str) -> list[str]:
    """Returns the words of a value such as "won,points", or one empty word, to be refused."""
    return value.lower().replace(",", " ").split() or [""]


def record_format(to: Writable | None, output: Path | None, default: str | None = None) -> str:
    """Returns the format that --to or OUT's name asks for, and ends the command if none does."""
    format = to or named_by(str(output), WRITABLE) or default
    if format is None:
        as_csv = "; `whistfmt score` writes CSV" if named_by(str(output), SPREADSHEETS) else ""
        fail(f"say what to write, with --to {listed(WRITABLE, 'or')}{as_csv}")
    return format
