"""Goes over the faults of a scored deal: drops those that are none, and advises on the rest."""

from whistfmt.check.file.deal_checks import ScoredDeal
from whistfmt.check.hints.house_rules import name_house_rules
from whistfmt.check.score.facts import possible_points
from whistfmt.game.points import Renege
from whistfmt.game.seats import add_pairs
from whistfmt.notation.parser import read_value
from whistfmt.record.faults import NO_CORRECTION, Fault, LaterAdvice
from whistfmt.record.faults.claims import WrongScore, WrongTotal
from whistfmt.record.faults.dealing import WrongTrump
from whistfmt.record.faults.play import UnmarkedRenege
from whistfmt.record.faults.tags import MissingTag
from whistfmt.record.sentences import Sentence, TagPart
from whistfmt.record.spellings import dash_readings, spell_pair, spell_points
from whistfmt.record.tags import Tags
from whistfmt.record.words import counted


def revised(deal: ScoredDeal, faults: list[Fault]) -> list[Fault]:
    revisions = _UNDER_ANY_RULES if deal.match.header.rules_in_doubt else _UNDER_KNOWN_RULES
    for revise in revisions:
        faults = revise(deal, faults)
    return faults


def _drop_faults_that_depend_on_rules(deal: ScoredDeal, faults: list[Fault]) -> list[Fault]:
    tags = deal.replay.deal
    about_points = [tags[kind].at for kind in (Tags.honours, Tags.standing) if kind in tags]
    game = deal.replay.rules.game
    return [f for f in faults if f.at not in about_points and game not in f.depends_on_rules]


def _drop_missing_tags_past_the_end(deal: ScoredDeal, faults: list[Fault]) -> list[Fault]:
    """Returns the faults, except a missing tag that may stand in the text that was left unread."""
    return [f for f in faults if not (deal.block.ends_reading and isinstance(f, MissingTag))]


def _drop_confirmed_dashes(deal: ScoredDeal, faults: list[Fault]) -> list[Fault]:
    """Returns the faults, except a doubt over the dash in "NS - 4" that the scoring settles."""
    confirmed = set()
    for kind, figure in ((Tags.score, deal.outcome.points), (Tags.total, deal.tally.total)):
        tag = deal.block.get(kind)
        if not (figure and tag and tag.unreadable):
            continue
        if figure in [read_value(kind.codec, text) for text in dash_readings(tag.text)]:
            confirmed.add(tag.value_at or tag.at)
    return [fault for fault in faults if fault.at not in confirmed]


def _price_reneges(deal: ScoredDeal, faults: list[Fault]) -> list[Fault]:
    """Returns the faults, with what each unmarked renege would have cost had it been called."""
    listed = [each for each in deal.replay.reneges_in_doubt if each.penalty]

    def priced(fault: UnmarkedRenege) -> Fault:
        side = fault.seat.side
        renege = next((each for each in listed if each.side is side), Renege(side))
        if renege.penalty:
            listed.remove(renege)
        card = deal.replay.rows[fault.trick - 1].cards[fault.seat] or "before the card"
        line = f"If it happened at the table, write ^R {card}; {_cost_of(renege, deal)}."
        return fault.with_advice(LaterAdvice(after=line))

    return [priced(fault) if isinstance(fault, UnmarkedRenege) else fault for fault in faults]


def _cost_of(renege: Renege, deal: ScoredDeal) -> str:
    if renege.penalty == "none":
        return "the Renege tag says that it went unpunished"
    if deal.replay.rules.renege is None:
        return f"{renege.side} would lose the game"
    called = deal.facts._replace(reneges=(*deal.facts.reneges, renege))
    points = possible_points([called], deal.replay.rules, deal.tally.before)
    if len(points) == 1:
        return f"the penalty would make the score {spell_points(points.pop())}"
    unit = "point" if renege.penalty in ("add", "deduct") else "book"
    return f"it would cost {renege.side} {counted(deal.replay.rules.renege, unit)}"


def _explain_figures(deal: ScoredDeal, faults: list[Fault]) -> list[Fault]:
    """Returns the faults, with any other slip that a wrong figure may show, in place of an edit."""
    return [fault.with_advice(*filter(None, _other_slips(deal, fault))) for fault in faults]


def _other_slips(deal: ScoredDeal, fault: Fault) -> list[LaterAdvice | None]:
    """Returns the advice for each slip that could have caused this fault, or None in its place."""
    match = deal.match
    lost_text = NO_CORRECTION if deal.block.lacks_text else None
    if isinstance(fault, WrongTrump) and fault.cause == "against_rotation":
        return [match.advice_on_trump]
    if not isinstance(fault, WrongTotal):
        return [lost_text] if isinstance(fault, WrongScore) else []
    # The deal's own Standing leaves no doubt about where its Total starts from.
    boundary = None if deal.block.standing and fault.cause != "standing" else match.advice_on_total
    return [_played_on(deal), match.skip_in_numbers, boundary, lost_text]


def _played_on(deal: ScoredDeal) -> LaterAdvice | None:
    """Returns advice if the Total goes on adding to a game that has ended."""
    last, points = deal.match.last_tally, deal.outcome.points
    final = last.total if last.ends_game else None
    if not (final and points and deal.block.total == add_pairs(final, points)):
        return None
    hint = f"the game ended at {spell_pair(final)}, and a new one starts at 0-0. "
    hint += "If the table plays on, give its target, as in "
    return LaterAdvice(Sentence(hint, TagPart("Rules", "target=21"), "."))


# Each takes the deal and its faults so far, and returns the faults to take their place.
_ALWAYS = [_drop_missing_tags_past_the_end, _drop_confirmed_dashes, _price_reneges]
_UNDER_KNOWN_RULES = [*_ALWAYS, name_house_rules, _explain_figures]
_UNDER_ANY_RULES = [_drop_faults_that_depend_on_rules, *_ALWAYS]
