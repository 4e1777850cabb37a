"""Holds each row to its own total and, at a drive, each hand to 13 tricks a table."""

from collections import Counter, defaultdict
from typing import NamedTuple

from whistfmt.formats.spreadsheet.competitors.columns import CompetitorsColumns
from whistfmt.formats.spreadsheet.grid import SheetRow
from whistfmt.formats.spreadsheet.report import Score
from whistfmt.formats.spreadsheet.sheet import Sheet
from whistfmt.game.cards import BOOKS
from whistfmt.record.faults import Fault
from whistfmt.record.faults.claims import UnlikelyScore, UnlikelyTotal
from whistfmt.record.places import CellPlace
from whistfmt.record.words import labelled, partners_in

_Hand = tuple[str | None, ...]  # the event, the evening, the round and the hand's label


class _WrongSum(NamedTuple):
    row: SheetRow
    name: str
    players: int  # two, where the row is a pair's
    total: int
    added: int
    hands: dict[_Hand, tuple[int, int | None]]  # the column and the tricks of each


class Arithmetic:
    def __init__(self, sheet: Sheet, columns: CompetitorsColumns) -> None:
        self.sheet, self.columns = sheet, columns
        self.points = [index for index, each in columns.figures.items() if each.figure == "points"]
        # For each hand, how many players took each number of tricks.
        self.tricks: defaultdict[_Hand, Counter[int]] = defaultdict(Counter)
        self.places: dict[_Hand, CellPlace] = {}
        self.wrong_sums: list[_WrongSum] = []

    def add(
        self, row: SheetRow, score: Score, values: dict[int, int | str | None], total: int | None
    ) -> None:
        name = score.player or score.team or ""
        players = 1 if score.player and not partners_in(name) else 2
        numbers = {i: value for i in self.points if isinstance(value := values[i], int)}
        hands: dict[_Hand, tuple[int, int | None]] = {}
        for index in self.points:
            heading = self.columns.figures[index]
            label = heading.label if heading.span == "hand" else score.hand
            if label and self.columns.table is None:
                hand = score.event, score.evening, score.round, label
                hands[hand] = index, numbers.get(index)
                if index in numbers:
                    self.tricks[hand][numbers[index]] += players
                if hand not in self.places:
                    self.places[hand] = self.sheet.place(
                        row if score.hand else self.sheet.top, index
                    )
        if total is not None and numbers and total != sum(numbers.values()):
            added = sum(numbers.values())
            self.wrong_sums.append(_WrongSum(row, name, players, total, added, hands))

    def faults(self, is_drive: bool) -> list[Fault]:
        wrong = [hand for hand, tricks in self.tricks.items() if is_drive and not _balance(tricks)]
        mends = [
            (each, hand) for each in self.wrong_sums for hand in wrong if self._mends(each, hand)
        ]
        rows, hands = Counter(each.row.number for each, _ in mends), Counter(h for _, h in mends)
        mended = {
            each.row.number: hand
            for each, hand in mends
            if rows[each.row.number] == hands[hand] == 1
        }
        faults: list[Fault] = []
        for each in self.wrong_sums:
            if hand := mended.get(each.row.number):
                index, tricks = each.hands[hand]
                right = (tricks or 0) + each.total - each.added
                at = self.sheet.place(each.row, index)
                faults.append(UnlikelyScore.on_card(at, each.name, _named(hand), tricks, right))
            else:
                assert self.columns.total is not None
                at = self.sheet.place(each.row, self.columns.total)
                faults.append(UnlikelyTotal.on_card(at, each.name, each.total, each.added))
        return faults + self._faults_of_hands([h for h in wrong if h not in mended.values()])

    def _mends(self, wrong: _WrongSum, hand: _Hand) -> bool:
        """Whether the figure that would give this row its total would also balance the hand."""
        if hand not in wrong.hands:
            return False
        _, written = wrong.hands[hand]
        tricks = self.tricks[hand].copy()
        if written is not None:
            tricks[written] -= wrong.players
        tricks[(written or 0) + wrong.total - wrong.added] += wrong.players
        return _balance(+tricks)

    def _faults_of_hands(self, wrong: list[_Hand]) -> list[Fault]:
        if len(wrong) > max(2, len(self.tricks) // 2):
            at, players = self.places[wrong[0]], self.tricks[wrong[0]].total()
            return [UnlikelyScore.most_hands(at, len(wrong), players)]
        faults: list[Fault] = []
        for hand in wrong:
            tricks = self.tricks[hand]
            taken = sum(tricks.elements())
            faults.append(
                UnlikelyScore.hand(self.places[hand], _named(hand), tricks.total(), taken)
            )
        return faults


def _balance(players_by_tricks: Counter[int]) -> bool:
    """Whether these can be the tricks of whole tables, at which partners score alike."""
    return all(
        0 <= tricks <= BOOKS and players % 2 == 0 and players == players_by_tricks[BOOKS - tricks]
        for tricks, players in players_by_tricks.items()
    )


def _named(hand: _Hand) -> str:
    return labelled("hand", hand[-1] or "")
