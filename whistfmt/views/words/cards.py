"""Cards and bids as players say them and books print them, in place of the notation's codes."""

from whistfmt.game.auction import Bid
from whistfmt.game.cards import NO_TRUMP, RANKS, SUIT_NAMES, Trump
from whistfmt.record.sentences import CardPart, Part

SUIT_SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
JOKER_NAMES = {"BJ": "big joker", "LJ": "little joker"}
SHORT_JOKERS = {"BJ": "Big", "LJ": "Little"}
# Outlines in a square of 100, since a font may lack the symbols or draw them as emoji.
SUIT_SHAPES = {
    "S": "M50 3C38 24 7 39 7 61c0 21 25 27 38 10-1 12-5 19-12 26h34c-7-7-11-14-12-26 13 17 38 11 "
    "38-10C93 39 62 24 50 3z",
    "H": "M50 96C39 75 5 56 5 30 5 4 41-2 50 26 59-2 95 4 95 30c0 26-34 45-45 66z",
    "D": "M50 2Q66 29 89 50 66 71 50 98 34 71 11 50 34 29 50 2z",
    "C": "M50 4a22 22 0 0 1 0 44 22 22 0 0 1 0-44zM25 37a22 22 0 0 1 0 44 22 22 0 0 1 0-44z"
    "M75 37a22 22 0 0 1 0 44 22 22 0 0 1 0-44zM44 42h12c-3 32 2 46 11 55H33c9-9 14-23 11-55z",
    "J": "M50 4l12 35h36L69 60l11 35-30-21-30 21 11-35L2 39h36z",
}
_RANK_WORDS = "ace king queen jack ten nine eight seven six five four three two"
_RANK_NAMES = dict(zip(RANKS, _RANK_WORDS.split(), strict=True))
RANK_BY_NAME = {name: rank for rank, name in _RANK_NAMES.items()}


def rank_shown(rank: str) -> str:
    return rank.replace("T", "10")


def card_symbol(card: str) -> str:
    return JOKER_NAMES.get(card) or SUIT_SYMBOLS[card[0]] + rank_shown(card[1])


def card_name(card: str) -> str:
    return JOKER_NAMES.get(card) or f"{_RANK_NAMES[card[1]]} of {SUIT_NAMES[card[0]]}"


def in_symbols(part: Part) -> str:
    """Returns a part of a sentence as a book prints it: ♠10 for ST, and 4 uptown for 4Up."""
    if isinstance(part, CardPart) and part.card not in JOKER_NAMES:
        return card_symbol(part.card)
    return as_spoken(part)


def as_spoken(part: Part) -> str:
    """Returns a part of a sentence as a player says it: "the ten of spades" for ST."""
    if isinstance(part, CardPart):
        return card_name(part.card) if part.has_owner else f"the {card_name(part.card)}"
    if isinstance(part, Bid) and part.kind:
        return f"{part.level} {SUIT_NAMES.get(part.kind, part.kind)}"
    return str(part)


def trumps_in_words(trump: Trump) -> str:
    return "No trumps" if trump == NO_TRUMP else f"{SUIT_NAMES[trump].capitalize()} are trumps"
