"""Holds the tables that play one board of an event to the same cards and trumps."""

from itertools import permutations
from typing import Generic, NamedTuple, TypeVar

from whistfmt.check.checked import Checked
from whistfmt.game.cards import SUIT_NAMES, Card, CardSet, Trump, cards_in
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import SEATS
from whistfmt.record.faults import Fault
from whistfmt.record.faults.dealing import PILE_NAMES, Difference, WrongBoard
from whistfmt.record.tags import BRIDGE_CONTRACT, Tags, tag_named
from whistfmt.record.words import folded

_Where = TypeVar("_Where")
BoardKey = tuple[str | None, ...]  # the game, the event, the board, and what else tells it apart


class Layout(NamedTuple):
    """What one table's record shows of a board, before any bid or lead."""

    piles: tuple[CardSet, ...]  # the four hands and the kitty
    trump: Trump | None
    turn_up: Card | None

    def difference(self, other: "Layout") -> Difference | None:
        if self.trump and other.trump and self.trump != other.trump:
            return Difference("trump", SUIT_NAMES[self.trump], SUIT_NAMES[other.trump])
        if self.turn_up and other.turn_up and self.turn_up != other.turn_up:
            return Difference("turn-up", self.turn_up, other.turn_up)
        if not any(self.piles):  # as on a score sheet
            return None
        for here, there in permutations(range(len(self.piles)), 2):
            if in_both := self.piles[here] & other.piles[there]:
                return Difference(cards_in(in_both)[0], PILE_NAMES[here], PILE_NAMES[there])
        return None

    def adds_to(self, other: "Layout") -> bool:
        """Whether it shows anything that the other does not."""
        has_more = any(own & ~cards for own, cards in zip(self.piles, other.piles, strict=True))
        return has_more or bool(self.trump and not other.trump) or self.turn_up != other.turn_up


def board_key(deal: Checked) -> BoardKey | None:
    """Returns what the tables that play this board have in common, or None if there is no board."""
    if not (deal.board and deal.board.value and deal.replay) or deal.replay.deal.void is not None:
        return None
    label = folded(deal.board.value)
    key = deal.header.game, folded(deal.header.event or ""), label.lstrip("0")
    if BRIDGE_CONTRACT not in deal.block:
        return key
    # In PBN each date and stage of an event numbers its boards afresh.
    stage = deal.block.get(tag_named("Stage"))
    return *key, folded(deal.header.date or ""), folded(stage.text if stage else "")


def layout_of(deal: Checked) -> Layout:
    replay = deal.replay
    assert replay
    piles = replay.dealt.copy()
    if not (replay.faults or replay.corrected or replay.rules.nt_jokers == "exchange"):
        # The play shows more, though not which of the declarer's cards came from the kitty.
        for seat in SEATS:
            if seat != replay.declarer_seat:
                piles[seat] = replay.holdings.known[seat]
    each_table_bids = replay.rules.game != WHIST or BRIDGE_CONTRACT in deal.block
    trump = None if each_table_bids else replay.trump
    return Layout(tuple(piles), trump, replay.deal.turn_up)


class BoardPlayed(NamedTuple):
    key: BoardKey
    layout: Layout
    deal: Checked
    number: int


def board_played(deal: Checked) -> BoardPlayed | None:
    key = board_key(deal)
    return BoardPlayed(key, layout_of(deal), deal, deal.number) if key and deal.number else None


class BoardLayouts(Generic[_Where]):
    """The layouts that each board has had so far, and where it had each."""

    _MOST = 8  # of one board; past that, a partial record adds little

    def __init__(self) -> None:
        self._seen: dict[BoardKey, list[tuple[Layout, _Where]]] = {}

    def add(self, key: BoardKey, layout: Layout, where: _Where) -> tuple[Difference, _Where] | None:
        """Enters one table's layout. Returns how an earlier one differs, and where that was."""
        seen = self._seen.setdefault(key, [])
        for other, there in seen:
            if layout == other:
                return None
            if difference := layout.difference(other):
                return difference, there
        if not seen or (len(seen) < self._MOST and all(layout.adds_to(each) for each, _ in seen)):
            seen.append((layout, where))
        return None


class Boards(BoardLayouts[tuple[Checked, int]]):
    """The boards of one file."""

    def check(self, played: BoardPlayed, number: int) -> list[Fault]:
        """Enters the deal with this number. Returns a fault if an earlier table's differs."""
        key, layout, deal, _ = played
        if (found := self.add(key, layout, (deal, number))) is None:
            return []
        difference, (other, other_number) = found
        where = f"deal {other_number}"
        where = f"at table {other.header.table} ({where})" if other.header.table else f"in {where}"
        is_about_trumps = difference.subject in ("trump", "turn-up")
        keys = (Tags.turn_up.key, Tags.trump.key) if is_about_trumps else (Tags.hands.key,)
        assert deal.board
        tag = next((deal.block.tags[key] for key in keys if key in deal.block.tags), deal.board)
        return [WrongBoard.differs(tag.at, deal.board.text, difference, where)]
