"""The server's copy of a file follows the editor's."""

import pytest

pytest.importorskip("pygls", reason="the editor extra is not installed")

from lsprotocol import types
from pygls.workspace import PositionCodec

from whistfmt.notation.edits import Replacement
from whistfmt.server.places import OpenFile

RECORD = '[Game "Whist"]\n\n[Result "NS 7"]\n'


def with_lines_replaced(text, first, end, new):
    lines = types.Range(types.Position(first, 0), types.Position(end, 0))
    change = types.TextDocumentContentChangePartial(lines, new)
    return OpenFile(text, PositionCodec()).after([change])


@pytest.mark.parametrize(("old", "new"), [("\r\n", "\n"), ("\n", "\r\n")])
def test_a_fix_has_the_line_ends_that_the_file_has_now(old, new):
    file = with_lines_replaced(RECORD.replace("\n", old), 0, 3, RECORD.replace("\n", new))
    assert file.edit(Replacement(0, 0, "; a\n")).new_text == f"; a{new}"


def test_a_file_that_was_too_large_is_checked_once_it_is_cut_down(monkeypatch):
    monkeypatch.setattr("whistfmt.formats.source.MAX_BYTES", 100)
    file = with_lines_replaced(RECORD + "; x\n" * 30, 3, 33, "")
    assert (file.text, file.document.diagnostics) == (RECORD, [])
