"""The one walk through a checked deal: its moves in order, each made on one `Position`.

    walk = Walk(checked.replay)
    for move in walk:
        print(move, walk.position.books())

The replay, the review, the API, entry and the editor all take this walk. To try another line of
play, copy the position at any move and play on from there.

A record may leave out a move, such as the discards or a card. The walk then goes on with a move
that nobody saw, and the position holds only the cards that are still known to be in each hand.
"""

from collections.abc import Iterator
from typing import Self

from whistfmt.check.checked import Checked
from whistfmt.check.deal import moves
from whistfmt.check.deal.moves import Move
from whistfmt.check.deal.replay import Replay
from whistfmt.check.deal.rows import Row
from whistfmt.check.hands.holdings import KITTY, written_piles
from whistfmt.game.auction import Auction, Call
from whistfmt.game.cards import BIT, card_set, cards_in
from whistfmt.game.position import Position
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import SEATS, Seat
from whistfmt.record.faults import Fault, of_kind
from whistfmt.record.faults.dealing import BadDiscard, WrongPack
from whistfmt.record.faults.play import CardNotHeld, UnmarkedRenege
from whistfmt.record.tags import Tags

_MOST_CALLS = 8  # of a faulty auction


class Walk:
    """Iterating makes each move on `position`, and then yields it."""

    def __init__(self, replay: Replay, needs_hidden_moves: bool = True) -> None:
        """Without `needs_hidden_moves`, unknown discards and swaps are no gap in the record."""
        self.replay, self._needs_hidden_moves = replay, needs_hidden_moves
        self.position = _as_dealt(replay)
        self.to_play: Seat | None = None  # the seat that plays the next card, if that is known
        self._has_auction = replay.rules.game != WHIST and not replay.rules.end_position
        # At a move that the record does not give, this becomes a copy from just before it. If a
        # recorded move follows that gap, it becomes None.
        self._known: Position | None = self.position

    def __iter__(self) -> Iterator[Move]:
        if self.replay.deal.void is not None:
            return
        yield from self._auction()
        if self.replay.thrown_in:
            return
        if self.replay.rules.name_trump == "before-kitty":
            yield self._name_trumps()
            yield from self._kitty()
        else:
            yield from self._kitty()
            yield self._name_trumps()
        yield from self._swaps()
        yield from self._play()

    def to_end(self) -> Self:
        for _ in self:
            pass
        return self

    def with_positions_before(self) -> Iterator[tuple[Move, Position]]:
        """Yields each move with a copy of the position from just before it."""
        before = self.position.copy()
        for move in self:
            if isinstance(move, moves.Played):
                before.give_lead(move.seat)  # which changes nothing in the middle of a trick
            yield move, before
            before = self.position.copy()

    def known_position(self) -> Position | None:
        """Returns the last position, to play on from, or None unless all its hands are known."""
        position = self.last_position()
        if position is None or any(self.replay.holdings.unknown_count):
            return None
        return None if any(None in position.hand(seat) for seat in SEATS) else position

    def last_position(self) -> Position | None:
        """Returns the position after the last recorded move so far.

        Returns None where an earlier move or the seat to move cannot be known.
        """
        replay, deal, position = self.replay, self.replay.deal, self._known
        has_lost_line = deal.play and deal.play.tricks_before_junk is not None
        is_unfollowed = replay.stop or (deal.tricks and replay.possible_books is None)
        if position is None or has_lost_line or is_unfollowed or deal.void is not None:
            return None
        if position.phase == "auction" and (replay.dealer is None or not self._has_auction):
            return None
        return None if position.phase == "play" and replay.leader is None else position

    def _note_hidden_move(self, is_recorded: bool, is_followed: bool) -> None:
        """Notes discards or a swap. `is_followed` says whether the record goes on after it."""
        self._note_next_move(is_recorded or (is_followed and not self._needs_hidden_moves))

    def _note_next_move(self, is_recorded: bool) -> None:
        has_passed_gap = self._known is not self.position
        if is_recorded and has_passed_gap:
            self._known = None
        elif not is_recorded and not has_passed_gap:
            self._known = self.position.copy()

    def _auction(self) -> Iterator[Move]:
        replay, position = self.replay, self.position
        calls = replay.deal.calls[:_MOST_CALLS]
        legal_calls = _legal_calls(replay) if self._has_auction else ()
        seat = replay.first_caller
        for index, written in enumerate(calls):
            if legal_calls:
                position.call(legal_calls[index])
                position.put_back_kitty()  # taking it is a move of its own
            next_seat = None if seat is None or written is calls[-1] else seat.left
            yield moves.Called(seat, index + 1, written, next_seat)
            seat = next_seat
        if self._has_auction and position.phase == "auction":
            self._end_auction_by_tags()
        if replay.rules.kitty_size and position.declarer is not None and not position.kitty:
            position.auction_is_fixed = True  # nobody knows which cards to give back

    def _end_auction_by_tags(self) -> None:
        replay, contract = self.replay, self.replay.named_contract
        declarer = None if replay.thrown_in else replay.declarer_seat
        bid = contract.bid(replay.rules) if contract else None
        self._note_next_move(replay.thrown_in or (declarer is not None and bid is not None))
        if replay.thrown_in or declarer is not None:
            self.position.skip_auction(Auction(replay.rules, (), bid), declarer)
            self.position.put_back_kitty()
        elif replay.deal.discard:
            self._note_next_move(is_recorded=True)

    def _kitty(self) -> Iterator[Move]:
        replay, position, seat = self.replay, self.position, self.position.declarer
        size = replay.rules.kitty_size
        if seat is None or not size:
            return
        position.take_kitty()
        # Whatever else the declarer is known to have held came from the kitty.
        position.hands[seat] |= replay.holdings.before_swaps(seat)[seat]
        yield moves.TookKitty(seat)
        played = replay.played[seat]
        discards = replay.deal.discard if replay.holdings.named_discards else None
        if not discards and played.bit_count() == replay.rules.hand_size:
            discards = cards_in(position.hands[seat] & ~played)
        names_next = replay.rules.name_trump == "after-kitty" and replay.ranking is not None
        self._note_hidden_move(len(discards or ()) == size, names_next or bool(replay.deal.play))
        for card in [*(discards or ()), *[None] * size][:size]:
            position.discard(card)
        # After unknown discards, only the cards that it goes on to play are sure to be there.
        position.hands[seat] &= ~card_set(discards) if discards else played
        yield moves.Discarded(seat, card_set(discards or ()))

    def _name_trumps(self) -> Move:
        position = self.position
        contract, ranking = self.replay.named_contract, self.replay.ranking
        if contract and ranking and position.declarer is not None:
            self._note_next_move(is_recorded=True)
            position.name_contract(contract)
            if not position.discards:
                position.put_back_kitty()
            return moves.TrumpsNamed(contract)
        if self._has_auction:
            self._note_next_move(is_recorded=False)
        else:
            position.declarer, position.contract = self.replay.declarer_seat, contract
        if ranking:
            position.start_play(ranking)
        return moves.TrumpsNamed(contract)

    def _swaps(self) -> Iterator[Move]:
        position, holdings = self.position, self.replay.holdings
        in_turn = (position.declarer or Seat.NORTH).clockwise
        for seat, joker, card in sorted(holdings.swaps, key=lambda swap: in_turn.index(swap.seat)):
            self._note_hidden_move(card is not None, bool(self.replay.deal.play))
            position.turn = seat
            position.exchange(joker, card)
            yield moves.Swapped(seat, None if holdings.guessed_jokers else joker, card)

    def _play(self) -> Iterator[Move]:
        replay, position = self.replay, self.position
        rows, play, stop = replay.rows, replay.deal.play, replay.stop
        if position.phase == "play" and (replay.dealer is None or replay.rules.end_position):
            position.start_play(position.ranking, replay.due_to_lead)
        self.to_play = replay.leader
        if replay.leader is not None and (replay.deal.tricks or replay.rules.end_position):
            self._give_lead(replay.leader, rows[0] if rows else None)
            yield moves.PlayBegins(replay.leader)
        if replay.deal.tricks and replay.possible_books is None:
            yield moves.Stopped(stop, None)
            return
        breaks_off = play and (play.stop or 0 < len(rows) < replay.rules.hand_size)
        recorded = _cards_recorded(rows)
        shown = 4
        for row in rows:
            if breaks_off and row is rows[-1]:
                shown = max(recorded - 4 * (row.number - 1), 0)
            stop_in_row = stop if stop and (stop.trick or 1) == row.number else None
            self._give_lead(row.seats()[0], row)
            yield from self._trick(row, range(shown), recorded, stop_in_row)
            if stop_in_row:
                yield moves.Stopped(stop, row)
                return
        if breaks_off:
            yield moves.BreaksOff()
        if shown < 4:
            # A - at the end may be a card that nobody saw, and not one that is yet to be played.
            written = min(len(replay.deal.tricks[-1].cards), 4)
            yield from self._trick(rows[-1], range(shown, written), recorded, None)

    def _give_lead(self, seat: Seat, row: Row | None) -> None:
        is_out_of_turn = row and row.written.led_out_of_turn() is not None
        if seat is not self.position.turn and not is_out_of_turn:
            self._note_next_move(is_recorded=False)
        self.position.give_lead(seat)

    def _trick(self, row: Row, turns: range, recorded: int, stop: Fault | None) -> Iterator[Move]:
        """Yields the moves at these turns. The record names no card after the first `recorded`."""
        replay, position, is_in_order = self.replay, self.position, row.leader is not None
        for turn in turns:
            seat = position.turn
            stops_here = stop is not None and stop.seat in (None, seat)
            if stops_here and not isinstance(stop, UnmarkedRenege):
                return
            card = row.cards[seat]
            self._note_next_move(card is not None and 4 * (row.number - 1) + turn < recorded)
            owed = position.cards_owed(card) if is_in_order else ()
            position.play_card(card)
            if card is None:  # it may have been any card that the seat does not go on to play
                position.hands[seat] &= replay.played[seat]
            elif owed and row.is_marked(seat):
                position.call_renege(card)
            self.to_play = position.turn if is_in_order and turn < 3 else None
            cuts_trick_short = turn < 3 and turn == turns[-1]
            yield moves.Played(row, seat, card, owed, cuts_trick_short)
            if stops_here:
                return
        if 3 in turns:
            following = replay.rows[row.number] if row.number < len(replay.rows) else None
            leader = following.leader if following else row.winner
            if leader is not None and row.number < replay.rules.hand_size:
                self.to_play = leader
                self._give_lead(leader, following)
            yield moves.TrickWon(row)


def hands_are_in_doubt(checked: Checked) -> bool:
    return bool(of_kind(checked.faults, WrongPack, BadDiscard, CardNotHeld))


def final_position(checked: Checked) -> Position | None:
    """Returns the position after the last recorded move, or None if that cannot be known."""
    if checked.replay is None or hands_are_in_doubt(checked) or checked.header.rules_in_doubt:
        return None
    position = Walk(checked.replay).to_end().known_position()
    if position:
        position.score = checked.tally.before
    return position


def _as_dealt(replay: Replay) -> Position:
    """Returns the hands as they are written, filled out with what the play shows."""
    rules, declarer, kitty = replay.rules, replay.declarer_seat, replay.dealt[KITTY]
    hands = replay.holdings.before_swaps(declarer)[:KITTY]
    if declarer is not None and rules.kitty_size:
        kitty_is_known = kitty.bit_count() == rules.kitty_size
        hands[declarer] = hands[declarer] & ~kitty if kitty_is_known else replay.dealt[declarer]
    for seat, written in zip(SEATS, written_piles(replay.deal), strict=False):
        if written:
            hands[seat] = card_set(written) & rules.pack
    position = Position(rules, replay.dealer, hands, kitty)
    if rules.game == WHIST and replay.ranking:
        position.start_play(replay.ranking)
        turn_up = replay.deal.turn_up
        is_dealers = replay.dealer is not None and BIT[turn_up] & hands[replay.dealer]
        if is_dealers and replay.ranking.suit[turn_up] == replay.trump and not rules.end_position:
            position.turn_up = turn_up
    return position


def _legal_calls(replay: Replay) -> tuple[Call, ...]:
    """Returns the calls as they are written, or none if the auction cannot have gone that way."""
    deal, dealer = replay.deal, replay.dealer
    if replay.auction is None or dealer is None or replay.first_caller is not dealer.left:
        return ()
    are_legal = tuple(each.under(replay.rules) for each in deal.calls) == replay.auction.calls
    return replay.auction.calls if are_legal and not deal.is_unreadable(Tags.first_caller) else ()


def _cards_recorded(rows: list[Row]) -> int:
    """Returns how many cards are played up to the last one that the record names."""
    cards = [row.written_card(seat) for row in rows for seat in row.seats()]
    while cards and cards[-1] is None:
        cards.pop()
    return len(cards)
