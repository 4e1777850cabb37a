"""Turns a file's bytes into text, and back."""

import errno
from typing import IO, NamedTuple

from whistfmt.formats import OTHER_WORKBOOKS
from whistfmt.record.limits import MAX_BYTES

WINDOWS_1252 = "cp1252"
_ENCODINGS = ["utf_8", "utf_16", WINDOWS_1252]
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Saved(NamedTuple):
    """How a file's text is stored, so that it can be written back the same way."""

    encoding: str = "utf_8"
    has_mark: bool = False  # it begins with a byte-order mark
    line_end: str = "\n"

    def encode(self, text: str) -> bytes:
        mark = "\ufeff" if self.has_mark else ""
        return (mark + text.replace("\n", self.line_end)).encode(self.encoding)


def read_text(file: IO[bytes] | IO[str]) -> tuple[str, Saved] | None:
    """Returns the text, or None if it is over the limit. Raises OSError if it is not text."""
    from charset_normalizer import from_bytes

    data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        return None
    if isinstance(data, str):
        return data, Saved()
    name = str(getattr(file, "name", "")).lower()
    if data.startswith(_WORKBOOK_STARTS) or name.endswith(OTHER_WORKBOOKS):
        problem = "A workbook or other packed file, but no .xlsx file: save it as .xlsx"
        raise OSError(errno.EILSEQ, problem)
    # With no sample to judge, it takes the first encoding that fits. Left to judge which reading
    # is most like prose, it takes "3NT↑" in UTF-8 for Windows-1252.
    text = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        threshold=1.0,
        steps=1,
        chunk_size=0,
        preemptive_behaviour=False,
    ).best()
    if text is None:
        raise OSError(errno.EILSEQ, "Not text in UTF-8, UTF-16 or Windows-1252")
    encoding = text.encoding
    if encoding == "utf_16":
        encoding += "_be" if data[0] == 0xFE else "_le"
    return str(text), Saved(encoding, text.bom)
