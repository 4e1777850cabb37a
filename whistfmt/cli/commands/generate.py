"""`whistfmt generate`."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from typer import Option

from whistfmt.check import check
from whistfmt.cli import console, options
from whistfmt.cli.batch import Progress, progress_bar
from whistfmt.cli.output_kinds import RECORD_KINDS
from whistfmt.cli.outputs import Destination
from whistfmt.record.block import Block

_WORTH_A_BAR = 2000  # deals
_PLAYERS_HELP = "Who bids and plays. The computer player takes a few seconds a deal."


def generate(
    game: Annotated[str, options.game("whist or bid-whist.")] = "whist",
    rules: Annotated[str | None, options.rules('House rules, such as "english target=7".')] = None,
    deals: Annotated[int, options.number("Deals in each match.")] = 10,
    matches: Annotated[int, options.number("How many matches.")] = 1,
    players: Annotated[Literal["random", "computer"], options.choice(_PLAYERS_HELP)] = "random",
    seed: Annotated[int, Option(metavar="N", help="The same seed gives the same deals.")] = 0,
    to: options.To = None,
    output: options.Output = None,
    force: options.Force = False,
) -> None:
    """Write legal matches of random deals, as sample data."""
    from whistfmt.analysis.generate import random_matches
    from whistfmt.cli.solving import start_solver
    from whistfmt.notation.writer import notation_chunks
    from whistfmt.views.export.records import export

    chosen = options.defaults(game, rules)
    if chosen.game is None:
        console.fail("--game takes whist or bid-whist")
    format = options.record_format(to, output, default="whist")
    out = Destination(output, RECORD_KINDS[format], format, force)
    out.check()
    left_out: dict[str, None] = {}
    if players == "computer":
        start_solver()
    is_slow = players == "computer" or deals * matches > _WORTH_A_BAR
    with progress_bar("Dealing", output is not None and is_slow) as progress:
        blocks = random_matches(chosen.game, chosen.rules or (), deals, matches, seed, players)
        blocks = _with_progress(blocks, deals * matches, progress)
        if format == "whist":  # these deals need no reading back, so they go out one at a time
            out.write(notation_chunks(blocks))
        else:
            with console.failing_on(ValueError):
                out.write(export(check(blocks), format, left_out))
    console.note_left_out_of_pbn(left_out)


def _with_progress(blocks: Iterable[Block], total: int, progress: Progress) -> Iterator[Block]:
    for done, block in enumerate(blocks):
        progress(done / total)
        yield block
