"""Rows with no leader are columns, but people also type them in order of play."""

from dataclasses import replace

from whistfmt.check.deal.as_played import rows_as_played
from whistfmt.check.deal.replay import Replay, replay_deal
from whistfmt.check.hands.holdings import Holdings
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.faults.play import AmbiguousRows
from whistfmt.record.tags import BRIDGE_CONTRACT, Tags


def in_order_of_play(replay: Replay) -> Block | None:
    """The deal with each row headed by its leader, if that is a different reading."""
    if replay.deal.columns is not None or replay.ranking is None or replay.possible_books is None:
        return None
    if replay.leader is None or any(
        row.written.led_out_of_turn() is not None for row in replay.rows
    ):
        return None
    written, nothing_known = [row.written for row in replay.rows], Holdings([], [], 0, [])
    rows = rows_as_played(written, replay.leader, replay.rules, replay.ranking, nothing_known, None)
    differs = any(row.first is not twin.first for row, twin in zip(rows, replay.rows, strict=True))
    if not (differs and all(row.is_as_played for row in rows)):
        return None
    return replay.deal.with_tricks([replace(row.written, leader=row.first) for row in rows])


def ambiguous_rows(replay: Replay) -> list[Fault]:
    """A warning for rows that are legal both ways, with different winners."""
    # With the hands known, only one reading can give each card to its holder.
    # PBN has only columns.
    is_plain = all(replay.dealt[:4]) or BRIDGE_CONTRACT in replay.deal
    if is_plain or not (in_order := in_order_of_play(replay)):
        return []
    other = replay_deal(in_order, replay.rules, replay.rotation)
    for row, twin in () if other.faults else zip(replay.rows, other.rows, strict=True):
        if row.winner is not None and twin.winner is not None and row.winner is not twin.winner:
            evidence = row.first, row.winner, twin.winner, replay.deal[Tags.first_leader].at
            return [AmbiguousRows.winners(row.written.at, row.number, *evidence)]
    return []
