"""Names the house rule under which a fault would be none."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from whistfmt.check.deal.inference import replay_deal
from whistfmt.check.deal.replay import Replay
from whistfmt.check.file.deal_checks import ScoredDeal
from whistfmt.check.score.audit import gives_total
from whistfmt.check.score.facts import ScoringFacts, facts_of, possible_points
from whistfmt.game.rules import OPTIONS, Game, Rules, Setting, make_rules
from whistfmt.game.seats import Pair, add_pairs
from whistfmt.record.block import Block
from whistfmt.record.corrections import Correction, LineAfter, NewTag, NewValue
from whistfmt.record.faults import Fault, LaterAdvice, of_kind
from whistfmt.record.faults.claims import WrongScore, WrongTotal
from whistfmt.record.header import Header
from whistfmt.record.sentences import TagPart
from whistfmt.record.tags import Tags
from whistfmt.record.words import listed

Settings = tuple[Setting, ...]
_MOST_RULES = 3
_CHANGE_THE_PLAY = {
    *("jokers", "kitty", "min-bid", "low-beats-high", "bids", "dealer-matches", "all-pass"),
    *("aces-bad", "deuce", "kitty-book", "first-lead", "nt-jokers", "trumps", "honours"),
}
_CHANGE_THE_POINTS = {
    *("score", "honours", "renege", "nt-double", "made", "set", "defenders-score"),
    *("boston", "boston-needs"),
}
_NUMBERS_TO_TRY = {"jokers": (0, 1, 2), "min-bid": (6, 5, 4, 3, 2, 1), "renege": (1, 2, 3)}


def name_house_rules(scored: ScoredDeal, faults: list[Fault]) -> list[Fault]:
    """Returns the faults, each with advice that names any one rule which would cure it."""
    if not faults:
        return []
    deal, header, before = scored.block, scored.match.header, scored.tally.before
    rules, settings = header.house_rules, header.rules or ()
    assert rules
    rotation = scored.match.trump_due(deal, rules)
    curing: defaultdict[Fault, dict[str, Setting]] = defaultdict(dict)
    figures = of_kind(faults, WrongScore, WrongTotal)
    as_written = replay_deal(deal, rules, rotation)
    found, facts = _keys(as_written), facts_of(as_written, [])
    for setting, other in [
        *_one_rule_away(rules.game, settings),
        *_other_bostons(as_written, settings),
    ]:
        trial, left = facts, found
        if setting.name in _CHANGE_THE_PLAY and (found or setting.name in ("deuce", "kitty-book")):
            replayed = replay_deal(deal, other, rotation if other.trumps else None)
            trial, left = facts_of(replayed, []), _keys(replayed)
        if not left <= found:
            continue
        # A reported fault may stand for others, whose cause it was taken to be.
        cured = [f for f in faults if f.key in found - left or (found and not left and f.trick)]
        cured += [fault for fault in figures if _scores_so(fault, deal, trial, other, before)]
        for fault in cured:
            curing[fault].setdefault(setting.name, setting)
    return [_with_rules(fault, list(curing[fault].values()), deal, header) for fault in faults]


def _with_rules(fault: Fault, settings: list[Setting], deal: Block, header: Header) -> Fault:
    if not settings:
        return fault
    is_settled = fault.corrections() or any(each.corrections is not None for each in fault.advice)
    corrections = None if is_settled else [_adding_rule(settings[0], deal, header)]
    in_hint = fault.hint.parts
    others = [str(each) for each in settings if TagPart("Rules", str(each)) not in in_hint]
    line = f"This is no fault under the house rule {listed(others[:_MOST_RULES], 'or')}; "
    line += "if the table plays it, add it to Rules."
    return fault.with_advice(LaterAdvice(after=line if others else "", corrections=corrections))


def _adding_rule(setting: Setting, deal: Block, header: Header) -> Correction:
    others = [each for each in header.rules or () if each.name != setting.name]
    text = Tags.rules.codec.spell((*others, setting))
    tag = deal.tags.get(Tags.rules.key) or header.get(Tags.rules)
    if tag and tag.value_at:  # and so not given by the caller
        return NewValue(tag.at, text)
    game = deal.tags.get(Tags.game.key) or header[Tags.game]
    if game.value_at:
        return LineAfter(game.at, f'[Rules "{text}"]')
    return NewTag(game.at, Tags.rules.name, text)


def _keys(replay: Replay) -> set[object]:
    return {fault.key for fault in (*replay.faults, *replay.wrong_claims)}


def _scores_so(
    fault: Fault, deal: Tags, facts: ScoringFacts, rules: Rules, before: Pair | None
) -> bool:
    if deal.ruling or not facts.counts:
        return False
    points = possible_points([facts.with_any_books(rules)], rules, before)
    if isinstance(fault, WrongScore):
        return deal.score in points
    if not (deal.total and before) or fault.cause == "standing":
        return False
    return any(gives_total(deal.total, add_pairs(before, each), rules) for each in points)


@lru_cache(maxsize=16)
def _one_rule_away(game: Game, settings: Settings) -> list[tuple[Setting, Rules]]:
    changes = [
        Setting(option.name, str(value))
        for option in OPTIONS[game]
        if option.name in _CHANGE_THE_PLAY | _CHANGE_THE_POINTS
        for value in (*option.words, *_NUMBERS_TO_TRY.get(option.name, ()))
    ]
    return [each for change in changes for each in _changed(change, game, settings)]


def _other_bostons(replay: Replay, settings: Settings) -> Iterator[tuple[Setting, Rules]]:
    """Yields the rules with a Boston worth the written Score, since it may be worth anything."""
    score, contract, rules = replay.deal.score, replay.named_contract, replay.rules
    if score and contract and replay.declarers is not None:
        doubles = rules.nt_double and contract.trump == "NT"
        worth = score[replay.declarers] // (2 if doubles else 1)
        if worth > 7:
            yield from _changed(Setting("boston", str(worth)), rules.game, settings)


def _changed(change: Setting, game: Game, settings: Settings) -> Iterator[tuple[Setting, Rules]]:
    """Yields the rules with this change, unless it changes nothing or contradicts another."""
    others = tuple(each for each in settings if each.name != change.name)
    rules, objections = make_rules(game, (*others, change))
    if not objections and rules != make_rules(game, settings)[0]:
        yield change, rules
