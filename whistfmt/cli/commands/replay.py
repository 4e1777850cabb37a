"""`whistfmt replay`."""

import sys
from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from whistfmt.check import Checked
from whistfmt.cli import console, options
from whistfmt.cli.inputs import one_input
from whistfmt.cli.inputs.reading import chosen_deals, read_whole, trick_not_reached
from whistfmt.cli.output_kinds import Kind
from whistfmt.cli.outputs import Destination


def replay(
    file: options.File,
    deal: options.Deal = None,
    trick: Annotated[int | None, options.number("Start at this trick.")] = None,
    seat: options.Seat = None,
    html: Annotated[
        Path | None, Option(metavar="OUT", help="Write a web page to this file, to share or print.")
    ] = None,
    format: Annotated[
        Literal["text", "json"] | None, options.choice("Print a transcript, or each step as JSON.")
    ] = None,
    review: Annotated[
        bool,
        Option("--review", help="Show what each card is worth at best play, and the mistakes."),
    ] = False,
    fair: options.Fair = False,
    force: options.Force = False,
    source: options.From = None,
    game: options.Game = None,
    rules: options.Rules = None,
    column: options.Columns = None,
    rows: options.Rows = None,
    sheet: options.Sheets = None,
) -> None:
    """Step through a deal card by card, or write it as a web page.

    The arrow keys move by card and by trick, and q quits. If the output goes to a file or
    a pipe, it prints a transcript.
    """
    from whistfmt.analysis.review.findings import Reviews
    from whistfmt.cli.solving import review_deals
    from whistfmt.views.replay.narration import steps_of
    from whistfmt.views.replay.transcript import steps_as_json, transcript

    if html and format:
        console.fail("give either --html or --format")
    letter, review = options.seat_letter(seat), review or fair
    page = Destination(html, Kind.PAGE, "html", force)
    defaults = options.defaults(game, rules, options.sheets(column, rows, sheet))
    reading, blocks = read_whole(one_input(file, source, defaults))
    report = reading.report()
    page.check([report])
    deals = chosen_deals(blocks, deal, report)
    if not deals:
        console.finish([report])
    start = _step_before(deals[0], letter, trick) if trick else 0
    first = deals[0]
    is_interactive = not (html or format) and sys.stdout.isatty()
    if is_interactive and not review:
        # The keys can go on to the other deals, as long as they need not all be solved first.
        deals = chosen_deals(blocks, None, report)
    elif trick and not (is_interactive or html):
        deals = deals[:1]
    solved = review_deals(deals, all_values=True, is_fair=fair) if review else []
    reviews: Reviews = {found.problem.number: found for found in solved}
    if is_interactive:
        from whistfmt.cli.stepping import step_through
        from whistfmt.views.terminal.stepper import Stepper

        index = [each.number for each in deals].index(first.number)
        step_through(Stepper(deals, letter, index, start, reviews))
    elif html:
        from whistfmt.views.page.whole import page_of

        page.write([page_of(blocks, report, first if deal else None, reviews, letter, start)])
    elif format == "json":
        console.emit(steps_as_json(deals, letter, start, reviews))
    else:
        for each in deals:
            text = transcript(each, steps_of(each, letter, reviews.get(each.number)), start)
            console.say(text if each is deals[0] else f"\n{text}")
    console.finish([report], hides_cards=bool(letter) and not html)


def _step_before(deal: Checked, seat: str | None, trick: int) -> int:
    """Returns the index of the step from which this trick is led, or ends the command."""
    from whistfmt.views.replay.narration import steps_of
    from whistfmt.views.replay.step import step_at

    steps = steps_of(deal, seat)
    start = step_at(steps, trick)
    if start is None:
        console.fail(trick_not_reached(deal, trick))
    return start
