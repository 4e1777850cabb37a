"""An event's deals, cut down to what ranking them needs, and the people who played them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from whistfmt.check import Checked, why_not_scored
from whistfmt.check.file.boards import BoardKey, Layout, board_key, layout_of
from whistfmt.game.match import FinishedGame
from whistfmt.game.points import Outcome
from whistfmt.game.rules import Game, Rules
from whistfmt.game.seats import SIDES, Side
from whistfmt.record.header import Header
from whistfmt.record.words import folded, labelled, labels

By = Literal["team", "player"]
NameKey = tuple[str, ...]  # the same however a name is typed, and whichever seats a pair takes
_folded = lru_cache(maxsize=4096)(folded)


class Competitor(NamedTuple):
    key: NameKey
    name: str


def competitor(side: Side, team: str | None, pair: Sequence[str | None]) -> Competitor:
    """Returns the team, or failing that the two players, or failing them just the side."""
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
    match: str | None  # which tells two sittings of the same people apart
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
    def game(self) -> Game | None:
        return self.rules.game if self.rules else None

    @property
    def is_drive(self) -> bool:
        return self.rules is not None and self.rules.is_drive

    @property
    def place(self) -> str:
        """The round and the table, as in "round 2, table 3", or failing those the file."""
        return ", ".join(labels(round=self.round, table=self.table)) or self.file

    @property
    def names(self) -> list[str]:
        return [name for name in (*self.players, *self.teams) if name]

    @property
    def sides(self) -> str:
        return " against ".join(self.team(side).name for side in SIDES)

    def pair(self, side: Side) -> list[str | None]:
        return [self.players[seat] for seat in side.seats]

    def named_players(self, *sides: Side) -> list[Competitor]:
        names = (name for side in sides for name in self.pair(side))
        return [Competitor((_folded(name),), name) for name in names if name]

    def team(self, side: Side) -> Competitor:
        return competitor(side, self.teams[side], self.pair(side))

    def competitors(self, side: Side, by: By) -> list[Competitor]:
        players = self.named_players(side) if by == "player" else []
        return players or [self.team(side)]


class PlayedBoard(NamedTuple):
    key: BoardKey
    label: str
    layout: Layout


class EventDeal(NamedTuple):
    sitting: Sitting
    number: int  # in its file, as is the match
    match: int
    hand: str | None
    board: PlayedBoard | None
    outcome: Outcome
    ends_game: bool
    game: FinishedGame | None
    why_unscored: Sequence[str]
    unknown_tags: Sequence[str]  # kept only if it lacks a score or names, which they may hold

    @property
    def place(self) -> str:
        hand = labelled("hand", self.hand) if self.hand else f"deal {self.number}"
        return f"{self.sitting.place}, {hand}"


def event_deals(checked: Iterable[Checked], file: str) -> list[EventDeal]:
    deals = []
    header = sitting = None
    for deal in checked:
        if deal.number is None:
            continue
        if sitting is None or deal.header is not header:
            header, sitting = deal.header, Sitting.under(deal.header, file)
        board = None
        if deal.board and (key := board_key(deal)):
            board = PlayedBoard(key, deal.board.text, layout_of(deal))
        why = why_not_scored(deal) or ()
        tags = deal.block.tags.values() if why or not sitting.names else ()
        unknown = tuple(tag.kind.name for tag in tags if tag.kind.stage == "unlisted")
        which = deal.number, deal.match, deal.block.hand, board
        result = deal.outcome, deal.tally.ends_game, deal.tally.game
        deals.append(EventDeal(sitting, *which, *result, why, unknown))
    return deals
