"""What the grammar's rules for a file build: a flat run of entries."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from lark import Token, Transformer

from whistfmt.game.auction import PASS, Bid
from whistfmt.game.cards import NO_TRUMP, UPTOWN, Card
from whistfmt.record.codecs.base import ReadText
from whistfmt.record.places import Place, Span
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
    """One card's place in a trick."""

    card: Card | None
    note: CardNote | None
    at: Span


@dataclass(slots=True)
class SectionLine:
    """A line of a section, with whatever shares the line with its tricks or calls."""

    at: Span
    content: WrittenTrick | list[WrittenCall]
    after: list[Token]  # any `*` with what follows it, and any text that could not be read
    is_prose: bool = False  # it is mostly words, and so no part of the record at all
    after_stop: Place | None = None  # the place of a card or call that follows the `*`
    alternatives: Sequence[Token] = ()  # they are yet to be read
    questions: Sequence[Comment] = ()  # those before a trick's first card, which ask for its lead


Entry = Tag[Any] | Version | SectionLine | list[WrittenTrick] | Token
_Move = TypeVar("_Move", WrittenCall, Cell)


def span(token: Token) -> Span:
    start = token.start_pos or 0
    return start, start + len(token)


def unescaped(value: str) -> str:
    return _ESCAPE.sub(r"\1", value)


def number_in(heading: str) -> int:
    """Returns a trick's number, from a heading such as "Trick 7."."""
    return int(re.sub(r"\D", "", heading))


def comment_of(text: str) -> Comment:
    text = text.removeprefix("\ufeff")
    if text[0] == "{":
        return Comment(text[1:-1])
    return Comment(text[1:].rstrip(" \t"), ";" if text[0] == ";" else "%")


class EntryRules(Transformer[Token, Any]):
    """Lark calls each method with the parts of the grammar's rule of the same name."""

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
        kind = tag_named(str(name))
        value = self.read(kind.codec, unescaped(string[1:-1]))
        tag = Tag.of(kind, value, (span(opening)[0], span(closing)[1]))
        tag.value_at = (span(string)[0] + 1, span(string)[1] - 1)
        return tag

    def bid(self, tokens: list[Token]) -> WrittenCall:
        level, last = tokens[0], tokens[-1]
        kind = direction_of(last) if last.type == "BID_DIRECTION" else UPTOWN
        bid = Bid(number_of(level), NO_TRUMP if last.type == "BID_NO_TRUMP" else kind)
        call = WrittenCall(bid, at=(span(level)[0], span(last)[1]), is_bare=last is level)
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
        content, after, after_stop = _split_at_stop(parts)
        calls: list[WrittenCall] = []
        for part in content:
            if isinstance(part, Token):
                calls[-1].comments.append(comment_of(part))
            else:
                calls.append(part)
        at = (int(calls[0].at[0]), int(calls[-1].at[1]))
        calls = with_loose_marks(calls)
        unreadable = [each.call.text for each in calls if isinstance(each.call, Unreadable)]
        # A word that begins with a number is a bid gone wrong.
        words = sum(not word[0].isdigit() for word in unreadable)
        return SectionLine(at, calls, after, 2 * words > len(calls), after_stop)

    def cell(self, tokens: list[Token]) -> Cell:
        prefix = tokens[0].type if tokens[0].type in ("RENEGE", "OUT_OF_TURN") else None
        token, *marks = tokens[1:] if prefix else tokens
        word = str(token) if token.type == "WORD" else None
        note = None
        if prefix or marks or word:
            note = CardNote(prefix == "RENEGE", "".join(marks), word, [], prefix == "OUT_OF_TURN")
        return Cell(card_of(token) if token.type == "CARD" else None, note, span(token))

    def trick(self, parts: list[Cell | Token]) -> SectionLine:
        first = parts[0].at if isinstance(parts[0], Cell) else span(parts[0])
        content, after, after_stop = _split_at_stop(_with_one_leader(parts))
        trick = WrittenTrick(None, None, (), first, (first,))
        at = first
        has_heading = False
        alternatives = []
        loose: list[Comment] = []  # the latest card's if more follows, and otherwise the trick's
        for part in content:
            if loose and (isinstance(part, Cell) or part.type != "COMMENT"):
                trick.last_note().comments += loose
                loose = []
            if isinstance(part, Cell):
                trick.add_card(*part)
                trick.at = at = (first[0], part.at[1])
            elif part.type == "NUMBER":
                trick.number = number_in(part)
                has_heading = part.endswith(".")
            elif part.type == "LEADER":
                trick.leader = seat_of(part)
                trick.parts = (span(part),)
            elif part.type == "ALTERNATIVE":
                alternatives.append(part)
            elif part.type == "COMMENT":
                (loose if trick.cards else trick.comments).append(comment_of(part))
        questions = [each for each in trick.comments if each.question is not None]
        trick.comments = [each for each in trick.comments if each.question is None]
        trick.settle_notes()
        trick.comments += loose
        is_prose = not has_heading and trick.leader is None and _is_mostly_words(trick)
        return SectionLine(at, trick, after, is_prose, after_stop, alternatives, questions)


def _split_at_stop(
    parts: Iterable[_Move | Token],
) -> tuple[list[_Move | Token], list[Token], Place | None]:
    """Returns a line's calls or trick, the tokens after them, and where any move follows a `*`."""
    content: list[_Move | Token] = []
    after: list[Token] = []
    after_stop: Place | None = None
    for part in parts:
        if not isinstance(part, Token):
            content.append(part)
            if after:
                after_stop = after_stop or part.at
        elif part.type in ("STOP", "JUNK") or (after and part.type in ("COMMENT", "ALTERNATIVE")):
            after.append(part)
        else:
            content.append(part)
    return content, after, after_stop


def _with_one_leader(parts: list[Cell | Token]) -> Iterator[Cell | Token]:
    """Yields the parts, with any seat that follows the leader or a card made a mere word."""
    has_begun = False
    for part in parts:
        if has_begun and isinstance(part, Token) and part.type == "LEADER":
            yield Cell(None, CardNote(word=re.sub(r"\W", "", part) + ":"), span(part))
        else:
            yield part
            has_begun = has_begun or isinstance(part, Cell) or part.type == "LEADER"


def _is_mostly_words(trick: WrittenTrick) -> bool:
    words = {index: note.word for index, note in (trick.notes or {}).items() if note.word}
    cells = len(trick.cards)
    if words.get(0, "").endswith(":"):  # it may be the name of the player who leads
        del words[0]
        cells -= 1
    if cells == 4:
        return len(words) > 2
    # Prose has the odd card in it ("As", "big"), and dashes that rule off a signature.
    return 2 * len(words) >= cells or not any(trick.cards)
