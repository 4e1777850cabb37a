"""`whistfmt replay`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Option

from whistfmt.check import Checked
from whistfmt.cli import console, options
from whistfmt.cli.batch import is_long, progress_bar
from whistfmt.cli.inputs import Reading, chosen_deals, one_input, trick_not_reached
from whistfmt.cli.output_kinds import Kind
from whistfmt.cli.outputs import Destination

if TYPE_CHECKING:
    from whistfmt.analysis.review.findings import Reviews

Format = Literal["text", "json"]


def replay(
    file: options.File,
    deal: options.Deal = None,
    trick: Annotated[int | None, Option(min=1, metavar="N", help="Start at this trick.")] = None,
    seat: options.Seat = None,
    html: Annotated[
        Path | None, Option(metavar="OUT", help="Write a web page to this file, to share or print.")
    ] = None,
    format: Annotated[
        Format | None,
        Option(case_sensitive=False, help="Print a transcript, or each step as JSON."),
    ] = None,
    review: Annotated[
        bool,
        Option("--review", help="Show what each card is worth at best play, and the mistakes."),
    ] = False,
    force: options.Force = False,
    source: options.From = None,
    game: options.Game = None,
    rules: options.Rules = None,
) -> None:
    """Step through a deal card by card, or write it as a web page.

    The arrow keys move by card and by trick, and q quits. If the output goes to a file or
    a pipe, it prints a transcript.
    """
    if html and format:
        console.fail("give either --html or --format")
    letter = options.seat_letter(seat)
    page = Destination(html, Kind.PAGE, "html", force)
    given = one_input(file, source, options.defaults(game, rules))
    with progress_bar("Reading", is_long([given])) as bar:
        reading = Reading(given, bar)
        blocks = list(reading.checked())
    report = reading.report()
    page.check([report])
    deals = [each for each in blocks if each.number]
    asked_for = chosen_deals(deals, deal, reading)
    if deals:
        stepping = not (html or format) and sys.stdout.isatty()
        # The terminal can go on to other deals, unless it would have to solve them all first.
        wants_one = (deal and review) if stepping else (deal or (trick and not html))
        chosen = asked_for[:1] if wants_one else deals
        first = (deal or 1) - 1 if stepping and not wants_one else 0
        start = _start(chosen[first], letter, trick)
        reviews = _reviews(chosen) if review else {}
        if stepping:
            from whistfmt.views.terminal.stepper import Stepper, run

            run(Stepper(chosen, letter, first, start, reviews))
        elif html:
            from whistfmt.views.page.contents import page_contents
            from whistfmt.views.page.document import write_page

            name = Path(given.name).stem
            contents = page_contents(blocks, chosen, name, letter, reviews)
            page.write([write_page(*contents, name, letter, start)])
        else:
            _print(chosen, letter, start, format, reviews)
    console.show_faults(report, sys.stderr)
    console.finish([report])


def _reviews(deals: list[Checked]) -> "Reviews":
    from whistfmt.cli.solving import review_deals

    return {found.problem.number: found for found in review_deals(deals, all_values=True)}


def _start(deal: Checked, seat: str | None, trick: int | None) -> int:
    """The step from which this trick is led."""
    from whistfmt.views.replay.narration import steps_of

    if trick is None:
        return 0
    tricks = [step.trick for step in steps_of(deal, seat)]
    if trick not in tricks:
        console.fail(trick_not_reached(deal, trick))
    return tricks.index(trick) - 1


def _print(
    deals: list[Checked], seat: str | None, start: int, format: Format | None, reviews: "Reviews"
) -> None:
    from whistfmt.views.replay.narration import steps_of
    from whistfmt.views.replay.transcript import steps_as_json, transcript

    if format == "json":
        console.emit(steps_as_json(deals, seat, start, reviews))
        return
    for deal in deals:
        steps = steps_of(deal, seat, reviews.get(deal.number))
        console.say("\n" * (deal is not deals[0]) + transcript(deal, steps, start))
