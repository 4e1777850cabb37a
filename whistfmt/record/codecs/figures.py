"""Books and points."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from whistfmt.game.auction import HIGHEST_BID
from whistfmt.game.cards import BOOKS
from whistfmt.game.seats import Pair, Side
from whistfmt.record import spellings, values
from whistfmt.record.codecs.base import Codec, MeaninglessError, Token, split_at
from whistfmt.record.codecs.plain import Plain
from whistfmt.record.codecs.shapes import NUMBER, object_of
from whistfmt.record.spellings import number_of, seat_of
from whistfmt.record.values import Result
from whistfmt.record.words import quoted

SIDES_SCHEMA = object_of(NS=NUMBER, EW=NUMBER)
SIDE_WORDS = {"NS": "NS", "EW": "EW"}
_RESULT_WORDS = SIDE_WORDS | {"declarers": "", "made": "made"}
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = re.compile(
    rf"\d+([-.] ?[^\W\d]{{3}}| ({_MONTH}))\.?|[^\W\d]{{3}}-\d+|\d+([-/.])\d+\3\d+( [\d:]+)?",
    re.I,
)


def why_a_date(text: str) -> str | None:
    """Returns what became of a figure that is a date, or None if it is not one."""
    if _DATE.fullmatch(text.strip()):
        return f"{quoted(text)} is a date; a spreadsheet makes one of 10-3 and the like"
    return None


def _numbers_by_side(tokens: Sequence[Token]) -> dict[Side, int]:
    numbers: dict[Side, int] = {}
    for name, number, *_ in split_at(tokens, "SIDE"):
        side = seat_of(name.value).side
        if side in numbers:
            raise MeaninglessError(f"{side} is given twice")
        numbers[side] = number_of(number.value)
    return numbers


def pair_of(tokens: Sequence[Token]) -> Pair:
    numbers = _numbers_by_side(tokens)
    return numbers.get(Side.NS, 0), numbers.get(Side.EW, 0)


def numbers_in_words(data: Plain, words: Mapping[str, str]) -> str:
    """Returns an object of numbers as the notation spells it, with this word for each field."""
    fields = data.fields(words)
    if None in fields.values():
        raise Plain(None, data.path).wrong_shape("a number in each field")
    return " ".join(f"{words[name]} {data.field(name).figure()}".strip() for name in fields)


class TotalsCodec(Codec[Pair]):
    rule = "sides"
    expects = "the two sides' scores"
    schema = SIDES_SCHEMA
    hint = "write both sides' scores, such as NS 2 EW 0."
    spell = staticmethod(spellings.spell_pair)
    to_data = staticmethod(spellings.by_side)

    def read(self, tokens: Sequence[Token]) -> Pair:
        if tokens[0].type != "SIDE":  # as in "love all"
            each = number_of(tokens[0].value)
            return each, each
        return pair_of(tokens)

    def why_unreadable(self, text: str, position: int) -> str | None:
        if readings := spellings.dash_readings(text):
            return f"{quoted(text)} could mean {' or '.join(map(quoted, readings))}"
        return None

    def in_words(self, data: Plain) -> str:
        return numbers_in_words(data, SIDE_WORDS)


class TakenCodec(TotalsCodec):
    expects = "the books that each side took before an end position"
    hint = "write it as NS 6 EW 3, or as ?; the books of a whole deal go in Result."

    def read(self, tokens: Sequence[Token]) -> Pair:
        ns, ew = super().read(tokens)
        return _books(ns), _books(ew)


class PointsCodec(TotalsCodec):
    expects = "a side and its points"
    hint = "write it as NS 5 or EW -4."
    spell = staticmethod(spellings.spell_points)


class HonoursCodec(TotalsCodec):
    rule = "honours"
    expects = "a side and its points, or none"
    hint = "write NS 2 for three honours, NS 4 for all four, or none."
    spell = staticmethod(spellings.spell_honours)

    def read(self, tokens: Sequence[Token]) -> Pair:
        points = pair_of(tokens)
        if min(points) != 0 or max(points) not in (0, 2, 4):
            raise MeaninglessError("honours are worth 2 or 4 points, to one side")
        return points


class ResultCodec(Codec[Result]):
    rule = "result"
    expects = "a number of books"
    hint = "write it as NS 9, or in Bid Whist also as 11, made 5, +1, down 2 or set."
    schema = object_of(**dict.fromkeys(_RESULT_WORDS, NUMBER))

    def read(self, tokens: Sequence[Token]) -> Result:
        kind, word = tokens[0].type, tokens[0].value
        if kind == "BOSTON":
            return values.DeclarersBooks(BOOKS)
        if kind == "IN_ORDER":
            ns, ew = map(int, re.findall("[0-9]+", word))
            return values.BooksInOrder(_books(ns), _books(ew))
        if tokens[-1].type == "BY_CARDS":
            odd = _books(number_of(tokens[1].value), "by cards counts tricks over six, so it", 1, 7)
            return replace(values.SideBooks.of(seat_of(word).side, odd + 6), by_cards=True)
        if kind == "SIDE":
            books = {side: _books(number) for side, number in _numbers_by_side(tokens).items()}
            return values.SideBooks(books.get(Side.NS), books.get(Side.EW))
        if kind in ("MADE", "SET") and len(tokens) == 1:
            return values.SET if kind == "SET" else values.MADE
        number = number_of(tokens[-1].value)
        if kind == "MADE":
            return values.BooksOverSix(_books(number, "made counts books over six, so it", most=7))
        if kind in ("SET", "DOWN"):
            return values.BooksOverBid(-_books(number, "the books short of the bid", least=1))
        if -BOOKS <= number < 0 or (word[0] == "+" and number <= HIGHEST_BID):
            return values.BooksOverBid(number)
        return values.DeclarersBooks(_books(number), has_plus=word[0] == "+")

    def why_unreadable(self, text: str, position: int) -> str | None:
        return why_a_date(text)

    def _numbers(self, value: Result) -> dict[str, int]:
        """Returns the result's fields in data, or none if it is kept there as text."""
        if isinstance(value, str | values.BooksOverBid | values.BooksInOrder):
            return {}
        if isinstance(value, values.SideBooks):
            by_side = {"NS": value.ns, "EW": value.ew}
            return {side: books for side, books in by_side.items() if books is not None}
        return {"made" if isinstance(value, values.BooksOverSix) else "declarers": value.books}

    def spell(self, value: Result) -> str:
        if isinstance(value, values.BooksOverBid):
            return f"+{value.books}" if value.books >= 0 else f"down {-value.books}"
        if isinstance(value, values.BooksInOrder):
            return f"{value.ns}-{value.ew}"
        parts = (f"{_RESULT_WORDS[name]} {books}" for name, books in self._numbers(value).items())
        return " ".join(parts).strip() or str(value)

    def to_data(self, value: Result) -> object:
        return self._numbers(value) or self.spell(value)

    def in_words(self, data: Plain) -> str:
        text = numbers_in_words(data, _RESULT_WORDS)
        # A bare "-2" would be read as two short of the bid, so keep this as text with no meaning.
        return f"declarers {text}" if re.match("[-−–]0*[1-9]", text) else text


def _books(number: int, what: str = "a side's books", least: int = 0, most: int = BOOKS) -> int:
    """Returns the number, or raises `MeaninglessError` if it is out of range."""
    if not least <= number <= most:
        raise MeaninglessError(f"{what} must be {least} to {most}, not {number}")
    return number
