"""Reads a sheet's rows as deals or whole games, with a header wherever a match tag changes."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from whistfmt.formats.defaults import Defaults
from whistfmt.formats.spreadsheet.deals import cells
from whistfmt.formats.spreadsheet.deals.columns import Column, Columns
from whistfmt.formats.spreadsheet.deals.endings import ending_in
from whistfmt.formats.spreadsheet.deals.match_tags import MatchTags
from whistfmt.formats.spreadsheet.deals.seating import Seating
from whistfmt.formats.spreadsheet.grid import SheetRow
from whistfmt.formats.spreadsheet.headings import DIRECTION, LOSER, WINNER
from whistfmt.formats.spreadsheet.own import OwnSheet
from whistfmt.formats.spreadsheet.report import SheetRead
from whistfmt.formats.spreadsheet.sheet import AS_ABOVE, NOTHING, Sheet, divider_in
from whistfmt.formats.spreadsheet.sums import Sums, is_labelled_sum, remark_on_sums
from whistfmt.formats.spreadsheet.unused import UnusedColumns
from whistfmt.game.auction import Contract
from whistfmt.game.points import books_to_make
from whistfmt.game.rules import BID_WHIST
from whistfmt.game.seats import Side
from whistfmt.record.block import Block
from whistfmt.record.faults import ReadingError
from whistfmt.record.faults.reading import DoubtfulReading, TooLarge
from whistfmt.record.faults.tags import DuplicateTag
from whistfmt.record.limits import MAX_SYNTAX_ERRORS
from whistfmt.record.places import CellPlace, Place
from whistfmt.record.tags import (
    BOSTONS,
    HANDS_WON,
    HEADER_TAGS,
    PLAYER_TAGS,
    SIDE_TOTAL,
    TEAM_TAGS,
    Tag,
    Tags,
)
from whistfmt.record.values import MADE, SET, DeclarersBooks
from whistfmt.record.words import is_bye

_NAME_TAGS = {kind.key for kind in (*PLAYER_TAGS, *TEAM_TAGS)}
_PLACE_TAGS = {Tags.round.key, Tags.table.key}
_ENDINGS = (Tags.end, WINNER, LOSER)


def _empty_deal(at: Place) -> Block:
    return Block.of(Tag(Tags.hand, at=at))


def _labels_of(deal: Block) -> set[str]:
    return {kind.key for kind in (Tags.hand, Tags.board) if kind in deal and deal[kind].value}


class RowReader:
    def __init__(self, sheet: Sheet, columns: Columns, defaults: Defaults, read: SheetRead) -> None:
        self.sheet, self.columns, self.read = sheet, columns, read
        self.own = OwnSheet(sheet.typed)
        self.tags = MatchTags(columns, defaults)
        self.unused = UnusedColumns(sheet, columns.unused, read)
        self.match_columns = [each for each in columns.known if each.kind.key in HEADER_TAGS]
        # A change of game clears the rules, so it is read first.
        self.match_columns.sort(key=lambda column: column.kind is not Tags.game)
        self.name_columns = [each for each in self.match_columns if each.kind.key in _NAME_TAGS]
        self.ending_columns = columns.of(*_ENDINGS)
        self.bidders_columns = columns.of(Tags.declarer)
        self.directions = columns.of(DIRECTION)
        read_apart = [*self.match_columns, *self.ending_columns, *self.directions]
        self.deal_columns = [each for each in columns.known if each not in read_apart]
        self.text_columns = columns.as_text(sheet)
        figures = [Tags.total] if columns.rows == "games" else [Tags.result, Tags.score]
        self.sums = Sums({index for column in columns.of(*figures) for index in column.indexes})
        self.match_number: str | None = None  # in a sheet of our own
        self.clashing_columns: set[str] = set()  # those that have been reported
        self.overlong_rows = 0
        self.last_deal = Block()
        self.has_warned_of_label = False
        read.rows, read.is_our_own = columns.rows, self.own.is_own

    def blocks(self, most_rows: int | None = None) -> Iterator[Block]:
        for block in self._blocks_in(islice(Seating(self.sheet, self.columns).rows(), most_rows)):
            self.read.count += block.is_deal
            if block.tags or block.faults or block.comments or block.follows_version_line:
                yield block

    def _blocks_in(self, rows: Iterator[SheetRow]) -> Iterator[Block]:
        # A row that only seats people is a header, unless they never get to play a deal.
        waiting: Place | None = None
        sums = []
        for row in rows:
            if self.sums.is_sum(row):
                sums.append(row.number)
                faults = [] if is_labelled_sum(row) else [DoubtfulReading.sums(row.place())]
                yield Block(comments=[row.as_comment()], faults=list(faults))
                continue
            if len(row.cells) > self.sheet.width:
                yield self._overlong_row(row)
                continue
            if self.own.is_own:
                self.own.restore(row)
            divider = divider_in(row)
            header = Block() if divider else self._read_header(row)
            if divider and self.tags.changes(divider.kind, divider.label):
                self.tags.put(header, divider.kind, divider.label, row.place())
            seats_people = not divider and self._seats_people(header, row)
            if waiting and (seats_people or divider):
                yield _empty_deal(waiting)
                waiting = None
            yield header
            deal = Block() if divider else self._read_deal(row)
            if deal.is_deal:
                if header.tags and not self.own.is_own:
                    self._check_labels(deal, row)
                waiting, self.last_deal = None, deal
            elif seats_people:
                waiting = row.place()
            yield deal
        if waiting:
            yield _empty_deal(waiting)
        self.read.remarks += remark_on_sums(sums)

    def _seats_people(self, header: Block, row: SheetRow) -> bool:
        """Whether the row names new people, or the same ones at a new round or table."""
        if not _NAME_TAGS.isdisjoint(header.tags):
            return True
        is_new_place = not _PLACE_TAGS.isdisjoint(header.tags)
        return is_new_place and any(row.cells[each.indexes[0]] for each in self.name_columns)

    def _check_labels(self, deal: Block, row: SheetRow) -> None:
        """Warns, once, where a new table lacks the Hand or Board that the deal above has."""
        lost = _labels_of(self.last_deal) - _labels_of(deal)
        for column in self.deal_columns:
            is_empty = not row.cells[column.indexes[0]]
            if column.kind.key in lost and is_empty and not self.has_warned_of_label:
                self.has_warned_of_label = True
                place = row.place(column.label, column.indexes)
                deal.faults.append(DoubtfulReading.label_left_out(place, column.kind.name))

    def _overlong_row(self, row: SheetRow) -> Block:
        """Returns an unscored deal, since the cells cannot be put under their headings."""
        self.overlong_rows += 1
        if self.overlong_rows > MAX_SYNTAX_ERRORS:
            raise ReadingError(TooLarge.many_errors(row.place(), "rows"))
        deal = _empty_deal(row.place())
        deal.faults.append(self.sheet.overlong(row))
        return deal

    def _read_header(self, row: SheetRow) -> Block:
        """Returns the match tags that change at this row."""
        header = Block()
        if self.own.is_own and self.own.cell(row, "match") not in ("", self.match_number):
            header.follows_version_line = self.match_number is not None
            self.match_number = self.own.cell(row, "match")
            self.tags.start_again()
        for column in self.match_columns:
            text = cells.text_of(column, row)
            is_ditto = text in AS_ABOVE and not self.own.is_own
            if not is_ditto and self.tags.changes(column.kind, text):
                self._add(header, cells.tag_in(column, text, row))
                self.tags.take(header[column.kind], text)
        self.tags.add_what_is_evident(header, row)
        return header

    def _read_deal(self, row: SheetRow) -> Block:
        deal = Block()
        for column in self.deal_columns:
            if self.columns.rows == "games":
                self._add_figure_of_game(deal, column, row)
            else:
                self._add_figure_of_deal(deal, column, row)
        if self.tags.game == BID_WHIST:
            self._complete_bid(deal, row)
        if self.ending_columns or self.columns.rows == "games" or any(map(is_bye, self.tags.teams)):
            for tag in ending_in(row, deal, self.columns, self.tags):
                self._add(deal, tag)
        if (Tags.board in deal or self.own.is_own) and not deal.is_deal:
            deal.add(Tag(Tags.hand, at=row.place()))
        if self.columns.rows == "games" and deal.is_deal and not self.read.count:
            # The first game says so even if it has none, or the column might give nothing at all.
            for column in self.columns.of(BOSTONS, HANDS_WON):
                deal.tags.setdefault(column.kind.key, column.kind.tag("NS 0 EW 0", row.place()))
        for column in self.text_columns:
            if text := cells.text_of(column, row):
                deal.add(cells.tag_in(column, text, row))
        self.unused.see(row, self.tags.teams)
        return deal

    def _add_figure_of_game(self, game: Block, column: Column, row: SheetRow) -> None:
        text = cells.text_of(column, row)
        if column.kind is Tags.total and not column.sides:
            text = cells.as_game_total(text)
        if not text:
            return
        tag = cells.tag_in(column, text, row)
        if column.kind is Tags.total and tag.unreadable and not tag.unreadable.reason:
            reason = "each side's points must be a whole number"
            remedy = "for a forfeit, write the team's name and forfeit in a column End."
            tag.unreadable = replace(tag.unreadable, reason=reason, remedy=remedy)
        self._add(game, tag)

    def _add_figure_of_deal(self, deal: Block, column: Column, row: SheetRow) -> None:
        text = cells.text_of(column, row)
        if not text:
            return
        if column.kind is Tags.total and len(cells.figures_by_side(column, row)) == 1:
            if text != "?":
                self._add(deal, cells.tag_in(column._replace(kind=SIDE_TOTAL), text, row))
            text = "?"
        elif column.kind is Tags.result and not column.sides:
            text = cells.as_result(text, column, self._bidders(row) if column.counted else None)
        elif column.kind is Tags.score and not column.sides:
            text = cells.as_bidders_points(text, self._bidders(row))
        self._add(deal, cells.tag_in(column, text, row))

    def _bidders(self, row: SheetRow) -> Side | None:
        names = [cells.text_of(column, row) for column in self.bidders_columns]
        return self.tags.side_called(names[0]) if names else None

    def _complete_bid(self, deal: Block, row: SheetRow) -> None:
        """Adds a direction or a suit in a column of its own to the Contract."""
        for column in (*self.directions, *self.columns.of(Tags.trump)):
            text = cells.text_of(column, row)
            if text and not (column.kind is DIRECTION and text in NOTHING):
                deal.tags.pop(Tags.trump.key, None)
                part = cells.tag_in(column, text, row)
                deal.tags[Tags.contract.key] = cells.with_trumps(
                    deal.get(Tags.contract), part, text
                )

    def _add(self, block: Block, tag: Tag[Any]) -> None:
        """Adds a cell's tag, and reports it once if another column gives that tag otherwise."""
        first = block.tags.setdefault(tag.kind.key, tag)
        if first is tag or first == tag:
            return
        if books := _books_that_agree(first, tag, block):
            block.tags[tag.kind.key] = books
            return
        assert isinstance(first.at, CellPlace) and isinstance(tag.at, CellPlace)
        if tag.at.label not in self.clashing_columns:
            self.clashing_columns.add(tag.at.label)
            message = f"{first.at.label} gives this row's {tag.kind.name} already, and differs"
            hint = "give one of the two another heading, and it will be kept as text."
            block.faults.append(DuplicateTag.skipped(tag.at, message, hint))


def _books_that_agree(one: Tag[Any], other: Tag[Any], deal: Block) -> Tag[Any] | None:
    """Returns the count of books, if the other tag only says rightly whether the bid was made."""
    count, verdict = (other, one) if one.value in (MADE, SET) else (one, other)
    if not (isinstance(count.value, DeclarersBooks) and isinstance(deal.contract, Contract)):
        return None
    is_made = count.value.books >= books_to_make(deal.contract)
    return count if verdict.value == (MADE if is_made else SET) else None
