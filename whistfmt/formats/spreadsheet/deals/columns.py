"""What each column gives, going by its heading and, in doubt, by its cells."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from whistfmt.formats.spreadsheet.headings import (
    BY_SIDE,
    DIRECTION,
    LOSER,
    PLAYER,
    TEAM,
    WINNER,
    Counted,
    Meaning,
    kinds_in,
    letters_of,
    likely_meant,
    meaning_of,
    teams_before_figures,
    text_tag,
)
from whistfmt.formats.spreadsheet.options import RowKind
from whistfmt.formats.spreadsheet.own import COMPUTED, is_our_own
from whistfmt.formats.spreadsheet.sheet import Sheet
from whistfmt.game.auction import Contract
from whistfmt.game.seats import SIDES, Side
from whistfmt.notation.parser import read_value
from whistfmt.record.faults import Fault, ReadingError
from whistfmt.record.faults.tags import UnknownTag
from whistfmt.record.faults.values import BadValue
from whistfmt.record.tags import (
    BOSTONS,
    DEAL_TAGS,
    HANDS_WON,
    PLAYER_TAGS,
    TEAM_TAGS,
    TagKind,
    Tags,
)
from whistfmt.record.words import folded

FIGURES = (Tags.result, Tags.score, Tags.total)
_NUMBER = re.compile(r"[-+−–]?[0-9]+([.,][0-9]+)?|\([0-9]+\)|\?")
# To a scorer, game 2 and deal 5 are counts, and 10 taken is a result.
_IF_NUMBERED: dict[str, TagKind[Any]] = {
    Tags.game.key: Tags.match,
    Tags.hands.key: Tags.hand,
    Tags.taken.key: Tags.result,
}
_WINNERS_AS_SIDES = ((r"winn(er|ing)s?('s)?|won by", "NS"), (r"los(er|ing)s?('s)?", "EW"))


class Column(NamedTuple):
    """One column, or the two that split a figure by side."""

    kind: TagKind[Any]
    label: str  # as a diagnostic names it
    indexes: tuple[int, ...]
    sides: tuple[Side, ...] = ()
    counted: Counted | None = None  # how a Result's bare number counts the books


class Columns(NamedTuple):
    known: Sequence[Column]
    unused: Sequence[int]
    teams: Sequence[str] = ()  # where the headings name them
    winners_are_ns: bool = False  # the teams are given only as Winner and Loser
    rows: RowKind = "deals"
    books_are_points: bool = False  # as in a league match of 161 tricks to 151

    def of(self, *kinds: TagKind[Any]) -> list[Column]:
        return [column for column in self.known if column.kind in kinds]

    @property
    def used(self) -> set[int]:
        return {index for column in self.known for index in column.indexes}

    @property
    def hold_results(self) -> bool:
        """Whether they give more than a draw does, or a stray word that happens to be known."""
        kinds = [column.kind for column in self.known]
        has_outcomes = any(kind.key in DEAL_TAGS or kind in (WINNER, LOSER) for kind in kinds)
        return self.winners_are_ns or (has_outcomes and len(self.used) > 1)

    def with_column(self, old: Column, new: Column) -> "Columns":
        return self._replace(known=[new if each is old else each for each in self.known])

    def without(self, columns: Sequence[Column]) -> "Columns":
        """Returns the columns with these as text."""
        indexes = [index for column in columns for index in column.indexes]
        known = [column for column in self.known if column not in columns]
        return self._replace(known=known, unused=sorted([*self.unused, *indexes]))

    def as_text(self, sheet: Sheet) -> list[Column]:
        """Returns the unused columns, each with a tag to keep it in."""
        taken = {BOSTONS.key, HANDS_WON.key} if self.rows == "games" else set()
        kinds = {index: text_tag(sheet.typed[index], index, taken) for index in self.unused}
        return [Column(kind, sheet.label(index), (index,)) for index, kind in kinds.items()]


def read_columns(sheet: Sheet, faults: list[Fault]) -> Columns:
    """Returns the columns, judged by the first rows. Raises ReadingError at ambiguous figures."""
    kinds = kinds_in(sheet.meant)
    winners_are_ns = kinds >= {WINNER, LOSER} and kinds.isdisjoint((*TEAM_TAGS, *PLAYER_TAGS))
    headings, teams = _with_sides_for_teams(sheet)
    if winners_are_ns:
        for words, side in _WINNERS_AS_SIDES:
            headings = [re.sub(words, side, heading, flags=re.I) for heading in headings]
    is_own = is_our_own(sheet.typed)
    known: list[Column] = []
    unused = []
    for index, meaning in enumerate(_meanings(sheet, headings)):
        if is_own and letters_of(headings[index]) in COMPUTED:
            continue
        if meaning:
            sides = () if meaning.side is None else (meaning.side,)
            column = Column(meaning.kind, sheet.label(index), (index,), sides, meaning.counted)
            _add(known, column, sheet)
            continue
        unused.append(index)
        meant = None if meaning_of(headings[index]) else likely_meant(headings[index])
        if meant and sheet.cells_in(index):
            faults.append(UnknownTag.heading(sheet.place(sheet.top, index), headings[index], meant))
    columns = Columns(known, unused, teams, winners_are_ns)
    if not is_own:
        _require_names_for_teams(sheet, columns)
    return columns


def _holds_numbers(sheet: Sheet, index: int) -> bool:
    cells = sheet.cells_in(index)
    return bool(cells) and all(map(_NUMBER.fullmatch, cells))


def _completes_a_bid(cell: str) -> bool:
    """Whether the cell names a direction, a suit or no trump."""
    return isinstance(read_value(Tags.contract.codec, f"4 {cell[:40]}"), Contract)


def _with_sides_for_teams(sheet: Sheet) -> tuple[list[str], list[str]]:
    """Returns the headings with a side for each team's name in them, and those names."""
    headings = list(sheet.meant)
    if teams := teams_before_figures(headings):
        for index, heading in enumerate(headings):
            name, _, figure = heading.rpartition(" ")
            if name in teams:
                headings[index] = f"{SIDES[teams.index(name)]} {figure}"
    elif indexes := _headed_by_teams(sheet):
        teams = [headings[index] for index in indexes]
        headings[indexes[0]], headings[indexes[1]] = "Us", "Them"
    return headings, teams


def _headed_by_teams(sheet: Sheet) -> list[int]:
    """Returns the two columns of points that are headed only by the teams' names, or else none."""
    headings, kinds = sheet.meant, kinds_in(sheet.meant)
    if not kinds.isdisjoint((*TEAM_TAGS, Tags.score, Tags.total)):
        return []
    unknown = [index for index, each in enumerate(headings) if each and not meaning_of(each)]
    numeric = [i for i in unknown if _holds_numbers(sheet, i) and not likely_meant(headings[i])]
    bidders = [i for i, each in enumerate(headings) if meaning_of(each) == Meaning(Tags.declarer)]
    names = {folded(cell) for index in bidders for cell in sheet.cells_in(index)}
    # Beside the books, two columns of numbers could be anything, unless one is a bidder's.
    is_plain = Tags.result not in kinds or any(folded(headings[i]) in names for i in numeric)
    return numeric if len(numeric) == 2 and is_plain else []


def _meanings(sheet: Sheet, headings: list[str]) -> list[Meaning | None]:
    meanings = [meaning_of(heading) if heading else None for heading in headings]
    settled: list[Meaning | None] = []
    for index, meaning in enumerate(meanings):
        twins = [i for i, each in enumerate(headings) if each == headings[index]]
        side = SIDES[twins.index(index)] if len(twins) == 2 else None
        if meaning and meaning.side is None:
            meaning = _by_context(meaning, side, meanings)
        if meaning and meaning.kind.key in _IF_NUMBERED and _holds_numbers(sheet, index):
            meaning = Meaning(_IF_NUMBERED[meaning.kind.key])
        if meaning == Meaning(Tags.result) and _names_winners(sheet, index, meanings):
            meaning = Meaning(WINNER)
        if meaning == Meaning(DIRECTION):
            cells = sheet.cells_in(index)
            has_bids = Meaning(Tags.contract) in meanings
            if not has_bids or 2 * sum(map(_completes_a_bid, cells)) < len(cells):
                meaning = None
        settled.append(meaning)
    return settled


def without_won(cell: str) -> str:
    """Returns "Aces" for "Aces won", and any other cell as it is."""
    return re.sub(r"(?i) (won|wins?)$", "", cell)


def _names_winners(sheet: Sheet, index: int, meanings: list[Meaning | None]) -> bool:
    """Whether most cells of a column name one of their row's teams."""
    teams = [i for i, meaning in enumerate(meanings) if meaning and meaning.kind in TEAM_TAGS]
    rows = [row.cells for row in sheet.first_rows if row.cells[index] and teams]
    named = [folded(without_won(row[index])) in [folded(row[i]) for i in teams] for row in rows]
    return 2 * sum(named) > len(named) and not _holds_numbers(sheet, index)


def _by_context(meaning: Meaning, side: Side | None, row: list[Meaning | None]) -> Meaning | None:
    """Gives a side to a plain heading that stands twice, or that has an opponent's beside it."""
    if meaning.kind in (PLAYER, TEAM):
        if side is None and Meaning(Tags.ew) in row and Meaning(Tags.ns) not in row:
            side = Side.NS
        return None if side is None else Meaning(TEAM_TAGS[side])
    if meaning.kind not in BY_SIDE:
        return meaning
    if Meaning(meaning.kind, Side.EW) in row and Meaning(meaning.kind, Side.NS) not in row:
        side = Side.NS
    return meaning._replace(side=side)


def _add(columns: list[Column], new: Column, sheet: Sheet) -> None:
    """Adds a column, or joins it to the one that has the other side's share of its figure."""
    for number, first in enumerate(columns):
        if new.sides and first.kind is new.kind and first.sides == (new.sides[0].other,):
            indexes, sides = first.indexes + new.indexes, first.sides + new.sides
            columns[number] = Column(new.kind, sheet.label(*indexes), indexes, sides)
            return
    columns.append(new)


def _require_names_for_teams(sheet: Sheet, columns: Columns) -> None:
    """Raises ReadingError if NS and EW seem to head figures, without saying which."""
    teams = [column.indexes[0] for column in columns.of(*TEAM_TAGS)][:2]
    figures = [index for column in columns.of(*FIGURES, WINNER, LOSER) for index in column.indexes]
    if columns.winners_are_ns or any(map(sheet.cells_in, figures)):
        return
    if teams and all(_holds_numbers(sheet, index) for index in teams):
        message = "NS and EW are for team names, but hold only numbers, and no column gives "
        message += "books or points"
        hint = "head them NS tricks and EW tricks, NS points and EW points, "
        hint += "or NS total and EW total, whichever they are."
        raise ReadingError(BadValue.fatal(sheet.place(sheet.top, *teams), message, hint))
