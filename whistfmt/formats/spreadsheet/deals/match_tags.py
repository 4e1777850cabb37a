"""The match tags in force at each row, since an empty cell repeats the one above."""

from typing import Any

from whistfmt.formats.defaults import Defaults
from whistfmt.formats.names import side_called
from whistfmt.formats.spreadsheet.deals.cells import tag_of
from whistfmt.formats.spreadsheet.deals.columns import Columns
from whistfmt.formats.spreadsheet.grid import SheetRow
from whistfmt.game.rules import BID_WHIST, GAMES, WHIST, Game, make_rules
from whistfmt.game.seats import Side
from whistfmt.record.block import Block
from whistfmt.record.places import Place
from whistfmt.record.tags import BOSTONS, PLAYER_TAGS, TEAM_TAGS, Tag, TagKind, Tags


class MatchTags:
    def __init__(self, columns: Columns, defaults: Defaults) -> None:
        self.columns, self.defaults = columns, defaults
        self.start_again()

    def start_again(self) -> None:
        self.above: dict[str, str] = {}  # the text of each match tag in force
        self.game, self.settings = self.defaults.game, self.defaults.rules

    @property
    def teams(self) -> list[str]:
        return [self.above[kind.key] for kind in TEAM_TAGS if kind.key in self.above]

    def side_called(self, name: str) -> Side | None:
        names = tuple(self.above.get(kind.key) for kind in (*PLAYER_TAGS, *TEAM_TAGS))
        return side_called(name, names) if name else None

    def changes(self, kind: TagKind[Any], text: str) -> bool:
        return text != self.above.get(kind.key, "")

    def take(self, tag: Tag[Any], text: str) -> None:
        self.above[tag.kind.key] = text
        if tag.kind is Tags.rules:
            self.settings = tag.value or self.defaults.rules
        elif tag.kind is Tags.game:
            if self.game and tag.value != self.game:
                self.settings = self.defaults.rules
                self.above.pop(Tags.rules.key, None)
            self.game = tag.value or self.defaults.game

    def put(self, header: Block, kind: TagKind[Any], text: str, at: Place) -> None:
        header.add(tag_of(kind, text, at))
        self.take(header[kind], text)

    def add_what_is_evident(self, header: Block, row: SheetRow) -> None:
        """Adds the tags that no cell gives, but that the headings do."""
        for kind, name in zip(TEAM_TAGS, self.columns.teams, strict=False):
            if kind.key not in self.above:
                self.put(header, kind, name, row.place())
        if self.game is None and Tags.game.key not in self.above and (game := self._only_game()):
            self.game = game
            header.add(Tags.game.tag(game, row.place()))
        has_rules = self.settings or Tags.rules.key in self.above
        if self.columns.books_are_points and self.game and not has_rules:
            self.put(header, Tags.rules, "target=off", row.place())

    def _only_game(self) -> Game | None:
        """Returns the only game that has these columns, or else these rules; None if both do."""
        games = {column.kind.game for column in self.columns.known}
        if any(column.sides for column in self.columns.of(BOSTONS)):
            return BID_WHIST
        for game in (BID_WHIST, WHIST):  # in this order, since either may have a column of trumps
            if game in games:
                return game
        fitting = [game for game in GAMES if not make_rules(game, self.settings or ())[1]]
        return fitting[0] if len(fitting) == 1 else None
