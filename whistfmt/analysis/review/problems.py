"""What there is to review in a checked deal, in a form that a worker process can be sent."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from whistfmt.check import Checked
from whistfmt.check.deal.replay import Replay
from whistfmt.check.deal.walk import final_position, hands_are_in_doubt
from whistfmt.check.hands.holdings import KITTY
from whistfmt.game.auction import HIGHEST_BID, Auction, Bid
from whistfmt.game.points import Renege, books_after_penalties, books_needed
from whistfmt.game.position import Position
from whistfmt.game.rules import WHIST, Rules
from whistfmt.game.seats import Side


class Goal(NamedTuple):
    """The bid, or in Whist the odd trick for NS."""

    rules: Rules
    side: Side
    books: int  # in the whole deal
    ns_taken: int  # before an end position
    reneges: tuple[Renege, ...]

    def is_reached(self, ns_books: int, reneges: Sequence[Renege] = ()) -> bool:
        books = books_after_penalties(ns_books + self.ns_taken, reneges, self.rules)
        return books[self.side] >= self.books


class Problem(NamedTuple):
    """All that the solver is asked about one deal."""

    number: int
    position: Position | None  # after the last recorded card
    reason: str | None  # why there is none
    goal: Goal | None = None
    result: range = range(0)  # NS's books at the table, by the record
    before_contract: Position | None = None  # where the declarer could name any contract


def problem_in(deal: Checked, with_contracts: bool = False) -> Problem:
    number, replay = deal.number or 0, deal.replay
    if replay is None:
        return Problem(number, None, "the game is unknown")
    is_trusted = not (deal.header.rules_in_doubt or hands_are_in_doubt(deal))
    before_contract = _before_contract(replay) if with_contracts and is_trusted else None
    position = final_position(deal)
    if position is None or position.trump is None or position.phase not in ("play", "over"):
        return Problem(number, None, _why_not(deal, replay), before_contract=before_contract)
    return Problem(number, position, None, _goal(replay), deal.books_in_play, before_contract)


def _goal(replay: Replay) -> Goal | None:
    rules, taken = replay.rules, replay.rules.books_taken
    needed = books_needed(rules, replay.declarers, replay.named_contract)
    if not (needed and taken):
        return None
    side = replay.declarers or Side.NS
    return Goal(rules, side, needed[side], taken[Side.NS], tuple(replay.reneges))


def _before_contract(replay: Replay) -> Position | None:
    """Returns a position in which the declarer could name any contract, if the hands are known."""
    declarer, holdings = replay.declarer_seat, replay.holdings
    lacks_leader = replay.rules.first_lead == "eldest" and replay.dealer is None
    if declarer is None or replay.rules.end_position or any(holdings.unknown_count) or lacks_leader:
        return None
    if replay.rules.game == WHIST or replay.deal.void is not None or replay.thrown_in:
        return None
    # A swap that the play does not show would leave the hands as dealt in doubt.
    is_no_trump = replay.trump == "NT" and replay.rules.nt_jokers == "exchange"
    if is_no_trump and not all(replay.dealt[seat] for seat in declarer.left.clockwise[:3]):
        return None
    # The declarer's hand has the kitty in it already.
    rules = replace(replay.rules, name_trump="before-kitty")
    position = Position(rules, replay.dealer, holdings.before_swaps(declarer)[:KITTY])
    position.skip_auction(Auction(rules, (), Bid(HIGHEST_BID, None)), declarer)
    return position


def _why_not(deal: Checked, replay: Replay) -> str:
    holdings = replay.holdings
    has_no_cards = not any(holdings.known) and not replay.deal.tricks
    reasons = (
        why_set_aside(deal, replay),
        has_no_cards and "it has no cards",
        why_play_cannot_begin(replay),
        replay.stop and "the play cannot be followed",
        any(holdings.unknown_count) and "the hands cannot all be worked out",
        any(holdings.unnamed_discards) and "the discards are unknown",
        any(swap.card is None for swap in holdings.swaps) and "a card taken for a joker is unknown",
    )
    return next((reason for reason in reasons if reason), why_play_breaks_off(replay))


def why_set_aside(deal: Checked, replay: Replay) -> str | None:
    """Returns why no part of the deal can be studied, if that is so."""
    reasons = (
        (replay.deal.void is not None, "it is void"),
        (replay.thrown_in, "it was thrown in"),
        (deal.header.rules_in_doubt, "the rules cannot be read"),
        (hands_are_in_doubt(deal), "a fault leaves the hands in doubt"),
    )
    return next((why for applies, why in reasons if applies), None)


def why_play_cannot_begin(replay: Replay) -> str | None:
    """Returns what the first lead lacks, other than cards."""
    rules = replay.rules
    reasons = (
        (replay.trump is None and rules.game == WHIST, "the trump is unknown"),
        (replay.trump is None, "the contract is not fully given"),
        (bool(rules.kitty_size) and replay.declarer_seat is None, "the declarer's seat is unknown"),
        (replay.leader is None, "nothing says who leads"),
    )
    return next((why for applies, why in reasons if applies), None)


def why_play_breaks_off(replay: Replay) -> str:
    has_unknown_card = any(None in row.cards for row in replay.rows)
    return "a card in the play is unknown" if has_unknown_card else "the play cannot be followed"
