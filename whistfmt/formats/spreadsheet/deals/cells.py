"""Makes a tag of a row's cell, or of the two cells that split a figure by side."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import Any

from whistfmt.formats.spreadsheet.deals.columns import FIGURES, Column
from whistfmt.formats.spreadsheet.grid import SheetRow, figure_in, label_in
from whistfmt.formats.spreadsheet.sheet import NOTHING
from whistfmt.game.auction import HIGHEST_BID, Contract
from whistfmt.game.seats import Side
from whistfmt.notation.parser import read_value
from whistfmt.record.codecs.figures import why_a_date
from whistfmt.record.places import Place
from whistfmt.record.tags import Tag, TagKind, Tags
from whistfmt.record.values import MADE, SET, Play
from whistfmt.record.words import folded

_LONGEST_CACHED = 60
_read_cached = lru_cache(maxsize=4096)(read_value)
_YES_OR_NO = dict.fromkeys(("yes", "y", "true", "✓", "✔"), MADE)
_YES_OR_NO |= dict.fromkeys(("no", "n", "false", "✗", "✘"), SET)
_SMALL_NUMBERS = {str(number) for number in range(HIGHEST_BID + 1)}
_BARE_NUMBER = re.compile("[-+−–]?[0-9]+")
_TWO_FIGURES = re.compile("([-−]?[0-9]+) ?(?:[-–:]|to) ?([-−]?[0-9]+)")


def text_of(column: Column, row: SheetRow) -> str:
    """Returns the tag's value as the notation would have it, or "" if the row leaves it out."""
    if not column.sides:
        cell = row.cells[column.indexes[0]]
        if column.kind.codec.rule and cell in NOTHING:
            return ""
        if column.kind.stage == "unlisted":
            return cell
        return figure_in(cell) if column.kind in FIGURES else label_in(cell)
    given = figures_by_side(column, row)
    if "?" in given.values():  # one side's books give the other's, but its points do not
        given = {side: cell for side, cell in given.items() if cell != "?"}
        if column.kind is not Tags.result or not given:
            return "?"
    return " ".join([f"{side.name} {given[side]}" for side in sorted(given)])


def figures_by_side(column: Column, row: SheetRow) -> dict[Side, str]:
    """Returns the figures that the row has, in the columns that split a tag by side."""
    cells = zip(column.sides, [row.cells[index] for index in column.indexes], strict=False)
    return {side: figure_in(cell) for side, cell in cells if cell not in NOTHING}


def as_result(text: str, column: Column, bidders: Side | None) -> str:
    """Returns a cell of books in the notation, which has no yes or no and counts them in all."""
    if column.counted is None or text not in _SMALL_NUMBERS:
        return _YES_OR_NO.get(folded(text), text)
    if column.counted == "over the bid":
        return f"+{text}"
    if column.counted == "over six":
        return f"made {text}"
    return text if bidders is None else f"{bidders} {text}"


def as_bidders_points(text: str, bidders: Side | None) -> str:
    return f"{bidders} {text}" if bidders is not None and _BARE_NUMBER.fullmatch(text) else text


def as_game_total(text: str) -> str:
    """Returns a game's score, such as 21-15, in the notation. The first side's comes first."""
    found = _TWO_FIGURES.fullmatch(text)
    return f"NS {found[1]} EW {found[2]}" if found and not why_a_date(text) else text


def tag_of(kind: TagKind[Any], text: str, at: Place) -> Tag[Any]:
    read = _read_cached if kind.codec.rule and len(text) <= _LONGEST_CACHED else read_value
    tag = Tag.of(kind, read(kind.codec, text), at)
    if kind.section == "auction":
        tag.calls = []
    elif kind.section == "play":
        tag.play = Play()
    return tag


def tag_in(column: Column, text: str, row: SheetRow) -> Tag[Any]:
    """Returns the column's tag. A figure that has become a date is blamed on its own cell."""
    tag = tag_of(column.kind, text, row.place(column.label, column.indexes))
    if tag.unreadable and column.kind in FIGURES:
        for index in column.indexes:
            if reason := why_a_date(row.cells[index]):
                remedy = "format the cell as text, and type the figures again."
                tag.unreadable = replace(tag.unreadable, reason=reason, remedy=remedy)
                tag.at = row.place(column.label, (index,))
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
