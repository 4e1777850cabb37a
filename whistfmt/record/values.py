"""What a record holds beyond the game's own values. Equality ignores where each stands."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass, field
from typing import Final, Literal, NamedTuple, get_args

from whistfmt.game.auction import Bid, Call
from whistfmt.game.cards import SUIT_NAMES, Card, Suit
from whistfmt.game.rules import Rules
from whistfmt.game.seats import Pair, Seat, Side
from whistfmt.record.places import START, Place, Span


class Comment(NamedTuple):
    text: str
    style: Literal["{", ";", "%"] = "{"

    @property
    def question(self) -> str | None:
        """What it asks in a quiz, if it begins Q:."""
        opening, colon, rest = self.text.partition(":")
        return rest.strip() if colon and opening.strip().upper() == "Q" else None


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A value that means nothing, kept as it was typed."""

    text: str
    reason: str | None = field(default=None, compare=False)  # why it means nothing, if known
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
    """The declaring side, and its seat unless a score sheet gives only the side."""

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
    """A result such as "10-3". NS come first, but a player would put the declarers first."""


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
    is_bare_boston: bool = field(default=False, compare=False)  # "Boston", with no direction

    def under(self, rules: Rules) -> Call | Unreadable:
        """Returns the call as these rules read it."""
        if self.is_bare and rules.bids == "numbers" and isinstance(self.call, Bid):
            return self.call._replace(kind=None)
        return self.call

    @property
    def text(self) -> str:
        if self.is_written_bare and isinstance(self.call, Bid):
            return str(self.call.level)
        return str(self.call)


def with_loose_marks(calls: list[WrittenCall]) -> list[WrittenCall]:
    """Returns the calls, each with any marks written apart. A ? alone may be an unknown call."""
    kept: list[WrittenCall] = []
    for written in calls:
        word = str(written.call)
        if re.fullmatch(r"\?*![!?]*", word) and kept and not isinstance(kept[-1].call, Unreadable):
            kept[-1].mark += word
            kept[-1].comments += written.comments
        else:
            kept.append(written)
    return kept


@dataclass(slots=True)
class CardNote:
    """Whatever goes with one card of a trick."""

    renege: bool = False
    mark: str = ""
    word: str | None = None  # what stood in the card's place, if that was no card
    comments: list[Comment] = field(default_factory=list)
    out_of_turn: bool = False  # the card was led out of turn, and the lead stood
    alternatives: list["Alternative"] = field(default_factory=list)

    def add_mark(self, mark: str) -> None:
        """Adds to the marks. As in the notation, a word takes in any marks that touch it."""
        self.mark += mark
        if self.word:
            self.word, self.mark = self.word + self.mark, ""

    @property
    def prefix(self) -> str:
        if self.renege:
            return "^R "
        return "^L " if self.out_of_turn else ""


GameClaim = Literal["wins the game", "loses the game", "saves the game"]
GAME_CLAIMS: tuple[GameClaim, ...] = get_args(GameClaim)


@dataclass(slots=True)
class AlternativeClaim:
    """Where an alternative is said to lead."""

    value: Result | GameClaim | Unreadable
    comments: list[Comment] = field(default_factory=list)
    at: Place = field(default=START, compare=False)


@dataclass(slots=True)
class AlternativePlay:
    """One turn in an alternative: a card, any card of a suit, or with neither any card at all."""

    card: Card | None = None
    suit: Suit | None = None
    note: CardNote = field(default_factory=CardNote)
    trick: int | None = None  # the number that is written before it, if any is
    seat: Seat | None = None  # likewise
    at: Place = field(default=START, compare=False)
    typed: str = field(default="", compare=False)

    @property
    def text(self) -> str:
        return self.note.word or self.card or (SUIT_NAMES[self.suit] if self.suit else "x")


@dataclass(slots=True)
class Alternative:
    """Another line of play, from the card that it replaces or from the `*`."""

    plays: list[AlternativePlay] = field(default_factory=list)
    claim: AlternativeClaim | None = None
    comments: list[Comment] = field(default_factory=list)  # those before the first play
    at: Place = field(default=START, compare=False)

    @property
    def is_prose(self) -> bool:
        """Whether it is mostly words, and so likely to be a remark."""
        return 2 * sum(bool(play.note.word) for play in self.plays) > len(self.plays)

    def spellings(self) -> list[str]:
        """Returns each play's text. Beside a stray word, what looks like a suit stays as typed."""
        has_words = any(play.note.word for play in self.plays)
        return [play.typed if has_words and play.suit else play.text for play in self.plays]

    def comment_lists(self) -> Iterator[list[Comment]]:
        """Yields its own lists of comments, without those of the alternatives inside it."""
        yield self.comments
        yield from (play.note.comments for play in self.plays)
        if self.claim:
            yield self.claim.comments


def with_nested(alternatives: Iterable[Alternative]) -> Iterator[Alternative]:
    """Yields each alternative, followed by all those inside it."""
    for alternative in alternatives:
        yield alternative
        for play in alternative.plays:
            yield from with_nested(play.note.alternatives)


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
        """Returns where the card with this index stands, or where the leader does for None."""
        parts = self.parts
        if isinstance(parts, str):
            start = int(self.at[0])
            words = re.finditer(r"[^ \n:]+", parts)
            spans = [(start + word.start(), start + word.end()) for word in words]
            parts = (self.at, *spans)[-5:]
        part = 0 if index is None else index + 1
        return parts[part] if part < len(parts) else self.at

    def led_out_of_turn(self) -> int | None:
        """Returns the index of the first card that is marked as a lead out of turn, if any is."""
        if not self.notes:
            return None
        return min((index for index, note in self.notes.items() if note.out_of_turn), default=None)

    def add_card(self, card: Card | None, note: CardNote | None, at: Place) -> None:
        if note:
            self.notes = (self.notes or {}) | {len(self.cards): note}
        self.cards += (card,)
        self.parts = (*self.parts, at)

    def last_note(self) -> CardNote:
        return self.note_on(len(self.cards) - 1)

    def note_on(self, index: int) -> CardNote:
        """Returns the note on this card, for the caller to fill in."""
        self.notes = self.notes or {}
        return self.notes.setdefault(index, CardNote())

    def settle_notes(self) -> None:
        """Gives each mark and comment to its owner, once a reader has added all the cards."""
        if not self.notes:
            return
        kept: list[tuple[Card | None, CardNote, Place]] = []
        before = None
        for index, card in enumerate(self.cards):
            note = self.notes.get(index) or CardNote()
            word = note.word or ""
            # Marks that a space parts from their card were read as a word in a card's place.
            if word and not word.strip("!?") and not note.prefix and before and not before.word:
                before.mark += word
                before.comments += note.comments
                before.alternatives += note.alternatives
            else:
                kept.append((card, note, self.place(index)))
                before = note
        self.cards, kept_notes, places = zip(*kept, strict=True)
        self.parts = (self.place(None), *places)
        for note in kept_notes:
            # Only braces can stand between two cards; any other comment is the trick's.
            self.comments += [each for each in note.comments if each.style != "{"]
            note.comments = [each for each in note.comments if each.style == "{"]
        self.notes = dict(enumerate(kept_notes))
        self.drop_empty_notes()

    def drop_empty_notes(self) -> None:
        self.notes = {
            n: note for n, note in (self.notes or {}).items() if note != CardNote()
        } or None


@dataclass(slots=True)
class Stop:
    """The `*` that ends the play or the auction early."""

    comments: list[Comment] = field(default_factory=list)
    at: Span = field(default=START, compare=False)  # if it was read from the notation
    alternatives: list[Alternative] = field(default_factory=list)  # each continues the play


@dataclass(slots=True)
class Play:
    tricks: list[WrittenTrick] = field(default_factory=list)
    stop: Stop | None = None
    # How many tricks come before an unreadable line, which may have been a trick too.
    tricks_before_junk: int | None = field(default=None, compare=False)
