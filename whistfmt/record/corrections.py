"""Changes to what was written. `notation/edits.py` turns them into replacements of text."""

from typing import NamedTuple

from whistfmt.game.cards import Card
from whistfmt.game.seats import Seat
from whistfmt.record.places import Place
from whistfmt.record.values import WrittenTrick


class NewText(NamedTuple):
    at: Place
    text: str


class NewName(NamedTuple):
    at: Place  # of a tag
    name: str


class NewValue(NamedTuple):
    at: Place  # of a tag
    value: str


class NewTag(NamedTuple):
    at: Place  # of the tag that it goes before
    name: str
    value: str


class NewCard(NamedTuple):
    at: Place
    old: Card | None
    new: Card | None


class CardBefore(NamedTuple):
    at: Place  # of the card that it goes before
    card: Card


class CardAfter(NamedTuple):
    at: Place  # of the last card of a line
    card: Card


class NewPrefix(NamedTuple):
    at: Place  # of a card
    prefix: str  # "^R " or "^L ", or nothing to remove one


class NewLeader(NamedTuple):
    at: Place  # of the trick's first card
    trick: WrittenTrick
    seat: Seat


class NewNumber(NamedTuple):
    at: Place  # of a trick
    number: int


class LineBefore(NamedTuple):
    at: Place
    text: str


class LineAfter(NamedTuple):
    at: Place
    text: str


class JoinedLines(NamedTuple):
    at: Place  # on the first of the two


class Removal(NamedTuple):
    at: Place


Correction = (
    NewText
    | NewName
    | NewValue
    | NewTag
    | NewCard
    | CardBefore
    | CardAfter
    | NewPrefix
    | NewLeader
    | NewNumber
    | LineBefore
    | LineAfter
    | JoinedLines
    | Removal
)
