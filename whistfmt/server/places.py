"""Turns offsets into an editor's lines and columns, and back."""

from collections.abc import Sequence

from lsprotocol import types
from pygls.workspace import PositionCodec

from whistfmt.formats.source import first_line_end, with_lf_line_ends
from whistfmt.notation.edits import Replacement
from whistfmt.views.editor.document import Document


class OpenFile:
    """One version of a file. Its text has LF line ends, which moves no line or column."""

    def __init__(self, text: str, codec: PositionCodec, earlier: "OpenFile | None" = None) -> None:
        self.text, self.codec = with_lf_line_ends(text), codec
        self.line_end: str | None = first_line_end(text)
        self.document: Document = Document(self.text, earlier=earlier.document if earlier else None)

    def position(self, offset: int) -> types.Position:
        line, before = self.document.line_before(offset)
        return types.Position(line, self.codec.client_num_units(before))

    def range(self, start: int, end: int) -> types.Range:
        return types.Range(self.position(start), self.position(end))

    def edit(self, change: Replacement) -> types.TextEdit:
        text = change.text.replace("\n", self.line_end or "\n")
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
        file = self
        for change in changes:
            if isinstance(change, types.TextDocumentContentChangePartial):
                file = file._with_text_at(change.range, change.text)
            else:
                file = OpenFile(change.text, self.codec, file)
        return file

    def _with_text_at(self, at: types.Range, new: str) -> "OpenFile":
        start, end = self._offset_in_text(at.start), self._offset_in_text(at.end)
        text = self.text[:start] + with_lf_line_ends(new) + self.text[end:]
        edited = OpenFile(text, self.codec, self)
        edited.line_end = self.line_end or first_line_end(new)
        return edited

    def _offset_in_text(self, position: types.Position) -> int:
        """Returns an offset that counts any byte-order mark, as the document's do not."""
        start, line = self.document.line(position.line)
        mark = 1 if self.text.startswith("\ufeff") else 0
        return mark + start + self._characters(line, position.character)
