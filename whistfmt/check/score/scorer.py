"""Keeps the score of a match in which figures may be missing or wrong.

These hold after every deal:
1. `match.total` is what the record gives, or None. A figure that was worked out goes forward in
   place of a written one, which is believed only where nothing else settles it.
2. The counts of hands and sets in `match` are true unless `counts_in_doubt`, and its games in the
   rubber are true unless `rubber_in_doubt`.
3. `states`, unless it is empty, has every way that the match can stand, and `match` has only what
   they agree on.
4. A game or a rubber is awarded only if it is won in every history that the record allows.
"""

from copy import copy
from dataclasses import dataclass, field

from whistfmt.check.score.audit import Audit, fits_some_standing, gives_total
from whistfmt.check.score.evidence import Evidence
from whistfmt.check.score.facts import OVERRULING_TAGS, ScoringFacts
from whistfmt.check.score.histories import (
    History,
    State,
    common_outcome,
    common_tally,
    histories_from,
)
from whistfmt.game.match import Match, Tally, is_over, total_after
from whistfmt.game.points import FORFEITS, WINNERS, Outcome
from whistfmt.game.rules import WHIST, Rules
from whistfmt.game.seats import Pair
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.faults.claims import WrongScore
from whistfmt.record.faults.values import BadValue
from whistfmt.record.tags import Tags

_MOST_STATES = 64


@dataclass
class Scorer:
    rules: Rules
    match: Match = field(init=False)
    audit: Audit = field(init=False)
    states: list[State] = field(default_factory=list)  # copies share it, so it is only replaced
    counts_in_doubt: bool = False
    rubber_in_doubt: bool = False
    has_had_ruling: bool = False

    def __post_init__(self) -> None:
        self.match, self.audit = Match(self.rules), Audit(self.rules)

    def copy(self) -> "Scorer":
        twin = copy(self)
        twin.match, twin.audit = self.match.copy(), copy(self.audit)
        return twin

    def take_standing(self, deal: Tags, opens_match: bool) -> list[Fault]:
        """Starts from a Standing tag, or checks it if the total is known. Returns its faults."""
        standing, tag = deal.standing, deal[Tags.standing]
        if not opens_match and self.match.total is not None:
            return self.audit.check_standing(deal, self.match.total)
        if fitting := [state for state in self.states if state.total == standing]:
            self._adopt(fitting)
            return []
        self.rubber_in_doubt = not opens_match
        self._forget_total()
        if standing and self._is_wrongly_negative(standing):
            return [BadValue.negative_total(tag.at, tag.kind.name, standing)]
        if standing and is_over(standing, self.rules):
            return [BadValue.game_already_over(tag.at, standing)]
        self.match.total = standing
        return []

    def agrees_with(self, deal: Tags, facts: ScoringFacts) -> bool:
        """Whether a deal that went this way can have had the Score and Total that it gives."""
        if deal.ruling or not (possible := facts.outcomes(self.rules, self.match.total)):
            return True
        evidence = Evidence(deal, facts, self.rules, self.match.total, [])
        return any(evidence.fits_figure(each) and evidence.fits_total(each) for each in possible)

    def score(
        self, deal: Block, readings: list[ScoringFacts], faults: list[Fault]
    ) -> tuple[Outcome, Tally]:
        """Enters a deal, adds the faults of its figures, and returns what it came to.

        `readings` has how the deal went, and then any other way that a reported slip suggests.
        """
        self.has_had_ruling = self.has_had_ruling or Tags.ruling in deal
        if deal.total and self._is_wrongly_negative(deal.total):
            faults.append(BadValue.negative_total(deal[Tags.total].at, Tags.total.name, deal.total))
            deal = deal.with_value(Tags.total, None)
        has_states = bool(self.states) or not self.counts_in_doubt
        evidence = Evidence(deal, readings[0], self.rules, self.match.total, faults)
        is_sure = len(readings) == 1 and not (self.audit.mistaken_totals or self.counts_in_doubt)
        outcome, alternatives = evidence.outcome(is_sure)
        self.counts_in_doubt |= len(alternatives) > 1
        if outcome.points or not outcome.counts:
            faults += self._check_figures(deal, readings, outcome.points or (0, 0))
        outcome, tally = self._enter(evidence, outcome, alternatives, has_states)
        if self.rubber_in_doubt and tally.rubber:
            tally = tally._replace(rubber=None)
        if not tally.ends_game and deal.is_unreadable(Tags.end):
            self._forget_total()
        return outcome, tally

    def lose_track(self) -> None:
        """Makes the running total unknown, since some deals could not be read."""
        self._restart_audit(self.match.total)
        self._forget_total()

    def _forget_total(self) -> None:
        self.match.total = None
        self.states = []

    def _restart_audit(self, total: Pair | None) -> None:
        """While the total is unknown a game may end unseen, which would restart the counts."""
        rules = self.rules
        ends_on_points = rules.target is not None or rules.floor is not None
        if total is None and (rules.sets or (rules.hands and ends_on_points)):
            self.counts_in_doubt = True
        self.audit.mistaken_totals = []

    def _is_wrongly_negative(self, total: Pair) -> bool:
        """Whether the total is below 0 in Whist, where only a ruling can take it there."""
        return self.rules.game == WHIST and min(total) < 0 and not self.has_had_ruling

    def _check_figures(self, deal: Tags, readings: list[ScoringFacts], points: Pair) -> list[Fault]:
        faults = self.audit.check(deal, readings, self.match.total, points)
        if self.match.total is not None and not self.counts_in_doubt:
            return faults
        # With the total in doubt, a figure is wrong only if it is wrong from every total.
        self.audit.last_wrong_total = None
        faults = [fault for fault in faults if isinstance(fault, WrongScore)]
        if faults and deal.score and fits_some_standing(deal.score, readings[0], self.rules):
            return []
        return faults

    def _enter(
        self, evidence: Evidence, outcome: Outcome, alternatives: list[Outcome], has_states: bool
    ) -> tuple[Outcome, Tally]:
        """Adds the deal to the match, and returns only what holds however the match has gone.

        `has_states` says that every way in which the match stood before this deal is known.
        """
        deal, rules, counts_in_doubt = evidence.deal, self.rules, self.counts_in_doubt
        total = total_after(self.match.total, outcome)
        may_branch = total is None or bool(self.states) or len(alternatives) > 1
        histories = []
        if may_branch and has_states:
            histories = _histories(self.states or [State.of(self.match)], evidence, alternatives)
        if total is None or (counts_in_doubt and deal.total):
            self._restart_audit(total)
            total = deal.total
            if total:  # it is believed, and chooses among the histories
                histories = [each for each in histories if _leads_to(total, each, rules)]
        tally = self.match.add(outcome, total)
        if tally.ends_game and not is_over(total, rules):
            self.audit.mistaken_totals = []
        if histories:
            if rules.sets and deal.total and not deal.ruling:
                outcome = common_outcome(histories, outcome)
            tally = self._settle(histories, tally)
        elif may_branch or counts_in_doubt or self.rubber_in_doubt:
            rests_on_counts = counts_in_doubt and not is_over(total, rules)
            tally = self._settle_without_histories(tally, alternatives, rests_on_counts)
        return outcome, tally

    def _settle(self, histories: list[History], tally: Tally) -> Tally:
        """Goes on from the histories, and returns as much of the tally as they all bear out."""
        common = common_tally(histories, tally.before, tally.total)
        total = self.match.total
        states = list(dict.fromkeys([each.state for each in histories]))
        self._adopt(states)
        if tally.before or self.rules.hands or self.rules.sets:
            return common
        # With no hands or sets to count, an unknown total waits for a Total tag.
        self.match.total = total
        if total is None and len(states) == 1:
            self.states = states
        return tally._replace(rubber=common.rubber if tally.game else None)

    def _adopt(self, states: list[State]) -> None:
        """Takes as true whatever holds in every state, and keeps the states if they are few."""
        match, first = self.match, states[0]
        match.total = first.total if len({each.total for each in states}) == 1 else None
        match.hands, match.sets = first.hands, first.sets
        match.games_in_rubber = first.games_in_rubber
        self.counts_in_doubt = len({(each.hands, each.sets) for each in states}) > 1
        self.states = states if 1 < len(states) <= _MOST_STATES else []
        self.rubber_in_doubt |= len(states) > _MOST_STATES

    def _settle_without_histories(
        self, tally: Tally, alternatives: list[Outcome], rests_on_counts: bool
    ) -> Tally:
        """Returns the tally, but does not end a game on an uncertain count of hands or sets."""
        self.rubber_in_doubt |= bool(self.states) or None in (tally.before, tally.total)
        self.states = []
        rules, outcome = self.rules, alternatives[0]
        if rules.sets == 1 and all(each.set for each in alternatives):
            # Where one set loses, a sure set ends the game whatever went before.
            self.match.start_game()
            self.counts_in_doubt = False
            if len(alternatives) > 1 and rests_on_counts:  # it is not known which side lost
                return Tally(tally.before, tally.total, ends_game=True)
            return tally
        may_be_set = any(each.set for each in alternatives)
        is_stopped = bool(outcome.end) or outcome.forfeited_by is not None
        if rests_on_counts and not is_stopped:
            may_have_ended = outcome.counts and (rules.hands or may_be_set)
            self.match.total = None if may_have_ended else tally.total
            return Tally(tally.before, tally.total)
        if tally.ends_game and (tally.total or is_stopped):
            self.counts_in_doubt = False
        is_awarded = outcome.forfeited_by is not None or outcome.end in (*WINNERS, *FORFEITS)
        if rests_on_counts and not is_awarded and ((rules.sets and may_be_set) or not tally.total):
            return tally._replace(game=None)
        return tally


def _histories(
    states: list[State], evidence: Evidence, alternatives: list[Outcome]
) -> list[History]:
    """Returns each state after each outcome that the deal can have had; none if that is unknown."""
    if evidence.deal.is_unreadable(*OVERRULING_TAGS, Tags.end):
        return []
    # From several states, and with no Total to choose, all the bids would be too many to keep.
    tries_any_bid = bool(evidence.deal.total) or len(states) == 1
    totals = [state.total for state in states if state.total]
    outcomes = evidence.every_outcome_from(totals, alternatives, tries_any_bid)
    if len(totals) < len(states) or not all(outcomes):
        return []
    histories: list[History] = []
    for state, possible in zip(states, outcomes, strict=True):
        histories += histories_from(state, possible, evidence.rules)
    return histories


def _leads_to(written: Pair, history: History, rules: Rules) -> bool:
    return history.tally.total is None or gives_total(written, history.tally.total, rules)
