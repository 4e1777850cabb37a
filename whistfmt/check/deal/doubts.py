"""Warnings about a deal that is legal as written, but may not be what was meant."""

from whistfmt.check.deal.claims import books_allowed, claimed_books
from whistfmt.check.deal.replay import Replay
from whistfmt.game.auction import HIGHEST_BID
from whistfmt.game.cards import BOOKS
from whistfmt.game.match import Tally
from whistfmt.game.points import NO_HONOURS, score_deal
from whistfmt.game.rules import BID_WHIST
from whistfmt.game.seats import Side
from whistfmt.record.faults import Fault
from whistfmt.record.faults.claims import DoubtfulResult, WrongResult, WrongScore, WrongTotal
from whistfmt.record.faults.play import UnfinishedPlay
from whistfmt.record.faults.reading import DoubtfulReading
from whistfmt.record.tags import Tags
from whistfmt.record.values import AS_PLAYED, BooksOverBid, BooksOverSix, DeclarersBooks


def doubts_about(deal: Tags, replay: Replay, tally: Tally, faults: list[Fault]) -> list[Fault]:
    """Returns the warnings for a deal that has these faults already."""
    if deal.result:
        doubts = _doubtful_result(deal, replay, tally, faults)
    else:
        doubts = _unfinished_play(deal, replay)
    if deal.columns == AS_PLAYED:
        lost = [row for row in replay.rows if not row.is_as_played and any(row.written.cards)]
        doubts += [DoubtfulReading.leader_unknown(row.written.at, row.number) for row in lost[:1]]
    return doubts


def _doubtful_result(deal: Tags, replay: Replay, tally: Tally, faults: list[Fault]) -> list[Fault]:
    result = deal.result
    if not isinstance(result, DeclarersBooks | BooksOverBid) or replay.rules.game != BID_WHIST:
        return []
    if replay.rules.end_position:  # a small number is to be expected there
        return []
    at, declarers, number = deal[Tags.result].at, replay.declarers, result.books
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
    score_is_wrong = any(isinstance(f, WrongScore | WrongTotal) for f in faults)
    score_confirms = (deal.score or (deal.total and tally.before)) and not score_is_wrong
    play_confirms = replay.possible_books and others.isdisjoint(replay.possible_books)
    if score_confirms or play_confirms or any(isinstance(f, WrongResult) for f in faults):
        return []
    return [doubt]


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


def _unfinished_play(deal: Tags, replay: Replay) -> list[Fault]:
    shown, most = len(replay.rows or deal.tricks), replay.rules.hand_size
    is_explained = deal.is_unreadable(Tags.result) or replay.deal.lacks_text
    if deal.play is None or deal.play.stop or is_explained:
        return []
    if not (0 < shown < most and replay.rules.hand_size_is_known):
        return []
    return [UnfinishedPlay.stops(deal.tricks[-1].at, shown, most)]
