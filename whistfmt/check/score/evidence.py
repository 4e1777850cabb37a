"""What one deal came to: by its facts, and where those leave a choice, by its Score or Total."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from whistfmt.check.deal.claims import claimed_books, overlap
from whistfmt.check.score.audit import gives_total
from whistfmt.check.score.facts import OVERRULING_TAGS, ScoringFacts
from whistfmt.game.auction import every_contract
from whistfmt.game.match import total_after
from whistfmt.game.points import (
    HONOURS,
    NO_HONOURS,
    Ending,
    Outcome,
    books_after_penalties,
    forfeited_by,
)
from whistfmt.game.rules import WHIST, Rules
from whistfmt.game.seats import SIDES, Pair, Side
from whistfmt.record.faults import Fault, of_kind
from whistfmt.record.faults.claims import (
    UnlikelyScore,
    UnlikelyTotal,
    WrongResult,
    WrongScore,
    WrongTotal,
)
from whistfmt.record.tags import Tags
from whistfmt.record.values import SET, Result


@dataclass(slots=True)
class Evidence:
    """All that bears on a deal's points. A figure that fits no outcome is added to `faults`."""

    deal: Tags
    facts: ScoringFacts
    rules: Rules
    before: Pair | None  # the running total, if it is known
    faults: list[Fault]

    def outcome(self, is_sure: bool) -> tuple[Outcome, list[Outcome]]:
        """Returns what is certain, and one alternative for each way that it can add to the sets.

        `is_sure` says that no slip is known in this deal or in the total before it. Only then can
        a figure be held against what the deal can have scored.
        """
        deal, facts, rules, ruling = self.deal, self.facts, self.rules, self.deal.ruling
        if not facts.counts:
            outcome = Outcome(points=ruling.points if ruling else None, counts=False, end=deal.end)
            return outcome, [outcome]
        possible = self._fitting_outcomes()
        if len(possible) == len(facts.books) == 1 and not (ruling or facts.reneges or deal.end):
            return possible[0], possible  # as nearly every deal is
        if not possible and is_sure and not ruling and (self.before or rules.game != WHIST):
            possible = self._fitting_outcomes_of_any_books()
        points = ruling.points if ruling else self._points(possible, is_sure)
        books = None
        if len(facts.books) == 1:
            books = books_after_penalties(facts.books[0], facts.reneges, rules)
        honours = self._honours(possible, points)
        is_set = all(each.set for each in possible) if possible else self._seems_set()
        boston = bool(possible) and all(each.boston for each in possible)
        losers = forfeited_by(facts.reneges, rules)
        outcome = Outcome(books, points, honours, is_set, boston, facts.declarers, losers, deal.end)
        if not rules.sets or len({each.set for each in possible}) == 1:
            return outcome, [outcome]
        alternatives = _set_or_made(outcome, self._fitting_bids(points))
        return (alternatives[0] if len(alternatives) == 1 else outcome), alternatives

    def every_outcome_from(
        self, totals: list[Pair], alternatives: list[Outcome], tries_any_bid: bool
    ) -> list[tuple[Outcome, ...]]:
        """Returns for each total all that the deal can have come to; none if that is unknown."""
        deal, facts, rules, sure = self.deal, self.facts, self.rules, alternatives[0]
        widest = facts if facts.books else self._with_no_result()
        lacks_bid = bool(rules.sets) and not widest.outcomes(rules, None)
        if deal.ruling or not facts.counts:
            outcomes = alternatives if sure.points or not facts.counts else []
        elif sure.points and (lacks_bid or (deal.score and not facts.books)):
            outcomes = alternatives
        elif lacks_bid and tries_any_bid:
            outcomes = [each._replace(end=deal.end) for each in self._outcomes_of_any_bid()]
        elif rules.game == WHIST:  # only there do the points depend on the total
            end, losers = deal.end, sure.forfeited_by
            return [_outcomes_for_match(widest, rules, total, end, losers) for total in totals]
        else:
            outcomes = list(_outcomes_for_match(widest, rules, None, deal.end, sure.forfeited_by))
        return [tuple(outcomes)] * len(totals)

    def fits_total(self, outcome: Outcome) -> bool:
        """Whether the outcome fits the Total. It does if either total is unknown."""
        written, total = self.deal.total, total_after(self.before, outcome)
        return not (written and total) or gives_total(written, total, self.rules)

    def fits_figure(self, outcome: Outcome) -> bool:
        """Whether the outcome gives the deal's Score, or failing that its Total."""
        return self.deal.score == outcome.points if self.deal.score else self.fits_total(outcome)

    def _has_figure(self) -> bool:
        return bool(self.deal.score or (self.deal.total and self.before))

    def _with_no_result(self) -> ScoringFacts:
        """Returns the facts with any books, and with any honours unless a tag gives them."""
        facts = self.facts.with_any_books(self.rules)
        may_have_honours = self.rules.honours and Tags.honours not in self.deal
        return facts._replace(honours=HONOURS) if may_have_honours else facts

    def _fitting_outcomes(self) -> list[Outcome]:
        """Returns the outcomes that the facts allow, narrowed to any that the figures fit."""
        possible = self.facts.outcomes(self.rules, self.before)
        if len(possible) < 2:
            return possible
        fitting = list(filter(self.fits_figure, possible)) if self._has_figure() else []
        if not fitting and self.facts.assumes_no_honours:
            return self.facts._replace(honours=(NO_HONOURS,)).outcomes(self.rules, self.before)
        return fitting or possible

    def _fitting_outcomes_of_any_books(self) -> list[Outcome]:
        """Returns the outcomes that fit a figure with no Result, and warns if none does."""
        deal, before = self.deal, self.before
        if not self._has_figure() or deal.is_unreadable(Tags.reneges, Tags.ruling):
            return []
        possible = self._with_no_result().outcomes(self.rules, before)
        fitting = list(filter(self.fits_figure, possible))
        if fitting or not possible:
            return fitting
        if deal.score:
            self.faults.append(UnlikelyScore.from_any_books(deal[Tags.score].at, deal.score))
        elif deal.total and before:
            at = deal[Tags.total].at
            self.faults.append(UnlikelyTotal.from_any_books(at, deal.total, before))
        return []

    def _points(self, possible: list[Outcome], is_sure: bool) -> Pair | None:
        """Returns the points that the outcomes agree on, or else those that the figures give."""
        deal, before = self.deal, self.before
        choices = sorted({each.points for each in possible if each.points})
        if len(choices) == 1:
            return choices[0]
        if not (is_sure and before):
            return deal.score
        if deal.score and choices:
            self.faults.append(WrongScore.impossible(deal[Tags.score].at, deal.score, choices))
            return None
        if deal.score or not deal.total:
            return deal.score
        if possible and not any(map(self.fits_total, possible)):
            self.faults.append(WrongTotal.from_any_books(deal[Tags.total].at, deal.total, before))
            return None
        return deal.total[0] - before[0], deal.total[1] - before[1]

    def _honours(self, possible: list[Outcome], points: Pair | None) -> Pair:
        """Returns the honours that these points include, whichever outcome the deal had."""
        if not (possible and points) or self.deal.ruling:
            return NO_HONOURS
        if not self.facts.books:
            held = self.deal.honours or NO_HONOURS
        elif len({each.points for each in possible}) == 1:
            return possible[0].honours
        else:
            held = min(each.honours for each in possible)
        # The written figure may be cut to the target, which can leave less for honours.
        return min(held[0], max(points[0], 0)), min(held[1], max(points[1], 0))

    def _seems_set(self) -> bool:
        """Whether the declarers were set, in a deal whose books or contract are unknown."""
        deal, declarers = self.deal, self.facts.declarers
        if deal.score and declarers is not None and not deal.ruling:
            return deal.score[declarers] <= 0
        return deal.result == SET and not self.facts.reneges

    def _fitting_bids(self, points: Pair | None) -> list[Outcome]:
        """Returns the outcomes of any bid that score these points, and warns if there is none."""
        deal, faults, possible = self.deal, self.faults, self._outcomes_of_any_bid()
        if points is None or deal.ruling:
            return list(possible)
        fitting = [each for each in possible if each.points == points]
        if fitting or of_kind(faults, WrongScore, WrongTotal):
            return fitting
        if deal.score:
            faults.append(UnlikelyScore.from_any_bid(deal[Tags.score].at, points))
        else:
            faults.append(UnlikelyTotal.from_any_bid(deal[Tags.total].at, points))
        return []

    def _outcomes_of_any_bid(self) -> tuple[Outcome, ...]:
        is_doubtful = of_kind(self.faults, WrongResult) or self.deal.is_unreadable(*OVERRULING_TAGS)
        result = None if is_doubtful or self.rules.end_position else self.deal.result
        return _outcomes_of_any_bid(self.facts, result, self.rules)


@lru_cache(maxsize=1024)
def _outcomes_for_match(
    facts: ScoringFacts, rules: Rules, before: Pair | None, end: Ending | None, losers: Side | None
) -> tuple[Outcome, ...]:
    """Returns the outcomes without their books, so that those which score alike are one."""
    found = facts.outcomes(rules, before)
    return tuple(
        dict.fromkeys(each._replace(books=None, end=end, forfeited_by=losers) for each in found)
    )


@lru_cache(maxsize=256)
def _outcomes_of_any_bid(
    facts: ScoringFacts, result: Result | None, rules: Rules
) -> tuple[Outcome, ...]:
    """Returns all that a Bid Whist deal can have scored, with who bid and whether they were set."""
    sides = SIDES if facts.declarers is None else [facts.declarers]
    contracts = [facts.contract] if facts.contract else every_contract(rules)
    found: dict[Outcome, None] = {}
    for side, contract in product(sides, contracts):
        bid = facts._replace(declarers=side, contract=contract).with_any_books(rules)
        if result and not facts.books and (claimed := claimed_books(result, rules, side, contract)):
            bid = bid._replace(books=overlap(bid.books, claimed))
        for each in bid.outcomes(rules, None):
            found[Outcome(points=each.points, set=each.set, declarers=side)] = None
    return tuple(found)


def _set_or_made(outcome: Outcome, fitting: list[Outcome]) -> list[Outcome]:
    """Returns the outcome as made, as a set of NS and as a set of EW, where a bid fits each."""
    if not fitting:  # the figures are at fault, so the deal's own word stands
        sides = SIDES if outcome.declarers is None else [outcome.declarers]
        fitting = [outcome._replace(declarers=side) for side in sides]
    made = [outcome._replace(set=False)] if any(not each.set for each in fitting) else []
    were_set = {each.declarers for each in fitting if each.set}
    return made + [outcome._replace(set=True, declarers=side) for side in SIDES if side in were_set]
