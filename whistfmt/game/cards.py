"""Cards, suits and sets of cards."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Final, Literal, NewType

Card = NewType("Card", str)  # in canonical spelling: "SA", "HT", "BJ"
CardSet = int  # one bit for each card
Suit = Literal["S", "H", "D", "C"]
Trump = Suit | Literal["NT"]
Direction = Literal["uptown", "downtown"]

SUITS: tuple[Suit, ...] = ("S", "H", "D", "C")
RANKS = "AKQJT98765432"
NO_TRUMP: Final = "NT"
TRUMPS: tuple[Trump, ...] = (*SUITS, NO_TRUMP)
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs", NO_TRUMP: "no trump"}
ONE_OF_SUIT = {"S": "spade", "H": "heart", "D": "diamond", "C": "club"}
UPTOWN: Final = "uptown"
DOWNTOWN: Final = "downtown"
DIRECTIONS: tuple[Direction, ...] = (UPTOWN, DOWNTOWN)
BOOKS = 13

JOKERS = (Card("BJ"), Card("LJ"))
DEUCE = Card("S2")  # a trump at some tables
SUIT_OF = {Card(suit + rank): suit for suit in SUITS for rank in RANKS}
PACK = (*SUIT_OF, *JOKERS)
# A card that nobody saw (None) adds nothing to a set.
BIT: dict[Card | None, CardSet] = {None: 0} | {card: 1 << n for n, card in enumerate(PACK)}
ALL_BUT = {card: ~bit for card, bit in BIT.items()}


def card_set(cards: Iterable[Card | None]) -> CardSet:
    found = 0
    for card in cards:
        found |= BIT[card]
    return found


def holder_of(card: Card, piles: Sequence[CardSet]) -> int | None:
    """Returns the index of the first pile that has this card."""
    return next((index for index, pile in enumerate(piles) if pile & BIT[card]), None)


class _SuitLists(dict[int, tuple[Card, ...]]):
    """Lists one suit's cards in a set, and remembers each answer, since there are few enough."""

    def __init__(self, cards: Sequence[Card], lowest_bit: int) -> None:
        self.cards, self.lowest_bit = cards, lowest_bit

    def __missing__(self, bits: int) -> tuple[Card, ...]:
        self[bits] = tuple([card for card in self.cards if BIT[card] >> self.lowest_bit & bits])
        return self[bits]


_lists_for = cache(_SuitLists)  # most contracts rank a suit alike


def card_sorter(*four_suits: Sequence[Card]) -> Callable[[CardSet], tuple[Card, ...]]:
    """Returns a quick function that lists any set's cards in the order of these suits."""
    set1, set2, set3, set4 = map(card_set, four_suits)
    # Each suit's bits are shifted down, because numbers that end in zeros collide in a dict.
    low1, low2, low3, low4 = lows = [min(map(PACK.index, suit)) for suit in four_suits]
    one, two, three, four = map(_lists_for, map(tuple, four_suits), lows)
    return lambda cards: (
        one[(cards & set1) >> low1]
        + two[(cards & set2) >> low2]
        + three[(cards & set3) >> low3]
        + four[(cards & set4) >> low4]
    )


cards_in = card_sorter(PACK[:13], PACK[13:26], PACK[26:39], PACK[39:])


def in_pack_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=BIT.__getitem__))
