"""`whistfmt generate`."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from typer import Option

from whistfmt.check import check
from whistfmt.cli import console, options
from whistfmt.cli.batch import progress_bar
from whistfmt.cli.inputs import Progress
from whistfmt.cli.output_kinds import RECORD_KINDS
from whistfmt.cli.outputs import Destination
from whistfmt.record.block import Block

_WORTH_A_BAR = 2000


def generate(
    game: Annotated[str, options.game_option("whist or bid-whist.")] = "whist",
    rules: Annotated[
        str | None,
        Option("--rules", metavar="RULES", help='House rules, such as "english target=7".'),
    ] = None,
    deals: Annotated[int, Option(min=1, metavar="N", help="Deals in each match.")] = 10,
    matches: Annotated[int, Option(min=1, metavar="N", help="How many matches.")] = 1,
    seed: Annotated[int, Option(metavar="N", help="The same seed gives the same deals.")] = 0,
    to: options.To = None,
    output: options.Output = None,
    force: options.Force = False,
) -> None:
    """Write legal random matches, as sample data."""
    from whistfmt.analysis.generate import random_matches
    from whistfmt.notation.writer import notation_chunks
    from whistfmt.views.export.records import export

    chosen = options.defaults(game, rules)
    if chosen.game is None:
        console.fail("--game takes whist or bid-whist")
    format = options.output_format(to, output, default="whist")
    out = Destination(output, RECORD_KINDS[format], format, force)
    out.check()
    with progress_bar("Dealing", output is not None and deals * matches > _WORTH_A_BAR) as bar:
        blocks = random_matches(chosen.game, chosen.rules or (), deals, matches, seed)
        made = _counted(blocks, deals * matches, bar)
        left_out: dict[str, None] = {}
        try:
            # Made deals need no reading back, so they can go out one at a time.
            chunks = (
                notation_chunks(made)
                if format == "whist"
                else export(check(made), format, left_out)
            )
        except ValueError as error:
            console.fail(str(error))
        out.write(chunks)
    console.tell_left_out(left_out)


def _counted(blocks: Iterable[Block], total: int, bar: Progress | None) -> Iterator[Block]:
    for done, block in enumerate(blocks):
        if bar and done % 200 == 0:
            bar(done / total)
        yield block
