"""What each column of a spreadsheet gives, going by its heading and, in doubt, by its cells."""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from whistfmt.formats.spreadsheet.grid import SheetRow
from whistfmt.formats.spreadsheet.headings import letters_of, likely_meant, meaning_of, text_tag
from whistfmt.game.seats import Side
from whistfmt.record.faults import Fault, ReadingError
from whistfmt.record.faults.tags import UnknownTag
from whistfmt.record.faults.values import BadValue
from whistfmt.record.tags import TEAM_TAGS, TagKind, Tags
from whistfmt.record.words import listed

_NUMBER = re.compile(r"[-+−–]?[0-9]+([.,][0-9]+)?|[-–—.?]")
_FIGURES = (Tags.result, Tags.score, Tags.total)
# To a scorer, game 2 and deal 5 are counts, and 10 taken is a result.
_IF_NUMBERED: dict[str, TagKind[Any]] = {
    Tags.game.key: Tags.match,
    Tags.hands.key: Tags.hand,
    Tags.taken.key: Tags.result,
}


class Column(NamedTuple):
    """One column, or the two that split a figure by side."""

    kind: TagKind[Any]
    label: str  # as a diagnostic names it
    indexes: tuple[int, ...]
    sides: tuple[Side, ...] = ()


def read_columns(
    headings: SheetRow, rows: Iterable[SheetRow], skipped: Collection[str], faults: list[Fault]
) -> list[Column]:
    """Returns the columns, judged by the first rows. Raises ReadingError at ambiguous figures."""
    filled, numeric = _filled_and_numeric(rows)
    columns: list[Column] = []
    text_tag_names: set[str] = set()
    for index, heading in enumerate(headings.cells):
        if letters_of(heading) in skipped:
            continue
        label = _label(headings, index)
        if meaning := meaning_of(heading):
            kind = _IF_NUMBERED.get(meaning.kind.key) if index in numeric else None
            sides = () if meaning.side is None else (meaning.side,)
            _add(columns, Column(kind or meaning.kind, label, (index,), sides), headings)
            continue
        columns.append(Column(text_tag(heading, index, text_tag_names), label, (index,)))
        if index in filled and (meant := likely_meant(heading)):
            faults.append(UnknownTag.heading(headings.place(label, (index,)), heading, meant))
    teams = [column.indexes[0] for column in columns if column.kind in TEAM_TAGS][:2]
    has_figures = any(each.kind in _FIGURES and filled & set(each.indexes) for each in columns)
    if teams and numeric.issuperset(teams) and not (has_figures or skipped):
        place = headings.place(_label(headings, *teams), tuple(teams))
        message = "NS and EW are for team names, but hold only numbers, and no column gives "
        message += "books or points"
        hint = "head them NS tricks and EW tricks, NS points and EW points, "
        hint += "or NS total and EW total, whichever they are."
        raise ReadingError(BadValue.fatal(place, message, hint))
    return columns


def _filled_and_numeric(rows: Iterable[SheetRow]) -> tuple[set[int], set[int]]:
    """Returns the columns that hold anything, and those that hold only numbers."""
    filled, not_numeric = set(), set()
    with suppress(ReadingError):  # it is met again when the rows are read
        for row in rows:
            for index, cell in enumerate(row.cells):
                if cell and index not in not_numeric:
                    filled.add(index)
                    if not _NUMBER.fullmatch(cell):
                        not_numeric.add(index)
    return filled, filled - not_numeric


def _add(columns: list[Column], new: Column, headings: SheetRow) -> None:
    """Adds a column, or joins it to the one that has the other side's share of its figure."""
    for number, first in enumerate(columns):
        if new.sides and first.kind is new.kind and first.sides == (new.sides[0].other,):
            indexes, sides = first.indexes + new.indexes, first.sides + new.sides
            columns[number] = Column(new.kind, _label(headings, *indexes), indexes, sides)
            return
    columns.append(new)


def _label(headings: SheetRow, *indexes: int) -> str:
    names = [headings.cells[index][:60] or str(index + 1) for index in indexes]
    return f"columns {listed(names)}" if len(names) > 1 else f"column {names[0]}"
