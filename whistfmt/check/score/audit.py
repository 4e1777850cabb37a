"""Checks Score and Total, and reports each slip in them only once, however far it is carried."""

from dataclasses import dataclass, field
from itertools import product

from whistfmt.check.deal.claims import claimed_books
from whistfmt.check.score.facts import ScoringFacts, possible_points
from whistfmt.game.auction import HIGHEST_BID
from whistfmt.game.cards import BOOKS
from whistfmt.game.match import is_over
from whistfmt.game.points import HONOURS
from whistfmt.game.rules import WHIST, Rules
from whistfmt.game.seats import Pair, add_pairs
from whistfmt.record.faults import Fault
from whistfmt.record.faults.claims import ScoreSlip, WrongScore, WrongTotal
from whistfmt.record.tags import Tags
from whistfmt.record.values import BooksOverSix, DeclarersBooks

_MOST_MISTAKEN_TOTALS = 24
_MOST_IN_A_DEAL = 18  # points


def gives_total(written: Pair, total: Pair, rules: Rules) -> bool:
    """Whether a Total tag gives this total. In Whist a winning one may be cut to the target."""
    if written == total or rules.game != WHIST or rules.target is None:
        return written == total
    return written == (min(total[0], rules.target), min(total[1], rules.target))


def fits_some_standing(score: Pair, facts: ScoringFacts, rules: Rules) -> bool:
    """Whether the deal scores this from any running total. Only in Whist does that matter."""
    if rules.game != WHIST:
        return False
    target = rules.target or 2 * _MOST_IN_A_DEAL
    # Only a total near 0, which limits a deduction, or near the target changes the points.
    near = {*range(min(target, 8)), *range(max(target - _MOST_IN_A_DEAL, 0), target)}
    return any(score in possible_points([facts], rules, before) for before in product(near, near))


@dataclass
class Audit:
    rules: Rules
    # The running totals that the writer may be working from after a slip, likeliest first.
    mistaken_totals: list[Pair] = field(default_factory=list)
    last_wrong_total: Fault | None = None  # the latest, until another Total is written
    # The latest wrong Total that the next one did not put right. It may be the right one,
    # with a deal missing or wrong before it, so it is not safe to correct.
    doubted_total: Fault | None = None

    def pop_doubted_total(self) -> Fault | None:
        doubted, self.doubted_total = self.doubted_total, None
        return doubted

    def check_standing(self, deal: Tags, total: Pair) -> list[Fault]:
        written = deal.standing
        if written is None or written == total or written in self.mistaken_totals:
            return []
        self.mistaken_totals = [written, *self.mistaken_totals]
        return [WrongTotal.standing(deal[Tags.standing].at, written, total)]

    def check(
        self, deal: Tags, readings: list[ScoringFacts], before: Pair | None, points: Pair
    ) -> list[Fault]:
        """Returns the faults in the Score and Total of a deal that scores these points."""
        rules, score, written = self.rules, deal.score, deal.total
        total = add_pairs(before, points) if before else None
        total_is_right = written is None or total is None or gives_total(written, total, rules)
        is_certain = len(readings) == 1 and not readings[0].assumes_no_honours
        if score in (None, points) and total_is_right and is_certain and not self.mistaken_totals:
            return []
        # A figure is excused if it follows from a slip that has been reported already.
        excused_scores: set[Pair] = set()
        excused_totals: list[Pair] = []
        for start in (*self.mistaken_totals, before):
            scores = {points} | possible_points([] if deal.ruling else readings, rules, start)
            excused_scores |= scores
            if start:
                excused_totals += [add_pairs(start, s) for s in sorted(scores | {score or points})]
        faults: list[Fault] = []
        if score and score not in excused_scores:
            faults.append(self._wrong_score(deal, readings[0], before, score, points))
        if written and before and total_is_right:
            self.last_wrong_total, excused_totals = None, []
        elif written and before:
            self.doubted_total, self.last_wrong_total = self.last_wrong_total, None
            if not any(gives_total(written, each, rules) for each in excused_totals):
                at = deal[Tags.total].at
                self.last_wrong_total = WrongTotal.total(at, written, before, points)
                faults.append(self.last_wrong_total)
            excused_totals.insert(0, written)
        self._carry_forward(excused_totals, total)
        return faults

    def _carry_forward(self, totals: list[Pair], true_total: Pair | None) -> None:
        """Keeps the totals that the writer may go on from, whose game may end early or late."""
        is_truly_over = is_over(true_total, self.rules)
        kept = []
        for total in totals:
            seems_over = is_over(total, self.rules)
            if seems_over:
                kept.append((0, 0))
            if not (seems_over and is_truly_over):
                kept.append(total)
        true_next = (0, 0) if is_truly_over else true_total
        mistaken = [total for total in dict.fromkeys(kept) if total != true_next]
        self.mistaken_totals = mistaken[:_MOST_MISTAKEN_TOTALS]

    def _wrong_score(
        self, deal: Tags, facts: ScoringFacts, before: Pair | None, score: Pair, points: Pair
    ) -> Fault:
        at, result = deal[Tags.score].at, deal.result
        slip = self._slip(deal, facts, before, score)
        is_unexplained = slip is ScoreSlip.RULES
        if is_unexplained and isinstance(result, DeclarersBooks) and result.books <= HIGHEST_BID:
            books = claimed_books(BooksOverSix(result.books), self.rules, facts.declarers, None)
            if score in possible_points([facts._replace(books=books)], self.rules, before):
                result_at = deal[Tags.result].at
                return WrongScore.fits_books_over_six(at, score, points, result.books, result_at)
        return WrongScore.differs(at, score, points, slip, before)

    def _slip(self, deal: Tags, facts: ScoringFacts, before: Pair | None, score: Pair) -> ScoreSlip:
        """Returns the likeliest reason for a wrong Score."""
        rules = self.rules
        if deal.ruling or not facts.counts:
            return ScoreSlip.RULING if deal.ruling else ScoreSlip.DOES_NOT_COUNT
        without_minus = abs(score[0]), abs(score[1])
        if min(score) < 0 and without_minus in possible_points([facts], rules, before):
            return ScoreSlip.HYPHEN
        if rules.game != WHIST:
            return ScoreSlip.RULES
        if before and score in possible_points([facts], rules, None):
            return ScoreSlip.TARGET
        if score in possible_points([facts._replace(honours=HONOURS)], rules, before):
            return ScoreSlip.HONOURS if rules.honours else ScoreSlip.HONOURS_RULE
        if rules.is_drive:
            return ScoreSlip.EVERY_TRICK
        return ScoreSlip.DRIVE if sum(score) == BOOKS else ScoreSlip.ODD_TRICKS
