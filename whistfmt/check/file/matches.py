"""Which match each deal belongs to, and what one deal of a match leaves for the next.

Only the deals so far decide where a match ends. docs/notation.md states the rule.
"""

import re
from copy import copy
from dataclasses import dataclass, field
from functools import cache

from whistfmt.check.deal.inference import replay_deal
from whistfmt.check.score.facts import facts_of
from whistfmt.check.score.scorer import Scorer
from whistfmt.game.cards import Trump
from whistfmt.game.match import Tally
from whistfmt.game.rules import Rules
from whistfmt.game.seats import SIDES, Pair, Seat
from whistfmt.notation.parser import read_value
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault, LaterAdvice, of_kind
from whistfmt.record.faults.claims import WrongTotal
from whistfmt.record.faults.reading import DoubtfulReading
from whistfmt.record.header import Header
from whistfmt.record.tags import SIDE_TOTAL, Tag, Tags

_NUMBER_IN_LABEL = re.compile(r"\D*([0-9]{1,9})\D*")
# What became of the match at a new round, table or name, and how to write otherwise.
_CROSSED = "The match went on across {}. If another began there, give it Standing NS 0 EW 0."
_BEGAN = "A new match began with {}. "
_NEEDS_NAME = _BEGAN + "If the game went on, name the Match, or carry the score with Standing."
_NEEDS_STANDING = _BEGAN + "If the game went on, carry the score with Standing."
_NEEDS_ROTATION = _BEGAN + "If the rotation went on, give its new order of trumps in Rules."


@dataclass
class MatchSoFar:
    """A match as its latest deal left it."""

    header: Header
    scorer: Scorer | None = field(init=False)
    turn_in_rotation: int = 0  # where trumps rotate; a deal that does not count has no turn
    next_dealers: tuple[Seat, ...] = ()  # nobody if that is unknown
    last_tally: Tally = Tally()
    is_mid_game: bool = False
    last_known_total: Pair = (0, 0)  # in this game
    has_warned_of_kept_total: bool = False
    last_hand: str | None = None
    # Each of these may explain a wrong figure: the latest skip in this game's Hand numbers,
    # and a new round, table or name, until a Total or a trump shows that it was read rightly.
    skip_in_numbers: LaterAdvice | None = None
    advice_on_total: LaterAdvice | None = None
    advice_on_trump: LaterAdvice | None = None

    def __post_init__(self) -> None:
        rules = self.header.house_rules
        self.scorer = Scorer(rules) if rules else None

    def copy(self) -> "MatchSoFar":
        twin = copy(self)
        twin.scorer = self.scorer.copy() if self.scorer else None
        return twin

    def begin_deal(self, deal: Block, header: Header) -> None:
        before, number = self.last_hand or "", deal.hand or ""
        if self.last_tally.ends_game:
            self.skip_in_numbers = None
        elif is_number(before) and is_number(number) and int(number) != int(before) + 1:
            question = f"hand {int(number)} follows hand {int(before)}; "
            question += "is a deal missing, doubled or moved?"
            self.skip_in_numbers = LaterAdvice(before=f"{question}\nIf not, ", corrections=())
        self.header, self.last_hand = header, deal.hand

    def end_deal(self, deal: Block, counts: bool, tally: Tally, faults: list[Fault]) -> None:
        if counts and self.scorer and (trumps := self.scorer.rules.trumps):
            self.turn_in_rotation = (self.turn_in_rotation + 1) % len(trumps)
        self.last_tally = tally
        has_begun = self.is_mid_game or counts or tally.total != (0, 0)
        self.is_mid_game = has_begun and not tally.ends_game
        known = tally.total or tally.before or self.last_known_total
        self.last_known_total = (0, 0) if tally.ends_game else known
        if deal.standing or (deal.total and SIDE_TOTAL not in deal):
            self.advice_on_total = None
        if self.advice_on_trump and (deal.trump or deal.turn_up) and not faults:
            self.advice_on_trump = None
        dealer, due = deal.dealer, self.next_dealers
        if dealer is None:
            self.next_dealers = ()
            return
        self.next_dealers = (dealer.left,) if counts else (dealer.left, dealer)
        if due and dealer not in due:
            # Either this Dealer is mistyped or the table skipped a seat, so both may go on.
            self.next_dealers += (due[0].left,)

    def whole_total(self, deal: Block, faults: list[Fault]) -> Tag[Pair]:
        """Returns the Total of a row that gives it for one side. The other keeps its score."""
        tag, scorer = deal[SIDE_TOTAL], self.scorer
        # After a slip the sheet goes on from its own figures, and the slip is reported only once.
        mistaken = scorer.audit.mistaken_totals if scorer else []
        kept = deal.standing or (mistaken[0] if mistaken else self.last_known_total)
        left_out = [side for side in SIDES if side.name not in tag.text.upper()]
        text = " ".join([tag.text, *(f"{side} {kept[side]}" for side in left_out)])
        is_unsure = scorer and scorer.match.total is None and not deal.standing
        if is_unsure and any(kept[side] for side in left_out) and not self.has_warned_of_kept_total:
            self.has_warned_of_kept_total = True
            faults.append(DoubtfulReading.total_kept(tag.at))
        return Tag.of(Tags.total, read_value(Tags.total.codec, text), tag.at)

    def trump_due(self, deal: Block, rules: Rules) -> Trump | None:
        """Returns the trump that the rotation gives this deal, if the rules have one."""
        # At a drive the players move on, so the number of the hand says whose turn it is.
        number = _hand_number(deal.hand) if rules.trumps and rules.is_drive else None
        return rules.rotation(self.turn_in_rotation if number is None else number - 1)


def match_of(deal: Block, header: Header, old: MatchSoFar) -> MatchSoFar:
    """Returns the old match if this deal goes on with it, and otherwise a new one."""
    before = old.header
    if header.occasion != before.occasion:
        return MatchSoFar(header)
    has_same_sides = header.sides == before.sides
    is_new_round_or_table = header.round_and_table != before.round_and_table
    if has_same_sides and header.chairs == before.chairs and not is_new_round_or_table:
        return MatchSoFar(header) if Tags.standing in deal and not header.match else old

    new = MatchSoFar(header)
    is_mid_game = not old.last_tally.ends_game
    is_new_table = header.round_and_table[1] != before.round_and_table[1]
    # Sides that have no names are known only by their table.
    is_sure_of_sides = has_same_sides and (header.has_names or not is_new_table)
    change = "table" if is_new_table else "round"
    if not is_new_round_or_table:
        change = "seating"
    if not has_same_sides:
        change = "names"
    elif is_mid_game and _goes_on(deal, old, new, is_sure_of_sides):
        old.advice_on_total = old.advice_on_trump = _advice(_CROSSED, change)
        return old
    if is_mid_game and is_sure_of_sides and not header.match:
        new.advice_on_total = new.advice_on_trump = _advice(_NEEDS_NAME, change)
    else:
        new.advice_on_total = _advice(_NEEDS_STANDING, change) if is_mid_game else None
        new.advice_on_trump = _advice(_NEEDS_ROTATION, change)
    return new


@cache  # at a drive every deal starts a match
def _advice(line: str, change: str) -> LaterAdvice:
    return LaterAdvice(after=line.format(f"the new {change}"), corrections=())


def _goes_on(deal: Block, old: MatchSoFar, new: MatchSoFar, is_sure_of_sides: bool) -> bool:
    """Whether the record says that a game goes on after a new round, table or seating."""
    is_named = is_sure_of_sides and bool(new.header.match)
    if Tags.standing in deal:
        if deal.standing == (0, 0):
            return False
        return is_named or (deal.standing is not None and deal.standing == old.last_tally.total)
    moves_one_side = False
    if (deal.total or SIDE_TOTAL in deal) and new.scorer and not new.header.rules_in_doubt:
        from_zero = _with_total_in(new, deal)
        fits_new, points_in_new = _try_total(from_zero, new)
        if _try_total(_with_total_in(old, deal), old)[0] != fits_new:
            return not fits_new
        # An empty cell is no sign that a score is kept, so here it stands for 0.
        fits_old, points = _try_total(from_zero, old)
        if fits_old and points and points != points_in_new:
            moves_one_side = points.count(0) == 1
    last_number, number = _hand_number(old.last_hand), _hand_number(deal.hand)
    if last_number is None or number is None:
        return is_named or (is_sure_of_sides and moves_one_side)
    return is_named or (is_sure_of_sides and number == last_number + 1)


def _with_total_in(match: MatchSoFar, deal: Block) -> Block:
    return deal.with_tag(match.copy().whole_total(deal, [])) if SIDE_TOTAL in deal else deal


def _try_total(deal: Block, match: MatchSoFar) -> tuple[bool, Pair | None]:
    """Returns whether the deal's Total would fit this match, and what the deal would score."""
    assert match.scorer
    scorer = match.scorer.copy()
    faults: list[Fault] = []
    replay = replay_deal(deal, scorer.rules, match.trump_due(deal, scorer.rules))
    outcome, _ = scorer.score(deal, [facts_of(replay, replay.wrong_claims)], faults)
    return not of_kind(faults, WrongTotal), outcome.points


def is_number(label: str) -> bool:
    """Whether a hand's label is a number and nothing else."""
    return label.isdecimal() and len(label) < 10


def _hand_number(label: str | None) -> int | None:
    """Returns the one number in a label such as "4" or "Hand 4"."""
    found = _NUMBER_IN_LABEL.fullmatch(label or "")
    return int(found[1]) if found else None
