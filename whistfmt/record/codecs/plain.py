"""Plain values, as JSON, YAML or a program gives them, each with the path that leads to it."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple

from whistfmt.record.codecs.shapes import FIGURE, FLAG_WORDS
from whistfmt.record.faults import ReadingError
from whistfmt.record.faults.reading import Syntax
from whistfmt.record.faults.values import BadValue
from whistfmt.record.places import inside
from whistfmt.record.words import choose_from, quoted

_SURROGATE = re.compile("[\ud800-\udfff]")
_KINDS = {dict: "an object", list: "a list", tuple: "a list", type(None): "null"}


class Plain(NamedTuple):
    """A value and its path. Each method asks for one shape, or else raises `ReadingError`."""

    value: Any
    path: str = ""

    def error(self, message: str, hint: str | None = None) -> ReadingError:
        return ReadingError(Syntax.skipped(self.path, message, hint))

    def meaningless(self, message: str, hint: str | None = None) -> ReadingError:
        return ReadingError(BadValue.skipped(self.path, message, hint))

    def wrong_shape(self, wanted: str) -> ReadingError:
        found = _KINDS.get(type(self.value)) or quoted(str(self.value), 30)
        return self.error(f"expected {wanted}, and found {found}")

    def unknown_field(self, name: object, known: Collection[str]) -> ReadingError:
        hint = choose_from(str(name), list(known), "the fields here are")
        return self.field(str(name)).error(f"there is no field {quoted(str(name))}", hint)

    def fields(self, known: Collection[str] | None = None) -> Mapping[str, Any]:
        if not isinstance(self.value, Mapping):
            raise self.wrong_shape("an object")
        for name in self.value:
            if not isinstance(name, str) or (known is not None and name not in known):
                raise self.unknown_field(name, known or ())
        return self.value

    def field(self, name: str, if_empty: object = None) -> "Plain":
        value = self.value.get(name)
        if if_empty is not None and not value:
            value = if_empty
        return Plain(value, inside(self.path, name))

    def items(self) -> Iterator["Plain"]:
        if not isinstance(self.value, list | tuple | None):
            raise self.wrong_shape("a list")
        return (Plain(item, f"{self.path}[{index}]") for index, item in enumerate(self.value or ()))

    def text(self, one_line: bool = True) -> str:
        value = self.value
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if isinstance(value, bool) or not isinstance(value, str | int):
            raise self.wrong_shape("text")
        text = str(value)
        if not text.isprintable():
            if _SURROGATE.search(text):
                raise self.error("this text has half of a surrogate pair")
            if one_line and ("\n" in text or "\r" in text):
                raise self.error("only a comment can hold a line break")
        return text

    def texts(self, required: str, *optional: str, others: Collection[str] = ()) -> list[str]:
        """Returns these fields as text, with "" for an absent one. `others` may be there too."""
        fields = self.fields((required, *optional, *others))
        rest = ("" if fields.get(name) is None else self.field(name).text() for name in optional)
        return [self.field(required).text(), *rest]

    def figure(self) -> str:
        """Returns a whole number, with any sign, as text."""
        if not re.fullmatch(FIGURE, self.text()):
            raise self.wrong_shape("a whole number")
        return self.text()

    def number(self, most: int) -> int:
        if re.fullmatch("[0-9]{1,9}", digits := self.text()) and int(digits) <= most:
            return int(digits)
        raise self.wrong_shape(f"a whole number from 0 to {most}")

    def flag(self) -> bool:
        word = str(self.value).lower()
        if word not in FLAG_WORDS:
            raise self.wrong_shape("true or false")
        return word in ("true", "yes")
