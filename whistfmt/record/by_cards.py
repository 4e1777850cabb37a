"""Reads a Result such as "NS 3 by cards", which counts the whole deal, in an end position."""

from whistfmt.game.cards import BOOKS
from whistfmt.game.seats import Side
from whistfmt.record.block import Block
from whistfmt.record.tags import Tags
from whistfmt.record.values import SideBooks, Unreadable


def with_result_by_cards(deal: Block) -> Block:
    """Returns the deal with each result or claim by cards counted in the end position's books.

    One that does not fit Taken is marked as unreadable.
    """
    if isinstance(deal.result, SideBooks) and deal.result.by_cards:
        tag, own = deal[Tags.result], _own_books(deal.result, deal)
        tag.value, tag.unreadable = (None, own) if isinstance(own, Unreadable) else (own, None)
    for claim in deal.alternative_claims():
        if isinstance(claim.value, SideBooks) and claim.value.by_cards:
            claim.value = _own_books(claim.value, deal)
    return deal


def _own_books(whole: SideBooks, deal: Block) -> SideBooks | Unreadable:
    """Returns the result without the books that were taken before an end position."""
    taken = deal.taken
    is_short = deal.hands and any(hand and len(hand) < 12 for hand in deal.hands.by_seat)
    if not (is_short or (Tags.taken in deal and not deal.is_unreadable(Tags.taken))):
        return whole
    side = Side.EW if whole.ns is None else Side.NS
    books = whole.ns or whole.ew or 0
    if taken and 0 <= books - taken[side] <= BOOKS - sum(taken):
        return SideBooks.of(side, books - taken[side])
    typed = f"{side} {books - 6} by cards"
    why = "cannot follow from Taken" if taken else "Taken does not give the books before"
    reason = f"{typed} is {books} books for the whole deal, and {why}"
    return Unreadable(typed, reason, "give the end position's own books.")
