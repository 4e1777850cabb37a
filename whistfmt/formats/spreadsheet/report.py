"""What was made of a sheet, which its reader hands on after the last row."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from whistfmt.formats.spreadsheet.options import RowKind
from whistfmt.record.block import Block


class Trial(NamedTuple):
    """What the checker makes of one way to read a sheet."""

    misfits: int  # the rows whose figures the rules do not allow
    results: object  # equal for two readings that would rank everybody alike


Trier = Callable[[Iterable[Block]], Trial]


class Score(NamedTuple):
    """One competitor's figures for a hand, a round or an evening."""

    row: int
    player: str | None
    team: str | None
    figures: dict[str, int]  # named as in the standings; none if the competitor was absent
    event: str | None = None
    evening: str | None = None
    round: str | None = None
    hand: str | None = None
    group: str | None = None  # the cell in the column that splits the standings


NAMES_A_TEAM = "names a team"


class SuspectColumn(NamedTuple):
    """An unused column that may bear on the result."""

    heading: str
    row: int  # the first that shows it
    reason: str  # completes "it ..."


@dataclass(slots=True)
class SheetRead:
    tab: str | None
    rows: RowKind | None = None  # None if it was not read
    count: int = 0
    title: str | None = None
    headings: Sequence[str] = ()  # or where none is known, the first of the fullest rows
    remarks: list[str] = field(default_factory=list)  # whole sentences on how it was read
    unused: list[str] = field(default_factory=list)
    suspects: list[SuspectColumn] = field(default_factory=list)
    is_hidden: bool = False  # in its workbook, and not asked for by name
    holds_results: bool = True
    is_refused: bool = False  # it holds results, but how to read them is not settled
    is_our_own: bool = False  # `whistfmt score` wrote it
    names_by_figures: Sequence[str] = ()  # in a sheet that was not read, text beside some numbers
    scores: list[Score] = field(default_factory=list)  # in a sheet of competitors
    is_drive: bool = False  # known only for a sheet of competitors


@dataclass(slots=True, kw_only=True)
class EndOfSheet(Block):
    """An empty block, which no writer writes."""

    sheet: SheetRead

    @property
    def holds_scores(self) -> bool:
        return bool(self.sheet.scores)
