"""Puts the cards that are still to be played into the search's terms."""

from typing import NamedTuple

from whistfmt.analysis.solver import bits
from whistfmt.game.cards import JOKERS, NO_TRUMP, Card, CardSet, card_set
from whistfmt.game.position import Played, Position
from whistfmt.game.ranking import Ranking, suit_led, suits_in_hand_order, winning_card

_BEST = 0x0001000100010001  # of each suit
# The tricks that a side gains for each of these cards that it holds more than the other side.
_WORTH_AT_NO_TRUMP = ((_BEST, 0.65), (_BEST << 1, 0.45), (_BEST << 2, 0.25), (_BEST << 3, 0.1))
_WORTH_WITH_TRUMPS = ((_BEST, 0.5), (_BEST << 1, 0.33), (_BEST << 2, 0.17), (bits.TRUMP_SUIT, 0.45))


class OpenHands(NamedTuple):
    """All that the solver needs to know of a position."""

    ranking: Ranking
    hands: tuple[CardSet, ...]  # clockwise from the seat to play
    trick: Played = ()
    wins_kitty: bool = False  # this trick also wins the kitty

    @property
    def books_left(self) -> int:
        return self.hands[0].bit_count() + self.wins_kitty


class Packed(NamedTuple):
    hands: list[int]
    size: int  # the tricks that are left
    trick: tuple[int, ...]  # the last five arguments of the search
    places: dict[Card | None, int]  # each card's bit
    likely_tricks: int  # for the side to play; a good guess only saves time


def open_hands(position: Position) -> OpenHands:
    rules = position.rules
    wins_kitty = bool(rules.kitty_size) and not rules.kitty_is_declarers and not position.tricks
    hands = position.turn.in_turn(position.hands)
    return OpenHands(position.ranking, hands, position.trick, wins_kitty)


def pack(shown: OpenHands) -> Packed:
    ranking, trick = shown.ranking, shown.trick
    suits = suits_in_hand_order(ranking.trump)
    in_play = sum(shown.hands) | card_set(trick)
    places: dict[Card | None, int] = dict(zip(JOKERS, bits.JOKER_CARDS, strict=True))
    for start, suit in zip((0, 16, 32, 48), suits, strict=True):
        live = ranking.sorted(in_play & ranking.members[suit])
        places.update(zip(live, range(start, start + 16), strict=False))
    hands = [sum([1 << places[card] for card in ranking.sorted(hand)]) for hand in shown.hands]
    led = top = winner = 0
    if suit_to_follow := suit_led(trick, ranking):
        winner = trick.index(winning_card(trick, suit_to_follow, ranking))
        top = places[trick[winner]]
        first = 16 * suits.index(suit_to_follow)
        led = bits.PLAIN_SUIT << first if first else bits.TRUMP_SUIT
    played = sum([1 << places[card] for card in trick])
    size = hands[0].bit_count()
    guess = _likely_tricks(hands, has_trumps=ranking.trump != NO_TRUMP)
    return Packed(hands, size, (len(trick), led, top, winner, played), places, guess)


def _likely_tricks(hands: list[int], has_trumps: bool) -> int:
    ours, theirs = hands[0] | hands[2], hands[1] | hands[3]
    tricks = hands[0].bit_count() / 2
    for cards, worth in _WORTH_WITH_TRUMPS if has_trumps else _WORTH_AT_NO_TRUMP:
        tricks += worth * ((ours & cards).bit_count() - (theirs & cards).bit_count())
    return round(tricks)
