"""What a record holds beyond the game's own values. Equality ignores where each stands."""

import re
from dataclasses import astuple, dataclass, field
from typing import Final, Literal, NamedTuple

from whistfmt.game.auction import Bid, Call
from whistfmt.game.cards import Card
from whistfmt.game.rules import Rules
from whistfmt.game.seats import Pair, Seat, Side
from whistfmt.record.places import START, Place, Span


class Comment(NamedTuple):
    text: str
    style: Literal["{", ";", "%"] = "{"


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A value that means nothing, kept as it was typed."""

    text: str
    reason: str | None = field(default=None, compare=False)  # if there is more to say than that
    remedy: str | None = field(default=None, compare=False)  # in place of the usual hint
    is_reported: bool = field(default=False, compare=False)  # by the fault of an earlier value

    def __str__(self) -> str:
        return self.text

    def __reduce__(self) -> str | tuple[object, ...]:
        return "REPORTED" if self is REPORTED else (Unreadable, astuple(self))


# Takes the place of input that the reader has reported already.
REPORTED = Unreadable("?", is_reported=True)


class Hands(NamedTuple):
    first: Seat  # the seat that is written first
    by_seat: tuple[tuple[Card, ...] | None, ...]


class Declarer(NamedTuple):
    """A score sheet may give only the side."""

    side: Side
    seat: Seat | None = None

    def __str__(self) -> str:
        return str(self.side) if self.seat is None else self.seat.letter

    @classmethod
    def at(cls, seat: Seat) -> "Declarer":
        return cls(seat.side, seat)

    @property
    def name(self) -> str:
        return str(self.side if self.seat is None else self.seat)


@dataclass(frozen=True, slots=True)
class SideBooks:
    ns: int | None  # as in "NS 9 EW 4", or only one of the two
    ew: int | None
    by_cards: bool = field(default=False, compare=False)  # "NS 3 by cards", of the whole deal

    @classmethod
    def of(cls, side: Side, books: int) -> "SideBooks":
        return cls(books, None) if side is Side.NS else cls(None, books)


@dataclass(frozen=True, slots=True)
class BooksInOrder(SideBooks):
    """As in "10-3". NS come first, but a player would put the declarers first."""


@dataclass(frozen=True, slots=True)
class DeclarersBooks:
    books: int  # as in "11"
    has_plus: bool = field(default=False, compare=False)  # as in "+8", too many to be over the bid


@dataclass(frozen=True, slots=True)
class BooksOverSix:
    books: int  # as in "made 5"


@dataclass(frozen=True, slots=True)
class BooksOverBid:
    books: int  # as in "+1", or "down 2" for a number below 0


AS_PLAYED: Final = "played"  # rows with no leader are in order of play
AsPlayed = Literal["played"]
SET: Final = "set"
MADE: Final = "made"
Result = SideBooks | DeclarersBooks | BooksOverSix | BooksOverBid | Literal["set", "made"]


class Ruling(NamedTuple):
    points: Pair
    reason: str = ""


@dataclass(slots=True)
class WrittenCall:
    call: Call | Unreadable
    mark: str = ""
    comments: list[Comment] = field(default_factory=list)
    at: Place = field(default=START, compare=False)
    # A bare number is an uptown bid, except at a table that bids only numbers.
    is_bare: bool = field(default=False, compare=False)
    is_written_bare: bool = field(default=False, compare=False)
    is_bare_boston: bool = field(default=False, compare=False)  # which is no likelier up than down

    def under(self, rules: Rules) -> Call | Unreadable:
        is_number = self.is_bare and rules.bids == "numbers"
        return (
            self.call._replace(kind=None) if is_number and isinstance(self.call, Bid) else self.call
        )

    @property
    def text(self) -> str:
        return str(
            self.call.level if self.is_written_bare and isinstance(self.call, Bid) else self.call
        )


def with_loose_marks(calls: list[WrittenCall]) -> list[WrittenCall]:
    """Gives each call any marks that a space parts from it. A ? alone may be an unknown call."""
    kept: list[WrittenCall] = []
    for each in calls:
        is_mark = re.fullmatch(r"\?*![!?]*", word := str(each.call))
        if is_mark and kept and not isinstance(kept[-1].call, Unreadable):
            kept[-1].mark += word
            kept[-1].comments += each.comments
        else:
            kept.append(each)
    return kept


@dataclass(slots=True)
class CardNote:
    """Whatever goes with one card of a trick."""

    renege: bool = False
    mark: str = ""
    word: str | None = None  # what stood in the card's place, if that was no card
    comments: list[Comment] = field(default_factory=list)
    out_of_turn: bool = False  # it was led so, and the lead stood

    @property
    def prefix(self) -> str:
        return "^R " if self.renege else "^L " * self.out_of_turn


@dataclass(slots=True)
class WrittenTrick:
    """One line of play: in order of play if it has a leader, and otherwise in columns."""

    number: int | None
    leader: Seat | None
    cards: tuple[Card | None, ...]
    at: Place = field(default=START, compare=False)
    # The places of the leader and of each card, or a plain line to work them out from.
    parts: tuple[Place, ...] | str = field(default=(), compare=False)
    notes: dict[int, CardNote] | None = None  # by the card's index
    comments: list[Comment] = field(default_factory=list)

    def place(self, index: int | None) -> Place:
        """Where a card stands, or the leader for None."""
        parts = self.parts
        if isinstance(parts, str):
            start = int(self.at[0])
            spans = [(start + m.start(), start + m.end()) for m in re.finditer(r"[^ \n:]+", parts)]
            parts = (self.at, *spans)[-5:]
        part = 0 if index is None else index + 1
        return parts[part] if part < len(parts) else self.at

    def led_out_of_turn(self) -> int | None:
        """The index of the first card that is marked so."""
        notes = self.notes
        return min((n for n in notes if notes[n].out_of_turn), default=None) if notes else None

    def take_loose_marks(self) -> None:
        """Gives each card any marks that a space parts from it."""
        notes = self.notes or {}
        loose = [n for n, note in notes.items() if n and note.word and not note.word.strip("!?")]
        kept: list[tuple[Card | None, CardNote, Place]] = []
        for index, card in enumerate(self.cards if loose else ()):
            note, word = notes.get(index, CardNote()), index in loose and notes[index].word
            if word and not (note.prefix or kept[-1][1].word):
                kept[-1][1].mark += word
                kept[-1][1].comments += note.comments
            else:
                kept.append((card, note, self.place(index)))
        if kept:
            self.comments[:0], kept[-1][1].comments = kept[-1][1].comments, []
            self.cards = tuple(card for card, _, _ in kept)
            self.parts = (self.place(None), *(at for _, _, at in kept))
            self.notes = {
                n: each[1] for n, each in enumerate(kept) if each[1] != CardNote()
            } or None


@dataclass(slots=True)
class Stop:
    """The `*` that ends the play or the auction early."""

    comments: list[Comment] = field(default_factory=list)
    at: Span = field(default=START, compare=False)  # if it was read from the notation


@dataclass(slots=True)
class Play:
    tricks: list[WrittenTrick] = field(default_factory=list)
    stop: Stop | None = None
    # How many tricks come before an unreadable line, which may have been a trick too.
    tricks_before_junk: int | None = field(default=None, compare=False)
