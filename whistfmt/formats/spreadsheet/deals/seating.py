"""Fills in the names that an empty cell must not take from the row above."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, pairwise
from typing import Any, NamedTuple

from whistfmt.formats.spreadsheet.deals.columns import Columns
from whistfmt.formats.spreadsheet.grid import SheetRow
from whistfmt.formats.spreadsheet.sheet import AS_ABOVE, NOTHING, Sheet, divider_in
from whistfmt.record.tags import DEAL_TAGS, PLAYER_TAGS, TEAM_TAGS, TagKind, Tags
from whistfmt.record.words import folded

_NOBODY = "?"


class _Placed(NamedTuple):
    row: SheetRow
    time: tuple[str, ...]  # the event, the date, and the round or else the hand
    table: str


class Seating:
    def __init__(self, sheet: Sheet, columns: Columns) -> None:
        self.sheet, self.columns = sheet, columns
        self.teams = self._indexes(*TEAM_TAGS)
        self.names = self._indexes(*PLAYER_TAGS, *TEAM_TAGS)
        self.seating = [*self.names, *self._indexes(Tags.round, Tags.table)]
        # At duplicate a team sits at two tables.
        self.in_one_place = self._indexes(*PLAYER_TAGS) if columns.of(Tags.board) else self.names
        played = DEAL_TAGS - {Tags.hand.key, Tags.end.key}
        self.figures = [
            i for each in columns.known if each.kind.key in played for i in each.indexes
        ]

    def _indexes(self, *kinds: TagKind[Any]) -> list[int]:
        return [column.indexes[0] for column in self.columns.of(*kinds)]

    def rows(self) -> Iterator[SheetRow]:
        """Yields the sheet's rows, with Bye for a missing opponent and ? in an empty seat."""
        if not self.names:
            yield from self.sheet.rows()
            return
        names_above: dict[int, str] = {}
        above = None
        for here, below in _with_next(self._placed()):
            cells = here.row.cells
            if not divider_in(here.row) and any(cells[index] for index in self.names):
                if self._has_bye(here.row, below):
                    cells[next(i for i in self.teams if cells[i] in NOTHING)] = "Bye"
                elif above and folded(above.table) != folded(here.table):
                    self._empty_seats(here, above, names_above)
                names_above |= {i: cells[i] for i in self.names if cells[i] not in AS_ABOVE}
            above = here
            yield here.row

    def _placed(self) -> Iterator[_Placed]:
        kinds = (Tags.event, Tags.date, Tags.round, Tags.table)
        indexes = {column.kind: column.indexes[0] for column in self.columns.of(*kinds)}
        hands = self._indexes(Tags.hand)
        in_force = dict.fromkeys(kinds, "")
        for row in self.sheet.rows():
            if divider := divider_in(row):
                in_force[divider.kind] = divider.label
            else:
                cells = {kind: row.cells[index] for kind, index in indexes.items()}
                in_force |= {kind: cell for kind, cell in cells.items() if cell not in AS_ABOVE}
            turn = in_force[Tags.round] or (row.cells[hands[0]] if hands else "")
            time = in_force[Tags.event], in_force[Tags.date], turn
            # Each game of a round is played at a table of its own, numbered or not.
            is_own_table = self.columns.rows == "games" and turn
            yield _Placed(row, time, str(row.number) if is_own_table else in_force[Tags.table])

    def _has_bye(self, row: SheetRow, below: _Placed | None) -> bool:
        """Whether one team stands alone, with no figures in its row and no deals under it."""
        teams = [row.cells[index] for index in self.teams]
        if len(teams) != 2 or sum(team in NOTHING for team in teams) != 1:
            return False
        if any(row.cells[index] not in NOTHING for index in self.figures):
            return False
        if below is None or self.columns.rows == "games" or divider_in(below.row):
            return True
        return any(below.row.cells[index] for index in self.seating)

    def _empty_seats(self, here: _Placed, above: _Placed, names_above: dict[int, str]) -> None:
        for index in self.in_one_place:
            name = names_above.get(index, _NOBODY)
            if here.row.cells[index] or name == _NOBODY:
                continue
            if here.time == above.time or self._tables_of[here.time, folded(name)] - {here.table}:
                here.row.cells[index] = _NOBODY

    @cached_property
    def _tables_of(self) -> defaultdict[object, set[str]]:
        """The tables at which each name is written, at each time."""
        tables: defaultdict[object, set[str]] = defaultdict(set)
        for row, time, table in self._placed():
            for index in self.in_one_place:
                tables[time, folded(row.cells[index])].add(table)
        return tables


def _with_next(rows: Iterable[_Placed]) -> Iterator[tuple[_Placed, _Placed | None]]:
    for here, below in pairwise(chain(rows, [None])):
        assert here
        yield here, below
