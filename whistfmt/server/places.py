"""Turns offsets into an editor's lines and columns, and back."""

import re
from collections.abc import Sequence
from itertools import islice

from lsprotocol import types
from pygls.workspace import PositionCodec

from whistfmt.notation.edits import Replacement
from whistfmt.views.editor.document import Document

_LINE = re.compile(r"([^\r\n]*+)(?:\r\n?|\n|\Z)")


class OpenFile:
    def __init__(self, text: str, codec: PositionCodec) -> None:
        self.text, self.codec = text, codec
        self.document = Document(text)

    def position(self, offset: int) -> types.Position:
        line, before = self.document.line_before(offset)
        return types.Position(line, self.codec.client_num_units(before))

    def range(self, start: int, end: int) -> types.Range:
        return types.Range(self.position(start), self.position(end))

    def edit(self, change: Replacement) -> types.TextEdit:
        text = change.text.replace("\n", self.document.source.saved.line_end)
        return types.TextEdit(self.range(change.start, change.end), text)

    def offset(self, position: types.Position) -> int:
        start, line = self.document.line(position.line)
        return max(start + self._characters(line, position.character), 0)

    def _characters(self, line: str, units: int) -> int:
        """Returns how many of the line's characters fit in so many of the editor's units."""
        for count, letter in enumerate(line):
            units -= self.codec.client_num_units(letter)
            if units < 0:
                return count
        return len(line)

    def after(self, changes: Sequence[types.TextDocumentContentChangeEvent]) -> "OpenFile":
        text = self.text
        for change in changes:
            if isinstance(change, types.TextDocumentContentChangePartial):
                start = self._raw_offset(text, change.range.start)
                end = self._raw_offset(text, change.range.end)
                text = text[:start] + change.text + text[end:]
            else:
                text = change.text
        return OpenFile(text, self.codec)

    def _raw_offset(self, text: str, position: types.Position) -> int:
        """Returns an offset in the editor's own text, whose line ends the document has changed."""
        line = next(islice(_LINE.finditer(text), position.line, None), None)
        return line.start() + self._characters(line[1], position.character) if line else len(text)
