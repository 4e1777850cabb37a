"""What is done once a deal has been inferred and scored: two flat lists of functions."""

from collections.abc import Callable
from typing import NamedTuple

from whistfmt.check.deal.doubts import doubts_about
from whistfmt.check.deal.replay import Replay
from whistfmt.check.file.matches import MatchSoFar
from whistfmt.check.score.facts import ScoringFacts
from whistfmt.game.match import Tally
from whistfmt.game.points import Outcome
from whistfmt.game.seats import add_pairs
from whistfmt.notation.parser import read_value
from whistfmt.record.block import Block
from whistfmt.record.faults import NO_CORRECTION, Advice, Fault
from whistfmt.record.faults.advice import GameWentOn
from whistfmt.record.faults.claims import WrongScore, WrongTotal
from whistfmt.record.faults.dealing import WrongDealer, WrongTrump
from whistfmt.record.faults.tags import MissingTag
from whistfmt.record.spellings import dash_readings
from whistfmt.record.tags import Tags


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
        rules_in_doubt = deal.match.header.rules_in_doubt
        for revise in _REVISIONS_UNDER_ANY_RULES if rules_in_doubt else _REVISIONS:
            faults = revise(deal, faults)
    for check in _CHECKS:
        faults += check(deal, faults)
    return faults


def _check_dealer(deal: ScoredDeal, _: list[Fault]) -> list[Fault]:
    block, due, corrected = deal.block, deal.match.next_dealers, deal.replay.corrected
    dealer = block.dealer
    if dealer is None or not due or dealer in due or (corrected and corrected.dealer in due):
        return []
    is_confirmed = bool(block.calls or block.tricks or (block.turn_up and block.hands))
    return [WrongDealer.out_of_turn(block[Tags.dealer].at, dealer, due[0], is_confirmed)]


def _check_meaning(deal: ScoredDeal, faults: list[Fault]) -> list[Fault]:
    return doubts_about(deal.block, deal.replay, deal.tally, faults) if deal.facts.counts else []


def _drop_faults_that_depend_on_rules(deal: ScoredDeal, faults: list[Fault]) -> list[Fault]:
    tags = deal.replay.deal
    about_points = [tags[kind].at for kind in (Tags.honours, Tags.standing) if kind in tags]
    game = deal.replay.rules.game
    return [f for f in faults if f.at not in about_points and game not in f.depends_on_rules]


def _drop_missing_tags_past_the_end(deal: ScoredDeal, faults: list[Fault]) -> list[Fault]:
    """Where reading stopped within the deal, a missing tag may stand in the unread text."""
    return [f for f in faults if not (deal.block.ends_reading and isinstance(f, MissingTag))]


def _drop_confirmed_dashes(deal: ScoredDeal, faults: list[Fault]) -> list[Fault]:
    """The dash in "NS - 4" may be a minus or not. That is no fault if the scoring settles it."""
    confirmed = set()
    for kind, figure in ((Tags.score, deal.outcome.points), (Tags.total, deal.tally.total)):
        tag = deal.block.get(kind)
        if not (figure and tag and tag.unreadable):
            continue
        if figure in [read_value(kind.codec, text) for text in dash_readings(tag.text)]:
            confirmed.add(tag.value_at or tag.at)
    return [fault for fault in faults if fault.at not in confirmed]


def _price_reneges(deal: ScoredDeal, faults: list[Fault]) -> list[Fault]:
    from whistfmt.check.hints.renege_cost import price_reneges

    return price_reneges(faults, deal.replay, deal.facts, deal.tally.before)


def _name_house_rules(deal: ScoredDeal, faults: list[Fault]) -> list[Fault]:
    from whistfmt.check.hints.house_rules import name_house_rules

    if not faults:
        return []
    rotation = deal.match.trump_due(deal.block, deal.replay.rules)
    return name_house_rules(faults, deal.block, rotation, deal.match.header, deal.tally.before)


def _explain_figures(deal: ScoredDeal, faults: list[Fault]) -> list[Fault]:
    """A figure that seems wrong may be the only sign of some other slip, so no edit is offered."""
    explained = []
    for fault in faults:
        for advice in filter(None, _other_slips(deal, fault)):
            fault = fault.with_advice(advice)
        explained.append(fault)
    return explained


def _other_slips(deal: ScoredDeal, fault: Fault) -> list[Advice | None]:
    """Returns the advice for each slip that could have caused this fault, or None in its place."""
    match, points, last = deal.match, deal.outcome.points, deal.match.last_tally
    lost_text = NO_CORRECTION if deal.block.lacks_text else None
    if isinstance(fault, WrongTrump) and fault.cause == "against_rotation":
        return [match.advice_on_trump]
    if not isinstance(fault, WrongTotal):
        return [lost_text] if isinstance(fault, WrongScore) else []
    final = last.total if last.ends_game else None
    played_on = None
    if final and points and deal.block.total == add_pairs(final, points):
        played_on = GameWentOn(final)
    # The deal's own Standing leaves no doubt about where its Total starts from.
    boundary = None if deal.block.standing and fault.cause != "standing" else match.advice_on_total
    return [played_on, match.skip_in_numbers, boundary, lost_text]


# Each function takes the deal and its faults so far. A check returns the faults to add to them,
# and a revision returns the faults to take their place.
_Step = Callable[[ScoredDeal, list[Fault]], list[Fault]]
_CHECKS: list[_Step] = [_check_dealer, _check_meaning]
_ALWAYS: list[_Step] = [_drop_missing_tags_past_the_end, _drop_confirmed_dashes, _price_reneges]
_REVISIONS = [*_ALWAYS, _name_house_rules, _explain_figures]
_REVISIONS_UNDER_ANY_RULES = [_drop_faults_that_depend_on_rules, *_ALWAYS]
