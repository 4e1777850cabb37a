"""A game and rules that the caller gives, for deals with no such tags, and how to read a sheet."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from whistfmt.formats.spreadsheet.options import SheetOptions
from whistfmt.game.rules import GAMES, Game, Setting, make_rules
from whistfmt.notation.parser import read_value
from whistfmt.record.block import Block
from whistfmt.record.codecs.base import Value
from whistfmt.record.faults import Fault
from whistfmt.record.faults.values import BadRules
from whistfmt.record.header import Header
from whistfmt.record.places import START
from whistfmt.record.tags import Tag, TagKind, Tags
from whistfmt.record.values import Unreadable


class Defaults(NamedTuple):
    game: Game | None = None
    rules: tuple[Setting, ...] | None = None
    sheets: SheetOptions = SheetOptions()


def read_argument(kind: TagKind[Value], text: str | None) -> Value | None:
    """Reads a caller's text as a tag's value. Raises ValueError if it means nothing."""
    if not isinstance(text, str | None):
        raise ValueError(f"{kind.field} must be text, as in the {kind.name} tag, not {text!r}")
    value = read_value(kind.codec, text or "")
    if isinstance(value, Unreadable):
        raise ValueError(sentence_for(Tag.of(kind, value).faults()[0]))
    return value


def sentence_for(fault: Fault) -> str:
    return "; ".join(filter(None, fault.words()))


def read_defaults(game: str | None, rules: str | None) -> Defaults:
    """Reads a caller's game and rules. Raises ValueError if either means nothing."""
    defaults = Defaults(read_argument(Tags.game, game), read_argument(Tags.rules, rules))
    games = [defaults.game] if defaults.game else GAMES
    # With no game given, the rules need only fit one of the two.
    objections = {each: make_rules(each, defaults.rules or ())[1] for each in games}
    nearest = min(games, key=lambda each: len(objections[each]))
    if objections[nearest]:
        raise ValueError(sentence_for(BadRules.setting(START, nearest, objections[nearest][0])))
    return defaults


def with_defaults(blocks: Iterable[Block], defaults: Defaults) -> Iterator[Block]:
    """Yields the blocks, with Game and Rules tags added to each deal that has none in force."""
    header = Header()
    for block in blocks:
        if block.follows_version_line:
            header = Header()
        header = header.after(block, [])
        at = block.at
        for tag in (Tags.game.tag(defaults.game, at), Tags.rules.tag(defaults.rules, at)):
            if block.is_deal and tag.value and tag.kind not in header:
                header = header.after(Block.of(tag), [])
                block = block.with_tag(tag)
        yield block
