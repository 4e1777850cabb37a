"""Checks that each alternative of a deal is legal, as far as that can be known."""

from collections.abc import Iterator
from itertools import takewhile
from typing import cast

from whistfmt.check.alternatives.lines import Plays, after, fill, possibly_held
from whistfmt.check.checked import Checked, CheckedAlternative
from whistfmt.check.deal import moves
from whistfmt.check.deal.claims import check_claim_makes_sense
from whistfmt.check.deal.replay import Replay
from whistfmt.check.deal.walk import Walk, hands_are_in_doubt
from whistfmt.check.legality.verifiers import verify_card, whereabouts
from whistfmt.game.cards import BIT, Card
from whistfmt.game.position import Position
from whistfmt.record.faults import NO_CORRECTION, Fault, LaterAdvice
from whistfmt.record.faults.play import CardNotHeld, CardPlayed, UnmarkedRenege, WrongLeader
from whistfmt.record.faults.values import BadValue
from whistfmt.record.places import Place
from whistfmt.record.tags import Tags
from whistfmt.record.values import GAME_CLAIMS, Alternative, AlternativePlay, Result, Unreadable

_WHATEVER_IS_CHOSEN = LaterAdvice(
    after="No choice of cards for the suits and x before it makes it legal."
)


def check_alternatives(checked: Checked, replay: Replay) -> dict[Place, CheckedAlternative]:
    """Returns every alternative of the deal, at any depth, by its place."""
    found: dict[Place, CheckedAlternative] = {}
    if not (hands_are_in_doubt(checked) or checked.header.rules_in_doubt):
        for alternatives, start in _starts(replay):
            for alternative in alternatives:
                found |= {each.written.at: each for each in _follow(alternative, start, (), replay)}
    for alternative in checked.block[Tags.first_leader].alternatives():
        each = found.setdefault(alternative.at, CheckedAlternative(alternative))
        each.faults += _faults_in_words(alternative, replay)
    return found


def _starts(replay: Replay) -> Iterator[tuple[list[Alternative], Position]]:
    """Yields the alternatives to each card and after the `*`, with the position before them."""
    walk, stop = Walk(replay), replay.deal[Tags.first_leader].stop
    for move, before in walk.with_positions_before():
        if isinstance(move, moves.Played) and move.row.leader is not None:
            if note := move.row.note(move.seat):
                yield note.alternatives, before
        elif isinstance(move, moves.BreaksOff) and stop:
            position = walk.position.copy()
            if position.phase == "play" and walk.to_play is not None:
                position.give_lead(walk.to_play)
                yield stop.alternatives, position
            elif position.phase == "over":
                yield stop.alternatives, position


def _follow(
    alternative: Alternative, start: Position, before: Plays, replay: Replay
) -> Iterator[CheckedAlternative]:
    """Yields the alternative and those inside it. `before` are the plays that lead to it."""
    plays = [*before, *alternative.plays]
    faults = _misnumbered(start, plays, len(before))
    # After a stray word or a card that is left out, the rest cannot be placed.
    wrong = {fault.at for fault in faults}
    readable = list(takewhile(lambda play: not (play.note.word or play.at in wrong), plays))
    cards, is_proved_illegal = fill(start, readable, replay)
    if is_proved_illegal:
        faults = [_why_illegal(start, plays, cards, replay)]
    yield CheckedAlternative(alternative, start, tuple(before), cards, faults)
    for index in range(len(before), min(len(cards) + 1, len(readable))):
        for inner in plays[index].note.alternatives:
            yield from _follow(inner, start, plays[:index], replay)


def _misnumbered(start: Position, plays: Plays, first: int) -> list[Fault]:
    """Returns a fault for the first wrong trick number, from the play at index `first` on."""
    rules = start.rules
    # An end position's tricks may have their true numbers.
    skips = (0, *rules.tricks_before) if rules.end_position else (0,)
    for index, play in enumerate(plays[first:], start=first):
        if play.note.word:
            break
        trick = (len(start.cards_played()) + index) // 4 + 1
        if play.trick is not None and play.trick - trick not in skips:
            due = min((trick + skip for skip in skips), key=lambda n: abs(n - (play.trick or 0)))
            return [BadValue.misnumbered_play(play.at, trick, play.trick, due)]
    return []


def _why_illegal(start: Position, plays: Plays, cards: tuple[Card, ...], replay: Replay) -> Fault:
    """Returns the fault of the play that cannot follow these cards."""
    position = after(start, cards)
    fault = _fault_of(plays[len(cards)], position, replay).with_advice(NO_CORRECTION)
    has_open_choice = any(play.card is None for play in plays[: len(cards)])
    return fault.with_advice(_WHATEVER_IS_CHOSEN) if has_open_choice else fault


def _fault_of(play: AlternativePlay, position: Position, replay: Replay) -> Fault:
    at, seat, trick = play.at, position.turn, len(position.tricks) + 1
    if position.phase == "over" or trick > position.rules.hand_size:
        return BadValue.after_the_end(at)
    if play.seat is not None and play.seat is not seat:
        return WrongLeader.not_its_turn(at, trick, play.seat, seat)
    held, ranking = possibly_held(position, replay), position.ranking
    played = CardPlayed(play.card, position.led, position.hands[seat], ranking)
    if play.card and not BIT[play.card] & held:
        return CardNotHeld.elsewhere(
            at, trick, seat, play.card, whereabouts(position, play.card), 0
        )
    if play.card:
        return verify_card(at, trick, seat, played, is_marked=False)[0]
    if play.suit and held & ranking.members[play.suit]:
        owing = played._replace(held=position.legal_cards())
        return UnmarkedRenege.suit_played(at, trick, seat, owing, play.suit)
    return CardNotHeld.none_left(at, trick, seat, play.suit)


def _faults_in_words(alternative: Alternative, replay: Replay) -> list[Fault]:
    """Returns the faults that need no position: no play, a stray word, or a senseless claim."""
    if not alternative.plays:
        return [BadValue.empty_alternative(alternative.at)]
    for play in alternative.plays:
        if play.note.word:  # it may be a remark, so one fault will do
            return [BadValue.not_a_play(play.at, play.note.word)]
    claim = alternative.claim
    if claim is None or claim.value in GAME_CLAIMS:
        return []
    if isinstance(claim.value, Unreadable):
        return [BadValue.not_a_claim(claim.at, claim.value)]
    return check_claim_makes_sense(replay, Tags.result.tag(cast(Result, claim.value), claim.at))
