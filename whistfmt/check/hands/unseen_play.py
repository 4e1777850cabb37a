"""With every hand known, finds what the cards that nobody recorded can have won."""

from collections.abc import Sequence
from itertools import count

from whistfmt.check.deal.rows import Row
from whistfmt.game.cards import BIT, card_set, cards_in
from whistfmt.game.position import Position
from whistfmt.game.seats import Side

_MOST_TRIES = 3000  # cards; past that, nothing is proved


def tricks_possible(start: Position, rows: Sequence[Row], claimed: range) -> range | None:
    """Returns the fewest to the most of these tricks that NS can have won by legal play.

    Returns None if a number in `claimed` is possible, or if that cannot be settled quickly.
    """
    unrecorded = ~card_set(card for row in rows for card in row.cards)
    found, tries, positions = set(), count(), [start]
    while positions:
        position = positions.pop()
        if len(position.tricks) == len(rows):
            found.add(books := position.books()[Side.NS])
            if books in claimed:
                return None
        elif (row := rows[len(position.tricks)]).leader in (None, position.leader):
            may_be = BIT[row.cards[position.turn]] or unrecorded
            for card in cards_in(position.legal_cards() & may_be):
                if next(tries) > _MOST_TRIES:
                    return None
                positions.append(position.copy())
                positions[-1].play_card(card)
    return range(min(found), max(found) + 1) if found else None
