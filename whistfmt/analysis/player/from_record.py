"""What the seat to move has seen, where the record of a deal stops."""

from whistfmt.analysis.review.problems import why_play_is_lost, why_play_is_unknown, why_set_aside
from whistfmt.check import Checked
from whistfmt.check.deal.replay import Replay
from whistfmt.check.deal.walk import Walk
from whistfmt.game.position import Position
from whistfmt.game.rules import WHIST
from whistfmt.record.faults import ERROR


def seen_at_the_end(deal: Checked) -> Position:
    """Returns the position as that seat sees it. A ValueError says why there is none."""
    replay = deal.replay
    if replay is None:
        raise ValueError("the game is unknown")
    if reason := why_set_aside(deal, replay):
        raise ValueError(reason)
    if any(fault.severity == ERROR for fault in deal.faults):
        raise ValueError("an error in it leaves the position in doubt")
    position = Walk(replay, needs_hidden_moves=False).to_end().last_position()
    if position is None:
        raise ValueError(_why_no_position(replay))
    if position.phase == "over":
        raise ValueError("it has been played out")
    if missing := _what_is_missing(position, replay):
        raise ValueError(f"{position.turn} is to move, and the record does not give {missing}")
    position.score = deal.tally.before
    return position.seen_by(position.turn)


def _why_no_position(replay: Replay) -> str:
    is_auction = replay.rules.game != WHIST and not (replay.rules.end_position or replay.declarer)
    if is_auction and replay.dealer is None:
        return "nothing says who deals"
    return why_play_is_unknown(replay) or why_play_is_lost(replay)


def _what_is_missing(position: Position, replay: Replay) -> str | None:
    """Returns what the seat to move would know, and the record does not say."""
    seat = position.turn
    if replay.dealt[seat].bit_count() < replay.rules.hand_size and None in position.hand(seat):
        return f"{seat}'s hand"
    if seat is position.declarer and position.kitty_is_taken and None in position.discards:
        return "the discards"
    if position.phase == "exchange" and None in position.discards:
        return "the discards"
    if None not in position.hand(seat):
        return None
    return "the kitty" if seat is position.declarer else f"the card that {seat} took for a joker"
