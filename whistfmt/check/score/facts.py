"""The ways that a deal can have gone, in the terms that scoring needs."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from whistfmt.check.deal.claims import books_allowed, claimed_books, overlap
from whistfmt.check.deal.replay import Replay
from whistfmt.game.auction import Contract
from whistfmt.game.cards import NO_TRUMP
from whistfmt.game.points import (
    FORFEITS,
    NO_HONOURS,
    Outcome,
    Renege,
    forfeited_by,
    possible_honours,
    score_deal,
)
from whistfmt.game.rules import WHIST, Rules
from whistfmt.game.seats import Pair, Side
from whistfmt.record.faults import Fault, of_kind
from whistfmt.record.faults.claims import WrongResult
from whistfmt.record.tags import DEAL_TAGS, OPENING_TAGS, Tags

# If one of these cannot be read, the books at the table do not say what the deal scored.
OVERRULING_TAGS = (Tags.reneges, Tags.ruling, Tags.void)


class ScoringFacts(NamedTuple):
    books: range  # what NS can have won at the table; empty if that is unknown
    honours: tuple[Pair, ...]  # the points that each side may have for them
    reneges: tuple[Renege, ...]
    declarers: Side | None
    contract: Contract | None
    counts: bool = True  # it was neither thrown in nor void
    assumes_no_honours: bool = False  # unless the score says otherwise

    def outcomes(self, rules: Rules, before: Pair | None) -> list[Outcome]:
        """Returns each outcome that the facts allow; none if too little is known."""
        if forfeited_by(self.reneges, rules) is not None:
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
        """Returns these facts, with every number of books if the books are unknown."""
        return self if self.books else self._replace(books=books_allowed(rules, self.declarers))


def possible_points(
    readings: Iterable[ScoringFacts], rules: Rules, before: Pair | None
) -> set[Pair]:
    return {
        each.points for facts in readings for each in facts.outcomes(rules, before) if each.points
    }


def facts_of(replay: Replay, faults: list[Fault]) -> ScoringFacts:
    if replay.deal.void is not None or replay.thrown_in or _ended_unplayed(replay):
        return ScoringFacts(range(0), (NO_HONOURS,), (), None, None, counts=False)
    books = _with_taken(books_at_table(replay, faults), replay.rules)
    honours, assumes_none = _honours(replay)
    reneges, contract = tuple(replay.reneges), replay.named_contract
    return ScoringFacts(books, honours, reneges, replay.declarers, contract, True, assumes_none)


def books_at_table(replay: Replay, faults: list[Fault]) -> range:
    """Returns the books that NS can have won in the play; none if that is unknown."""
    if replay.deal.is_unreadable(*OVERRULING_TAGS):
        return range(0)
    if replay.stop or replay.possible_books is None:
        return range(0) if of_kind(faults, WrongResult) else replay.claimed_books
    return _books_by_play_and_result(replay)


def _with_taken(books: range, rules: Rules) -> range:
    """Returns the books, with those added that NS took before an end position."""
    taken = rules.books_taken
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


def misreadings(deal: Tags, replay: Replay, facts: ScoringFacts) -> list[ScoringFacts]:
    """Returns what somebody who made this deal's reported slips may have taken for its facts."""
    rules, corrected = replay.rules, replay.corrected or replay
    declarers = {replay.declarers, corrected.declarers}
    if deal.declarer:
        declarers.add(deal.declarer.side)
    written = deal.contract if isinstance(deal.contract, Contract) else None
    contracts = {replay.named_contract, corrected.named_contract, written}
    in_play = {_books_by_play_and_result(replay), _books_by_play_and_result(corrected)}
    if result := deal.result:
        in_play |= {claimed_books(result, rules, *bid) for bid in product(declarers, contracts)}
    books = {facts.books, *(_with_taken(each, rules) for each in in_play)}
    honours = tuple({*facts.honours, *_honours(corrected)[0], deal.honours or facts.honours[0]})
    reneges = {facts.reneges, (*facts.reneges, *replay.reneges_in_doubt)}
    combinations = product(books, [honours], reneges, declarers, contracts)
    return [ScoringFacts(*each) for each in combinations]


def _books_by_play_and_result(replay: Replay) -> range:
    """Returns the books that the play and the Result allow. In a clash, finished play wins."""
    possible, claimed = replay.possible_books, replay.claimed_books
    if possible is None:
        return claimed
    is_finished = len(replay.rows) == replay.rules.hand_size
    return overlap(possible, claimed) or (possible if is_finished else range(0))


def _honours(replay: Replay) -> tuple[tuple[Pair, ...], bool]:
    """Returns the honours that the deal may have had, and whether none are to be assumed."""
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
