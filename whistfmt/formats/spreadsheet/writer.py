"""Writes rows as CSV that a spreadsheet takes for text and numbers, and never for formulas."""

import re
from collections.abc import Iterable, Mapping, Sequence

from whistfmt.record.words import printable

FORMULA_START = r"\s*[-=+@]"
# Many spreadsheets split at semicolons too, and the csv module cannot be told to quote for that.
_NEEDS_QUOTES = re.compile('[,;"]')


def write_csv(
    headings: Sequence[str], rows: Iterable[Mapping[str, object]], for_excel: bool = False
) -> str:
    lines = [",".join(headings)]
    lines += [",".join(_cell_text(row[heading], for_excel) for heading in headings) for row in rows]
    if not for_excel:
        return "\n".join(lines) + "\n"
    # Without a byte-order mark, Excel takes a file to be in the system's old encoding.
    return "\ufeff" + "\r\n".join(lines) + "\r\n"


def _cell_text(value: object, for_excel: bool) -> str:
    if value is None:
        return ""
    if not isinstance(value, str):
        return str(int(value) if isinstance(value, bool) else value)
    text = printable(value)
    if re.match(FORMULA_START, text):
        text = f"'{text}"
    if for_excel:
        # Where Excel splits at semicolons alone, it heeds no quote that follows a comma.
        text = re.sub(f";(?={FORMULA_START})", ";'", text)
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text
