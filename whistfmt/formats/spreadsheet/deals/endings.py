"""Makes an End tag of a row's End, Winner or Loser, or of its being a whole game."""

from dataclasses import replace
from typing import Any

from whistfmt.formats.spreadsheet.deals.cells import tag_of
from whistfmt.formats.spreadsheet.deals.columns import Columns, without_won
from whistfmt.formats.spreadsheet.deals.match_tags import MatchTags
from whistfmt.formats.spreadsheet.grid import SheetRow
from whistfmt.formats.spreadsheet.headings import LOSER, WINNER
from whistfmt.formats.spreadsheet.sheet import NOTHING
from whistfmt.game.points import WINNERS
from whistfmt.record.block import Block
from whistfmt.record.faults.reading import DoubtfulReading
from whistfmt.record.header import bye_between
from whistfmt.record.places import Place
from whistfmt.record.tags import Tag, Tags
from whistfmt.record.values import Unreadable
from whistfmt.record.words import folded, listed, quoted

_TIES = ("tie", "tied", "draw", "drawn")


def ending_in(row: SheetRow, deal: Block, columns: Columns, tags: MatchTags) -> list[Tag[Any]]:
    """Returns the row's End. There are two if its cells disagree, and none if nothing ended."""
    is_seated = any(row.cells[column.indexes[0]] for column in columns.of(Tags.ns, Tags.ew))
    if bye := bye_between(tags.above.get(Tags.ns.key), tags.above.get(Tags.ew.key)):
        return [Tags.end.tag(bye, row.place())] if is_seated else []
    ends = []
    for column in [*columns.of(Tags.end), *columns.of(WINNER, LOSER)]:
        cell, at = row.cells[column.indexes[0]], row.place(column.label, column.indexes)
        if cell in NOTHING:
            continue
        if folded(cell) in _TIES:
            ends.append(_tie(cell, at, deal, columns))
        elif column.kind is Tags.end:
            ends.append(_end_tag(cell, at, tags))
        else:
            ends.append(_winner_tag(cell, column.kind is WINNER, at, tags))
    if columns.winners_are_ns and not ends and is_seated:
        ends.append(Tags.end.tag("NS win", row.place()))
    if columns.rows == "games" and not ends and Tags.total in deal:
        ends.append(Tags.end.tag("played", row.place()))
        for column in columns.of(Tags.total):
            for index in (each for each in column.indexes if not row.cells[each]):
                deal.faults.append(
                    DoubtfulReading.points_left_out(row.place(column.label, (index,)))
                )
    if len(ends) > 1 and ends[0].value in ("time", "played"):
        return ends[1:]  # a winner that is named stands, whatever the figures
    winners = {WINNERS.get(end.value) for end in ends}
    return ends[:1] if len(winners) == 1 and None not in winners else ends


def _tie(cell: str, at: Place, deal: Block, columns: Columns) -> Tag[Any]:
    """Returns the End of a tied game, which stops on equal totals: 0 each, if none are given."""
    if columns.rows == "games" and Tags.total not in deal:
        deal.add(Tags.total.tag((0, 0), at))
    if deal.total and deal.total[0] != deal.total[1]:
        reason = "this game is called a tie, but its totals differ"
        return Tag.of(Tags.end, Unreadable(cell, reason, "correct one or the other."), at)
    return Tags.end.tag("time", at)


def _end_tag(cell: str, at: Place, tags: MatchTags) -> Tag[Any]:
    name, _, how = cell.rpartition(" ")
    side = tags.side_called(name)
    named = tag_of(Tags.end, f"{side} {how}", at) if side is not None else None
    tag = named if named and named.value else tag_of(Tags.end, cell, at)
    if tag.unreadable and tags.teams:
        remedy = f"write time, or say whose it is, as in {tags.teams[0]} forfeit."
        tag.unreadable = replace(tag.unreadable, remedy=remedy)
    return tag


def _winner_tag(cell: str, is_winner: bool, at: Place, tags: MatchTags) -> Tag[Any]:
    side = tags.side_called(cell)
    side = tags.side_called(without_won(cell)) if side is None and is_winner else side
    if side is not None:
        return tag_of(Tags.end, f"{side if is_winner else side.other} win", at)
    remedy = f"write {listed([*tags.teams, 'NS', 'EW', 'tie'], 'or')}."
    reason = f"{quoted(cell)} is neither of this game's sides"
    return Tag.of(Tags.end, Unreadable(cell, reason, remedy), at)
