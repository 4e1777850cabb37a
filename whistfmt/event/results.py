"""What an event is made of: games between two competitors, and single competitors' scores."""

from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from pathlib import PurePath
from typing import Literal, NamedTuple

from whistfmt.record.words import folded, is_bye, labels, partners_in

By = Literal["team", "player"]
NameKey = tuple[str, ...]  # the same however a name is typed, and whichever seats a pair takes
Figures = Mapping[str, int]  # a figure that the input does not give is left out
_folded = lru_cache(maxsize=4096)(folded)


class Competitor(NamedTuple):
    key: NameKey
    name: str

    @classmethod
    def named(cls, name: str) -> "Competitor":
        return cls((_folded(name),), name)


def team_or_pair(side: str, team: str | None, pair: Sequence[str | None]) -> Competitor:
    """Returns the team, or failing that the two players, or failing them just the side."""
    if team:
        return Competitor.named(team)
    if not any(pair):
        return Competitor((side,), side)
    key = sorted(_folded(name or "") for name in pair)
    return Competitor(tuple(key), " & ".join(name or "?" for name in pair))


class Entrant(NamedTuple):
    """One side of a game, or the holder of a score card."""

    side: str  # NS or EW; empty for a card
    team: str | None
    players: tuple[str | None, ...]
    figures: Figures
    declared: Mapping[NameKey, Figures] | None = None  # each player's bids, where all are known
    # At duplicate: each set of cards held, as the other tables know it, and the books taken.
    holdings: Sequence[tuple[Hashable, int]] = ()
    group: str | None = None  # the list that it is ranked in, where the standings are split

    @property
    def competitor(self) -> Competitor:
        return team_or_pair(self.side, self.team, self.players)

    @property
    def is_named(self) -> bool:
        return bool(self.team) or all(self.players)

    def people(self) -> list[Competitor]:
        """Returns each player once, whether named in a seat or in a team such as "Ada & Cleo"."""
        names = [name for name in self.players if name] or partners_in(self.team or "")
        by_key = {_folded(name): name for name in reversed(names) if not is_bye(name)}
        return [Competitor((key,), name) for key, name in reversed(by_key.items())]

    def competitors(self, by: By) -> list[Competitor]:
        people = self.people() if by == "player" else []
        return people or [self.competitor]


class Where(NamedTuple):
    """Where a result is written."""

    file: str
    tab: str | None
    noun: Literal["row", "deal"]
    first: int
    last: int

    @property
    def sheet(self) -> tuple[str, str | None]:
        return self.file, self.tab

    def in_words(self, names_file: bool) -> str:
        span = f"{self.noun} {self.first}"
        if self.last != self.first:
            span = f"{self.noun}s {self.first} to {self.last}"
        return ", ".join([*sheet_in_words(self.sheet, names_file), span])


def sheet_in_words(sheet: tuple[str, str | None], names_file: bool = True) -> list[str]:
    file, tab = sheet
    return [part for part in (names_file and file, tab and f'tab "{tab}"') if part]


class Evening(NamedTuple):
    key: Hashable
    label: str
    is_stated: bool  # by a date or an event's name, and not only by being a sheet of its own

    @classmethod
    def of(cls, event: str | None, date: str | None, file: str, tab: str | None) -> "Evening":
        if label := date or event:
            return cls((_folded(event or ""), _folded(date or "")), label, True)
        return cls((file, tab, None), tab or PurePath(file).stem, False)


class When(NamedTuple):
    evening: Evening
    event: str | None = None
    round: str | None = None
    table: str | None = None
    hand: str | None = None  # only where all the tables play each hand at the same time
    match: str | None = None  # which tells two meetings of the same sides apart

    @property
    def turn(self) -> str:
        """The round and the hand, as in "round 2"; empty if neither is given."""
        return ", ".join(labels(round=self.round, hand=self.hand))


Kind = Literal["deals", "game", "score"]  # a game scored deal by deal, one given whole, or a card's


class Result(NamedTuple):
    kind: Kind
    where: Where
    when: When
    entrants: tuple[Entrant, ...]  # one for a score or a bye, and otherwise two
    by: By | None = None  # whom it suggests ranking
    is_drive: bool = False  # so points decide, and not games
    total: tuple[int, int] | None = None  # the game's last, where that is known
    ending: str | None = None  # why the game stopped, if not by its score
    lacks_books: bool = False  # some of its points come with no count of books
    is_carried_on: bool = False  # it is only the start of a game, which the next result finishes

    @property
    def sides(self) -> str:
        return " against ".join(each.competitor.name for each in self.entrants)

    @property
    def contents(self) -> Hashable:
        """A value that is the same for a copy of this result, in any format."""
        entrants = frozenset(
            (each.competitor.key, each.figures.get("points", 0), each.figures.get("won", 0))
            for each in self.entrants
        )
        return entrants, _folded(self.when.turn)
