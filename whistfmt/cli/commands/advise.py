"""`whistfmt advise`."""

from functools import partial
from typing import Annotated, Literal

from typer import Option

from whistfmt.cli import console, options
from whistfmt.cli.inputs import one_input
from whistfmt.cli.inputs.reading import chosen_deals, read_whole
from whistfmt.cli.output_kinds import Kind
from whistfmt.cli.outputs import Destination

_SAMPLES_HELP = "How often to deal the unseen cards. By default, until the best move is clear."


def advise(
    file: options.File,
    deal: options.Deal = None,
    samples: Annotated[int | None, options.number(_SAMPLES_HELP)] = None,
    seed: Annotated[int, Option(metavar="N", help="The same seed gives the same advice.")] = 0,
    format: Annotated[Literal["text", "json"] | None, options.choice("How to report.")] = None,
    output: options.Output = None,
    force: options.Force = False,
    source: options.From = None,
    game: options.Game = None,
    rules: options.Rules = None,
) -> None:
    """Rank the next player's moves, in a deal that is not finished.

    It uses only that player's own cards and what has happened at the table.
    With no --deal, it takes the file's last deal.
    """
    from whistfmt.analysis.player.from_record import seen_at_the_end
    from whistfmt.cli.solving import advise_on
    from whistfmt.views.review.advice import advice_as_data, draw_advice

    out = Destination(output, Kind.ADVICE, format, force)
    reading, blocks = read_whole(one_input(file, source, options.defaults(game, rules)))
    report = reading.report()
    out.check([report])
    for chosen in chosen_deals(blocks, deal, report)[-1:]:
        try:
            seen = seen_at_the_end(chosen)
            moves = advise_on(seen, samples, seed)
        except ValueError as error:
            console.fail(f"there is no advice on deal {chosen.number}: {error}", [report])
        if out.format == "json":
            out.write(console.json_text(advice_as_data(chosen, seen, moves)))
        else:
            out.write_text(partial(draw_advice, chosen, seen, moves))
    console.finish([report])
