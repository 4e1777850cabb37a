"""Writes the hands into a deal's text."""

from collections.abc import Sequence

from whistfmt.entry.edits.draft import Draft
from whistfmt.game.cards import Card, cards_in
from whistfmt.game.seats import Seat
from whistfmt.record.tags import Tags
from whistfmt.record.values import Hands


def with_hands(draft: Draft, by_seat: Sequence[tuple[Card, ...] | None]) -> Draft:
    """Adds these hands, and any that follows from them. Raises RefusedError if they cannot be."""
    first = draft.deal.hands.first if draft.deal.hands else Seat.NORTH
    with_known = zip(by_seat, draft.replay.dealt, strict=False)
    hands = tuple(new or cards_in(known) or None for new, known in with_known)
    entered = draft.with_value(Tags.hands, Hands(first, hands)).require_valid()
    with_inferred = tuple(cards_in(cards) or None for cards in entered.replay.dealt[:4])
    return entered.with_value(Tags.hands, Hands(first, with_inferred))
