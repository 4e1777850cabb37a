"""The list of commands."""

import gc
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from whistfmt import __version__
from whistfmt.cli import console

_HEADINGS = {
    "Write a record": ("record", "fmt", "convert", "generate"),
    "Check and score": ("validate", "score", "standings"),
    "Study and show": ("replay", "review", "advise", "diagram", "quiz"),
    "Look up": ("explain", "rules", "schema"),
    "For a phone or a browser": ("app",),
    "For an editor": ("server",),
}
COMMANDS = [name for names in _HEADINGS.values() for name in names]
# Each command is a function of its own name, in a module of that name unless it is listed here.
_MODULES = {"app": "site"} | dict.fromkeys(_HEADINGS["Look up"], "reference")


def app_for(arguments: Sequence[str]) -> typer.Typer:
    """Returns the program. To start sooner, it has only the command that the arguments name."""
    app = typer.Typer(
        cls=_GroupedCommands,
        callback=_whistfmt,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in [each for each in arguments[:1] if each in COMMANDS] or COMMANDS:
        module = import_module(f"whistfmt.cli.commands.{_MODULES.get(name, name)}")
        app.command()(getattr(module, name))
    return app


class _GroupedCommands(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for heading, names in _HEADINGS.items():
            # The names are padded so that the help lines up from one section to the next.
            rows = [(f"{name:<9}", self.commands[name].get_short_help_str(90)) for name in names]
            with formatter.section(heading):
                formatter.write_dl(rows)


def _show_version(wanted: bool) -> None:
    if wanted:
        console.say(f"whistfmt {__version__}\n")
        raise typer.Exit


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
