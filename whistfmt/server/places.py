"""Turns offsets into an editor's lines and columns, and back."""

from collections.abc import Sequence

from lsprotocol import types
from pygls.workspace import PositionCodec

from whistfmt.formats.source import first_line_end, with_lf_line_ends
from whistfmt.notation.edits import Replacement
from whistfmt.views.editor.document import Document
from whistfmt.views.editor.lines import Lines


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
        text, line_end = self.text, self.line_end
        for change in changes:
            start, end = 0, len(text)
            if isinstance(change, types.TextDocumentContentChangePartial):
                start, end = self._span_in(text, change.range)
            if text.find("\n", 0, start) < 0:  # the change may bring the file's first line end
                line_end = first_line_end(change.text) or line_end
            text = text[:start] + with_lf_line_ends(change.text) + text[end:]
        edited = OpenFile(text, self.codec, self)
        edited.line_end = line_end
        return edited

    def _span_in(self, text: str, at: types.Range) -> tuple[int, int]:
        """Returns offsets in the editor's own text, of which a document may hold less."""
        lines = self.document.lines if self.document.lines.text == text else Lines(text)

        def offset(position: types.Position) -> int:
            start, line = lines.line(position.line)
            return start + self._characters(line, position.character)

        return offset(at.start), offset(at.end)
