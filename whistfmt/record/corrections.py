"""Changes to what was written. `notation/edits.py` turns them into replacements of text."""

from typing import NamedTuple

from whistfmt.game.cards import Card
from whistfmt.game.seats import Seat
from whistfmt.record.places import Place
from whistfmt.record.values import WrittenTrick


class _AtPlace(NamedTuple):
    """Most corrections need only a place, and perhaps some text."""

    at: Place
    text: str = ""


class NewText(_AtPlace):
    """Replaces whatever is at the place."""


class NewName(_AtPlace):
    """Renames a tag."""


class NewValue(_AtPlace):
    """Replaces a tag's value."""


class BeforeCard(_AtPlace):
    """Puts a card, or a trick's leader, before a card."""


class AfterCard(_AtPlace):
    """Puts a card after the last of a line."""


class NewLeader(_AtPlace):
    """Replaces the seat or the name that heads a trick."""


class NewPrefix(_AtPlace):
    """Gives a card the prefix "^R " or "^L ", or with no text removes one."""


class LineBefore(_AtPlace):
    """Adds a line above the one that the place begins."""


class LineAfter(_AtPlace):
    """Adds a line below."""


class JoinedLines(_AtPlace):
    """Joins the line that the place ends to the next."""


class Removal(_AtPlace):
    """Removes whatever is at the place, and its line if that holds nothing else."""


class NewTag(NamedTuple):
    at: Place  # of the tag that it goes before
    name: str
    value: str


class NewCard(NamedTuple):
    at: Place
    old: Card | None
    new: Card | None


class NewNumber(NamedTuple):
    at: Place  # of a trick
    number: int


Correction = _AtPlace | NewTag | NewCard | NewNumber


def new_leader(trick: WrittenTrick, seat: Seat) -> Correction:
    """Returns the correction that heads this trick with this seat."""
    if trick.leader is None:
        return BeforeCard(trick.place(0), f"{seat.letter}:")
    return NewLeader(trick.place(None), seat.letter)
