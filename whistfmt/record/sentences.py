"""Sentences whose cards, bids and tags stay values until a view puts them into words.

    >>> message = Sentence(Seat.EAST, " played ", CardPart("ST"))
    >>> str(message)
    'East played ST'

The page words the same sentence as "East played ♠10". A plain string is never changed, so a
user's own text, such as the table "C3", cannot be taken for a card.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from whistfmt.game.auction import Bid
from whistfmt.game.seats import Seat, Side


class CardPart(NamedTuple):
    card: str
    has_owner: bool = False  # as in "North's little joker", which needs no "the"

    def __str__(self) -> str:
        return self.card


class TagPart(NamedTuple):
    """A tag that a hint asks for. A spreadsheet or a PBN file cannot hold it in that form."""

    name: str
    value: str

    def __str__(self) -> str:
        return f'[{self.name} "{self.value}"]'


Part = str | Seat | Side | Bid | CardPart | TagPart


class Sentence:
    """A sentence, or a piece of one. `+` joins it to another, or to a string."""

    def __init__(self, *pieces: "Part | Sentence") -> None:
        self.parts: list[Part] = []
        for piece in pieces:
            self.parts += piece.parts if isinstance(piece, Sentence) else [piece]

    def __add__(self, other: "Part | Sentence") -> "Sentence":
        return Sentence(self, other)

    def __radd__(self, other: str) -> "Sentence":
        return Sentence(other, self)

    def __bool__(self) -> bool:
        return bool(self.parts)

    def __str__(self) -> str:
        return self.worded(str)

    def worded(self, word: Callable[[Part], str]) -> str:
        return "".join([part if isinstance(part, str) else word(part) for part in self.parts])


Text = str | Sentence


def joined(separator: str, pieces: Iterable[Part | Sentence]) -> Sentence:
    """Returns the pieces as one sentence, with the separator between them."""
    separated = [each for piece in pieces for each in (separator, piece)]
    return Sentence(*separated[1:])


def list_of(pieces: Iterable[Part | Sentence], conjunction: str = "and") -> Sentence:
    """Returns a list such as "A, B and C"."""
    items = list(pieces)
    if len(items) < 2:
        return Sentence(*items)
    return Sentence(joined(", ", items[:-1]), f" {conjunction} ", items[-1])


def list_of_cards(cards: Iterable[str], conjunction: str = "and") -> Sentence:
    return list_of(map(CardPart, cards), conjunction)


def row_of_cards(cards: Iterable[str]) -> Sentence:
    """Returns the cards with only spaces between them, as in "SA SK H2"."""
    return joined(" ", map(CardPart, cards))


def capitalised(text: str) -> str:
    """Returns the text with a capital first. Unlike `str.capitalize`, it lowers no other letter."""
    return text[:1].upper() + text[1:]
