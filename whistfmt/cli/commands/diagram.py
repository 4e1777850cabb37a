"""`whistfmt diagram`."""

from typing import Annotated, Literal

from typer import Option

from whistfmt.cli import console, options
from whistfmt.cli.inputs import one_input
from whistfmt.cli.inputs.reading import chosen_deals, read_whole, trick_not_reached
from whistfmt.cli.output_kinds import Kind
from whistfmt.cli.outputs import Destination

_TRICK_HELP = "Show the hands as this trick is led. Otherwise they are as dealt."
_PLAYED_HELP = "Stop in the middle of that trick, with N cards on the table."


def diagram(
    file: options.File,
    deal: options.Deal = None,
    trick: Annotated[int | None, options.number(_TRICK_HELP)] = None,
    played: Annotated[int | None, Option(min=1, max=3, metavar="N", help=_PLAYED_HELP)] = None,
    seat: options.Seat = None,
    output: options.Output = None,
    format: Annotated[Literal["text", "svg"] | None, options.choice(options.FORMAT_HELP)] = None,
    force: options.Force = False,
    source: options.From = None,
    game: options.Game = None,
    rules: options.Rules = None,
    column: options.Columns = None,
    rows: options.Rows = None,
    sheet: options.Sheets = None,
) -> None:
    """Draw the hands round the table, as books do.

    It prints text, or with -o OUT.svg it draws a picture for a handout or a post.
    """
    from whistfmt.views.diagram import layout, svg, text
    from whistfmt.views.replay.narration import steps_of

    letter = options.seat_letter(seat)
    out = Destination(output, Kind.DIAGRAM, format, force)
    defaults = options.defaults(game, rules, options.sheets(column, rows, sheet))
    reading, blocks = read_whole(one_input(file, source, defaults))
    report = reading.report()
    for chosen in chosen_deals(blocks, deal or "1", report):
        steps = steps_of(chosen, letter)
        step = (
            layout.step_to_draw(chosen, steps, trick, played or 0)
            if layout.has_cards(steps)
            else None
        )
        if step is None:
            if (trick or played) and layout.has_cards(steps):
                console.fail(trick_not_reached(chosen, trick or 1, played or 0), [report])
            why = "has no cards" if chosen.block.void is None else "is void, so it has no hands"
            console.fail(f"deal {chosen.number} {why} to draw", [report])
        drawn = layout.of_step(chosen, step)
        out.check([report])
        out.write([svg.as_svg(drawn) if out.format == "svg" else f"{text.as_text(drawn)}\n"])
    console.finish([report], hides_cards=bool(letter) and not output)
