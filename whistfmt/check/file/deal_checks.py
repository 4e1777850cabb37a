"""Warnings about a deal that has been inferred and scored, but may not be what was meant."""

from typing import NamedTuple

from whistfmt.check.deal.claims import books_allowed, claimed_books
from whistfmt.check.deal.replay import Replay
from whistfmt.check.file.matches import MatchSoFar
from whistfmt.check.score.facts import ScoringFacts
from whistfmt.game.auction import HIGHEST_BID
from whistfmt.game.cards import BOOKS
from whistfmt.game.match import Tally
from whistfmt.game.points import NO_HONOURS, Outcome, score_deal
from whistfmt.game.rules import BID_WHIST
from whistfmt.game.seats import Side
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault, of_kind
from whistfmt.record.faults.claims import DoubtfulResult, WrongResult, WrongScore, WrongTotal
from whistfmt.record.faults.dealing import WrongDealer
from whistfmt.record.faults.play import UnfinishedPlay
from whistfmt.record.faults.reading import DoubtfulReading
from whistfmt.record.tags import Tags
from whistfmt.record.values import AS_PLAYED, BooksOverBid, BooksOverSix, DeclarersBooks


class ScoredDeal(NamedTuple):
    block: Block  # before any slip was put right, unlike `replay.deal`
    replay: Replay
    facts: ScoringFacts
    outcome: Outcome
    tally: Tally
    match: MatchSoFar  # its `last_tally` and `next_dealers` are still those of the deal before


def review_faults(deal: ScoredDeal, faults: list[Fault]) -> list[Fault]:
    """Returns the faults so far, revised, and those that the remaining checks find."""
    if faults:
        from whistfmt.check.hints.revisions import revised  # slow to load, and seldom needed

        faults = revised(deal, faults)
    checks = _CHECKS if deal.facts.counts else [_check_dealer]
    for check in checks:
        faults += check(deal, faults)
    return faults


def _check_dealer(deal: ScoredDeal, _: list[Fault]) -> list[Fault]:
    block, due, corrected = deal.block, deal.match.next_dealers, deal.replay.corrected
    dealer = block.dealer
    if dealer is None or not due or dealer in due or (corrected and corrected.dealer in due):
        return []
    is_confirmed = bool(block.calls or block.tricks or (block.turn_up and block.hands))
    return [WrongDealer.out_of_turn(block[Tags.dealer].at, dealer, due[0], is_confirmed)]


def _check_result_is_plain(deal: ScoredDeal, faults: list[Fault]) -> list[Fault]:
    block, replay, result = deal.block, deal.replay, deal.block.result
    if replay.rules.game != BID_WHIST or not isinstance(result, DeclarersBooks | BooksOverBid):
        return []
    if replay.rules.end_position:  # a small number is to be expected there
        return []
    at, declarers, number = block[Tags.result].at, replay.declarers, result.books
    if isinstance(result, DeclarersBooks) and number <= HIGHEST_BID:
        others = set(claimed_books(BooksOverSix(number), replay.rules, declarers, None))
        doubt = DoubtfulResult.may_be_over_six(at, number, declarers)
    elif others := _books_that_score(result, replay):
        assert declarers is not None
        ns = replay.claimed_books[0]
        books = ns if declarers is Side.NS else BOOKS - ns
        doubt = DoubtfulResult.may_be_points(at, number, books, declarers)
    else:
        return []
    has_figure = block.score or (block.total and deal.tally.before)
    score_confirms = has_figure and not of_kind(faults, WrongScore, WrongTotal)
    play_confirms = replay.possible_books and others.isdisjoint(replay.possible_books)
    return [] if score_confirms or play_confirms or of_kind(faults, WrongResult) else [doubt]


def _books_that_score(result: DeclarersBooks | BooksOverBid, replay: Replay) -> set[int]:
    """Returns NS's books, had the number after a + been the declarers' points."""
    has_plus = result.has_plus if isinstance(result, DeclarersBooks) else result.books > 0
    rules, side, contract = replay.rules, replay.declarers, replay.named_contract
    if not (has_plus and contract and replay.claimed_books) or side is None:
        return set()
    points = {
        books: score_deal(rules, None, books, replay.reneges, NO_HONOURS, side, contract).points
        for books in books_allowed(rules, side)
        if books not in replay.claimed_books
    }
    return {books for books, pair in points.items() if pair and pair[side] == result.books}


def _check_play_is_finished(deal: ScoredDeal, _: list[Fault]) -> list[Fault]:
    block, rules = deal.block, deal.replay.rules
    shown = len(deal.replay.rows or block.tricks)
    if not (0 < shown < rules.hand_size and rules.hand_size_is_known):
        return []
    is_explained = block.result or block.is_unreadable(Tags.result) or block.lacks_text
    if is_explained or (block.play and block.play.stop):
        return []
    return [UnfinishedPlay.stops(block.tricks[-1].at, shown, rules.hand_size)]


def _check_leaders_are_known(deal: ScoredDeal, _: list[Fault]) -> list[Fault]:
    if deal.block.columns != AS_PLAYED:
        return []
    lost = [row for row in deal.replay.rows if not row.is_as_played and any(row.written.cards)]
    return [DoubtfulReading.leader_unknown(row.written.at, row.number) for row in lost[:1]]


# Each takes the deal and its faults so far, and returns the faults to add to them.
_CHECKS = [_check_dealer, _check_result_is_plain, _check_play_is_finished, _check_leaders_are_known]
