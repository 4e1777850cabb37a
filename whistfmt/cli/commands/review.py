"""`whistfmt review`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Option

from whistfmt.check import Checked
from whistfmt.cli import console, options
from whistfmt.cli.batch import is_long, progress_bar
from whistfmt.cli.inputs import Reading, chosen_deals, one_input
from whistfmt.cli.output_kinds import RECORD_KINDS, Kind
from whistfmt.cli.outputs import Destination
from whistfmt.formats import WRITABLE, named_by
from whistfmt.views.terminal.style import Style

if TYPE_CHECKING:
    from whistfmt.views.review.report import Reviewed

_CONTRACTS_HELP = "In Bid Whist, also find the most books that each contract could take."
_ANNOTATE_HELP = "Write the record, with a ? and a comment at each card that cost a book."


def review(
    file: options.File,
    deal: options.Deal = None,
    contracts: Annotated[bool, Option("--contracts", help=_CONTRACTS_HELP)] = False,
    annotate: Annotated[bool, Option("--annotate", help=_ANNOTATE_HELP)] = False,
    format: Annotated[
        Literal["text", "json"] | None, Option(case_sensitive=False, help="How to report.")
    ] = None,
    output: options.Output = None,
    force: options.Force = False,
    source: options.From = None,
    game: options.Game = None,
    rules: options.Rules = None,
) -> None:
    """Name the cards that cost a book, and the one that lost the bid.

    A book is a trick. The play is compared with the best that is possible when all four
    hands are in view.
    """
    from whistfmt.cli.solving import review_deals

    if annotate:
        record_format = _record_format(output)
        out = Destination(output, RECORD_KINDS[record_format], record_format, force)
        if format and not out.path:
            console.fail("--format is for the report, so name a file for the marked record with -o")
        as_json = format == "json"
    else:
        report_format = format or named_by(str(output), ("json",)) or "text"
        out = Destination(output, Kind.REVIEW, report_format, force)
        as_json = report_format == "json"
    given = one_input(file, source, options.defaults(game, rules))
    with progress_bar("Reading", is_long([given])) as bar:
        reading = Reading(given, bar)
        checked = list(reading.checked())
    deals, report = chosen_deals(checked, deal, reading), reading.report()
    out.check([report], reading if annotate else None)
    if deals:
        reviewed = list(zip(deals, review_deals(deals, as_json, contracts), strict=True))
        if not annotate:
            _report(reviewed, as_json, contracts, out)
        else:
            _write_annotated(checked, reviewed, record_format, out)
            if out.path:
                _report(reviewed, as_json, contracts, Destination(None, Kind.REVIEW, "text", force))
    console.show_faults(report, sys.stderr)
    console.finish([report])


def _record_format(output: Path | None) -> str:
    format = named_by(str(output), WRITABLE) or "whist"
    if format == "pbn":
        console.fail(
            "marks and comments are not written to PBN; name a .whist, .json or .yaml file"
        )
    return format


def _write_annotated(
    checked: list[Checked], reviewed: "Reviewed", format: str, out: Destination
) -> None:
    from whistfmt.views.export.records import export
    from whistfmt.views.review.annotations import annotate

    for deal, found in reviewed:
        annotate(deal, found)
    try:
        chunks = list(export(checked, format))
    except ValueError as error:
        console.fail(str(error))
    out.write(chunks)


def _report(reviewed: "Reviewed", as_json: bool, contracts: bool, out: Destination) -> None:
    from whistfmt.views.review.report import draw_reviews, review_as_data

    if as_json:
        out.write(console.json_text({"deals": [review_as_data(found) for _, found in reviewed]}))
    elif out.path:
        out.write([draw_reviews(reviewed, contracts, Style())])
    else:
        console.say(draw_reviews(reviewed, contracts, console.style_of(sys.stdout)))
