"""`whistfmt review`."""

from functools import partial
from typing import Annotated, Literal

from typer import Option

from whistfmt.cli import console, options
from whistfmt.cli.inputs import one_input
from whistfmt.cli.inputs.reading import chosen_deals, read_whole
from whistfmt.cli.output_kinds import RECORD_KINDS, Kind
from whistfmt.cli.outputs import Destination

_CONTRACTS_HELP = "In Bid Whist, also find the most books that each contract could take."
_NOT_IN_PBN = "marks and comments are not written to PBN; name a .whist, .json or .yaml file"
_ANNOTATE_HELP = "Write a copy of the record, with a ? and a comment at each mistake."


def review(
    file: options.File,
    deal: options.Deal = None,
    contracts: Annotated[bool, Option("--contracts", help=_CONTRACTS_HELP)] = False,
    fair: options.Fair = False,
    annotate: Annotated[bool, Option("--annotate", help=_ANNOTATE_HELP)] = False,
    format: Annotated[Literal["text", "json"] | None, options.choice("How to report.")] = None,
    output: options.Output = None,
    force: options.Force = False,
    source: options.From = None,
    game: options.Game = None,
    rules: options.Rules = None,
    column: options.Columns = None,
    rows: options.Rows = None,
    sheet: options.Sheets = None,
) -> None:
    """Name the moves that cost a book, the bid or the game.

    A book is a trick. The play is compared with the best that is possible when all four
    hands are in view. With --fair, each move is also judged from its player's own seat.
    """
    from whistfmt.cli.solving import review_deals
    from whistfmt.views.review import annotations
    from whistfmt.views.review.data import review_as_data
    from whistfmt.views.review.report import draw_reviews

    # With --annotate the marked record goes to OUT, and the report to standard output.
    out = report_out = Destination(None if annotate else output, Kind.REVIEW, format, force)
    if annotate:
        record_format = options.record_format(None, output, default="whist")
        if record_format == "pbn":
            console.fail(_NOT_IN_PBN)
        out = Destination(output, RECORD_KINDS[record_format], record_format, force)
        if format and not out.path:
            console.fail("--format is for the report, so name a file for the marked record with -o")
    defaults = options.defaults(game, rules, options.sheets(column, rows, sheet))
    reading, blocks = read_whole(one_input(file, source, defaults))
    report = reading.report()
    deals = chosen_deals(blocks, deal, report)
    out.check([report], reading if annotate else None)
    if not deals:
        console.finish([report])
    as_json = report_out.format == "json"
    reviews = review_deals(deals, all_values=as_json, with_contracts=contracts, is_fair=fair)
    reviewed = list(zip(deals, reviews, strict=True))
    if annotate:
        from whistfmt.views.export.records import export

        for each, found in reviewed:
            annotations.annotate(each, found)
        with console.failing_on(ValueError):
            out.write(list(export(blocks, out.format)))
    if as_json:
        report_out.write(console.json_text({"deals": list(map(review_as_data, deals, reviews))}))
    elif out.path or not annotate:
        report_out.write_text(partial(draw_reviews, reviewed, contracts))
    console.finish([report])
