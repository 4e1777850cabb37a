"""What was made of a spreadsheet, in words."""

from whistfmt.formats.spreadsheet.report import SheetRead
from whistfmt.record.words import counted, some_of

_EACH_ROW = {"deals": "a deal", "games": "a whole game", "competitors": "a competitor's scores"}


def what_was_read(sheet: SheetRead) -> str | None:
    """Returns a line on the sheet, or None where an error about it says all."""
    tab = "" if sheet.tab is None else f'tab "{sheet.tab}": '
    if sheet.rows is None:
        reason = " ".join(sheet.remarks) if sheet.holds_results else "It has no results."
        return f"{tab}passed over. {reason}" if tab and not sheet.is_refused else None
    read = f"{tab}read {counted(sheet.count, 'row')}, each as {_EACH_ROW[sheet.rows]}."
    unused = [f"Not used: {some_of(sheet.unused)}."] if sheet.unused else []
    return " ".join([read, *sheet.remarks, *unused])
