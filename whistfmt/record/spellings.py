"""What each spelling that the grammar accepts stands for, and how figures are written."""

import re
from itertools import product

from whistfmt.game.auction import EVERY_CALL, HIGHEST_BID
from whistfmt.game.cards import DOWNTOWN, JOKERS, SUIT_OF, TRUMPS, UPTOWN, Card, Direction, Trump
from whistfmt.game.seats import SEAT_BY_LETTER, SEATS, SIDES, Pair, Seat, Side

_PLAIN = str.maketrans("♠♥♦♣♤♡♢♧−–—", "SHDCSHDC---", "\ufe0e\ufe0f")
_TRUMP_BY_INITIAL = {trump[0]: trump for trump in TRUMPS}
_UP_TO_THIRTEEN = "love one two three four five six seven eight nine ten eleven twelve thirteen"
_NUMBER_WORDS = {word: number for number, word in enumerate(_UP_TO_THIRTEEN.split())}
_NUMBER_WORDS["boston"] = HIGHEST_BID

_RANK_WORDS = {"A": "ACE", "K": "KING KG", "Q": "QUEEN QN", "J": "JACK KNAVE KNV KN", "T": "10"}
_JOKER_WORDS = {"BIG": JOKERS[0], "LITTLE": JOKERS[1], "LIL": JOKERS[1]}
CARDS = {str(joker): joker for joker in JOKERS}
CARDS |= {
    word + rest: joker
    for word, joker in _JOKER_WORDS.items()
    for rest in ("", "JOKER", " JOKER", "-JOKER")
}
CARDS |= {
    spelling: card
    for card, suit in SUIT_OF.items()
    for rank in (card[1], *_RANK_WORDS.get(card[1], "").split())
    for spelling in (suit + rank, rank + suit)
}
# Unicode gives each suit a row of 16, with a knight (here N) between the jack and the queen.
CARDS |= {
    chr(ord("🂡") + 16 * row + column): CARDS[suit + rank]
    for row, suit in enumerate("SHDC")
    for column, rank in enumerate("A23456789TJNQK")
    if rank != "N"
}
BOOK_SEATS = dict(zip("AYBZ", SEATS, strict=True))  # the letters that old books give the seats
_SEAT_BY_INITIAL = SEAT_BY_LETTER | BOOK_SEATS
PRONOUNS = {"us": Side.NS, "we": Side.NS, "them": Side.EW, "they": Side.EW}
CALLS = {str(call): call for call in EVERY_CALL}


def plain(text: str) -> str:
    """Returns the text in upper case, with letters for suit symbols and hyphens for dashes."""
    return text.translate(_PLAIN).upper()


def card_of(text: str) -> Card:
    return CARDS.get(text) or CARDS[plain(text)]


def seat_of(text: str) -> Seat:
    return _SEAT_BY_INITIAL[text[0].upper()]


def trump_of(text: str) -> Trump:
    return _TRUMP_BY_INITIAL[plain(text)[0]]


def direction_of(text: str) -> Direction:
    return UPTOWN if text[0].upper() in "UH↑" else DOWNTOWN


def number_of(text: str) -> int:
    return _NUMBER_WORDS[text.lower()] if text.isalpha() else int(plain(text))


def dash_readings(text: str) -> list[str]:
    """Returns each way to read a text such as "NS - 4", whose dash may or may not be a minus."""
    first, *rest = re.split(r"[-−–]\s+(?=\d)", text, maxsplit=2)  # one for each side
    choices = [("-" + part, part) for part in rest]
    return [first + "".join(parts) for parts in product(*choices)] if rest else []


def seat_letter(seat: Seat | None) -> str | None:
    return None if seat is None else seat.letter


def by_side(pair: Pair | None) -> dict[str, int] | None:
    return None if pair is None else {"NS": pair[0], "EW": pair[1]}


def spell_pair(pair: Pair, /) -> str:
    return f"NS {pair[0]} EW {pair[1]}"


def spell_points(points: Pair, /) -> str:
    """Returns the points as `spell_pair` does, but leaves out a side that scored nothing."""
    scored = [f"{side} {points[side]}" for side in SIDES if points[side]]
    return " ".join(scored) or spell_pair(points)


def spell_honours(points: Pair, /) -> str:
    return spell_points(points) if any(points) else "none"
