"""For a trick with a card missing or unreadable, names the card that its seat has left."""

from collections.abc import Sequence

from whistfmt.check.deal.rows import Row
from whistfmt.record.block import Block
from whistfmt.record.corrections import AfterCard, BeforeCard, NewText
from whistfmt.record.faults import Fault, LaterAdvice
from whistfmt.record.values import WrittenTrick


def name_card_left(fault: Fault, deal: Block, rows: Sequence[Row]) -> Fault:
    """Returns the fault, with advice if these rows show what its line should say."""
    is_about_card = fault.cause in ("not_a_card", "not_four_cards")
    if not (is_about_card and fault.trick and fault.trick <= len(rows)):
        return fault
    row, found = rows[fault.trick - 1], None
    line = next((each for each in deal.tricks if each.at == row.written.at), None)
    if line and len(line.cards) == 4:
        found = _in_place_of_word(fault, row)
    elif line and len(line.cards) == 3 and fault.cause == "not_four_cards":
        found = _missing_card(row, line)
    return fault.with_advice(found) if found else fault


def _in_place_of_word(fault: Fault, row: Row) -> LaterAdvice | None:
    for seat in row.seats():
        if row.place(seat) == fault.at and (card := row.cards[seat]):
            hint = f"it must be {card}, the one card that this seat never plays."
            return LaterAdvice(hint, corrections=[NewText(fault.at, card)])
    return None


def _missing_card(row: Row, line: WrittenTrick) -> LaterAdvice | None:
    cards = [row.cards[seat] for seat in row.first.clockwise]
    for index, card in enumerate(cards):
        if card and (*cards[:index], *cards[index + 1 :]) == line.cards:
            at = line.place(min(index, 2))
            add = BeforeCard(at, card) if index < 3 else AfterCard(at, card)
            hint = f"add {card}, the one card that {row.first.clockwise[index]} never plays."
            return LaterAdvice(hint, corrections=[add])
    return None
