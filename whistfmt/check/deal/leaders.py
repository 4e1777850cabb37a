"""Finds who led, where a record says so in two places or leaves it to be worked out."""

from collections.abc import Sequence

from whistfmt.check.deal.replay import Replay
from whistfmt.check.deal.rows import Row, Tricks
from whistfmt.game.cards import CardSet, holder_of
from whistfmt.game.position import Position
from whistfmt.game.seats import SEATS, Seat
from whistfmt.record.block import Block
from whistfmt.record.faults.play import LeadRule, WrongLeader
from whistfmt.record.tags import BRIDGE_CONTRACT, Tags
from whistfmt.record.values import AS_PLAYED, WrittenTrick


def written_leader(deal: Block) -> Seat | None:
    """Returns the seat whose first lead it was, by the Play tag or else by the first trick."""
    return _first_known(*_written_leaders(deal))


def check_first_lead(replay: Replay) -> Seat | None:
    """Holds the written leader against the rules' own, and then has the replay go on as written.

    Returns the seat whose cards stand in the first column.
    """
    deal, by_rules = replay.deal, replay.leader
    in_tag, in_trick = _written_leaders(deal)
    due = _first_known(by_rules, in_tag)
    for seat in (in_tag, in_trick):
        if due is not None and seat is not None and seat is not due:
            at = deal[Tags.first_leader].at if seat is in_tag else deal.tricks[0].place(None)
            rule: LeadRule = "bridge" if BRIDGE_CONTRACT in deal else replay.rules.first_lead
            rule = "tag" if by_rules is None else rule
            replay.faults.append(WrongLeader.first_lead(at, 1, seat, due, rule))
            break
    replay.leader = replay.rightful_leader = _first_known(in_trick, in_tag, due)
    column = _first_known(_first_column(deal), deal.first_leader, replay.leader)
    has_notes = deal.tricks and deal.tricks[0].notes
    if has_notes and (seat := _first_leader_out_of_turn(deal, column)) is not None:
        if seat is due:
            at = deal.tricks[0].place(deal.tricks[0].led_out_of_turn())
            replay.faults.append(WrongLeader.was_in_turn(at, 1, seat))
        replay.leader = seat
    return _first_known(column, replay.leader)


def _first_known(*seats: Seat | None) -> Seat | None:
    for seat in seats:
        if seat is not None:
            return seat
    return None


def _first_column(deal: Block) -> Seat | None:
    return None if deal.columns == AS_PLAYED else deal.columns


def _written_leaders(deal: Block) -> tuple[Seat | None, Seat | None]:
    """Returns whose first lead it was by the Play tag, and whose by the first trick."""
    in_tag, tricks = deal.first_leader, deal.tricks
    if not tricks:
        return in_tag, None
    marked = tricks[0].led_out_of_turn()
    if marked is None or (marked > 0 and tricks[0].leader is not None):
        return in_tag, tricks[0].leader
    # After a lead out of turn, Play may name either the seat that led or the one that should have.
    return (None if in_tag is _first_leader_out_of_turn(deal, in_tag) else in_tag), None


def _first_leader_out_of_turn(deal: Block, column: Seat | None) -> Seat | None:
    """Returns any seat whose lead to the first trick is marked ^L."""
    trick = deal.tricks[0]
    index = trick.led_out_of_turn()
    first = None if deal.columns == AS_PLAYED else _first_known(_first_column(deal), column)
    if index is None or trick.leader is not None or first is None:
        return trick.leader if index == 0 else None
    return first.clockwise[index % 4]


def rows_as_played(tricks: Tricks, replay: Replay, hands: Sequence[CardSet]) -> list[Row]:
    """Returns the rows with each card at its seat, where those with no leader are as played.

    A row whose leader neither the trick before nor `hands` shows is left with no cards.
    """
    if replay.ranking is None or replay.leader is None:
        return []
    # Only the winners matter here, so the hands are left empty.
    position = Position(replay.rules, None, [0, 0, 0, 0])
    position.start_play(replay.ranking)
    rows: list[Row] = []
    discarder = replay.declarer_seat if replay.rules.nt_jokers == "exchange" else None
    winner: Seat | None = replay.leader
    for number, trick in enumerate(tricks, start=1):
        first = trick.leader
        if first is None:
            is_in_turn = winner is not None and trick.led_out_of_turn() is None
            first = winner if is_in_turn else _leader_by_hands(trick, hands, discarder)
        if first is None:
            rows.append(Row(number, trick, replay.leader, (None,) * 4))
            winner = None
        else:
            rows.append(Row(number, trick, first, first.by_seat(trick.cards), is_as_played=True))
            winner = position.play_trick(first, rows[-1].cards).winner
    return rows


def _leader_by_hands(
    trick: WrittenTrick, hands: Sequence[CardSet], discarder: Seat | None
) -> Seat | None:
    for turn, card in enumerate(trick.cards):
        holder = holder_of(card, hands) if card else None
        # Under the exchange, a card of the declarer's may have gone to any seat for a joker.
        if holder is not None and holder != discarder:
            return SEATS[holder - turn]
    return None
