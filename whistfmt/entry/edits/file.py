"""The file that a record is entered into. What it held keeps its very bytes."""

import io
import re
from collections.abc import Iterator
from pathlib import Path

from whistfmt.entry.edits.draft import Draft, RefusedError
from whistfmt.entry.edits.whole_record import WholeRecord
from whistfmt.formats.defaults import Defaults
from whistfmt.formats.files import read_text
from whistfmt.formats.replacing import FileChangedError, WatchedFile
from whistfmt.formats.source import Source
from whistfmt.game.rules import make_rules
from whistfmt.record.limits import MAX_BYTES
from whistfmt.record.tags import Tags
from whistfmt.record.words import quoted

_LINE = re.compile(".*\n")


class RecordFile:
    def __init__(self, path: Path) -> None:
        """Raises OSError if the file cannot be read, and RefusedError if it cannot be added to."""
        self.path = path
        if path.exists() and not path.is_file():
            raise RefusedError("it is not an ordinary file")
        self._file = WatchedFile(path)
        self._file.require_one_name()
        self._first_bytes = self._bytes = self._read()
        read = read_text(io.BytesIO(self._bytes or b""))
        if read is None:
            raise RefusedError(f"it is over {MAX_BYTES >> 20} MB")
        typed, saved = read
        source = Source.from_text(typed, "whist", saved)
        self._saved = source.saved._replace(has_mark=saved.has_mark or typed.startswith("\ufeff"))
        self._text = source.text
        typed = typed.removeprefix("\ufeff")
        if self._text and not self._text.endswith("\n"):
            self._text += "\n"
            typed += self._saved.line_end
        self._lines = list(_lines_as_typed(self._text, typed))
        self._first_draft: Draft | None = None
        self.errors = 0  # in the deals that are finished

    def _read(self) -> bytes | None:
        try:
            with self.path.open("rb") as file:
                return file.read(MAX_BYTES + 1)
        except FileNotFoundError:
            return None

    def draft(self, defaults: Defaults, scores_only: bool) -> Draft:
        """Returns the unfinished deal at the file's end, or else a new one."""
        record = WholeRecord(self._text)
        self.errors = record.errors
        draft = record.draft_to_go_on_with(scores_only)
        self._first_draft = _with_defaults(draft, defaults)
        return self._first_draft

    def _encoded(self, text: str) -> bytes:
        """Returns the file's bytes. A line that it held stays as it was typed, even if it moves."""
        as_typed = dict(self._lines)
        lines = []
        for number, line in enumerate(_LINE.findall(text)):
            if number < len(self._lines) and self._lines[number][0] == line:
                lines.append(self._lines[number][1])
            elif line in as_typed and line.strip("*\n"):
                lines.append(as_typed[line])
            else:
                lines.append(line.removesuffix("\n") + self._saved.line_end)
        try:
            return self._saved._replace(line_end="\n").encode("".join(lines))
        except UnicodeEncodeError as error:
            letter = quoted(error.object[error.start])
            hint = "leave it out, or first save the file as UTF-8."
            raise RefusedError(f"the file's encoding cannot hold {letter}", hint) from None

    def save(self, draft: Draft) -> None:
        data = self._first_bytes if draft is self._first_draft else self._encoded(draft.file_text())
        try:
            if data is None:
                self._file.remove()
            elif data != self._bytes:
                self._file.replace([data])
        except FileChangedError:
            hint = "quit, and run record again to go on from what it now holds."
            raise RefusedError(f"something else has changed {self.path}", hint) from None
        except OSError as error:
            raise RefusedError(f"cannot write {self.path}: {error.strerror}") from None
        self._bytes = data


def _lines_as_typed(text: str, typed: str) -> Iterator[tuple[str, str]]:
    """Yields each line as it is read and as it is in the file. Only a CRLF makes that longer."""
    start = 0
    for line in _LINE.findall(text):
        end = start + len(line)
        if typed.startswith("\r\n", end - 1):
            end += 1
        yield line, typed[start:end]
        start = end


def _with_defaults(draft: Draft, defaults: Defaults) -> Draft:
    """Gives a new record --game and --rules. Raises RefusedError if an old one has others."""
    header = draft.header
    if defaults.game and header.game not in (None, defaults.game):
        hint = f"to change the game, leave out --game and then type: game {defaults.game}"
        raise RefusedError(f"its game is {header.game}, not {defaults.game}", hint)
    if defaults.game and not header.game:
        draft = draft.with_match_tags(Tags.game.tag(defaults.game))
    if not defaults.rules:
        return draft
    if header.game and header.house_rules == make_rules(header.game, defaults.rules)[0]:
        return draft
    if header.game and (header.rules or draft.checker.deals or not draft.is_blank):
        hint = "to change them, leave out --rules and then type rules and the new ones."
        raise RefusedError(f"its rules are {quoted(header.rules_text or 'the usual ones')}", hint)
    draft = draft.with_match_tags(Tags.rules.tag(defaults.rules))
    return draft.require_valid() if draft.header.game else draft
