"""What the seat to move has seen, where the record of a deal stops."""

from whistfmt.analysis.review.problems import (
    why_play_breaks_off,
    why_play_cannot_begin,
    why_set_aside,
)
from whistfmt.check import Checked
from whistfmt.check.deal.replay import Replay
from whistfmt.check.deal.walk import Walk
from whistfmt.game.cards import card_set
from whistfmt.game.position import Position
from whistfmt.game.ranking import JOKER_SET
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
    seen = position.seen_by(position.turn)
    if seen.phase == "play" and seen.rules.nt_jokers == "exchange" and seen.is_no_trump:
        _keep_to_known_swaps(seen)
    return seen


def _keep_to_known_swaps(seen: Position) -> None:
    """Leaves only the swaps that the seat's own cards prove.

    A record may leave out the others, which are then worked out from the other hands, if at all.
    """
    if seen.turn is seen.declarer and seen.rules.kitty_size:
        discarded = (card_set(seen.discards) & JOKER_SET).bit_count()
        seen.exchanges = (None,) * (seen.rules.jokers - discarded)
    else:
        seen.exchanges = tuple(filter(None, seen.exchanges))
        seen.kitty &= ~card_set(seen.cards_played())  # another seat may have taken it for a joker


def _why_no_position(replay: Replay) -> str:
    is_auction = replay.rules.game != WHIST and not (replay.rules.end_position or replay.declarer)
    if is_auction and replay.dealer is None:
        return "nothing says who deals"
    return why_play_cannot_begin(replay) or why_play_breaks_off(replay)


def _what_is_missing(position: Position, replay: Replay) -> str | None:
    """Returns what the seat to move would know, and the record does not say."""
    seat = position.turn
    if replay.dealt[seat].bit_count() < replay.rules.hand_size and None in position.hand(seat):
        return f"{seat}'s hand, in the Deal tag"
    sees_discards = seat is position.declarer or position.phase == "exchange"
    if sees_discards and None in position.discards:
        return "the discards, in a Discard tag"
    lacks_a_card = None in position.hand(seat)
    if lacks_a_card and seat is not position.declarer:
        return f"the card that {seat} took for a joker, in an Exchange tag"
    if lacks_a_card:
        return "the kitty, in a Kitty tag"
    is_shown_kitty = seat is not position.declarer and position.sees_kitty(seat)
    if is_shown_kitty and position.rules.kitty_size and not position.kitty:
        return "the kitty that was shown, in a Kitty tag"
    return None
