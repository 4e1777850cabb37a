"""Rows with no leader are columns, but people also type them in order of play."""

from dataclasses import replace

from whistfmt.check.deal.inference import replay_deal
from whistfmt.check.deal.leaders import rows_as_played
from whistfmt.check.deal.replay import Replay
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.faults.play import AmbiguousRows
from whistfmt.record.tags import BRIDGE_CONTRACT, Tags


def in_order_of_play(replay: Replay) -> Block | None:
    """Returns the deal with each row headed by its leader, if that is a different reading."""
    written = [row.written for row in replay.rows]
    if replay.deal.columns is not None or replay.possible_books is None:
        return None
    if any(trick.led_out_of_turn() is not None for trick in written):
        return None
    rows = rows_as_played(written, replay, hands=())
    differs = any(row.first is not twin.first for row, twin in zip(rows, replay.rows, strict=True))
    if not (differs and all(row.is_as_played for row in rows)):
        return None
    return replay.deal.with_tricks([replace(row.written, leader=row.first) for row in rows])


def ambiguous_rows(replay: Replay) -> list[Fault]:
    """Returns a warning for rows that are legal both ways, with different winners."""
    # With the hands known, only one reading gives each card to its holder. PBN has only columns.
    is_plain = all(replay.dealt[:4]) or BRIDGE_CONTRACT in replay.deal
    if is_plain or not (in_order := in_order_of_play(replay)):
        return []
    other = replay_deal(in_order, replay.rules, replay.rotation)
    if other.faults:
        return []
    for row, twin in zip(replay.rows, other.rows, strict=True):
        if row.winner is not None and twin.winner is not None and row.winner is not twin.winner:
            evidence = row.first, row.winner, twin.winner, replay.deal[Tags.first_leader].at
            return [AmbiguousRows.winners(row.written.at, row.number, *evidence)]
    return []
