"""The list of commands."""

import gc
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from whistfmt import __version__
from whistfmt.cli import console
from whistfmt.cli.commands import site
from whistfmt.cli.commands.convert import convert
from whistfmt.cli.commands.diagram import diagram
from whistfmt.cli.commands.fmt import fmt
from whistfmt.cli.commands.generate import generate
from whistfmt.cli.commands.quiz import quiz
from whistfmt.cli.commands.record import record
from whistfmt.cli.commands.reference import explain, rules, schema
from whistfmt.cli.commands.replay import replay
from whistfmt.cli.commands.score import score
from whistfmt.cli.commands.server import server
from whistfmt.cli.commands.standings import standings
from whistfmt.cli.commands.study import advise, review
from whistfmt.cli.commands.validate import validate

_COMMANDS = {
    "Write a record": (record, fmt, convert, generate),
    "Check and score": (validate, score, standings),
    "Study and show": (replay, review, advise, diagram, quiz),
    "Look up": (explain, rules, schema),
    "For a phone or a browser": (site.app,),
    "For an editor": (server,),
}


class _GroupedCommands(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for heading, commands in _COMMANDS.items():
            names = [command.__name__ for command in commands]
            # The names are padded so that the help lines up from one section to the next.
            rows = [(f"{name:<9}", self.commands[name].get_short_help_str(90)) for name in names]
            with formatter.section(heading):
                formatter.write_dl(rows)


app = typer.Typer(
    cls=_GroupedCommands,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        console.say(f"whistfmt {__version__}\n")
        raise typer.Exit


@app.callback()
def _whistfmt(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Write, check, score and replay records of Whist and Bid Whist.

    \b
    To enter a game:      whistfmt record night.whist
    To check a record:    whistfmt validate night.whist
    For more on either:   whistfmt record --help
    """
    # Reading makes many objects and few cycles, so looking for cycles often is wasted work.
    gc.set_threshold(50_000)


for commands in _COMMANDS.values():
    for command in commands:
        app.command()(command)
