"""Notices a change to the tricks under `computed`, which are written but never read."""

from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.faults.reading import DoubtfulReading
from whistfmt.record.values import WrittenTrick


def computed_tricks_that_differ(deal: Block, computed: object, path: str) -> list[Fault]:
    """Returns a warning of the first edited trick, whose editor may think the deal has changed."""
    tricks = computed.get("tricks") if isinstance(computed, dict) else None
    if not (isinstance(tricks, list) and deal.tricks):
        return []
    for index, trick in enumerate(tricks):
        if index >= len(deal.tricks) or _differs(deal.tricks[index], trick):
            at = f"{path}.computed.tricks[{index}]"
            return [DoubtfulReading.computed_trick(at, index + 1)] if _is_in_order(deal) else []
    return []


def _differs(written: WrittenTrick, computed: object) -> bool:
    """Returns whether they disagree. The replay may fill in a card, or take one as unknown."""
    if not (isinstance(computed, dict) and isinstance(cards := computed.get("cards"), list)):
        return False
    if written.leader is not None and computed.get("leader") == written.leader.letter:
        pairs = zip(written.cards, cards, strict=False)
        return any(ours and theirs and ours != theirs for ours, theirs in pairs)
    only_written = any(card and card not in cards for card in written.cards)
    return only_written and None not in cards


def _is_in_order(deal: Block) -> bool:
    """Returns whether the replay takes the tricks as written, with none joined, moved or lost."""
    first = deal.tricks[0].number or 1
    known = [trick.cards for trick in deal.tricks if any(trick.cards)]
    numbers = [trick.number for trick in deal.tricks]
    is_numbered = numbers == list(range(first, first + len(numbers)))
    are_whole = all(len(trick.cards) == 4 for trick in deal.tricks[:-1])
    return is_numbered and are_whole and len(set(known)) == len(known)
