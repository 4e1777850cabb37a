"""Plays a record's tricks on a position: who led, who followed suit and who won."""

from collections.abc import Iterator

from whistfmt.check.deal.rows import Row
from whistfmt.check.hands.unknown_cards import UnknownCards
from whistfmt.check.legality.verifiers import verify_card
from whistfmt.game.position import Position
from whistfmt.game.ranking import suit_led
from whistfmt.game.seats import SEATS, Seat
from whistfmt.record.faults import Fault
from whistfmt.record.faults.play import CardPlayed, WrongLeader

Seats = tuple[Seat, ...]


def check_play(position: Position, rows: list[Row], unknown: UnknownCards) -> list[Fault]:
    """Fills in each row's leader and winners, and returns the faults that can be proved."""
    faults: list[Fault] = []
    leaders: Seats = (position.turn,)
    before: Row | None = None
    is_partial = any(unknown.unplaced) or sum(unknown.played).bit_count() < 4 * len(rows)
    for row in rows:
        if row.written.notes and (seat := _leader_out_of_turn(row, before, faults)) is not None:
            leaders, before = (seat,), None
        elif (headed := row.written.leader) is not None:
            if before and headed not in leaders:
                card = None if before.winner is None else before.cards[before.winner]
                at, lead_at = row.written.place(None), row.written.place(0)
                evidence = row.number, headed, before.winner, card, lead_at
                faults.append(WrongLeader.did_not_win(at, *evidence))
                before = None
            leaders = (headed,)
        elif row.is_as_played:
            leaders = (row.first,)
        if len(leaders) == 1:
            row.leader = leaders[0]
            row.winners = _play_trick(position, row, row.leader, unknown, faults)
        else:
            leaders, row.winners = _try_leaders(position, row, leaders, unknown, faults)
            row.leader = leaders[0] if len(leaders) == 1 else None
        if before:
            before.winners = leaders
        if is_partial:
            unknown.learn_from(row)
        leaders, before = row.winners, row
    return faults


def _leader_out_of_turn(row: Row, before: Row | None, faults: list[Fault]) -> Seat | None:
    """Returns the leader of a trick that has a ^L, and adds a fault for a ^L that is wrong."""
    marked = [seat for seat in row.first.clockwise if (note := row.note(seat)) and note.out_of_turn]
    if not marked:
        return None
    leader = marked[0] if row.written.leader is None and not row.is_as_played else row.first
    for seat in marked:
        if seat is not leader:
            faults.append(WrongLeader.was_not_led(row.place(seat), row.number, seat))
        elif before and before.winner is seat:
            faults.append(WrongLeader.was_in_turn(row.place(seat), row.number, seat))
    return leader


def _play_trick(
    position: Position, row: Row, leader: Seat, unknown: UnknownCards, faults: list[Fault]
) -> Seats:
    """Plays one trick as led by this seat, and returns who may have won it."""
    cards, hands, ranking = row.cards, position.hands, position.ranking
    suit, jokers_owed, led = ranking.suit, ranking.owed_when_void, None
    # Nearly every card follows suit or comes from a void, and those need no verifier.
    for seat in leader.clockwise:
        card = cards[seat]
        if led is None:
            if card is None:
                break
            led = suit[card]
        elif suit[card] != led and card and hands[seat] & (ranking.members[led] | jokers_owed):
            play = CardPlayed(card, led, unknown.surely_held(seat, led), ranking)
            may_be_gone = ~unknown.played[seat] if unknown.gone_unnamed[seat] else 0
            if not row.is_marked(seat):
                faults += verify_card(row.place(seat), row.number, seat, play, False, may_be_gone)
    if row.written.notes:
        faults += _false_reneges(row, leader, unknown)
    winner = position.play_trick(leader, cards).winner
    return unknown.possible_winners(row, leader) if winner is None else (winner,)


def _try_leaders(
    position: Position, row: Row, leaders: Seats, unknown: UnknownCards, faults: list[Fault]
) -> tuple[Seats, Seats]:
    """Returns the seats that can have led the trick legally, and then those that can have won."""
    found: dict[Seat, list[Fault]] = {leader: [] for leader in leaders}
    winners: dict[Seat, Seats] = {}
    for leader in leaders:
        if winners:  # the trick has been tried already
            for _ in SEATS:
                position.undo()
        winners[leader] = _play_trick(position, row, leader, unknown, found[leader])
    legal = tuple(leader for leader in leaders if not found[leader] and unknown.all_marked)
    leaders = legal or leaders
    # A fault is proved only if it is one whoever led.
    places = [{fault.at for fault in found[leader]} for leader in leaders]
    faults += [fault for fault in found[leaders[0]] if all(fault.at in each for each in places)]
    return leaders, tuple(sorted({seat for leader in leaders for seat in winners[leader]}))


def _false_reneges(row: Row, leader: Seat, unknown: UnknownCards) -> Iterator[Fault]:
    """Yields a fault for each ^R card that was legal even if its seat held all that it may have."""
    cards = leader.in_turn(row.cards)
    for turn, seat in enumerate(leader.clockwise):
        led = suit_led(cards[:turn], unknown.ranking)
        if row.is_marked(seat) and (led or None not in cards[:turn]):
            play = CardPlayed(cards[turn], led, unknown.possibly_held(seat), unknown.ranking)
            yield from verify_card(row.place(seat), row.number, seat, play, is_marked=True)
