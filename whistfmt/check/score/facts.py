"""The ways that a deal can have gone, in the terms that scoring needs."""

from collections.abc import Iterable
from itertools import product, starmap
from typing import NamedTuple

from whistfmt.check.deal.claims import books_allowed, claimed_books, overlap
from whistfmt.check.deal.replay import Replay
from whistfmt.game import points as scoring
from whistfmt.game.auction import Contract
from whistfmt.game.cards import NO_TRUMP
from whistfmt.game.points import FORFEITS, NO_HONOURS, Outcome, Renege, possible_honours, score_deal
from whistfmt.game.rules import WHIST, Rules
from whistfmt.game.seats import Pair, Side
from whistfmt.record.faults import Fault
from whistfmt.record.faults.claims import WrongResult
from whistfmt.record.tags import DEAL_TAGS, OPENING_TAGS, Tags


class ScoringFacts(NamedTuple):
    books: range  # what NS can have won at the table; empty if that is unknown
    honours: tuple[Pair, ...]
    reneges: tuple[Renege, ...]
    declarers: Side | None
    contract: Contract | None
    counts: bool = True  # it was neither thrown in nor void
    assumes_no_honours: bool = False  # unless the score says otherwise

    def outcomes(self, rules: Rules, before: Pair | None) -> list[Outcome]:
        """One for each possibility, sorted by NS's books; none if too little is known."""
        if scoring.forfeited_by(self.reneges, rules) is not None:
            return [Outcome(points=(0, 0))]
        if rules.game != WHIST and (self.declarers is None or self.contract is None):
            return []
        contracts = [self.contract]
        if rules.bids == "numbers" and self.contract and not self.contract.trump:
            contracts.append(self.contract._replace(trump=NO_TRUMP))  # which may score double
        return [
            score_deal(rules, before, books, self.reneges, honours, self.declarers, contract)
            for books in self.books
            for contract in contracts
            for honours in self.honours
        ]

    def with_any_books(self, rules: Rules) -> "ScoringFacts":
        """Where the books are unknown, all that the deal could have come to."""
        return self if self.books else self._replace(books=books_allowed(rules, self.declarers))


def possible_points(
    readings: Iterable[ScoringFacts], rules: Rules, before: Pair | None
) -> set[Pair]:
    return {
        each.points for facts in readings for each in facts.outcomes(rules, before) if each.points
    }


def facts_of(replay: Replay, faults: list[Fault]) -> ScoringFacts:
    deal = replay.deal
    if deal.void is not None or replay.thrown_in or _ended_unplayed(replay):
        return ScoringFacts(range(0), (NO_HONOURS,), (), None, None, counts=False)
    books = _with_taken(books_at_table(replay, faults), replay.rules)
    honours, assumed = _honours(replay)
    declarers, contract = replay.declarers, replay.named_contract
    return ScoringFacts(books, honours, (*replay.reneges,), declarers, contract, True, assumed)


def books_at_table(replay: Replay, faults: list[Fault]) -> range:
    """What NS can have won; in an end position, from there on. Empty if that is unknown."""
    if replay.deal.is_unreadable(Tags.reneges, Tags.ruling, Tags.void):
        return range(0)
    if replay.stop or replay.possible_books is None:
        is_disproved = any(isinstance(fault, WrongResult) for fault in faults)
        return range(0) if is_disproved else replay.claimed_books
    return _books(replay)


def _with_taken(books: range, rules: Rules) -> range:
    if rules.end_position is None:
        return books
    taken = rules.end_position.taken
    return range(books.start + taken[0], books.stop + taken[0]) if taken else range(0)


def _ended_unplayed(replay: Replay) -> bool:
    """Whether the game stopped before this deal began, or a side gave up during it."""
    deal = replay.deal
    if deal.end is None or len(replay.rows) == replay.rules.hand_size:
        return False
    if deal.end not in FORFEITS:
        return deal.tags.keys() & DEAL_TAGS <= OPENING_TAGS | {Tags.end.key}
    has_figures = deal.result or deal.score or deal.total
    return not has_figures and not deal.is_unreadable(Tags.result, Tags.score, Tags.total)


def misreadings(deal: Tags, replay: Replay, true: ScoringFacts) -> list[ScoringFacts]:
    """What a scorer who made this deal's reported slips may have scored."""
    corrected = replay.corrected or replay
    declarers = {replay.declarers, corrected.declarers}
    if deal.declarer:
        declarers.add(deal.declarer.side)
    named = deal.contract if isinstance(deal.contract, Contract) else None
    contracts = {replay.named_contract, corrected.named_contract, named}
    rules, in_play = replay.rules, {_books(replay), _books(corrected)}
    if result := deal.result:
        in_play |= {claimed_books(result, rules, *pair) for pair in product(declarers, contracts)}
    books = {true.books, *(_with_taken(each, rules) for each in in_play)}
    honours = tuple({*true.honours, *_honours(corrected)[0], deal.honours or true.honours[0]})
    reneges = {true.reneges, (*true.reneges, *replay.reneges_in_doubt)}
    return list(starmap(ScoringFacts, product(books, [honours], reneges, declarers, contracts)))


def _books(replay: Replay) -> range:
    possible, claimed = replay.possible_books, replay.claimed_books
    if possible is None:
        return claimed
    finished = len(replay.rows) == replay.rules.hand_size
    return overlap(possible, claimed) or (possible if finished else range(0))


def _honours(replay: Replay) -> tuple[tuple[Pair, ...], bool]:
    deal = replay.deal
    if not replay.rules.honours or deal.honours == NO_HONOURS:
        return (NO_HONOURS,), False
    possible = possible_honours(replay.trump, replay.holdings.known)
    if deal.honours and deal.honours in possible:
        return (deal.honours,), False
    if len(possible) == 1 or Tags.honours in deal:
        return possible, False
    # A score sheet names any honours; a partial record of the cards may merely hide them.
    if Tags.hands in deal or Tags.first_leader in deal:
        return tuple(dict.fromkeys((NO_HONOURS, *possible))), True
    return (NO_HONOURS,), False
