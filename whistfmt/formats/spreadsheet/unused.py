"""Watches the columns that are not used, for anything that could change a rank."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from whistfmt.formats.spreadsheet.grid import SheetRow
from whistfmt.formats.spreadsheet.headings import names_a_side
from whistfmt.formats.spreadsheet.report import NAMES_A_TEAM, SheetRead, SuspectColumn
from whistfmt.formats.spreadsheet.sheet import NOTHING, Sheet
from whistfmt.game.auction import Contract
from whistfmt.notation.parser import read_value
from whistfmt.record.tags import Tags
from whistfmt.record.words import folded

_PENALTIES = re.compile(r"\b(penalt|pen\b|fines?\b|deduct|bonus|adjust|handicap|forfeit)")
_RULINGS = re.compile(r"\b(forfeit|no.?show|disqualif|tie.?break|won the (cut|toss)|penalt)")
_NUMBER = re.compile(r"[-+−]?[0-9]{1,4}([.,][0-9]+)?")
# On a list of competitors, these head numbers that add nothing to a score.
_NOT_SCORES = re.compile(
    r"\W*$|(no|nr|num|number|id|card|member|seat|table|tbl|tel|phone|age|paid|fee|prize|rank|pos|"
    r"position|place|p|pl|pld|played|games|evenings|av|ave|avg|average|diff|difference|best)\b"
)
_SIDE = re.compile(r"(ns|ew|n[-/]s|e[-/]w|team ?[12])\b|(us|them)\W*[0-9]*$")
_SUITS = {"s", "h", "d", "c", "nt"}


class UnusedColumns:
    """Lists each in `read` once a cell of it is filled, and any that is suspect."""

    def __init__(self, sheet: Sheet, indexes: Collection[int], read: SheetRead) -> None:
        self.sheet, self.read = sheet, read
        self.filled: set[int] = set()
        self.indexes = indexes
        self.watched = {index for index in indexes if not sheet.is_explained(index)}
        # A single letter is a suit only among other suits.
        self.of_suits = {i for i in indexes if set(map(folded, sheet.cells_in(i))) <= _SUITS}

    def see(self, row: SheetRow, teams: Sequence[str] | None) -> None:
        """Looks at a row. `teams` is None for a competitor's, where no sides meet."""
        for index in self.indexes:
            cell = row.cells[index]
            if cell in NOTHING:
                continue
            if index not in self.filled:
                self.filled.add(index)
                self.read.unused = [self.sheet.heading(each) for each in sorted(self.filled)]
            if index in self.watched and (reason := self._why_suspect(index, cell, teams)):
                self.watched.remove(index)
                heading = self.sheet.heading(index)
                self.read.suspects.append(SuspectColumn(heading, row.number, reason))

    def _why_suspect(self, index: int, cell: str, teams: Sequence[str] | None) -> str | None:
        heading, text = folded(self.sheet.typed[index]), folded(cell)
        if _PENALTIES.search(heading) and text != "0":
            return "holds penalties or bonuses"
        if _RULINGS.search(text):
            return "speaks of a forfeit, a tie-break or a penalty"
        if teams is None:
            is_number = _NUMBER.fullmatch(text) and text != "0"
            return "holds numbers" if is_number and not _is_no_score(heading, index) else None
        if names_a_side(heading) or _SIDE.match(text):
            return "names a side"
        if any(_names(words, folded(team)) for team in teams for words in (heading, text)):
            return NAMES_A_TEAM
        if text in _SUITS and index in self.of_suits:
            return "holds suits"
        return "holds bids, suits or directions" if _is_part_of_a_bid(text[:40]) else None


def _is_no_score(heading: str, index: int) -> bool:
    """Whether the heading is of a rank, a table or the like. So is a first column with none."""
    return bool(_NOT_SCORES.match(heading)) if heading else index == 0


def _names(text: str, team: str) -> bool:
    """Whether the text has the team's name. Among other words, a letter could be anything."""
    if len(team) < 3 or team.isdigit():
        return text == team and not team.isdigit()
    return team in text and bool(re.search(rf"(?<!\w){re.escape(team)}(?!\w)", text))


@lru_cache(maxsize=1024)
def _is_part_of_a_bid(text: str) -> bool:
    if len(text) < 2 or text == "no":
        return False
    contract = read_value(Tags.contract.codec, text if text[0].isdigit() else f"4 {text}")
    return isinstance(contract, Contract) and bool(contract.direction or contract.trump)
