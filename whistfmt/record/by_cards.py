"""Reads a Result such as "NS 3 by cards", which counts the whole deal, in an end position."""

from whistfmt.game.cards import BOOKS
from whistfmt.game.seats import Side
from whistfmt.record.block import Block
from whistfmt.record.tags import Tags
from whistfmt.record.values import SideBooks, Unreadable


def with_result_by_cards(deal: Block) -> Block:
    """Returns the deal with Taken subtracted from a Result by cards, or that Result unreadable."""
    whole = deal.result
    if not (isinstance(whole, SideBooks) and whole.by_cards):
        return deal
    taken = deal.taken
    is_short = deal.hands and any(hand and len(hand) < 12 for hand in deal.hands.by_seat)
    if not (is_short or (Tags.taken in deal and not deal.is_unreadable(Tags.taken))):
        return deal
    tag = deal[Tags.result]
    side = Side.EW if whole.ns is None else Side.NS
    books = whole.ns or whole.ew or 0
    if taken and 0 <= books - taken[side] <= BOOKS - sum(taken):
        tag.value = SideBooks.of(side, books - taken[side])
        return deal
    typed = f"{side} {books - 6} by cards"
    why = "cannot follow from Taken" if taken else "Taken does not give the books before"
    reason = f"{typed} is {books} books for the whole deal, and {why}"
    tag.value = None
    tag.unreadable = Unreadable(typed, reason, "give the end position's own books.")
    return deal
