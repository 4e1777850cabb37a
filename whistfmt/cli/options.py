"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

from whistfmt.cli.console import fail
from whistfmt.formats import SPREADSHEETS, WRITABLE, Readable, Writable, named_by
from whistfmt.formats.defaults import Defaults, read_defaults
from whistfmt.game import seats
from whistfmt.notation.parser import read_value
from whistfmt.record.tags import Tags
from whistfmt.record.words import listed, quoted

RECORDS = (".whist", ".ptn")
FORMAT_HELP = "The format to write. By default it goes by OUT's name."

Paths = Annotated[
    list[str],
    Argument(metavar="PATH...", help="Files, folders of records, or - for standard input."),
]
OptionalPaths = Annotated[
    list[str] | None,
    Argument(metavar="PATH...", help="Files, folders of records, or - for standard input."),
]
StdinFilename = Annotated[
    str | None,
    Option(metavar="NAME", help="Read standard input, and report on it under this file's name."),
]
File = Annotated[str, Argument(metavar="FILE", help="A record, or - for standard input.")]
From = Annotated[
    Readable | None,
    Option(
        "--from",
        case_sensitive=False,
        help="The input's format. By default it goes by the file's name.",
    ),
]
To = Annotated[
    Writable | None,
    Option(case_sensitive=False, help=FORMAT_HELP),
]
Output = Annotated[
    Path | None,
    Option("--output", "-o", metavar="OUT", help="Write to this file, and not to the screen."),
]
Force = Annotated[
    bool, Option("--force", help="Replace a file even where that loses what it holds.")
]
Deal = Annotated[
    int | None, Option(min=1, metavar="N", help="Which deal of the file, counting from 1.")
]
Seat = Annotated[
    str | None,
    Option("--seat", metavar="SEAT", help="Show only what N, E, S or W could see."),
]
TableFormat = Annotated[
    Literal["text", "json", "csv"] | None,
    Option(case_sensitive=False, help=FORMAT_HELP),
]


def game_option(help: str) -> Any:
    return Option("--game", metavar="GAME", help=help, autocompletion=games)


def games() -> list[str]:
    return ["whist", "bid-whist"]


Game = Annotated[str | None, game_option("whist or bid-whist, for deals with no Game tag.")]
_RULES_HELP = 'House rules, such as "english target=7", for deals with no Rules tag.'
Rules = Annotated[str | None, Option("--rules", metavar="RULES", help=_RULES_HELP)]


def defaults(game: str | None, rules: str | None) -> Defaults:
    try:
        return read_defaults("Bid Whist" if str(game).lower() == "bid" else game, rules)
    except ValueError as error:
        fail(str(error))


def seat_letter(seat: str | None) -> str | None:
    if seat is None:
        return None
    named = read_value(Tags.dealer.codec, seat)
    if not isinstance(named, seats.Seat):
        fail(f"--seat takes N, E, S or W, not {quoted(seat)}")
    return named.letter


def table_format(format: str | None, output: Path | None) -> str:
    return format or named_by(str(output or ""), ("json", "csv")) or "text"


def output_format(to: Writable | None, output: Path | None, default: str | None = None) -> str:
    format = to or named_by(str(output or ""), WRITABLE) or default
    if format is None:
        as_csv = "; `whistfmt score` writes CSV" if named_by(str(output), SPREADSHEETS) else ""
        fail(f"say what to write, with --to {listed(WRITABLE, 'or')}{as_csv}")
    return format
