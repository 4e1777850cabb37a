"""Plays an alternative on from a position, and finds cards for its open choices."""

from collections.abc import Sequence
from typing import NamedTuple

from whistfmt.check.deal.replay import Replay
from whistfmt.game.cards import BIT, Card, CardSet, card_set
from whistfmt.game.position import Position
from whistfmt.record.values import AlternativePlay

Plays = Sequence[AlternativePlay]
_MOST_TRIES = 3000  # cards; past that, nothing is proved


class Filling(NamedTuple):
    cards: tuple[Card, ...]  # one legal way to play the line, or the longest part of it found
    is_proved_illegal: bool  # no card can follow these, however the open choices are made


class _Nearness(NamedTuple):
    """How near a try has come to making the next play. The greater is the nearer."""

    plays_made: int
    is_its_turn: bool
    holds_its_card: bool


def cards_for(play: AlternativePlay, position: Position, hand: CardSet, later: Plays) -> list[Card]:
    """Returns the legal cards of this hand that fit the play, the least valuable first.

    An open choice leaves alone the cards that `later` plays name, as long as it has any other.
    """
    if position.phase != "play" or play.seat not in (None, position.turn):
        return []
    if play.card:
        hand &= BIT[play.card]
    elif play.suit:
        hand &= position.ranking.members[play.suit]
    legal = [card for card in position.ranking.sorted(hand) if not position.cards_owed(card)]
    named_later = {each.card for each in later}
    spare = [card for card in legal if card not in named_later]
    return sorted(spare or legal, key=position.ranking.worth)


def after(position: Position, cards: Sequence[Card]) -> Position:
    """Returns a copy of the position, with these cards played."""
    position = position.copy()
    for card in cards:
        position.play_card(card)
    return position


def possibly_held(position: Position, replay: Replay) -> CardSet:
    """Returns the cards that the seat to play holds, and any more that the record allows."""
    seat, holdings = position.turn, replay.holdings
    known = position.hands[seat]
    if known.bit_count() >= position.hand_size(seat):
        return known
    maybe = holdings.possibly_dealt(seat) | holdings.maybe_taken[seat]
    gone = card_set(position.cards_played()) | holdings.discards
    # With a Renege tag, a card that does not follow suit may be that renege.
    void = 0 if replay.deal.reneges else position.shown_out_of(seat)
    return known | maybe & ~gone & ~void


def fill(start: Position, plays: Plays, replay: Replay) -> Filling:
    """Returns a card for each play, so that the whole line is legal."""
    if None in start.trick:  # nobody knows who wins this trick
        plays = plays[: 4 - len(start.trick)]
    # A card that has gone already would otherwise be found out only by trying every choice.
    reach = _plays_before_a_spent_card(start, plays, replay)
    waiting: list[tuple[Position, tuple[Card, ...]]] = [(start, ())]
    nearest: tuple[Card, ...] = ()  # the try that best explains a fault
    nearness = _Nearness(0, False, False)
    tried: set[object] = set()
    while waiting and len(tried) < _MOST_TRIES:
        position, cards = waiting.pop()
        if len(cards) == reach:
            return Filling(cards, is_proved_illegal=reach < len(plays))
        state = card_set(cards), position.trick, position.turn
        if state not in tried:
            tried.add(state)
            play, *later = plays[len(cards) : reach]
            hand = possibly_held(position, replay)
            is_its_turn = play.seat in (None, position.turn)
            fit = _Nearness(len(cards), is_its_turn, bool(hand & BIT[play.card]))
            if fit > nearness:
                nearest, nearness = cards, fit
            choices = cards_for(play, position, hand, later)
            waiting += [(after(position, [card]), (*cards, card)) for card in reversed(choices)]
    return Filling(nearest, is_proved_illegal=not waiting)


def _plays_before_a_spent_card(start: Position, plays: Plays, replay: Replay) -> int:
    """Returns how many plays come before one that names a card which nobody can still hold."""
    played, holdings = start.cards_played(), replay.holdings
    left = (sum(holdings.known) | holdings.unplaced) & ~card_set(played)
    if not any(holdings.maybe_taken):
        left &= ~holdings.discards
    room = 4 * start.rules.hand_size - len(played)
    for index, play in enumerate(plays):
        if index == room or BIT[play.card] & ~left:
            return index
        left &= ~BIT[play.card]
    return len(plays)
