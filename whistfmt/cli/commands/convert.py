"""`whistfmt convert`."""

from collections.abc import Iterable

from whistfmt.check import Checked, check
from whistfmt.cli import console, options
from whistfmt.cli.inputs import one_input
from whistfmt.cli.inputs.reading import OpenInput, bar_for, chosen_deals
from whistfmt.cli.output_kinds import RECORD_KINDS
from whistfmt.cli.outputs import Destination


def convert(
    file: options.File,
    to: options.To = None,
    deal: options.Deal = None,
    output: options.Output = None,
    force: options.Force = False,
    source: options.From = None,
    game: options.Game = None,
    rules: options.Rules = None,
    column: options.Columns = None,
    rows: options.Rows = None,
    sheet: options.Sheets = None,
) -> None:
    """Convert a record to whist, JSON, YAML or PBN.

    Between whist, JSON and YAML nothing is lost. PBN, the notation of bridge, can
    hold only Whist, and whatever it leaves out is listed. With --deal, it takes one deal
    out, with its header and the score before it.
    """
    from whistfmt.views.export.one_deal import on_its_own
    from whistfmt.views.export.records import export

    format = options.record_format(to, output, default="whist" if deal and not output else None)
    out = Destination(output, RECORD_KINDS[format], format, force)
    defaults = options.defaults(game, rules, options.sheets(column, rows, sheet))
    given = one_input(file, source, defaults)
    refusal = None
    left_out: dict[str, None] = {}
    with bar_for(given, "Converting") as progress:
        reading = OpenInput(given, progress)
        blocks: Iterable[Checked] = reading.checked()
        if deal is not None:
            whole = list(blocks)
            chosen = chosen_deals(whole, deal, reading.report())
            blocks = check(on_its_own(chosen[0], whole)) if chosen else whole
        try:
            # The text is held back until the whole record is read, so a refusal writes nothing.
            chunks = list(export(blocks, format, left_out))
        except ValueError as error:
            refusal = f"{given.name}: {error}"
    report = reading.report()
    out.check([report], reading if deal is None else None)
    console.show_faults([report])
    if refusal:
        console.fail(refusal)
    if report.deals or not (report.error or report.drops_text):
        out.write(chunks)
        console.note_left_out_of_pbn(left_out)
    console.exit_for([report])
