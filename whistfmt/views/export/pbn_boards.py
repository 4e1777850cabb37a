"""Checked deals as boards for PBN, with a list of what it cannot hold."""

import re
from collections.abc import Iterable, Iterator

from whistfmt.check import Checked, Replay, Row
from whistfmt.formats.pbn.writer import LeftOut, PbnBoard
from whistfmt.game.rules import BID_WHIST
from whistfmt.game.seats import SEATS
from whistfmt.record.block import Block
from whistfmt.record.tags import PLAYER_TAGS, Tags

# PBN's own tags that Whist has no use for, and the names under which reading PBN keeps them.
_KEPT_AS = {"Dealer": "BridgeDealer", "Vulnerable": "Vulnerable", "Contract": "BridgeContract"}
_WRITTEN = (
    *(Tags.game, Tags.event, Tags.site, Tags.date, Tags.round, Tags.table, *PLAYER_TAGS),
    *(Tags.board, Tags.dealer, Tags.taken, Tags.hands, Tags.trump, Tags.columns, Tags.first_leader),
    *(Tags.reneges, Tags.result),
)


def pbn_boards(checked: Iterable[Checked], left_out: LeftOut) -> list[PbnBoard]:
    """Returns the boards, noting in `left_out` what PBN lacks. Raises ValueError for Bid Whist."""
    boards, labels = [], []
    for deal in checked:
        if deal.header.game == BID_WHIST:
            why = "and PBN has no jokers, kitty or downtown; convert it to json or yaml"
            raise ValueError(f"deal {deal.number} is Bid Whist, {why}")
        bridge = _bridge_values(deal)
        restored = {_KEPT_AS[name] for name in bridge}
        left_out |= {name: None for name in _not_in_pbn(deal.written) if name not in restored}
        if deal.number and deal.replay:
            boards.append(_board(deal, deal.replay, bridge, left_out))
            labels.append((deal.board and deal.board.value) or "")
        elif deal.number:
            left_out["deals whose game is unknown"] = None
    if not any(labels):
        return boards
    # The deals' own numbers would be taken for boards of the same event.
    numbers = [int(each) if each.isdecimal() and len(each) < 9 else None for each in labels]
    if any(label and not number for label, number in zip(labels, numbers, strict=True)):
        left_out["a Board that is not a number"] = None
    return [board._replace(number=number) for board, number in zip(boards, numbers, strict=True)]


def _board(deal: Checked, replay: Replay, bridge: dict[str, str], left_out: LeftOut) -> PbnBoard:
    rows, books = replay.followed_rows(), deal.books_in_play
    if len(rows) < len(deal.block.tricks):
        left_out["play that cannot be followed"] = None
    return PbnBoard(
        deal.number,
        deal.header,
        replay.rules,
        replay.dealer,
        replay.holdings.known[:4],
        replay.trump,
        books[0] if len(books) == 1 and deal.outcome.counts else None,
        replay.reneges,
        replay.due_to_lead,
        [_spelled(row) for row in rows],
        bridge,
    )


def _bridge_values(deal: Checked) -> dict[str, str]:
    """Returns the bridge tags that were kept on reading PBN, if they still fit the deal."""
    trump = deal.replay.trump if deal.replay and not deal.replay.rules.end_position else None
    forms = {"Dealer": "[NESW]", "Vulnerable": "None|Love|-|NS|EW|All|Both"}
    if trump:
        forms["Contract"] = f"[1-7]{'NT?' if trump == 'NT' else trump}X{{,2}}"
    found = {}
    for name, form in forms.items():
        tag = deal.block.tags.get(_KEPT_AS[name].lower())
        if tag and re.fullmatch(form, tag.text):
            found[name] = re.sub("NT?", "NT", tag.text) if name == "Contract" else tag.text
    return found


def _spelled(row: Row) -> list[str]:
    if not row.written.notes:
        return [card or "-" for card in row.cards]
    prefixes = (note.prefix if (note := row.note(seat)) else "" for seat in SEATS)
    return [prefix + (card or "-") for prefix, card in zip(prefixes, row.cards, strict=True)]


def _not_in_pbn(block: Block) -> Iterator[str]:
    for tag in (*block.tags.values(), *block.repeats):
        if tag.unreadable or not (tag.is_unknown or tag.kind in _WRITTEN):
            yield tag.kind.name[:60]
    notes = [note for trick in block.tricks for note in (trick.notes or {}).values()]
    if any(block.comment_lists()):
        yield "comments"
    if any(note.mark for note in notes):
        yield "marks"
    if any(tag.alternatives() for tag in block.all_tags()):
        yield "alternatives"
