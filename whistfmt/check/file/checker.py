"""Takes one block after another through the inference, the scoring and the checks."""

from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any

from whistfmt.check.checked import Checked
from whistfmt.check.deal.inference import replay_deal
from whistfmt.check.deal.replay import Replay
from whistfmt.check.deal.row_order import ambiguous_rows
from whistfmt.check.file.boards import Boards, board_played
from whistfmt.check.file.deal_checks import ScoredDeal, review_faults
from whistfmt.check.file.matches import MatchSoFar, match_of
from whistfmt.check.file.tags import check_names, check_values, missing_game
from whistfmt.check.score.facts import facts_of, misreadings
from whistfmt.check.score.scorer import Scorer
from whistfmt.check.score.whole_game import ending_of_whole_game, read_whole_game
from whistfmt.game.match import Match, Tally
from whistfmt.game.points import Ending, Outcome
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.faults.reading import NoDeals
from whistfmt.record.header import Header
from whistfmt.record.places import START
from whistfmt.record.tags import DEAL_TAGS, LOOSE_TAGS, SIDE_TOTAL, Tag, Tags


@dataclass
class Checker:
    """Checks the blocks of one file, in order. Two are equal if they would find the same faults."""

    deals: int = field(default=0, compare=False)
    matches: int = field(default=0, compare=False)
    last_header: Header = field(default_factory=Header)  # of the latest deal, as is the tally
    last_tally: Tally = Tally()
    header: Header = field(default_factory=Header)
    _match: MatchSoFar | None = None
    # Tags such as Board that stand before their deal.
    _loose: dict[str, Tag[Any]] = field(default_factory=dict)
    _has_asked_for_game: bool = False

    def _start_afresh(self) -> None:
        self.header, self._match, self._loose = Header(), None, {}
        self._has_asked_for_game = False

    @property
    def may_point_back(self) -> bool:
        """Whether a block still to come may place or revise a fault in one that has gone by."""
        scorer = self._match.scorer if self._match else None
        rules_await_game = self.header.game is None and Tags.rules in self.header
        return bool(self._loose or rules_await_game or (scorer and scorer.audit.last_wrong_total))

    @property
    def identity(self) -> object:
        """The `Header.identity` of the match that the next deal may join, or None."""
        return self._match.header.identity if self._match else None

    @property
    def match_after_last_deal(self) -> Match | None:
        """How the latest deal left its match, or None if that is not sure."""
        scorer = self._match.scorer if self._match else None
        return scorer.match if scorer and not scorer.counts_in_doubt else None

    def copy(self) -> "Checker":
        twin = copy(self)
        twin._match = self._match.copy() if self._match else None
        return twin

    def take(self, block: Block) -> Checked:
        if block.follows_version_line:
            self._start_afresh()
        faults = list(block.faults)
        deal, hides_deals = check_names(block, faults)
        header = self.header = self.header.after(deal, faults)
        checked = Checked(block, deal, faults)
        if not block.is_deal:
            loose = {key: tag for key, tag in deal.tags.items() if key in LOOSE_TAGS}
            self._loose = self._loose | loose
            return checked
        if self._loose:
            deal = replace(deal, tags=self._loose | deal.tags)
            self._loose = {}
        tag_faults: list[Fault] = []
        checked.board = deal.get(Tags.board)
        if header.house_rules:
            deal = check_values(deal, header.house_rules, tag_faults)
        match = match_of(deal, header, self._match) if self._match else MatchSoFar(header)
        opens_match = match is not self._match
        match.begin_deal(deal, header)
        self.deals += 1
        self.matches += opens_match
        checked.number, checked.match, checked.header = self.deals, self.matches, header
        if SIDE_TOTAL in deal:
            total = match.whole_total(deal, tag_faults)
            tag_faults += total.faults()
            deal = deal.with_tag(total)
            checked.written = checked.block = block.without(SIDE_TOTAL).with_tag(total)
            match.last_known_total = total.value or match.last_known_total  # even with no scorer
        if end := ending_of_whole_game(deal, header, opens_match, match.is_mid_game):
            faults += _judge_whole_game(checked, deal, end, match, tag_faults)
        elif match.scorer:
            faults += _judge(checked, deal, match, opens_match, tag_faults)
            if Tags.first_leader in deal and deal[Tags.first_leader].alternatives():
                _check_alternatives(checked)
            if hides_deals:
                match.scorer.lose_track()
                match.next_dealers = ()
        elif Tags.game not in header and not (self._has_asked_for_game or deal.is_blank):
            self._has_asked_for_game = True
            # A misspelt End may be the real cause, since a whole game needs no Game tag.
            faults += deal[Tags.end].faults() if Tags.end in deal else []
            faults.append(missing_game(block.at, deal))
        if not match.scorer:
            match.is_mid_game = not end
        self._match, self.last_header, self.last_tally = match, header, checked.tally
        return checked


def check(blocks: Iterable[Block], checker: Checker | None = None) -> Iterator[Checked]:
    """Yields each block, checked. Pass a new `checker` to go on with it afterwards."""
    checker, boards = checker or Checker(), Boards()
    needs_deals = True
    for block in blocks:
        checked = checker.take(block)
        needs_deals = needs_deals and not (block.ends_reading or block.holds_scores)
        if checked.board and (played := board_played(checked)):
            checked.faults += boards.check(played, played.number)
        yield checked
    if needs_deals and not checker.deals:
        yield Checked(Block(), Block(), [NoDeals.empty(START)])


def _judge(
    checked: Checked, deal: Block, match: MatchSoFar, opens_match: bool, faults: list[Fault]
) -> list[Fault]:
    """Infers, scores and checks a deal, and fills in `checked`. Returns the deal's faults."""
    scorer = match.scorer
    assert scorer
    standing_faults = scorer.take_standing(deal, opens_match) if Tags.standing in deal else []
    replay = replay_deal(deal, scorer.rules, match.trump_due(deal, scorer.rules))
    replay, found = _diagnose(replay, scorer)
    faults += found

    facts = facts_of(replay, found)
    readings = [facts, *misreadings(deal, replay, facts)] if faults else [facts]
    faults += standing_faults
    if (deal.hands or deal.tricks) and not (scorer.counts_in_doubt or match.header.rules_in_doubt):
        checked.match_before = scorer.match.copy()
    if match.header.rules_in_doubt:
        outcome, tally = Outcome(points=deal.score), Tally(total=deal.total)
    else:
        outcome, tally = scorer.score(deal, readings, faults)

    faults = review_faults(ScoredDeal(deal, replay, facts, outcome, tally, match), faults)
    match.end_deal(deal, facts.counts, tally, faults)
    checked.replay, checked.books_at_table = replay, facts.books
    checked.outcome, checked.tally = outcome, tally
    checked.casts_doubt_on = scorer.audit.pop_doubted_total()
    return faults


def _check_alternatives(checked: Checked) -> None:
    from whistfmt.check.alternatives.checks import check_alternatives  # seldom needed

    if checked.replay and checked.block.void is None:
        checked.alternatives = check_alternatives(checked, checked.replay)


def _judge_whole_game(
    checked: Checked, entry: Block, end: Ending, match: MatchSoFar, faults: list[Fault]
) -> list[Fault]:
    """Enters a game that has no deals, and fills in `checked`. Returns the entry's faults."""
    rules = match.header.house_rules
    if rules is None:  # otherwise its values have been checked
        faults += [
            fault
            for key in sorted(DEAL_TAGS & entry.tags.keys())
            for fault in entry.tags[key].faults()
        ]
    checked.whole_game, outcome, game = read_whole_game(entry, end, faults)
    tally = Tally((0, 0), outcome.points, ends_game=True, game=game)
    if rules and match.scorer:
        if match.is_mid_game:
            match.scorer = Scorer(rules)
            match.scorer.rubber_in_doubt = True
        if not (match.header.rules_in_doubt or match.scorer.rubber_in_doubt):
            tally = match.scorer.match.award((0, 0), outcome, game)
        checked.replay = replay_deal(entry, rules, None)
    match.end_deal(entry, False, tally, faults)
    checked.outcome, checked.tally = outcome, tally
    return faults


def _diagnose(replay: Replay, scorer: Scorer) -> tuple[Replay, list[Fault]]:
    """Returns the replay, which may have had a slip put right, and one fault for each cause."""
    faults = [] if replay.faults else ambiguous_rows(replay)
    if replay.faults or replay.wrong_claims:
        from whistfmt.check.hints.search import find_causes  # slow to load, and seldom needed

        replay, causes = find_causes(
            replay, lambda trial: scorer.agrees_with(trial.deal, facts_of(trial, []))
        )
        faults += causes
    return replay, faults
