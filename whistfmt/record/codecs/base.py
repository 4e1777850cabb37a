"""What every codec can do."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar

from whistfmt.game.seats import Seat
from whistfmt.record.codecs.plain import Plain
from whistfmt.record.codecs.shapes import Schema
from whistfmt.record.values import Unreadable

Value = TypeVar("Value")


class Token(Protocol):
    """A word of a value, as the grammar finds it."""

    type: str
    value: Any
    start_pos: int | None
    end_pos: int | None


class ReadText(Protocol):
    """Reads a value from the notation. The parser is a layer above, so codecs are handed it."""

    def __call__(self, codec: "Codec[Value]", text: str) -> Value | Unreadable | None: ...


class MeaninglessError(ValueError):
    """The grammar reads the value, but it means nothing; the argument says why."""


class Codec(Generic[Value]):
    rule: str | None  # in the grammar; None for free text
    expects: str  # completes "Dealer must be ..."
    hint: str | None = None
    schema: Schema | None = None  # of its form in data, where that is not just its text
    fills_a_line = False  # too long to share a line of a score sheet

    def read(self, tokens: Sequence[Token]) -> Value | None:
        """Returns the value that the rule's tokens stand for, or raises `MeaninglessError`."""
        raise NotImplementedError

    def why_unreadable(self, text: str, position: int) -> str | None:
        """Returns what is wrong with text that the rule cannot read past `position`, if known."""
        return None

    def spell(self, value: Value, /) -> str:
        return value.letter if isinstance(value, Seat) else str(value)

    def to_data(self, value: Value, /) -> object:
        return self.spell(value)

    def from_data(self, data: Plain, read: ReadText) -> Value | Unreadable | None:
        if isinstance(data.value, Mapping | list | tuple):
            return self.from_structure(data, read)
        return None if data.value is None else read(self, data.text())

    def from_structure(self, data: Plain, read: ReadText) -> Value | Unreadable | None:
        return read(self, self.in_words(data))

    def in_words(self, data: Plain) -> str:
        """Returns a list or an object as the notation spells it, so that one rule reads both."""
        raise data.wrong_shape("text")


class OneWord(Codec[Value]):
    """The codec of a value that is a single token, or free text."""

    def __init__(self, rule: str | None, expects: str, read: Callable[[str], Value]) -> None:
        self.rule, self.expects, self.read_word = rule, expects, read

    def read(self, tokens: Sequence[Token]) -> Value:
        return self.read_word(tokens[0].value)


def split_at(tokens: Sequence[Token], *kinds: str) -> Iterator[Sequence[Token]]:
    """Returns the runs of tokens that each begin with one of these kinds."""
    starts = [index for index, token in enumerate(tokens) if token.type in kinds]
    return (tokens[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False))
