"""What there is to review in a checked deal, in a form that a worker process can be sent."""

from dataclasses import replace
from typing import NamedTuple, cast

from whistfmt.analysis.review.layouts import few_layouts
from whistfmt.analysis.review.prizes import GameAtStake, Goal, game_at_stake, goal_of
from whistfmt.check import Checked, CheckedAlternative
from whistfmt.check.deal.claims import claimed_books
from whistfmt.check.deal.replay import Replay
from whistfmt.check.deal.walk import final_position, hands_are_in_doubt
from whistfmt.check.hands.holdings import KITTY
from whistfmt.game.auction import HIGHEST_BID, Auction, Bid
from whistfmt.game.cards import TRUMPS, Trump
from whistfmt.game.points import Renege
from whistfmt.game.position import Position
from whistfmt.game.rules import WHIST
from whistfmt.record.faults import ERROR
from whistfmt.record.values import GAME_CLAIMS, GameClaim, Result, Unreadable


class Claim(NamedTuple):
    """What an alternative claims."""

    alternative: CheckedAlternative
    about: range | GameClaim  # NS's books, or else the game


class Problem(NamedTuple):
    """All that the solver is asked about one deal."""

    number: int
    layouts: tuple[Position, ...] = ()  # after the last recorded card, in each that fits
    reason: str | None = None  # why there is none
    is_too_open: bool = False  # too many fit
    goal: Goal | None = None
    game: GameAtStake | None = None
    reneges: tuple[Renege, ...] = ()
    result: range = range(0)  # NS's books at the table, by the record
    claims: tuple[Claim, ...] = ()
    before_contract: Position | None = None  # where the declarer could name any contract
    bare_hands: Position | None = None  # of a deal of Whist that lacks its trump or its leader
    trumps: tuple[Trump, ...] = ()  # to try those hands in

    @property
    def position(self) -> Position | None:
        """One of the layouts, for what they all have in common."""
        return self.layouts[0] if self.layouts else None


def problem_in(deal: Checked) -> Problem:
    number, replay = deal.number or 0, deal.replay
    if replay is None:
        return Problem(number, reason="the game is unknown")
    if reason := why_set_aside(deal, replay):
        return Problem(number, reason=reason)
    problem = Problem(number, before_contract=_before_contract(replay))
    layouts = _layouts(deal, replay)
    if not layouts:
        problem = problem._replace(reason=_why_not(replay), is_too_open=layouts is None)
        return _with_bare_hands(problem, replay)
    return problem._replace(
        layouts=tuple(layouts),
        goal=goal_of(replay),
        game=game_at_stake(deal, replay),
        reneges=tuple(replay.reneges),
        result=deal.books_in_play,
        claims=tuple(filter(None, (_claim(each, replay) for each in deal.alternatives.values()))),
    )


def _layouts(deal: Checked, replay: Replay) -> list[Position] | None:
    """Returns the position at the end of the record in each layout, or None if too many fit."""
    position = final_position(deal)
    if position and position.trump and position.phase in ("play", "over"):
        return [position]
    marked = sum(row.is_marked(seat) for row in replay.rows for seat in row.seats())
    # Unless all the play was legal, nothing says what an unseen card can have been.
    is_legal = marked == len(replay.reneges) and not replay.reneges_in_doubt
    has_error = any(fault.severity == ERROR for fault in deal.faults)
    is_exchange = replay.rules.nt_jokers == "exchange" and replay.trump == "NT"
    has_swaps = is_exchange and not replay.rules.end_position
    has_no_cards = not (any(replay.holdings.known) or replay.rows)
    if why_play_cannot_begin(replay) or has_error or has_swaps or has_no_cards or not is_legal:
        return []
    return few_layouts(replay)


def _with_bare_hands(problem: Problem, replay: Replay) -> Problem:
    if replay.rules.game != WHIST or replay.deal.tricks or any(replay.holdings.unknown_count):
        return problem
    hands = Position(replay.rules, None, replay.holdings.hands_at_first_lead())
    return problem._replace(bare_hands=hands, trumps=(replay.trump,) if replay.trump else TRUMPS)


def _claim(alternative: CheckedAlternative, replay: Replay) -> Claim | None:
    """Returns the alternative's claim, if it has one and no fault."""
    claim = alternative.written.claim
    if not claim or isinstance(claim.value, Unreadable) or alternative.faults:
        return None
    if alternative.start is None:
        return None
    if claim.value in GAME_CLAIMS:
        return Claim(alternative, claim.value)
    books = claimed_books(
        cast(Result, claim.value), replay.rules, replay.declarers, replay.named_contract
    )
    return Claim(alternative, books) if books else None


def _before_contract(replay: Replay) -> Position | None:
    """Returns a position in which the declarer could name any contract, if the hands are known."""
    declarer, holdings = replay.declarer_seat, replay.holdings
    lacks_leader = replay.rules.first_lead == "eldest" and replay.dealer is None
    if declarer is None or replay.rules.end_position or any(holdings.unknown_count) or lacks_leader:
        return None
    if replay.rules.game == WHIST:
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


def _why_not(replay: Replay) -> str:
    holdings = replay.holdings
    has_no_cards = not any(holdings.known) and not replay.deal.tricks
    reasons = (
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
