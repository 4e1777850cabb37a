"""The two rules of trick play: which cards are legal, and which card wins."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

from whistfmt.game import cards as pack
from whistfmt.game.auction import Contract
from whistfmt.game.cards import (
    JOKERS,
    NO_TRUMP,
    PACK,
    Card,
    CardSet,
    Direction,
    Suit,
    Trump,
    card_set,
)
from whistfmt.game.rules import NoTrumpJokers, Rules

JOKER_SET = card_set(JOKERS)
_DOWNTOWN_RANKS = "A23456789TJQK"
_ALTERNATING_COLOURS: tuple[Suit, ...] = ("S", "H", "C", "D")


@dataclass(frozen=True, slots=True)
class Ranking:
    """What a contract makes of each card. Unseen cards and no-trump jokers have no suit."""

    trump: Trump
    direction: Direction
    nt_jokers: NoTrumpJokers
    aces_bad: bool
    deuce: bool
    suit: dict[Card | None, Suit | None]
    members: dict[Suit, CardSet]
    strength: dict[Suit, dict[Card | None, int]]  # by the suit led; 0 cannot win
    sorted: Callable[[CardSet], tuple[Card, ...]]  # as a player sorts a hand
    always_legal: CardSet
    owed_when_void: CardSet

    def worth(self, card: Card) -> int:
        """Returns a rough guide to what to keep: trumps, and then the best of any suit."""
        suit = self.suit[card]
        return self.strength[suit][card] if suit else 0

    def __reduce__(self) -> tuple[object, ...]:
        # Keeps the tables out of a pickled position.
        return ranking_for, (self.trump, self.direction, self.nt_jokers, self.aces_bad, self.deuce)


def suits_in_hand_order(trump: str | None) -> tuple[Suit, ...]:
    """Returns the suits with trumps first, and then in alternating colours."""
    first = next((n for n, suit in enumerate(_ALTERNATING_COLOURS) if suit == trump), 0)
    return _ALTERNATING_COLOURS[first:] + _ALTERNATING_COLOURS[:first]


@cache
def ranking_for(
    trump: Trump,
    direction: Direction = pack.UPTOWN,
    nt_jokers: NoTrumpJokers = "when-void",
    aces_bad: bool = False,
    deuce: bool = False,
) -> Ranking:
    downtown = pack.RANKS[::-1] if aces_bad else _DOWNTOWN_RANKS
    ranks = downtown if direction == pack.DOWNTOWN else pack.RANKS
    best_first = {suit: [Card(suit + rank) for rank in ranks] for suit in pack.SUITS}
    trumps = []
    if trump != NO_TRUMP:
        top_trumps = list(JOKERS)
        if deuce:
            best_first["S"].remove(pack.DEUCE)
            top_trumps.append(pack.DEUCE)
        trumps = best_first[trump] = top_trumps + best_first[trump]
    suit_of: dict[Card | None, Suit | None] = dict.fromkeys((None, *PACK))
    strength = {}
    for led, cards in best_first.items():
        suit_of.update(dict.fromkeys(cards, led))
        strength[led] = dict.fromkeys((None, *PACK), 0)
        for power, card in enumerate(reversed(trumps + cards), start=1):
            strength[led][card] = power
    *in_hand, last_suit = (best_first[suit] for suit in suits_in_hand_order(trump))
    suitless = JOKER_SET if trump == NO_TRUMP else 0
    return Ranking(
        trump,
        direction,
        nt_jokers,
        aces_bad,
        deuce and trump != NO_TRUMP,
        suit_of,
        members={suit: card_set(cards) for suit, cards in best_first.items()},
        strength=strength,
        sorted=pack.card_sorter(*in_hand, [*last_suit, *pack.cards_in(suitless)]),
        always_legal=suitless if nt_jokers == "any-time" else 0,
        owed_when_void=suitless if nt_jokers == "first-void" else 0,
    )


def ranking_of(contract: Contract, rules: Rules) -> Ranking:
    assert contract.trump and contract.direction
    aces_bad = contract.aces_bad
    return ranking_for(contract.trump, contract.direction, rules.nt_jokers, aces_bad, rules.deuce)


def suit_led(cards: Iterable[Card | None], ranking: Ranking) -> Suit | None:
    """Returns the suit that the next seat must follow after these cards, if that is known."""
    for card in cards:
        if card is None or ranking.suit[card]:
            return ranking.suit[card]
    return None


def legal_cards(hand: CardSet, led: Suit | None, ranking: Ranking) -> CardSet:
    if led is None:
        return hand
    if followers := hand & ranking.members[led]:
        return followers | hand & ranking.always_legal
    return hand & ranking.owed_when_void or hand


def winning_card(cards: Iterable[Card | None], led: Suit, ranking: Ranking) -> Card | None:
    strength = ranking.strength[led]
    best, most = None, 0
    for card in cards:
        if strength[card] > most:
            best, most = card, strength[card]
    return best
