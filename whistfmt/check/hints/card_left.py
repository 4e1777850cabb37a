"""For a trick with a card missing or unreadable, names the card that its seat has left."""

from collections.abc import Sequence
from functools import partial

from whistfmt.check.deal.rows import Row
from whistfmt.record import corrections as to
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault, advice
from whistfmt.record.values import WrittenTrick


def suggest_card_left(fault: Fault, deal: Block, rows: Sequence[Row]) -> None:
    """Gives the fault a hint and a correction, if these rows show what the line should say."""
    if fault.cause not in ("not_a_card", "not_four_cards") or not fault.trick:
        return
    row = rows[fault.trick - 1] if fault.trick <= len(rows) else None
    line = next((each for each in deal.tricks if row and each.at == row.written.at), None)
    if row is None or line is None:
        return
    if len(line.cards) == 4:
        _replace_word(fault, row)
    elif len(line.cards) == 3 and fault.cause == "not_four_cards":
        _add_card(fault, row, line)


def _replace_word(fault: Fault, row: Row) -> None:
    for seat in row.seats():
        if row.place(seat) == fault.at and (card := row.cards[seat]):
            fault.advice = partial(advice.only_card_left, card)
            fault.repair = [to.NewText(fault.at, card)]


def _add_card(fault: Fault, row: Row, line: WrittenTrick) -> None:
    seats = row.first.clockwise
    cards = [row.cards[seat] for seat in seats]
    for index, card in enumerate(cards):
        if card and (*cards[:index], *cards[index + 1 :]) == line.cards:
            fault.advice = partial(advice.card_left_out, card, seats[index])
            if index < 3:
                fault.repair = [to.CardBefore(line.place(index), card)]
            else:
                fault.repair = [to.CardAfter(line.place(2), card)]
            return
