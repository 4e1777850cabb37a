"""Cards as bits, and the layout of the search's memory.

A hand is one number, with 16 bits for each suit and any trumps in the lowest 16. A suit's lowest
bit is its best card that is still in play: the suits close up after every trick, so that positions
from different lines of play look alike. A card is the index of its bit.

Signed overflow is undefined in compiled code, so the top bit is never used.
"""

from whistfmt.analysis.solver.compiler import compiled, count

TRUMP_SUIT = 0xFFFF  # room for 13 cards, two jokers and the deuce
PLAIN_SUIT = 0x7FFF
SUIT_OF_CARD, RANK_OF_CARD = 48, 15  # masks for a card's suit's first bit, and the rest
JOKER_CARDS = (31, 47)  # at no trump, where they belong to no suit
JOKERS = 1 << 31 | 1 << 47
SUITED = 0x7FFF7FFF7FFFFFFF  # every card but those jokers
ANY_CARD = -1

WHEN_VOID, ANY_TIME, FIRST_VOID = 0, 1, 2  # when a joker may be played at no trump

# The memory begins with these settings and counters.
TRUMPS = 0  # TRUMP_SUIT, or 0 at no trump
JOKER_RULE = 1
DOUBLE_TRICK = 2  # how many tricks are left at the one that also wins the kitty, if any does
BUDGET = 3  # how many more leads to search before returning to Python
NEXT_FREE, SIZE = 4, 5  # of the memory
CHOICE = 6  # the cards that the first player may choose from, and afterwards the one that it chose
CHOICE_AT = 7  # that player's list of moves, or 0 if it may choose any card
# Then come a list of moves for each card of the deal, recent good leads, and the table.
MOVES, MOVES_EACH = 128, 16
GOOD_LEADS, GOOD_LEADS_SIZE = 2048, 6007
BUCKETS, BUCKETS_SIZE = 8192, 16381
POOL = BUCKETS + BUCKETS_SIZE


@compiled
def best_of(cards: int) -> int:
    """Returns the card of the lowest bit, which within one suit is the best."""
    return count((cards & -cards) - 1)


@compiled
def suit_of(card: int) -> int:
    """Returns all the bits of that card's suit."""
    return TRUMP_SUIT if card < 16 else PLAIN_SUIT << (card & SUIT_OF_CARD)


@compiled
def suit_lengths(hand: int) -> int:
    """Returns each suit's length, in the lowest four bits of that suit."""
    hand &= SUITED
    hand -= (hand >> 1) & 0x5555555555555555
    hand = (hand & 0x3333333333333333) + ((hand >> 2) & 0x3333333333333333)
    hand = (hand + (hand >> 4)) & 0x0F0F0F0F0F0F0F0F
    return (hand + (hand >> 8)) & 0x000F000F000F000F


@compiled
def strength(card: int, led: int, trumps: int) -> int:
    """Returns the card's strength when the suit with the bits `led` is led. 0 cannot win."""
    if trumps >> card & 1:
        return 47 - card
    return 31 - (card & RANK_OF_CARD) if led >> card & 1 else 0
