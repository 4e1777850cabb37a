"""Makes a tag of a row's cell, or of the two cells that split a figure by side."""

import re
from functools import lru_cache
from typing import Any

from whistfmt.formats.spreadsheet.columns import Column
from whistfmt.formats.spreadsheet.grid import SheetRow
from whistfmt.game.auction import Contract
from whistfmt.game.seats import Side
from whistfmt.notation.parser import read_value
from whistfmt.record.places import Place
from whistfmt.record.tags import Tag, TagKind, Tags
from whistfmt.record.values import Play

_NOTHING = ("", "-", "–", "—", ".")  # as a scorer marks the side that did not score
_WHOLE_NUMBER = re.compile(r"([-+−]?[0-9]+)[.,]0+")
_LONGEST_CACHED = 60
_read_cached = lru_cache(maxsize=4096)(read_value)


def text_of(column: Column, row: SheetRow) -> str:
    """Returns the tag's value as the notation would have it, or "" if the row leaves it out."""
    if not column.sides:
        cell = row.cells[column.indexes[0]]
        if column.kind.codec.rule and cell in _NOTHING:
            return ""
        return cell if column.kind.stage == "unlisted" else _without_decimals(cell)
    given = figures_by_side(column, row)
    if "?" in given.values():  # one side's books give the other's, but its points do not
        given = {side: cell for side, cell in given.items() if cell != "?"}
        if column.kind is not Tags.result or not given:
            return "?"
    return " ".join([f"{side.name} {given[side]}" for side in sorted(given)])


def figures_by_side(column: Column, row: SheetRow) -> dict[Side, str]:
    """Returns the figures that the row has, in the columns that split a tag by side."""
    cells = zip(column.sides, [row.cells[index] for index in column.indexes], strict=False)
    return {side: _without_decimals(cell) for side, cell in cells if cell not in _NOTHING}


def _without_decimals(cell: str) -> str:
    """Returns 7 for 7.0, as some programs write every number in a column that has gaps."""
    found = _WHOLE_NUMBER.fullmatch(cell) if cell[-1:] == "0" else None
    return found[1] if found else cell


def tag_of(kind: TagKind[Any], text: str, at: Place) -> Tag[Any]:
    read = _read_cached if kind.codec.rule and len(text) <= _LONGEST_CACHED else read_value
    tag = Tag.of(kind, read(kind.codec, text), at)
    if kind.section == "auction":
        tag.calls = []
    elif kind.section == "play":
        tag.play = Play()
    return tag


def with_trumps(bid: Tag[Any] | None, trumps: Tag[Any], typed: str) -> Tag[Any]:
    """Returns the Contract in Bid Whist, where a column of trumps completes or repeats it."""
    if bid and (trumps.is_unknown or _repeats(bid.value, typed)):
        return bid
    whole = tag_of(Tags.contract, f"{bid.text} {typed}" if bid else typed, trumps.at)
    if bid and (bid.unreadable or not whole.unreadable):  # otherwise the trumps are at fault
        whole.at = bid.at
    return whole


def _repeats(contract: object, typed: str) -> bool:
    """Whether the contract already says all that the cell of trumps does."""
    if not isinstance(contract, Contract):
        return False
    named = tag_of(Tags.contract, f"{contract.level} {typed}", "").value
    return isinstance(named, Contract) and all(
        part in (None, False, own) for part, own in zip(named, contract, strict=True)
    )
