"""Ranks the teams or the players of an event."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import lcm
from typing import Literal, NamedTuple, get_args

from whistfmt.check.file.boards import BoardKey
from whistfmt.event.results import By, Competitor, EventDeal, NameKey, Sitting
from whistfmt.game.match import FinishedGame
from whistfmt.game.points import Outcome
from whistfmt.game.seats import SIDES, Side
from whistfmt.record.words import folded

Figure = Literal[
    "won", "lost", "tied", "deals", "points", "against", "books", "sets", "bostons", "net"
]
FIGURES: tuple[Figure, ...] = get_args(Figure)
_FEWER_IS_BETTER = ("lost", "against", "sets")


@dataclass(slots=True)
class Standing:
    name: str
    rank: int = 0
    won: int = 0
    lost: int = 0
    tied: int = 0
    deals: int = 0
    points: int = 0
    against: int = 0
    books: int = 0
    sets: int = 0
    bostons: int = 0
    net: float = 0  # an int where it is whole

    def add(self, side: Side, outcome: Outcome, game: FinishedGame | None) -> None:
        """Adds a deal that was played on this side, and the game if the deal finished one."""
        self.deals += 1 if outcome.counts else 0
        if outcome.points:
            self.points += outcome.points[side]
            self.against += outcome.points[side.other]
        if outcome.books:
            self.books += outcome.books[side]
        if outcome.declarers is side:
            self.sets += outcome.set
            self.bostons += outcome.boston
        if game:
            self.won += game.winner is side
            self.lost += game.winner is side.other
            self.tied += game.winner is None


class Table(dict[NameKey, Standing]):
    """Each competitor's figures, in order of first appearance."""

    def row_for(self, competitor: Competitor) -> Standing:
        if competitor.key not in self:
            self[competitor.key] = Standing(competitor.name)
        return self[competitor.key]

    def merge(self, other: "Table") -> None:
        for key, added in other.items():
            row = self.row_for(Competitor(key, added.name))
            for figure in FIGURES:
                setattr(row, figure, getattr(row, figure) + getattr(added, figure))


class Standings(NamedTuple):
    """An event, ranked."""

    rows: list[Standing]
    by: By
    ranked_by: tuple[Figure, ...]
    deals: Sequence[EventDeal]
    sittings: list[Sitting]
    is_drive: bool
    replayed: dict[BoardKey, list[int]]  # NS's books at each table, on boards that several played


def rank_event(deals: Sequence[EventDeal], by: By | None, figures: tuple[Figure, ...]) -> Standings:
    """Returns the standings by these figures. Without them or `by`, the kind of event decides."""
    sittings = [sitting for sitting, _ in groupby(deal.sitting for deal in deals)]
    is_drive = bool(sittings) and all(sitting.is_drive for sitting in sittings)
    replayed = _replayed_boards(deals)
    if by is None:
        by = "player" if is_drive and any(any(each.players) for each in sittings) else "team"
    if replayed and not figures:
        figures = ("net",)
    elif not figures:
        figures = ("points",) if is_drive else ("won", "points")

    def sort_key(row: Standing) -> tuple[float, ...]:
        return tuple(getattr(row, f) * (1 if f in _FEWER_IS_BETTER else -1) for f in figures)

    rows = sorted(_add_up(deals, by, replayed), key=lambda row: (sort_key(row), folded(row.name)))
    ranks: dict[tuple[float, ...], int] = {}
    for place, row in enumerate(rows, start=1):
        row.rank = ranks.setdefault(sort_key(row), place)  # equals share the first's place
    return Standings(rows, by, figures, deals, sittings, is_drive, replayed)


def _replayed_boards(deals: Sequence[EventDeal]) -> dict[BoardKey, list[int]]:
    ns_books = defaultdict(list)
    for deal in deals:
        if deal.board and deal.outcome.books:
            ns_books[deal.board.key].append(deal.outcome.books[Side.NS])
    return {key: books for key, books in ns_books.items() if len(books) > 1}


def _add_up(
    deals: Sequence[EventDeal], by: By, replayed: dict[BoardKey, list[int]]
) -> list[Standing]:
    # Nets are summed in parts of a book that make every average whole, so that equals stay equal.
    parts = lcm(*map(len, replayed.values()))
    averages = {key: sum(books) * parts // len(books) for key, books in replayed.items()}
    table = Table()
    for sitting, run in groupby(deals, key=lambda deal: deal.sitting):
        seated = [
            (side, table.row_for(each)) for side in SIDES for each in sitting.competitors(side, by)
        ]
        for deal in run:
            ns_net = 0
            if deal.board and deal.outcome.books and deal.board.key in averages:
                ns_net = deal.outcome.books[Side.NS] * parts - averages[deal.board.key]
            for side, row in seated:
                row.add(side, deal.outcome, deal.game)
                row.net += ns_net if side is Side.NS else -ns_net
    for row in table.values():
        row.net = row.net / parts if row.net % parts else row.net // parts
    return list(table.values())
