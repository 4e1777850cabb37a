"""The moves of a deal at which a seat had a choice, each with the table as that seat saw it."""

from collections.abc import Iterator
from typing import NamedTuple

from whistfmt.analysis.review.findings import ChosenMove, JudgedChoice, Review
from whistfmt.analysis.review.problems import why_set_aside
from whistfmt.check import Checked, Replay
from whistfmt.check.deal import moves
from whistfmt.check.deal.walk import Walk
from whistfmt.game.auction import Contract
from whistfmt.game.cards import BIT, CardSet, cards_in
from whistfmt.game.position import Phase, Position


class MadeChoice(NamedTuple):
    phase: Phase
    seen: Position
    move: ChosenMove
    contract: Contract | None = None  # that a discard is for
    gone: CardSet = 0  # the cards that were played before an end position


def choices_in(deal: Checked, review: Review) -> list[MadeChoice]:
    """Returns the calls whose hands are known, and the later moves if only one layout fits."""
    replay = deal.replay
    if replay is None or (why_set_aside(deal, replay) and not replay.thrown_in):
        return []
    is_whole = len(review.problem.layouts) == 1
    found = []
    walk = Walk(replay)
    for move, before in walk.with_positions_before():
        before.score = deal.tally.before
        if None in before.hand(before.turn) or None in before.cards_played():
            continue
        if isinstance(move, moves.Called):
            is_legal = len(walk.position.auction.calls) == move.number
            if is_legal and len(before.auction.legal_calls()) > 1:
                seen = before.seen_by(before.turn)
                found.append(MadeChoice("auction", seen, walk.position.auction.calls[-1]))
        elif is_whole:
            found += _after_the_auction(move, before, replay, review)
    return found


def _after_the_auction(
    move: moves.Move, before: Position, replay: Replay, review: Review
) -> Iterator[MadeChoice]:
    seen, contract, bid = before.seen_by(before.turn), replay.named_contract, before.auction.bid
    if isinstance(move, moves.Played):
        legal = before.legal_cards()
        is_regular = move.row.written.led_out_of_turn() is None or bool(before.trick)
        if move.card and BIT[move.card] & legal and legal.bit_count() > 1 and is_regular:
            in_ending = sum(replay.holdings.known)
            gone = replay.rules.pack & ~in_ending if replay.rules.end_position else 0
            yield MadeChoice("play", seen, move.card, gone=gone)
    elif review.declaring and contract and bid and contract in bid.contracts(replay.rules):
        # A declarer who names the contract last has chosen it before discarding.
        if isinstance(move, moves.Discarded) and move.cards:
            if before.contract is None:
                yield MadeChoice("contract", seen, contract)
            yield MadeChoice("discard", seen, cards_in(move.cards), contract)
        elif isinstance(move, moves.TrumpsNamed) and not before.discards:
            yield MadeChoice("contract", seen, contract)


def with_choices(review: Review, choices: list[JudgedChoice]) -> Review:
    """Returns the review with these choices, each with what it cost with all hands in view."""
    with_costs = (each._replace(cost=_cost_of(each, review)) for each in choices)
    return review._replace(choices=tuple(with_costs))


def _cost_of(choice: JudgedChoice, review: Review) -> int | None:
    if choice.phase == "contract" and review.declaring:
        return review.declaring.cost_of_contract
    if choice.phase == "discard" and review.declaring:
        return review.declaring.cost_of_discard
    same = (play for play in review.plays if (play.trick, play.seat) == (choice.trick, choice.seat))
    return next((play.cost for play in same), None)
