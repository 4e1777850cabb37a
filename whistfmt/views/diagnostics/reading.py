"""Checks one input, and keeps what its report needs."""

from collections.abc import Callable, Iterator

from whistfmt.check import Checked, Finding, add_findings, check
from whistfmt.check.file.trials import try_out
from whistfmt.formats.defaults import Defaults
from whistfmt.formats.files import WINDOWS_1252
from whistfmt.formats.source import Source
from whistfmt.formats.spreadsheet.report import EndOfSheet, SheetRead
from whistfmt.record.faults import Fault
from whistfmt.record.words import quoted
from whistfmt.views.diagnostics.diagnostic import diagnostics_for
from whistfmt.views.diagnostics.report import FileReport
from whistfmt.views.words.sheets import what_was_read


class Reading:
    """An input as it is read and checked. If it has an `error`, it has no deals."""

    def __init__(
        self,
        name: str,
        source: Source,
        defaults: Defaults,
        progress: Callable[[float], None] = lambda _: None,
    ) -> None:
        self.name, self.source, self.defaults, self.progress = name, source, defaults, progress
        self.error: str | None = None
        self.deals = 0
        self.note_on_encoding: str | None = None
        self.sheets: list[SheetRead] = []
        self.reader_faults: list[Fault] = []  # found in reading, before any check of the game
        self.findings: list[Finding] = []

    def checked(self) -> Iterator[Checked]:
        """Yields each block as it is checked, and keeps what `report` needs of it."""
        if self.error:
            return
        # PBN's own encoding is a part of Windows-1252, so there it is no guess.
        is_guessed = self.source.saved.encoding == WINDOWS_1252 and self.source.format != "pbn"
        for each in check(self.source.blocks(self.defaults, try_out)):
            self.deals = each.number or self.deals
            if isinstance(each.written, EndOfSheet):
                self.sheets.append(each.written.sheet)
            if is_guessed and not self.note_on_encoding:
                self.note_on_encoding = _note_on_encoding(each)
            if each.faults or each.alternatives or each.casts_doubt_on:
                add_findings(self.findings, each)
                self.reader_faults += each.written.faults
            if self.deals % 200 == 0 and not isinstance(each.block.at, str):
                self.progress(each.block.at[0] / (len(self.source.text) or 1))
            yield each

    def report(self) -> FileReport:
        diagnostics = diagnostics_for(self.source, self.findings)
        drops_text = any(fault.drops_text for fault, _ in self.findings)
        notes = [self.note_on_encoding, *(what_was_read(each) for each in self.sheets)]
        return FileReport(
            self.name,
            self.deals,
            diagnostics,
            self.error,
            drops_text,
            notes=[note for note in notes if note],
            scores=sum(sheet.count for sheet in self.sheets if sheet.scores),
        )


def _note_on_encoding(checked: Checked) -> str | None:
    """Returns a note on the first name that another old encoding would spell otherwise."""
    names = [(tag.kind.name, tag.text) for tag in checked.header.tags.values()]
    if isinstance(checked.written, EndOfSheet):
        names += [
            ("a name", each.player or each.team or "") for each in checked.written.sheet.scores
        ]
    for what, name in names:
        if not name.isascii():
            return (
                "this file is not Unicode, so it was read as Windows-1252, in which "
                f"{what} is {quoted(name)}; to be sure, save it as UTF-8"
            )
    return None
