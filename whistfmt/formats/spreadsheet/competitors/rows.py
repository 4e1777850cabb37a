"""Reads each competitor's row as scores for hands, rounds or evenings."""

from collections import Counter, defaultdict

from whistfmt.formats.defaults import Defaults
from whistfmt.formats.spreadsheet.competitors.arithmetic import Arithmetic
from whistfmt.formats.spreadsheet.competitors.columns import (
    OUTCOMES,
    WHOLE_NUMBER,
    CompetitorsColumns,
)
from whistfmt.formats.spreadsheet.competitors.headings import FigureHeading, figure_of
from whistfmt.formats.spreadsheet.grid import SheetRow, figure_in, label_in
from whistfmt.formats.spreadsheet.headings import Meaning, meaning_of
from whistfmt.formats.spreadsheet.report import Score, SheetRead
from whistfmt.formats.spreadsheet.sheet import AS_ABOVE, NOTHING, Sheet, divider_in
from whistfmt.formats.spreadsheet.sums import Sums, remark_on_sums
from whistfmt.formats.spreadsheet.unused import UnusedColumns
from whistfmt.game.rules import WHIST, make_rules
from whistfmt.notation.parser import read_value
from whistfmt.record.block import Block
from whistfmt.record.codecs.figures import why_a_date
from whistfmt.record.faults import Fault, ReadingError
from whistfmt.record.faults.reading import TooLarge
from whistfmt.record.faults.values import BadValue
from whistfmt.record.header import Header
from whistfmt.record.limits import MAX_SYNTAX_ERRORS
from whistfmt.record.tags import Tag, Tags, tag_named
from whistfmt.record.words import folded, labelled, quoted


def read_scores(
    sheet: Sheet, columns: CompetitorsColumns, defaults: Defaults, read: SheetRead
) -> list[Fault]:
    """Fills in `read` with the sheet's scores, and returns their faults."""
    return _Reader(sheet, columns, read).read_all(defaults)


class _Reader:
    def __init__(self, sheet: Sheet, columns: CompetitorsColumns, read: SheetRead) -> None:
        self.sheet, self.columns, self.read = sheet, columns, read
        self.faults: list[Fault] = []
        self.above: dict[int, str] = {}  # the latest cell in each column of names or labels
        self.round: str | None = None  # as the latest divider gives it
        self.is_long = bool(columns.labels) and not any(f.span for f in columns.figures.values())
        self.arithmetic = Arithmetic(sheet, columns)

    def read_all(self, defaults: Defaults) -> list[Fault]:
        sheet, columns, read = self.sheet, self.columns, self.read
        unused = UnusedColumns(sheet, sorted(set(range(sheet.width)) - columns.used), read)
        unused.watched -= columns.summaries
        sums = Sums({*columns.figures, *([] if columns.total is None else [columns.total])})
        sum_rows = []
        for row in sheet.rows():
            if divider := divider_in(row):
                if divider.kind is not Tags.table:
                    self.round = divider.label
            elif sums.is_sum(row):
                sum_rows.append(row.number)
            elif len(row.cells) > sheet.width:
                self.faults.append(sheet.overlong(row))
            elif meaning_of(row.first_cell()) == Meaning(Tags.trump):
                read.remarks.append(f"Row {row.number} gives the trumps, and is not used.")
            else:
                unused.see(row, None)
                self._read_row(row)
            if len(self.faults) > MAX_SYNTAX_ERRORS:
                self.faults.append(TooLarge.many_errors(row.place(), "values"))
                break
        self._refuse_running_total()
        read.rows = "competitors"
        read.remarks += remark_on_sums(sum_rows)
        read.is_drive = self._is_drive(defaults)
        return self.faults + self.arithmetic.faults(read.is_drive)

    def _refuse_running_total(self) -> None:
        """Raises ReadingError if the long form's only points may be a running total."""
        sheet, figures = self.sheet, self.columns.figures
        totals = [i for i in figures if figure_of(sheet.meant[i]) == FigureHeading("total")]
        if not (self.is_long and totals):
            return
        points = defaultdict(list)
        for score in self.read.scores:
            if "points" in score.figures:
                points[score.player, score.team].append(score.figures["points"])
        series = [each for each in points.values() if len(each) > 1]
        if series and all(each == sorted(each) for each in series):
            self.read.scores = []
            message = "this column can be read as each row's points, or as a running total"
            hint = "for the first, head it Points; for the second, keep only each one's last row."
            raise ReadingError(BadValue.fatal(sheet.place(sheet.top, *totals), message, hint))

    def _is_drive(self, defaults: Defaults) -> bool:
        """Whether the first Game and Rules in the sheet, or else the caller's, make it a drive."""
        given = Block()
        for name, index in self.columns.tags.items():
            kind = tag_named(name)
            for row in [each for each in self.sheet.first_rows if each.cells[index]][:1]:
                value = read_value(kind.codec, row.cells[index])
                given.add(Tag.of(kind, value, self.sheet.place(row, index)))
        Header().after(given, self.faults)
        rules, objections = make_rules(WHIST, given.rules or defaults.rules or ())
        return rules.is_drive and not objections and (given.game or defaults.game) in (None, WHIST)

    def _cell(self, row: SheetRow, index: int | None, repeats: bool = True) -> str | None:
        """Returns a name or a label. If it `repeats`, an empty cell stands for the one above."""
        if index is None:
            return None
        cell = row.cells[index]
        if cell not in AS_ABOVE or not (cell or repeats):
            self.above[index] = label_in(cell)
        return self.above.get(index) or None

    def _read_row(self, row: SheetRow) -> None:
        columns = self.columns
        player = self._cell(row, columns.player, self.is_long)
        team = self._cell(row, columns.team, self.is_long or player is not None)
        if table := self._cell(row, columns.table):
            team = labelled("Table", table)
        values = {index: self._value(row, index) for index in columns.figures}
        if not (player or team):
            if any(value is not None for value in values.values()):
                message, hint = "this row has figures, but no name", "say whose they are."
                self.faults.append(BadValue.skipped(row.place(), message, hint))
            return
        labels = {span: self._cell(row, index) for span, index in columns.labels.items()}
        score = Score(
            row.number,
            player,
            team,
            figures={},
            event=self._cell(row, columns.tags.get(Tags.event.key)),
            evening=labels.get("evening"),
            round=labels.get("round", self.round),
            hand=labels.get("hand"),
            group=self._cell(
                row, columns.split, self.is_long and not row.cells[columns.player or 0]
            ),
        )
        total = self._total(row)
        self.arithmetic.add(row, score, values, total)
        self.read.count += 1
        self.read.scores += self._scores(score, values, total) or [score]

    def _total(self, row: SheetRow) -> int | None:
        # In the long form a Total may be a running one.
        if self.columns.total is None or self.is_long:
            return None
        value = self._value(row, self.columns.total)
        return value if isinstance(value, int) else None

    def _value(self, row: SheetRow, index: int) -> int | str | None:
        """Returns a cell's number, or "won", "lost" or "tied"; None if it has neither."""
        cell = figure_in(row.cells[index])
        if cell in NOTHING:
            return None
        heading = self.columns.figures.get(index)
        is_outcome = heading is not None and heading.figure == "outcome"
        if is_outcome and folded(cell) in OUTCOMES:
            return OUTCOMES[folded(cell)]
        if not is_outcome and WHOLE_NUMBER.fullmatch(number := cell.replace("−", "-")):
            return int(number)
        expects = "W, L or T" if is_outcome else "a whole number"
        message = why_a_date(cell) or f"this must be {expects}, not {quoted(cell)}"
        hint = "for a competitor who was absent, leave the cell empty."
        self.faults.append(BadValue.skipped(self.sheet.place(row, index), message, hint))
        return None

    def _scores(
        self, score: Score, values: dict[int, int | str | None], total: int | None
    ) -> list[Score]:
        """Returns a score for each round or evening in the row. Its hands go together."""
        by_time: dict[tuple[str | None, str | None], Counter[str]] = {}
        for index, value in values.items():
            figure, span, label = self.columns.figures[index]
            # An evening that was missed is kept, empty, so that the evenings stay in order.
            if value is None and span != "evening":
                continue
            evening = label if span == "evening" else score.evening
            time = evening, label if span == "round" else score.round
            figures = by_time.setdefault(time, Counter())
            if value is None:
                continue
            if isinstance(value, str):
                figures.update({"won": 0, "lost": 0, value: 1})
            else:
                figures[figure] += value
            if figure == "points" and (span == "hand" or score.hand):
                figures["deals"] += 1
        if total and not any(by_time.values()):  # the card's total was handed in alone
            return [score._replace(figures={"points": total})]
        return [
            score._replace(figures=dict(figures), evening=evening, round=round_)
            for (evening, round_), figures in by_time.items()
        ]
