"""Takes one block after another through the replay and the scoring, match by match."""

import re
from copy import copy
from dataclasses import replace
from typing import Any

from whistfmt.check.checked import Checked
from whistfmt.check.deal.doubts import doubts_about
from whistfmt.check.deal.end_positions import without_taken_if_whole
from whistfmt.check.deal.replay import Replay, replay_deal
from whistfmt.check.deal.row_order import ambiguous_rows
from whistfmt.check.file.tags import check_names, check_values, missing_game
from whistfmt.check.score.facts import ScoringFacts, facts_of, misreadings
from whistfmt.check.score.scorer import Scorer
from whistfmt.game.cards import Trump
from whistfmt.game.match import Tally
from whistfmt.game.points import Outcome
from whistfmt.game.rules import Rules
from whistfmt.game.seats import Seat, add_pairs
from whistfmt.notation.parser import read_value
from whistfmt.record.block import Block
from whistfmt.record.faults import NO_CORRECTION, Fault
from whistfmt.record.faults.advice import GameWentOn, HandOutOfSequence
from whistfmt.record.faults.claims import WrongScore, WrongTotal
from whistfmt.record.faults.dealing import WrongDealer
from whistfmt.record.faults.tags import MissingTag
from whistfmt.record.header import Header
from whistfmt.record.spellings import dash_readings
from whistfmt.record.tags import LOOSE_TAGS, Tag, Tags

_NO_TALLY = Tally()
_HAND_NUMBER = re.compile(r"\D*([0-9]{1,9})\D*")


class Checker:
    def __init__(self) -> None:
        self.header = self.last_header = Header()  # now, and at the latest deal
        self.loose: dict[str, Tag[Any]] = {}  # tags such as Board that stand before their deal
        self.deals = self.matches = 0
        self.identity: object = ()  # of the match in progress
        self.scorer: Scorer | None = None
        self.deals_played = 0  # in this match, leaving out those that do not count
        self.next_dealers: tuple[Seat, ...] = ()  # nobody if that is unknown
        self.last_tally = _NO_TALLY  # of the deal before, in this match
        self.hand_number: int | None = None  # of the latest deal
        self.skip_in_numbers: tuple[int, int] | None = None  # the latest in this game
        self.asked_for_game = False
        # A new round, table or team starts a match, unless the figures that follow say otherwise.
        self.seating_starts_match = True
        self.before_reseating: Checker | None = None  # a copy, from before it started such a one

    def copy(self) -> "Checker":
        twin = copy(self)
        twin.scorer, twin.before_reseating = self.scorer and self.scorer.copy(), None
        return twin

    def take(self, block: Block) -> Checked:
        faults = list(block.faults)
        if block.follows_version_line:
            self.header, self.identity, self.asked_for_game = Header(), (), False
            self.loose = {}
        deal, hides_deals = check_names(block, faults)
        header = self.header.after(deal, faults)
        if not block.is_deal:
            self.header = header
            self.loose = self.loose | {k: tag for k, tag in deal.tags.items() if k in LOOSE_TAGS}
            return Checked(block, deal, faults)
        opens = header.identity != self.identity or (Tags.standing in deal and not header.match)
        reseated = not opens and header.seating != self.last_header.seating
        if opens:
            self.before_reseating = None
        elif reseated and self.seating_starts_match:
            self.before_reseating, opens = self.before_reseating or copy(self), True
        if opens:
            self.matches, self.last_tally = self.matches + 1, _NO_TALLY
            self.identity, self.deals_played, self.next_dealers = header.identity, 0, ()
            self.scorer = Scorer(header.house_rules) if header.house_rules else None
        self.deals += 1
        checked = Checked(block, deal, faults, self.deals, self.matches, header)
        if self.loose:
            deal, self.loose = replace(deal, tags=self.loose | deal.tags), {}
        checked.board = deal.get(Tags.board)
        self.header = self.last_header = header
        self.note_hand_number(deal, opens)
        if self.scorer:
            faults += self.judge(checked, deal, self.scorer, opens)
            if hides_deals:
                self.scorer.lose_track()
                self.next_dealers = ()
        elif Tags.game not in header and not self.asked_for_game:
            self.asked_for_game = True
            faults.append(missing_game(block.at, deal))
        return checked

    def note_hand_number(self, deal: Block, opens: bool) -> None:
        before, label = self.hand_number, deal.hand or ""
        self.hand_number = number = int(label) if label.isdecimal() and len(label) < 10 else None
        if opens or self.last_tally.ends_game:
            self.skip_in_numbers = None
        elif before is not None and number not in (None, before + 1):
            self.skip_in_numbers = before, int(label)

    def protect_figure(self, fault: Fault, deal: Block) -> Fault:
        """Where a row or a tag is lost, a figure that seems wrong may be the only sign of it."""
        if self.skip_in_numbers and isinstance(fault, WrongTotal):
            return fault.with_advice(HandOutOfSequence(*self.skip_in_numbers, corrections=()))
        if deal.lacks_text and isinstance(fault, WrongScore | WrongTotal):
            return fault.with_advice(NO_CORRECTION)
        return fault

    def rotation(self, deal: Block, rules: Rules) -> Trump | None:
        """At a drive the players move on, so the number of the hand says whose turn it is."""
        numbered = rules.trumps and rules.is_drive and _HAND_NUMBER.fullmatch(deal.hand or "")
        return rules.rotation(int(numbered[1]) - 1 if numbered else self.deals_played)

    def judge(self, checked: Checked, deal: Block, scorer: Scorer, opens: bool) -> list[Fault]:
        rules = scorer.rules
        faults: list[Fault] = []
        deal = check_values(deal, rules.game, faults)
        if Tags.taken in deal:
            deal = without_taken_if_whole(deal, rules, faults)
        standing_faults = scorer.take_standing(deal, opens) if Tags.standing in deal else []
        rotation = self.rotation(deal, rules)
        replay, found = _diagnose(replay_deal(deal, rules, rotation), scorer)
        faults += found
        facts = facts_of(replay, found)
        checked.replay, checked.books_at_table = replay, facts.books
        self.deals_played += facts.counts
        readings = [facts, *misreadings(deal, replay, facts)] if faults else [facts]
        faults += standing_faults
        if self.header.rules_in_doubt:
            faults = [fault for fault in faults if _holds_under_any_rules(fault, replay)]
            checked.outcome, checked.tally = Outcome(points=deal.score), Tally(total=deal.total)
        else:
            checked.outcome, checked.tally = scorer.score(deal, readings, faults)
        if faults:
            faults = _without_confirmed_dashes(faults, deal, checked)
        if found:
            from whistfmt.check.hints.renege_cost import price_reneges

            faults = price_reneges(faults, replay, facts, checked.tally.before)
        if faults and not self.header.rules_in_doubt:
            faults = self.suggest_rules(faults, deal, rotation, checked)
            faults = [self.protect_figure(fault, deal) for fault in faults]
        checked.casts_doubt_on, scorer.audit.doubted_total = scorer.audit.doubted_total, None
        self.last_tally = checked.tally
        faults += self.check_dealer(deal, replay, facts)
        if facts.counts:
            faults += doubts_about(deal, replay, checked.tally, faults)
        if deal.ends_reading:
            faults = [fault for fault in faults if not isinstance(fault, MissingTag)]
        return faults

    def suggest_rules(
        self, faults: list[Fault], deal: Block, rotation: Trump | None, checked: Checked
    ) -> list[Fault]:
        from whistfmt.check.hints.house_rules import name_house_rules

        faults = name_house_rules(faults, deal, rotation, self.header, checked.tally.before)
        final = self.last_tally.total if self.last_tally.ends_game else None
        points = checked.outcome.points
        if not (final and points and deal.total == add_pairs(final, points)):
            return faults
        went_on = GameWentOn(final)
        return [f.with_advice(went_on) if isinstance(f, WrongTotal) else f for f in faults]

    def check_dealer(self, deal: Block, replay: Replay, facts: ScoringFacts) -> list[Fault]:
        dealer, due = deal.dealer, self.next_dealers
        if dealer is None:
            self.next_dealers = ()
            return []
        self.next_dealers = (dealer.left,) if facts.counts else (dealer.left, dealer)
        if not due or dealer in due:
            return []
        # Either this Dealer is mistyped or the table skipped a seat: the next may go on from both.
        self.next_dealers += (due[0].left,)
        if replay.corrected and replay.corrected.dealer in due:
            return []
        is_confirmed = bool(deal.calls or deal.tricks or (deal.turn_up and deal.hands))
        return [WrongDealer.out_of_turn(deal[Tags.dealer].at, dealer, due[0], is_confirmed)]


def _diagnose(replay: Replay, scorer: Scorer) -> tuple[Replay, list[Fault]]:
    faults = [] if replay.faults else ambiguous_rows(replay)
    if replay.faults or replay.wrong_claims:
        from whistfmt.check.hints.search import find_causes

        replay, causes = find_causes(
            replay, lambda trial: scorer.agrees_with(trial.deal, facts_of(trial, []))
        )
        faults += causes
    return replay, faults


def _without_confirmed_dashes(faults: list[Fault], deal: Block, checked: Checked) -> list[Fault]:
    """In "NS - 4" the dash may be a minus or not. It is no fault where the deal's score says."""
    confirmed = set()
    for kind, figure in ((Tags.score, checked.outcome.points), (Tags.total, checked.tally.total)):
        if figure and (tag := deal.get(kind)) and tag.unreadable:
            readings = [read_value(kind.codec, text) for text in dash_readings(tag.text)]
            confirmed |= {tag.value_at or tag.at} if figure in readings else set()
    return [fault for fault in faults if fault.at not in confirmed]


def _holds_under_any_rules(fault: Fault, replay: Replay) -> bool:
    tags = (replay.deal.get(Tags.honours), replay.deal.get(Tags.standing))
    about_points = any(tag and tag.at == fault.at for tag in tags)
    return not about_points and replay.rules.game not in fault.depends_on_rules
