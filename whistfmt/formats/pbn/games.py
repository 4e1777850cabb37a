"""Splits a PBN file into its games, each a list of tag pairs with whatever follows them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from whistfmt.notation.comments import as_comments
from whistfmt.notation.doubts import hidden_in, swallowed
from whistfmt.notation.entry_rules import comment_of, unescaped
from whistfmt.notation.junk import junk_fault
from whistfmt.record.faults import Fault
from whistfmt.record.faults.reading import DoubtfulReading, Syntax, TooLarge
from whistfmt.record.limits import MAX_SYNTAX_ERRORS, overlong_line
from whistfmt.record.places import Span
from whistfmt.record.values import Comment
from whistfmt.record.words import quoted

_TOKEN = re.compile(
    r"""(?P<blank>^[ \t]*+\n)
      | (?P<comment>^\ufeff?%.*|;.*|\{[^}]*+\})
      | (?P<tag>\[\s{,99}+(?P<name>\w++)\s{,99}+"(?P<value>(?:[^"\\\n]|\\.)*+)"\s{,99}+\])
      | (?P<junk>[\[\]{}].*)
      | (?P<words>(?:"[^"\n]*+"|[^\s\ufeff\[\]{};])(?:"[^"\n]*+"|[^\n\[\]{};])*+)""",
    re.M | re.X,
)
_ABOUT_THE_FILE = re.compile(r"\s*(PBN\s+\d\S*|EXPORT|Content-type:.*)\s*", re.I)


class Words(NamedTuple):
    """A line of a section, or the part of one between comments."""

    text: str
    at: Span


@dataclass(slots=True)
class TagPair:
    name: str
    value: str
    at: Span
    value_at: Span
    after: list[Words | Comment] = field(default_factory=list)

    @property
    def lines(self) -> list[Words]:
        return [part for part in self.after if isinstance(part, Words)]

    @property
    def comments(self) -> list[Comment]:
        return [part for part in self.after if isinstance(part, Comment)]


@dataclass(slots=True)
class Game:
    pairs: list[TagPair] = field(default_factory=list)
    comments: list[Comment] = field(default_factory=list)  # the comments before the first pair
    faults: list[Fault] = field(default_factory=list)


def read_games(text: str) -> Iterator[Game]:
    game = Game()
    errors = 0
    overlong = overlong_line(text)
    for token in _TOKEN.finditer(text, 0, len(text) if overlong is None else overlong):
        kind = token.lastgroup
        found = token[0].lstrip("\ufeff")
        fault: Fault | None = None
        if kind == "blank" and game.pairs:
            yield game
            game = Game()
        elif kind == "tag":
            value = unescaped(token["value"])
            game.pairs.append(TagPair(token["name"], value, token.span(), token.span("value")))
        elif kind == "comment" and not (found[0] == "%" and _ABOUT_THE_FILE.fullmatch(found[1:])):
            comments = as_comments(found[1:-1] if found[0] == "{" else found[1:], found[0])
            (game.pairs[-1].after if game.pairs else game.comments).extend(comments)
            game.faults += _swallowed_tags(found, token.span(), text)
        elif kind == "words" and game.pairs:
            game.pairs[-1].after.append(Words(found.rstrip(), token.span()))
        elif kind == "words":
            hint = "a blank line ends a PBN game; other text goes between { and }."
            fault = Syntax.skipped(token.span(), f"{quoted(found, 40)} follows no tag", hint)
        elif kind == "junk":
            fault = junk_fault(text, token.span())
        if fault:
            errors += 1
            if errors > MAX_SYNTAX_ERRORS:
                game.faults.append(TooLarge.many_errors(fault.at, "lines", "is this a PBN file?"))
                yield game
                return
            game.faults.append(fault)
    if overlong is not None:
        game.faults.append(TooLarge.long_line(overlong))
    yield game


def _swallowed_tags(comment: str, at: Span, text: str) -> list[Fault]:
    # A comment that was never closed runs on to the end of the next, and so holds that one's {.
    if comment[0] == "{" and "{" in comment[1:] and (hidden := hidden_in(Comment(comment[1:-1]))):
        return [DoubtfulReading.hidden_by_comment((at[0], at[0] + 1), hidden)]
    return swallowed(comment_of(comment), at[0], text)
