"""Scores a record's deals in a match, from their cards or else from the figures that they give."""

from copy import copy

from whistfmt.check.score.audit import Audit, fits_some_standing, gives_total
from whistfmt.check.score.facts import ScoringFacts
from whistfmt.check.score.histories import (
    MOST_STATES,
    History,
    common_outcome,
    common_tally,
    continuations,
    counts_of,
    distinct,
)
from whistfmt.check.score.sets import outcomes_of_any_bid, set_or_made
from whistfmt.game.match import Match, Tally, winner_on_points
from whistfmt.game.points import (
    FORFEITS,
    HONOURS,
    NO_HONOURS,
    Outcome,
    books_after_penalties,
    forfeited_by,
)
from whistfmt.game.rules import WHIST, Rules
from whistfmt.game.seats import Pair
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.faults.claims import UnlikelyScore, UnlikelyTotal, WrongScore, WrongTotal
from whistfmt.record.faults.values import BadValue
from whistfmt.record.tags import Tags
from whistfmt.record.values import SET


class Scorer:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.match, self.audit = rules, Match(rules), Audit(rules)
        self.states: list[Match] = []  # what the match may be, if it may be a few things
        # After an unscored deal a game may have ended unseen. That puts in doubt the counts of
        # hands and of sets, and the games of the rubber.
        self.counts_in_doubt = self.rubber_in_doubt = False
        self.has_had_ruling = False

    def copy(self) -> "Scorer":
        twin = copy(self)
        twin.match, twin.audit = copy(self.match), copy(self.audit)
        twin.audit.mistaken_totals = self.audit.mistaken_totals.copy()
        return twin

    def take_standing(self, deal: Tags, opens_match: bool) -> list[Fault]:
        """A Standing tag is the score to start from, or later in a match a claim."""
        standing, match, tag = deal.standing, self.match, deal[Tags.standing]
        if not opens_match and match.total is not None:
            return self.audit.check_standing(deal, match.total)
        if fitting := [state for state in self.states if state.total == standing]:
            self._adopt(fitting)
            return []
        self.rubber_in_doubt = not opens_match
        match.total, self.states = None, []
        if standing and self._is_negative(standing):
            return [BadValue.negative_total(tag.at, tag.kind.name, standing)]
        if standing and winner_on_points(standing, self.rules) is not None:
            return [BadValue.game_already_over(tag.at, standing)]
        match.total = standing
        return []

    def _is_negative(self, total: Pair) -> bool:
        """In Whist only a ruling can take a total below 0."""
        return self.rules.game == WHIST and min(total) < 0 and not self.has_had_ruling

    def agrees_with(self, deal: Tags, facts: ScoringFacts) -> bool:
        """Whether a deal that went this way can have had the Score and Total that it gives."""
        if deal.ruling or not (possible := facts.outcomes(self.rules, self.match.total)):
            return True
        return any(
            self._bears_out(deal, each) and self._gives_total(deal, each) for each in possible
        )

    def score(
        self, deal: Block, readings: list[ScoringFacts], faults: list[Fault]
    ) -> tuple[Outcome, Tally]:
        """`ways` is how the deal went, and then any that a reported slip would explain."""
        self.has_had_ruling = self.has_had_ruling or Tags.ruling in deal
        if (total := deal.total) and self._is_negative(total):
            faults.append(BadValue.negative_total(deal[Tags.total].at, Tags.total.name, total))
            deal = deal.with_value(Tags.total, None)
        match, was_in_doubt = self.match, self.counts_in_doubt
        states = self.states or ([] if was_in_doubt else [match])
        outcome, alternatives = self._outcome(deal, readings, faults)
        set_in_doubt = len(alternatives) > 1
        self.counts_in_doubt |= set_in_doubt
        if outcome.points or not outcome.counts:
            faults += self._audit(deal, readings, outcome.points or (0, 0))
        total = match.total_after(outcome)
        needs_histories = total is None or bool(self.states) or set_in_doubt
        histories = []
        if needs_histories:
            histories = self._histories(states, deal, readings[0], alternatives, faults)
        if total is None or (self.counts_in_doubt and deal.total):
            self._reset_audit(total_is_known=total is not None)
            if total := deal.total:
                histories = [
                    each
                    for each in histories
                    if gives_total(total, each.tally.total or total, self.rules)
                ]
        tally = match.add(outcome, total)
        on_points = total is not None and winner_on_points(total, self.rules) is not None
        if tally.ends_game and not on_points:
            self.audit.mistaken_totals = []
        if histories:
            tally = self._settle(histories, tally)
            if self.rules.sets and deal.total and not deal.ruling:
                outcome = common_outcome(histories, outcome)
        elif needs_histories or was_in_doubt or self.rubber_in_doubt:
            rests_on_counts = (was_in_doubt or set_in_doubt) and not on_points
            tally = self._without_histories(tally, alternatives, rests_on_counts)
        if self.rubber_in_doubt and tally.rubber:
            tally = tally._replace(rubber=None)
        if not tally.ends_game and deal.is_unreadable(Tags.end):
            match.total, self.states = None, []
        return outcome, tally

    def _histories(
        self,
        states: list[Match],
        deal: Tags,
        facts: ScoringFacts,
        alternatives: list[Outcome],
        faults: list[Fault],
    ) -> list[History]:
        """Each way that the match can go on, where the total alone does not say."""
        if deal.is_unreadable(Tags.reneges, Tags.ruling, Tags.void, Tags.end):
            return []
        rules, outcome = self.rules, alternatives[0]
        if not facts.books and rules.honours and Tags.honours not in deal:
            facts = facts._replace(honours=HONOURS)

        def outcomes_from(before: Pair | None) -> list[Outcome]:
            if before is None:
                return []
            if deal.ruling or not facts.counts:
                return alternatives if outcome.points or not facts.counts else []
            found = [
                each._replace(end=deal.end, forfeited_by=outcome.forfeited_by)
                for each in facts.with_any_books(rules).outcomes(rules, before)
            ]
            if outcome.points and ((deal.score and not facts.books) or (rules.sets and not found)):
                return alternatives
            # From several states, and with no Total to choose, they would be too many to keep.
            if rules.sets and not found and (deal.total or len(states) == 1):
                possible = outcomes_of_any_bid(deal, facts, rules, faults)
                return [each._replace(end=deal.end) for each in possible]
            return found

        return continuations(states, outcomes_from)

    def _settle(self, histories: list[History], tally: Tally) -> Tally:
        common, total = common_tally(histories, tally.before, tally.total), self.match.total
        states = distinct(each.match for each in histories)
        self._adopt(states)
        if tally.before or self.rules.hands or self.rules.sets:
            return common
        # With no hands or sets to count, an unknown total waits for a Total tag.
        self.match.total = total
        if total is None and len(states) == 1:
            self.states = states
        return tally._replace(rubber=common.rubber if tally.game else None)

    def _adopt(self, states: list[Match]) -> None:
        """Takes as true whatever holds in every state, and goes on with them if they are few."""
        match, first = self.match, states[0]
        match.total = first.total if len({each.total for each in states}) == 1 else None
        match.hands, match.sets = first.hands, first.sets
        match.games_in_rubber = first.games_in_rubber
        self.counts_in_doubt = len(set(map(counts_of, states))) > 1
        self.states = states if 1 < len(states) <= MOST_STATES else []
        self.rubber_in_doubt |= len(states) > MOST_STATES

    def _without_histories(
        self, tally: Tally, alternatives: list[Outcome], rests_on_counts: bool
    ) -> Tally:
        """Claims no end of a game that only a doubtful count of hands or sets would give.

        Where one set loses, a sure set ends the game whatever went before."""
        self.rubber_in_doubt |= bool(self.states) or None in (tally.before, tally.total)
        self.states, outcome, sets = [], alternatives[0], [each.set for each in alternatives]
        if self.rules.sets == 1 and all(sets):
            self.match.total, self.match.hands, self.counts_in_doubt = (0, 0), 0, False
            if len(sets) > 1 and rests_on_counts:  # one side or the other lost the game
                return Tally(tally.before, tally.total, ends_game=True)
            return tally
        if rests_on_counts and not outcome.end and outcome.forfeited_by is None:
            may_have_ended = outcome.counts and (self.rules.hands or any(sets))
            self.match.total = None if may_have_ended else tally.total
            return Tally(tally.before, tally.total)
        if tally.ends_game and (tally.total or outcome.end or outcome.forfeited_by is not None):
            self.counts_in_doubt = False
        is_forfeit = outcome.forfeited_by is not None or outcome.end in FORFEITS
        may_be_last_set = self.rules.sets and any(sets)
        if rests_on_counts and not is_forfeit and (may_be_last_set or not tally.total):
            return tally._replace(game=None)
        return tally

    def lose_track(self) -> None:
        """Some deals could not be read, so the running total is unknown."""
        self._reset_audit(total_is_known=self.match.total is not None)
        self.match.total, self.states = None, []

    def _reset_audit(self, total_is_known: bool) -> None:
        rules = self.rules
        ends_on_points = rules.target is not None or rules.floor is not None
        if not total_is_known and (rules.sets or (rules.hands and ends_on_points)):
            self.counts_in_doubt = True
        self.audit.mistaken_totals = []

    def _outcome(
        self, deal: Tags, readings: list[ScoringFacts], faults: list[Fault]
    ) -> tuple[Outcome, list[Outcome]]:
        """What is sure, and then its alternatives: each way that it can add to the sets."""
        facts, rules, ruling = readings[0], self.rules, deal.ruling
        if not facts.counts:
            outcome = Outcome(points=ruling.points if ruling else None, counts=False, end=deal.end)
            return outcome, [outcome]
        before = self.match.total
        # Only from a sure total can a figure be held against what the deal can have scored.
        is_sure = len(readings) == 1 and not (
            ruling or self.audit.mistaken_totals or self.counts_in_doubt
        )
        possible, points = self._outcomes_that_fit(deal, facts), deal.score
        if not possible and is_sure and (before or rules.game != WHIST):
            possible = self._outcomes_with_no_result(deal, facts, faults)
        choices = sorted({each.points for each in possible if each.points})
        if ruling:
            points = ruling.points
        elif len(choices) == 1:
            points = choices[0]
        elif is_sure and before and choices and points:
            faults.append(WrongScore.impossible(deal[Tags.score].at, points, choices))
            points = None
        elif is_sure and before and deal.total and not points:
            if not possible or any(self._bears_out(deal, each) for each in possible):
                points = deal.total[0] - before[0], deal.total[1] - before[1]
            else:
                faults.append(WrongTotal.from_any_books(deal[Tags.total].at, deal.total, before))
        is_set = all(each.set for each in possible) if possible else _seems_set(deal, facts)
        boston = bool(possible) and all(each.boston for each in possible)
        honours = NO_HONOURS
        if possible and points and not ruling:
            honours = _sure_honours(deal, facts, possible, points)
        books, losers = None, forfeited_by(facts.reneges, rules)
        if len(facts.books) == 1:
            books = books_after_penalties(facts.books[0], facts.reneges, rules)
        outcome = Outcome(books, points, honours, is_set, boston, facts.declarers, losers, deal.end)
        if not rules.sets or len({each.set for each in possible}) == 1:
            return outcome, [outcome]
        alternatives = set_or_made(outcome, self._bids_that_fit(deal, facts, points, faults))
        return alternatives[0] if len(alternatives) == 1 else outcome, alternatives

    def _bids_that_fit(
        self, deal: Tags, facts: ScoringFacts, points: Pair | None, faults: list[Fault]
    ) -> list[Outcome]:
        """With a warning if there is none, since the points may then decide a game wrongly."""
        possible = outcomes_of_any_bid(deal, facts, self.rules, faults)
        if points is None or deal.ruling:
            return list(possible)
        fitting = [each for each in possible if each.points == points]
        if not fitting and not any(isinstance(f, WrongScore | WrongTotal) for f in faults):
            faults.append(
                UnlikelyScore.from_any_bid(deal[Tags.score].at, points)
                if deal.score
                else UnlikelyTotal.from_any_bid(deal[Tags.total].at, points)
            )
        return fitting

    def _bears_out(self, deal: Tags, outcome: Outcome) -> bool:
        """Whether Score, or else Total, is what this outcome gives."""
        return deal.score == outcome.points if deal.score else self._gives_total(deal, outcome)

    def _gives_total(self, deal: Tags, outcome: Outcome) -> bool:
        """True too where there is no Total, or nothing to hold it against."""
        total = self.match.total_after(outcome)
        return not (deal.total and total) or gives_total(deal.total, total, self.rules)

    def _outcomes_that_fit(self, deal: Tags, facts: ScoringFacts) -> list[Outcome]:
        """Of the outcomes that the deal can have had, those that Score or Total agrees with."""
        possible = facts.outcomes(self.rules, self.match.total)
        if len(possible) < 2:
            return possible
        has_figure = deal.score or (deal.total and self.match.total)
        agreed = [each for each in possible if has_figure and self._bears_out(deal, each)]
        if not agreed and facts.assumes_no_honours:
            return possible[:: len(facts.honours)]
        return agreed or possible

    def _outcomes_with_no_result(
        self, deal: Tags, facts: ScoringFacts, faults: list[Fault]
    ) -> list[Outcome]:
        """Score or Total is then believed, with a warning if no number of books gives it."""
        before, rules = self.match.total, self.rules
        if not (deal.score or (deal.total and before)) or deal.is_unreadable(
            Tags.reneges, Tags.ruling
        ):
            return []
        if rules.honours and Tags.honours not in deal:
            facts = facts._replace(honours=HONOURS)
        possible = facts.with_any_books(rules).outcomes(rules, before)
        agreed = [each for each in possible if self._bears_out(deal, each)]
        if possible and not agreed and deal.score:
            faults.append(UnlikelyScore.from_any_books(deal[Tags.score].at, deal.score))
        elif possible and not agreed and deal.total and before:
            faults.append(UnlikelyTotal.from_any_books(deal[Tags.total].at, deal.total, before))
        return agreed

    def _audit(self, deal: Tags, readings: list[ScoringFacts], points: Pair) -> list[Fault]:
        faults = self.audit.check(deal, readings, self.match.total, points)
        if self.match.total is not None and not self.counts_in_doubt:
            return faults
        # With the total in doubt, a figure is wrong only if it is wrong from every total.
        self.audit.last_wrong_total = None
        wrong = [fault for fault in faults if isinstance(fault, WrongScore)]
        is_excused = (
            wrong and deal.score and fits_some_standing(deal.score, readings[0], self.rules)
        )
        return [] if is_excused else [*wrong]


def _seems_set(deal: Tags, facts: ScoringFacts) -> bool:
    """For a deal whose books or contract are unknown."""
    if deal.score and facts.declarers is not None and not deal.ruling:
        return deal.score[facts.declarers] <= 0
    return deal.result == SET and not facts.reneges


def _sure_honours(deal: Tags, facts: ScoringFacts, possible: list[Outcome], points: Pair) -> Pair:
    """The honours that these points include, whichever outcome the deal had."""
    if facts.books and len({each.points for each in possible}) == 1:
        return possible[0].honours
    held = min(each.honours for each in possible) if facts.books else deal.honours or NO_HONOURS
    # The scorer's figure may be cut to the target, which can leave less for honours.
    return min(held[0], max(points[0], 0)), min(held[1], max(points[1], 0))
