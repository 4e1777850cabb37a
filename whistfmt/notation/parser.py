"""The Lark parser, built once from the files in grammar/."""

import pkgutil
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from importlib.util import cache_from_source
from pathlib import Path
from typing import TypeVar, cast

import lark
from lark import Lark, Token, UnexpectedInput

from whistfmt.notation import shortcuts
from whistfmt.notation.entry_rules import Cell, Entry, EntryRules
from whistfmt.record.codecs.base import Codec, MeaninglessError, Value
from whistfmt.record.tags import LISTED
from whistfmt.record.values import Unreadable, WrittenCall
from whistfmt.record.words import visible

OTHER_LINE_ENDS = "\u2028\u2029\x85"
PARSER_IN_A_WHEEL = f"lark-{lark.__version__}.pickle"
_VALUE_RULES = {kind.codec.rule for kind in LISTED.values() if kind.codec.rule}
START_RULES = sorted(
    {"record", "call", "cell", "alternative", "alternative_play", "fragment", *_VALUE_RULES}
)
_Part = TypeVar("_Part", WrittenCall, Cell)
_ENTRIES_AT_A_TIME = 64


def grammar_text(name: str) -> str:
    try:  # pkgutil can read from a zip, in which the app has the package
        text = pkgutil.get_data("whistfmt.notation", f"grammar/{name}.lark")
    except FileNotFoundError:  # in a checkout the grammar is beside the package
        text = (Path(__file__).parents[2] / "grammar" / f"{name}.lark").read_bytes()
    assert text
    return text.decode().replace("\r\n", "\n")


def build_parser(grammar: str, rules: EntryRules, cache: str | bool = False) -> Lark:
    return Lark(
        grammar,
        parser="lalr",
        start=START_RULES,
        transformer=rules,
        g_regex_flags=re.A,
        cache=cache,
    )


def tables_path() -> Path:
    """Returns where Lark keeps its tables: beside the bytecode, which only its owner can write."""
    return Path(cache_from_source(__file__)).with_suffix(".lark")


def quick_parser(cache: str | bool = False) -> Lark:
    grammar = grammar_text("whist") + grammar_text("shortcuts")
    return build_parser(grammar, shortcuts.ShortcutRules(read_value), cache)


@cache
def parser() -> Lark:
    # A wheel brings a parser, since it may be installed where no tables can be saved.
    if (built := Path(__file__).with_name(PARSER_IN_A_WHEEL)).exists():
        with built.open("rb") as file:
            return Lark.load(file)
    # Lark makes its tables afresh if the grammar has changed or the file cannot be read.
    return quick_parser(str(tables_path()))


@lru_cache(maxsize=256)
def grammar_regex(pattern: str) -> re.Pattern[str]:
    """Compiles a regular expression in which `<CARD>` and the like are the grammar's terminals.

    This loads the parser, so call it where the pattern is used, and not on import. It raises
    KeyError for a terminal that no rule names; the rule `fragment` is there to name it.
    """

    def terminal(name: re.Match[str]) -> str:
        return f"(?a:{parser().get_terminal(name[1]).pattern.to_regexp()})"

    return re.compile(re.sub("<([A-Z_]+)>", terminal, pattern))


def entries(text: str) -> Iterator[Entry]:
    """Yields the entries of a file, a few at a time while the parser works through it."""
    found: list[Entry] = []
    parse = parser().parse_interactive(text, start="record")
    parse.feed_token(Token("ENTRIES", found))
    for _ in parse.iter_parse():
        if len(found) >= _ENTRIES_AT_A_TIME:
            yield from found
            found.clear()
    parse.feed_eof()
    yield from found


def read_value(codec: Codec[Value], text: str) -> Value | Unreadable | None:
    """Returns a tag's value: None if it is unknown, and `Unreadable` if it means nothing."""
    if codec.rule is None:
        return None if text.strip() in ("", "?") else cast(Value, text)
    if text.isascii() and (plain := plain_value(codec, text.upper())):
        return plain
    if visible(text).strip() in ("", "?"):
        return None
    if text.isascii():
        return _parse_value(codec, text)
    # A Ruling's reason is free text, and a zero-width space may be all that parts two words.
    typed, colon, reason = text.partition(":") if codec.rule == "ruling" else (text, "", "")
    value = _parse_value(codec, visible(typed, keep="\u200b\ufeff") + colon + reason)
    if isinstance(value, Unreadable):
        value = _parse_value(codec, visible(typed) + colon + reason)
    return replace(value, text=text) if isinstance(value, Unreadable) else value


def plain_value(codec: Codec[Value], text: str) -> Value | None:
    """Returns the hands or cards in upper-case text that needs no parser, or else None."""
    if codec.rule == "cards":
        return cast(Value | None, shortcuts.plain_cards(text))
    if codec.rule == "deal" and grammar_regex("<PLAIN_DEAL>").fullmatch(text):
        return cast(Value, shortcuts.plain_hands(text))
    return None


def _parse_value(codec: Codec[Value], text: str) -> Value | Unreadable | None:
    try:
        tree = parser().parse(text, start=codec.rule)
        return codec.read(list(tree.scan_values(lambda _: True)))
    except MeaninglessError as error:
        return Unreadable(text, str(error))
    except UnexpectedInput as error:
        return Unreadable(text, codec.why_unreadable(text, error.pos_in_stream or 0))


def read_part(kind: type[_Part], text: str) -> _Part | None:
    """Returns one call, or one card with its marks, or None if the text is anything else."""
    if not set(text).isdisjoint(OTHER_LINE_ENDS):
        return None
    try:
        part = parser().parse(visible(text), start="cell" if kind is Cell else "call")
    except UnexpectedInput:
        return None
    return part if isinstance(part, kind) else None
