"""What the grammar's rules for a file build: a flat run of entries."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, cast

from lark import Token, Transformer

from whistfmt.game.auction import PASS, Bid
from whistfmt.game.cards import NO_TRUMP, UPTOWN, Card
from whistfmt.record.codecs.base import ReadText
from whistfmt.record.places import Span
from whistfmt.record.spellings import card_of, direction_of, number_of, seat_of
from whistfmt.record.tags import Tag, tag_named
from whistfmt.record.values import (
    CardNote,
    Comment,
    Unreadable,
    WrittenCall,
    WrittenTrick,
    with_loose_marks,
)

_ESCAPE = re.compile(r'\\(["\\])')


class Version(NamedTuple):
    number: str
    at: Span


class Cell(NamedTuple):
    card: Card | None
    note: CardNote | None
    at: Span


@dataclass(slots=True)
class SectionLine:
    """A line of a section, with whatever shares the line with its tricks or calls."""

    at: Span
    content: WrittenTrick | list[WrittenCall]
    after: list[Token]  # a stop and its comments; text that could not be read
    is_prose: bool = False  # mostly words, so it is not part of the record at all
    after_stop: Span | None = None  # a card or call that follows the `*`


Entry = Tag[Any] | Version | SectionLine | list[WrittenTrick] | Token


def span(token: Token) -> Span:
    start = token.start_pos or 0
    return start, start + len(token)


def unescaped(value: str) -> str:
    return _ESCAPE.sub(r"\1", value)


def comment_of(text: str) -> Comment:
    text = text.removeprefix("\ufeff")
    if text[0] == "{":
        return Comment(text[1:-1])
    return Comment(text[1:].rstrip(" \t"), ";" if text[0] == ";" else "%")


class EntryRules(Transformer[Token, Any]):
    def __init__(self, read: ReadText) -> None:
        super().__init__()
        self.read = read

    def begin(self, tokens: list[Token]) -> Any:
        return tokens[0].value if tokens else []

    def entry(self, parts: list[Any]) -> Any:
        if len(parts) > 1:
            parts[0].append(parts[1])
        return parts[0]

    def version(self, tokens: list[Token]) -> Version:
        return Version(str(tokens[1]), (span(tokens[0])[0], span(tokens[1])[1]))

    def tag(self, tokens: list[Token]) -> Tag[Any]:
        opening, name, string, closing = tokens
        kind, (start, end) = tag_named(str(name)), span(string)
        value = self.read(kind.codec, unescaped(string[1:-1]))
        tag = Tag.of(kind, value, (span(opening)[0], span(closing)[1]))
        tag.value_at = (start + 1, end - 1)
        return tag

    def bid(self, tokens: list[Token]) -> WrittenCall:
        level, last = number_of(tokens[0]), tokens[-1]
        kind = direction_of(last) if last.type == "BID_DIRECTION" else UPTOWN
        bid = Bid(level, NO_TRUMP if last.type == "BID_NO_TRUMP" else kind)
        call = WrittenCall(bid, at=(span(tokens[0])[0], span(last)[1]), is_bare=len(tokens) == 1)
        call.is_bare_boston = last.lower() == "boston"
        return call

    def call(self, parts: list[Any]) -> WrittenCall:
        first, *marks = parts
        if isinstance(first, WrittenCall):
            call = first
        else:
            call = WrittenCall(PASS if first.type == "PASS" else Unreadable(first.value))
            call.at = span(first)
        call.mark = "".join(marks)
        return call

    def calls(self, parts: list[WrittenCall | Token]) -> SectionLine:
        calls: list[WrittenCall] = []
        after: list[Token] = []
        after_stop = None
        for part in parts:
            if isinstance(part, WrittenCall):
                calls.append(part)
                if after:
                    after_stop = after_stop or cast(Span, part.at)
            elif part.type == "COMMENT" and not after:
                calls[-1].comments.append(comment_of(part))
            else:
                after.append(part)
        at = (int(calls[0].at[0]), int(calls[-1].at[1]))
        calls = with_loose_marks(calls)
        # A word that begins with a number is a bid gone wrong.
        words = sum(isinstance(c.call, Unreadable) and not c.call.text[0].isdigit() for c in calls)
        return SectionLine(at, calls, after, words > len(calls) - words, after_stop)

    def cell(self, tokens: list[Token]) -> Cell:
        renege, out_of_turn = tokens[0].type == "RENEGE", tokens[0].type == "OUT_OF_TURN"
        token, *marks = tokens[renege or out_of_turn :]
        word = str(token) if token.type == "WORD" else None
        has_note = len(tokens) > 1 or word
        note = CardNote(renege, "".join(marks), word, [], out_of_turn) if has_note else None
        return Cell(card_of(token) if token.type == "CARD" else None, note, span(token))

    def trick(self, parts: list[Cell | Token]) -> SectionLine:
        trick = WrittenTrick(None, None, ())
        cells: list[Cell] = []
        after: list[Token] = []
        notes: dict[int, CardNote] = {}
        first = parts[0]
        start, end = leader_at = first.at if isinstance(first, Cell) else span(first)
        headed = False
        after_stop = None
        for part in _one_leader(parts):
            if isinstance(part, Cell):
                if after:
                    after_stop = after_stop or part.at
                if part.note:
                    notes[len(cells)] = part.note
                cells.append(part)
                end = part.at[1]
            elif part.type == "NUMBER":
                trick.number, headed = int(re.sub(r"\D", "", part)), part.endswith(".")
            elif part.type == "LEADER":
                trick.leader, headed, leader_at = seat_of(part), True, span(part)
            elif after or part.type != "COMMENT":
                after.append(part)
            else:
                notes.setdefault(len(cells) - 1, CardNote()).comments.append(comment_of(part))
        # Comments at either end of the line are about the whole trick.
        for edge in (-1, len(cells) - 1):
            if note := notes.get(edge):
                trick.comments += note.comments
                note.comments = []
        trick.notes = {cell: note for cell, note in notes.items() if note != CardNote()} or None
        trick.cards = tuple([cell.card for cell in cells])
        trick.at, trick.parts = (start, end), (leader_at, *[cell.at for cell in cells])
        trick.take_loose_marks()
        words, count = sum(bool(n.word) for n in (trick.notes or {}).values()), len(trick.cards)
        if trick.notes and 0 in trick.notes and (trick.notes[0].word or "").endswith(":"):
            words, count = words - 1, count - 1  # it may be the name of the player who leads
        # Prose has the odd card in it ("As", "big"), and dashes that rule off a signature.
        prose = words > 2 if count == 4 else 2 * words >= count or not any(trick.cards)
        return SectionLine((start, end), trick, after, prose and not headed, after_stop)


def _one_leader(parts: list[Cell | Token]) -> Iterator[Cell | Token]:
    """A seat that follows the leader or a card is only a word."""
    begun = False
    for part in parts:
        if isinstance(part, Cell) or part.type != "LEADER":
            yield part
            begun = begun or isinstance(part, Cell)
        else:
            word = CardNote(word=re.sub(r"\W", "", part) + ":")
            yield Cell(None, word, span(part)) if begun else part
            begun = True
