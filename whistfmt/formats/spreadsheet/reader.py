"""Reads a spreadsheet's rows as deals, with a header wherever a match tag changes."""

from collections.abc import Iterator
from itertools import filterfalse, islice, takewhile
from typing import Any

from whistfmt.formats.defaults import Defaults
from whistfmt.formats.spreadsheet.cells import figures_by_side, tag_of, text_of, with_trumps
from whistfmt.formats.spreadsheet.columns import Column, read_columns
from whistfmt.formats.spreadsheet.grid import SheetRow, read_rows
from whistfmt.formats.spreadsheet.headings import MOST_TITLE_ROWS, find_headings, letters_of
from whistfmt.formats.spreadsheet.own import COMPUTED, OwnSheet
from whistfmt.formats.spreadsheet.sums import Sums, is_labelled_sum
from whistfmt.game.rules import BID_WHIST, GAMES, WHIST, Game, make_rules
from whistfmt.record.block import Block
from whistfmt.record.faults import ReadingError
from whistfmt.record.faults.reading import DoubtfulReading, Syntax, TooLarge
from whistfmt.record.faults.tags import DuplicateTag
from whistfmt.record.limits import MAX_COLUMNS, MAX_SHEET_LINE, MAX_SYNTAX_ERRORS, overlong_line
from whistfmt.record.places import Place
from whistfmt.record.tags import HEADER_TAGS, PLAYER_TAGS, SIDE_TOTAL, TEAM_TAGS, Tag, Tags
from whistfmt.record.words import counted

_ROWS_TO_JUDGE_BY = 1000
_AS_ABOVE = ("", '"', "”", "〃")
_NAME_TAGS = {kind.key for kind in (*PLAYER_TAGS, *TEAM_TAGS)}


def read_spreadsheet(text: str, format: str, defaults: Defaults) -> Iterator[Block]:
    if (start := overlong_line(text, MAX_SHEET_LINE)) is not None:
        raise ReadingError(TooLarge.long_line(start, MAX_SHEET_LINE))
    if headings := find_headings(text, format):
        yield from _Reader(text, headings, defaults).blocks()
    elif first := next(read_rows(text, "\t" if format == "tsv" else ","), None):
        message = f"none of the first {MOST_TITLE_ROWS} rows has headings for a deal"
        hint = "head the columns with tags, such as Hand, Bidder, Bid, Books or NS tricks."
        raise ReadingError(Syntax.fatal(first.place(), message, hint))


def _empty_deal(at: Place) -> Block:
    return Block.of(Tag(Tags.hand, at=at))


def _labels_of(deal: Block) -> set[str]:
    return {kind.key for kind in (Tags.hand, Tags.board) if kind in deal and deal[kind].value}


class _Reader:
    def __init__(self, text: str, headings: SheetRow, defaults: Defaults) -> None:
        self.text, self.headings, self.defaults = text, headings, defaults
        self.own = OwnSheet(headings)
        self.title = self.read_title()
        columns = self.read_headings()
        self.deal_columns = [each for each in columns if each.kind.key not in HEADER_TAGS]
        self.match_columns = [each for each in columns if each.kind.key in HEADER_TAGS]
        # A change of game clears the rules, so it is read first.
        self.match_columns.sort(key=lambda column: column.kind is not Tags.game)
        figures = (each for each in columns if each.kind in (Tags.result, Tags.score))
        self.sums = Sums({index for column in figures for index in column.indexes})
        self.above: dict[str, str] = {}  # the text of each match tag in force
        self.game, self.settings = defaults
        self.match_number: str | None = None  # in a sheet of our own
        self.clashing_columns: set[str] = set()  # those that have been reported
        self.overlong_rows = 0
        self.last_deal = Block()
        self.has_warned_of_label = False

    def blocks(self) -> Iterator[Block]:
        if self.title.comments or self.title.faults:
            yield self.title
        # A row that only seats people is a header, unless they never get to play a deal.
        waiting: Block | None = None
        for row in self.rows():
            if self.sums.is_sum(row):
                yield Block(comments=[row.as_comment()], faults=[DoubtfulReading.sums(row.place())])
                continue
            if any(row.cells[len(self.headings.cells) :]):
                yield self.overlong_row(row)
                continue
            if self.own.is_own:
                self.own.restore(row)
            header = self.read_header(row)
            deal = self.read_deal(row)
            if not _NAME_TAGS.isdisjoint(header.tags):
                if waiting:
                    yield _empty_deal(waiting.at)
                waiting = header
            if deal.is_deal:
                if header.tags and not self.own.is_own:
                    self.check_labels(deal, row)
                waiting, self.last_deal = None, deal
            for block in (header, deal):
                if block.tags or block.faults or block.follows_version_line:
                    yield block
        if waiting:
            yield _empty_deal(waiting.at)

    def rows(self) -> Iterator[SheetRow]:
        """Yields the rows under the headings, except repeats of those, as in joined sheets."""
        headings = self.headings
        width = len(headings.cells)
        for row in read_rows(self.text, headings.delimiter):
            row.cells.extend([""] * (width - len(row.cells)))
            if row.number > headings.number and row.cells[:width] != headings.cells:
                yield row

    def read_title(self) -> Block:
        """Returns whatever stands above the headings, as comments."""
        title = Block()
        every_row = read_rows(self.text, self.headings.delimiter)
        for row in takewhile(lambda each: each.number < self.headings.number, every_row):
            title.comments.append(row.as_comment())
            if letters_of(row.first_cell().partition(":")[0]) in ("game", "rules"):
                title.faults.append(DoubtfulReading.above_headings(row.place()))
        return title

    def read_headings(self) -> list[Column]:
        """Raises ReadingError if the columns are too many, or cannot be understood."""
        if any(self.headings.cells[MAX_COLUMNS:]):
            message = f"this sheet has over {MAX_COLUMNS} columns"
            raise ReadingError(TooLarge.fatal(self.headings.place(), message))
        del self.headings.cells[MAX_COLUMNS:]
        first_rows = filterfalse(is_labelled_sum, islice(self.rows(), _ROWS_TO_JUDGE_BY))
        skipped = COMPUTED if self.own.is_own else ()
        return read_columns(self.headings, first_rows, skipped, self.title.faults)

    def check_labels(self, deal: Block, row: SheetRow) -> None:
        """Warns, once, where a new table lacks the Hand or Board that the deal above has."""
        lost = _labels_of(self.last_deal) - _labels_of(deal)
        for column in self.deal_columns:
            is_empty = not row.cells[column.indexes[0]]
            if column.kind.key in lost and is_empty and not self.has_warned_of_label:
                self.has_warned_of_label = True
                place = row.place(column.label, column.indexes)
                deal.faults.append(DoubtfulReading.label_left_out(place, column.kind.name))

    def overlong_row(self, row: SheetRow) -> Block:
        """Returns an unscored deal, since the cells cannot be put under their headings."""
        width = len(self.headings.cells)
        self.overlong_rows += 1
        if self.overlong_rows > MAX_SYNTAX_ERRORS:
            raise ReadingError(TooLarge.many_errors(row.place(), "rows"))
        message = f"this row has {len(row.cells)} cells, under {counted(width, 'heading')}"
        hint = f"put quotes round a cell with {row.delimiter!r} in it, or head the last column."
        deal = _empty_deal(row.place())
        deal.faults.append(Syntax.skipped(row.place(), message, hint))
        return deal

    def read_header(self, row: SheetRow) -> Block:
        """Returns the match tags that change at this row."""
        header = Block()
        if self.own.is_own and self.own.cell(row, "match") not in ("", self.match_number):
            header.follows_version_line = self.match_number is not None
            self.match_number = self.own.cell(row, "match")
            self.above = {}
            self.game, self.settings = self.defaults
        for column in self.match_columns:
            key, text = column.kind.key, text_of(column, row)
            is_ditto = text in _AS_ABOVE and not self.own.is_own
            if not is_ditto and text != self.above.get(key, ""):
                self.above[key] = text
                self.add(header, column, text, row)
                self.note_rules(header[column.kind])
        if self.game is None and Tags.game.key not in self.above and (game := self.evident_game()):
            self.game = game
            header.add(Tags.game.tag(game, row.place()))
        return header

    def note_rules(self, tag: Tag[Any]) -> None:
        if tag.kind is Tags.rules:
            self.settings = tag.value or self.defaults.rules
        elif tag.kind is Tags.game:
            if self.game and tag.value != self.game:
                self.settings = self.defaults.rules
                self.above.pop(Tags.rules.key, None)
            self.game = tag.value or self.defaults.game

    def evident_game(self) -> Game | None:
        """Returns the only game that has these columns, or else these rules; None if both do."""
        games = {column.kind.game for column in self.deal_columns}
        for game in (BID_WHIST, WHIST):  # in this order, since either may have a column of trumps
            if game in games:
                return game
        fitting = [game for game in GAMES if not make_rules(game, self.settings or ())[1]]
        return fitting[0] if len(fitting) == 1 else None

    def read_deal(self, row: SheetRow) -> Block:
        deal, trumps = Block(), ""
        for column in self.deal_columns:
            text = text_of(column, row)
            if column.kind is Tags.total and len(figures_by_side(column, row)) == 1 and text != "?":
                self.add(deal, column._replace(kind=SIDE_TOTAL), text, row)
                text = "?"
            if text:
                self.add(deal, column, text, row)
                trumps = text if column.kind is Tags.trump else trumps
        if trumps and self.game == BID_WHIST:
            named = deal.tags.pop(Tags.trump.key)
            deal.tags[Tags.contract.key] = with_trumps(deal.get(Tags.contract), named, trumps)
        if (Tags.board in deal or self.own.is_own) and not deal.is_deal:
            deal.add(Tag(Tags.hand, at=row.place()))
        return deal

    def add(self, block: Block, column: Column, text: str, row: SheetRow) -> None:
        """Adds a cell's tag, and reports it once if another column gives that tag otherwise."""
        tag = tag_of(column.kind, text, row.place(column.label, column.indexes))
        first = block.tags.setdefault(column.kind.key, tag)
        if first is not tag and first != tag and column.label not in self.clashing_columns:
            self.clashing_columns.add(column.label)
            other = str(first.at).partition(", ")[2]
            message = f"{other} gives this row's {column.kind.name} already, and differs"
            hint = "give one of the two another heading, and it will be kept as text."
            block.faults.append(DuplicateTag.skipped(tag.at, message, hint))
