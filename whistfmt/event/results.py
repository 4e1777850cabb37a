"""An event's deals, cut down to what ranking them needs, and the people who played them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from whistfmt.check import Checked, why_not_scored
from whistfmt.check.file.boards import BoardKey, Layout, board_key, layout_of
from whistfmt.game.match import FinishedGame
from whistfmt.game.points import Outcome
from whistfmt.game.rules import Rules
from whistfmt.game.seats import Side
from whistfmt.record.header import Header
from whistfmt.record.words import folded, labelled

By = Literal["team", "player"]
_folded = lru_cache(maxsize=4096)(folded)


class Competitor(NamedTuple):
    key: tuple[str, ...]  # the same however the name is typed, and whichever seats a pair takes
    name: str


def competitor(side: Side, team: str | None, pair: Sequence[str | None]) -> Competitor:
    """A side with no name of its own is its two players."""
    if team:
        return Competitor((_folded(team),), team)
    if not any(pair):
        return Competitor((side.name,), side.name)
    key = sorted(_folded(name or "") for name in pair)
    return Competitor(tuple(key), " & ".join(name or "?" for name in pair))


class Sitting(NamedTuple):
    """Who sat where, and when."""

    file: str
    rules: Rules | None
    event: str | None
    match: str | None
    date: str | None
    round: str | None
    table: str | None
    teams: tuple[str | None, ...]  # by side
    players: tuple[str | None, ...]  # by seat

    @classmethod
    def under(cls, header: Header, file: str) -> "Sitting":
        when = header.event, header.match, header.date, header.round, header.table
        who = (header.ns, header.ew), tuple(header.players.values())
        return cls(file, header.house_rules, *when, *who)

    @property
    def place(self) -> str:
        """Such as "round 2, table 3", or failing those the file."""
        labels = (("round", self.round), ("table", self.table))
        return ", ".join(labelled(noun, label) for noun, label in labels if label) or self.file

    def named_players(self, side: Side) -> list[Competitor]:
        return [Competitor((_folded(name),), name) for name in self.players[side::2] if name]

    def team(self, side: Side) -> Competitor:
        return competitor(side, self.teams[side], self.players[side::2])

    def competitors(self, side: Side, by: By) -> list[Competitor]:
        return (by == "player" and self.named_players(side)) or [self.team(side)]


class Board(NamedTuple):
    key: BoardKey
    label: str
    layout: Layout


class EventDeal(NamedTuple):
    sitting: Sitting
    number: int  # in its file, as is the match
    match: int
    hand: str | None
    board: Board | None
    outcome: Outcome
    ends_game: bool
    game: FinishedGame | None
    why_unscored: Sequence[str]
    unknown_tags: Sequence[str]  # where the deal lacks a score or names, which they may hold


def event_deals(checked: Iterable[Checked], file: str) -> Iterator[EventDeal]:
    header = sitting = None
    for deal in checked:
        if deal.number is None:
            continue
        if sitting is None or deal.header is not header:
            header, sitting = deal.header, Sitting.under(deal.header, file)
        board, tally = None, deal.tally
        if deal.board and (key := board_key(deal)):
            board = Board(key, deal.board.text, layout_of(deal))
        why = why_not_scored(deal) or ()
        is_lacking = why or not (any(sitting.players) or any(sitting.teams))
        tags = deal.block.tags.values() if is_lacking else ()
        unknown = tuple(tag.kind.name for tag in tags if tag.kind.stage == "unlisted")
        place = sitting, deal.number, deal.match, deal.block.hand, board
        yield EventDeal(*place, deal.outcome, tally.ends_game, tally.game, why, unknown)


def is_drive(deals: Iterable[EventDeal]) -> bool:
    return {bool(d.sitting.rules and d.sitting.rules.is_drive) for d in deals} == {True}
