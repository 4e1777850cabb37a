"""`whistfmt diagram`."""

import sys
from typing import Annotated, Literal

from typer import Option

from whistfmt.cli import console, options
from whistfmt.cli.inputs import Reading, chosen_deals, one_input, trick_not_reached
from whistfmt.cli.output_kinds import Kind
from whistfmt.cli.outputs import Destination
from whistfmt.formats import named_by

_TRICK_HELP = "Show the hands as this trick is led. Otherwise they are as dealt."


def diagram(
    file: options.File,
    deal: options.Deal = None,
    trick: Annotated[int | None, Option(min=1, metavar="N", help=_TRICK_HELP)] = None,
    seat: options.Seat = None,
    output: options.Output = None,
    format: Annotated[
        Literal["text", "svg"] | None,
        Option(case_sensitive=False, help=options.FORMAT_HELP),
    ] = None,
    force: options.Force = False,
    source: options.From = None,
    game: options.Game = None,
    rules: options.Rules = None,
) -> None:
    """Draw the hands round the table, as books do.

    It prints text, or with -o OUT.svg it draws a picture for a handout or a post.
    """
    from whistfmt.views.diagram import layout, svg, text
    from whistfmt.views.replay.narration import steps_of

    letter = options.seat_letter(seat)
    format_name = format or named_by(str(output), ("svg",)) or "text"
    out = Destination(output, Kind.DIAGRAM, format_name, force)
    reading = Reading(one_input(file, source, options.defaults(game, rules)))
    checked = list(reading.checked())
    report = reading.report()
    for chosen in chosen_deals(checked, deal or 1, reading):
        steps = steps_of(chosen, letter)
        step = layout.step_before(chosen, steps, trick) if layout.has_cards(steps) else None
        if step is None:
            console.show_faults(report, sys.stderr)
            if trick and layout.has_cards(steps):
                console.fail(trick_not_reached(chosen, trick))
            why = "has no cards" if chosen.block.void is None else "is void, so it has no hands"
            console.fail(f"deal {chosen.number} {why} to draw")
        drawn = layout.of_step(chosen, step)
        out.check([report])
        out.write([svg.as_svg(drawn) if format_name == "svg" else f"{text.as_text(drawn)}\n"])
    console.show_faults(report, sys.stderr)
    console.finish([report])
