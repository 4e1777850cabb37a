"""What the user brings: a file, pasted text, or a link that carries a record."""

import io
import re
import zlib
from base64 import b64decode, b64encode, urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from whistfmt import formats
from whistfmt.app.scoring.actions import file_name
from whistfmt.entry.edits.draft import RefusedError
from whistfmt.formats.files import Saved
from whistfmt.formats.source import Source

_MOST_BYTES = 5 * 1024 * 1024  # a phone has far less memory than the command may use
_TOO_LARGE = f"over {_MOST_BYTES >> 20} MB, which is too much for the app; use the whistfmt command"
_LINK = re.compile(r"\S*#record=(\S*)")
# What pasted text is taken for: the first of these that it has, or else a spreadsheet's cells.
_SIGNS = {
    "json": r'\A\s*\{\s*"',
    "yaml": r"(?m)^(version|deals):",
    "ptn": r'\[GameCode "',
    "pbn": formats.SIGN_OF_PBN.pattern,
    "whist": r'(?m)^[ \t]*(\[ *\w+ *["“]|% ?whist)',
}


@dataclass(frozen=True)
class Upload:
    name: str
    format: str
    text: str  # or for a workbook its bytes, in base64
    encoding: str = "utf_8"  # that the file was read in


def open_file(name: str, contents: str) -> Upload:
    """Takes a file's bytes in base64. Raises RefusedError if it is no text and no workbook."""
    return _upload(name, b64decode(contents))


def _upload(name: str, data: bytes) -> Upload:
    format = formats.named_by(name, formats.READABLE) or "whist"
    if len(data) > _MOST_BYTES:
        raise RefusedError(f"cannot open {name}: it is {_TOO_LARGE}")
    source = _read(name, data, format)
    if format == "xlsx":
        return Upload(name, format, b64encode(data).decode())
    return Upload(name, source.format, source.as_typed, source.saved.encoding)


def _read(name: str, data: bytes, format: str) -> Source:
    file = io.BytesIO(data)
    file.name = name
    try:
        return Source.from_file(file, format)
    except OSError as error:
        raise RefusedError(f"cannot open {name}: {error.strerror}") from None


def open_pasted(text: str) -> list[Upload]:
    """Returns the record or the cells in the text, or if it has links the record of each."""
    if len(text) > _MOST_BYTES:
        raise RefusedError(f"the pasted text is {_TOO_LARGE}")
    if not text.strip():
        raise RefusedError("nothing has been pasted")
    format = next((name for name, sign in _SIGNS.items() if re.search(sign, text)), None)
    links = [found[1] for word in text.split() if (found := _LINK.fullmatch(word))]
    if links and not format:
        return list(map(open_link, links))
    source = Source.from_text(text, format or ("tsv" if "\t" in text else "csv"))
    return [Upload(f"pasted.{source.format}", source.format, source.as_typed)]


def link_for(text: str) -> str:
    """Returns the fragment of an address that carries this text of the notation."""
    packed = zlib.compress(text.encode(errors="replace"), level=9)
    return "#record=" + urlsafe_b64encode(packed).decode().rstrip("=")


def open_link(packed: str) -> Upload:
    """Takes what follows `#record=`. Raises RefusedError if it is not whole."""
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(urlsafe_b64decode(packed + "=="), _MOST_BYTES + 1)
    except (ValueError, zlib.error):
        data = b""
    if len(data) > _MOST_BYTES:
        raise RefusedError(f"the record in this link is {_TOO_LARGE}")
    if not (data and unpacker.eof):
        raise RefusedError("this link is cut short or damaged; ask for it again, or for the file")
    upload = _upload("shared.whist", data)
    with suppress(RefusedError):  # its faults are shown when it is checked
        upload = replace(upload, name=file_name(upload.text))
    return upload


@lru_cache(maxsize=8)  # a workbook is slow to read, and is asked for after each change of options
def source_of(upload: Upload) -> Source:
    if upload.format == "xlsx":
        return _read(upload.name, b64decode(upload.text), upload.format)
    if len(upload.text) > _MOST_BYTES:
        raise RefusedError(f"this text is {_TOO_LARGE}")
    return Source.from_text(upload.text, upload.format, Saved(upload.encoding))
