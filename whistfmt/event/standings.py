"""Ranks the teams or the players of an event."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple, get_args

from whistfmt.check.file.boards import BoardKey
from whistfmt.event.results import By, EventDeal, is_drive
from whistfmt.game.seats import SIDES, Side
from whistfmt.record.words import folded

Figure = Literal[
    "won", "lost", "tied", "deals", "points", "against", "books", "sets", "bostons", "net"
]
FIGURES: tuple[Figure, ...] = get_args(Figure)
_FEWER_IS_BETTER = ("lost", "against", "sets")


class BoardTotal(NamedTuple):
    ns_books: int  # at all the tables together
    tables: int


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
    net: Fraction | int = 0  # exact, so that equals are equal

    def add(self, deal: EventDeal, side: Side) -> None:
        outcome, game = deal.outcome, deal.game
        self.deals += outcome.counts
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


class Standings(NamedTuple):
    rows: list[Standing]
    by: By
    ranked_by: tuple[Figure, ...]
    replayed: dict[BoardKey, BoardTotal]  # the boards that more than one table played


def rank_event(
    deals: Sequence[EventDeal], by: By | None = None, ranked_by: tuple[Figure, ...] = ()
) -> Standings:
    drive, replayed = is_drive(deals), _replayed_boards(deals)
    by = by or ("player" if drive and any(any(d.sitting.players) for d in deals) else "team")
    ranked_by = ranked_by or (("net",) if replayed else ("points",) if drive else ("won", "points"))
    rows = _add_up(deals, by, replayed)

    def merit(row: Standing) -> list[Fraction | int]:
        return [getattr(row, f) * (1 if f in _FEWER_IS_BETTER else -1) for f in ranked_by]

    rows.sort(key=lambda row: (merit(row), folded(row.name)))
    for place, (row, above) in enumerate(zip(rows, [None, *rows], strict=False), start=1):
        row.rank = above.rank if above and merit(above) == merit(row) else place
    return Standings(rows, by, ranked_by, replayed)


def _replayed_boards(deals: Sequence[EventDeal]) -> dict[BoardKey, BoardTotal]:
    sums: dict[BoardKey, BoardTotal] = {}
    for deal in deals:
        if deal.board and deal.outcome.books:
            books, tables = sums.get(deal.board.key, (0, 0))
            sums[deal.board.key] = BoardTotal(books + deal.outcome.books[Side.NS], tables + 1)
    return {key: played for key, played in sums.items() if played.tables > 1}


def _add_up(
    deals: Sequence[EventDeal], by: By, replayed: dict[BoardKey, BoardTotal]
) -> list[Standing]:
    table: dict[tuple[str, ...], Standing] = {}
    # Fractions are slow, so each net is first summed over the boards with one number of tables.
    nets: defaultdict[tuple[tuple[str, ...], int], int] = defaultdict(int)
    sitting, seated = None, []
    for deal in deals:
        if deal.sitting is not sitting:
            sitting = deal.sitting
            seated = [(side, each) for side in SIDES for each in sitting.competitors(side, by)]
        board, books = deal.board and replayed.get(deal.board.key), deal.outcome.books
        for side, (key, name) in seated:
            (table.get(key) or table.setdefault(key, Standing(name))).add(deal, side)
            if board and books:
                above = books[Side.NS] * board.tables - board.ns_books
                nets[key, board.tables] += above if side is Side.NS else -above
    for (key, tables), above in nets.items():
        table[key].net += Fraction(above, tables)
    return list(table.values())
