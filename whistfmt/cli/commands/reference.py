"""The commands that look things up."""

import sys
from typing import Annotated

from typer import Argument

from whistfmt.cli import console, options
from whistfmt.game.rules import GAMES
from whistfmt.record.words import choose_from, quoted

_CODE_HELP = "The code in square brackets, such as renege."


def _codes() -> list[str]:
    from whistfmt.views.diagnostics.explain import CODES

    return list(CODES)


def explain(
    code: Annotated[
        str | None, Argument(metavar="[CODE]", help=_CODE_HELP, autocompletion=_codes)
    ] = None,
) -> None:
    """Say what an error or a warning means, or list their codes."""
    from whistfmt.views.diagnostics import explain

    if code is None:
        console.say(explain.list_codes())
    elif code.lower() in explain.CODES:
        console.say(explain.explain(code.lower(), console.style_of(sys.stdout)))
    else:
        choices = choose_from(code, list(explain.CODES), "The codes are")
        console.fail(f"there is no code {quoted(code)}; {choices}")


def rules(
    game: Annotated[
        str | None,
        Argument(metavar="[GAME]", help="whist or bid-whist.", autocompletion=options.games),
    ] = None,
    settings: Annotated[
        list[str] | None,
        Argument(metavar="[RULES]...", help="House rules, such as english target=7."),
    ] = None,
) -> None:
    """List the house rules that can be set, and their values."""
    from whistfmt.views.terminal.house_rules import draw_options

    chosen = options.defaults(game, " ".join(settings or ()))
    style = console.style_of(sys.stdout)
    games = [chosen.game] if chosen.game else GAMES
    console.say("\n".join(draw_options(each, chosen.rules or (), style) for each in games))


def schema() -> None:
    """Print the JSON Schema of the JSON and YAML formats."""
    from whistfmt.formats.data.schema import json_schema

    console.emit(console.json_text(json_schema()))
