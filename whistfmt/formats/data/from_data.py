"""Reads a record from plain values, as JSON, YAML or a program gives them."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from whistfmt.formats.data.alternatives import alternatives_from_data
from whistfmt.formats.data.computed import computed_tricks_that_differ
from whistfmt.formats.data.parts import comments_from_data, seat_from_text
from whistfmt.formats.data.sections import call_from_data, trick_from_data
from whistfmt.formats.data.to_data import STOP_FIELDS
from whistfmt.notation.parser import read_value
from whistfmt.record.block import FORMAT_VERSION, Block
from whistfmt.record.codecs.plain import Plain
from whistfmt.record.faults import ReadingError
from whistfmt.record.faults.reading import Syntax, TooLarge
from whistfmt.record.limits import MAX_SYNTAX_ERRORS
from whistfmt.record.tags import LISTED, Tag, TagKind, Tags, tag_named
from whistfmt.record.values import (
    REPORTED,
    Play,
    Stop,
    WrittenCall,
    WrittenTrick,
    with_loose_marks,
)
from whistfmt.record.words import quoted

_WITH_FIELDS = [kind for kind in LISTED.values() if kind.has_own_field]
# By the name of each field, the tag that the field holds, or holds a part of.
_KINDS = {name: kind for kind in _WITH_FIELDS for name in (kind.section, kind.field) if name}
_KINDS |= {field: _KINDS[section] for section, field in STOP_FIELDS.items()}
_KINDS["hands_from"] = Tags.hands
_KINDS["continuations"] = Tags.first_leader
_BLOCK_EXTRAS = ("comments", "restart", "repeated")
_HEADER = (*(name for name in _KINDS if _KINDS[name].stage == "match"), "tags", "field_comments")
_DEAL = (*_HEADER, *(name for name in _KINDS if name not in _HEADER))


def blocks_from_data(data: object) -> Iterator[Block]:
    reader = _Reader()
    try:
        yield from reader.document(Plain(data))
    except ReadingError as error:
        yield Block(faults=[*reader.block.faults, error.fault])


class _Reader:
    def __init__(self) -> None:
        self.block = Block()  # the block that is being read, which takes the faults
        self.errors = 0
        self.seen_tags = False

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Makes a wrong shape a fault, and goes on with the next field."""
        try:
            yield
        except ReadingError as error:
            if error.fault.ends_reading:
                raise
            self.errors += 1
            if self.errors > MAX_SYNTAX_ERRORS:
                raise ReadingError(TooLarge.many_errors(error.fault.at, "values")) from None
            self.block.faults.append(error.fault)

    def document(self, data: Plain) -> Iterator[Block]:
        if not isinstance(data.value, Mapping):
            problem = data.wrong_shape("an object with game and deals").fault.message
            raise ReadingError(Syntax.fatal("", problem))
        version = data.value.get("version", FORMAT_VERSION)
        if version not in (FORMAT_VERSION, "1") or version is True:
            message = f"this is format version {quoted(str(version), 20)}; whistfmt reads version 1"
            raise ReadingError(Syntax.fatal("version", message))
        yield from self.headers(data, "before")
        yield self.read(data, _HEADER, ("version", "before", "deals", "after", "$schema"))
        yield from self.each(data.field("deals"), self.deal)
        yield from self.headers(data, "after")

    def each(self, data: Plain, read: Callable[[Plain], Iterable[Block]]) -> Iterator[Block]:
        """Yields the blocks that `read` makes of each item, or a fault if this is no list."""
        self.block = faults = Block()
        items: Iterable[Plain] = ()
        with self.reporting():
            items = data.items()
        if faults.faults:
            yield faults
        for item in items:
            yield from read(item)

    def headers(self, outer: Plain, name: str) -> Iterator[Block]:
        return self.each(outer.field(name), lambda item: [self.read(item, _HEADER, ())])

    def deal(self, data: Plain) -> Iterator[Block]:
        if isinstance(data.value, Mapping):
            yield from self.headers(data, "before")
        deal = self.read(data, _DEAL, ("before", "computed"))
        if not deal.faults:
            deal.faults += computed_tricks_that_differ(deal, data.value.get("computed"), data.path)
        yield deal if deal.is_deal else deal.with_tag(Tag(Tags.hand, at=data.path))

    def read(self, data: Plain, known: tuple[str, ...], others: tuple[str, ...]) -> Block:
        """Returns a block of the `known` fields. The `others` are left to the caller."""
        self.block = block = Block()
        with self.reporting():
            self.add_tags(data, known, (*_BLOCK_EXTRAS, *others))
            with self.reporting():
                block.comments = comments_from_data(data.field("comments"))
            with self.reporting():
                block.follows_version_line = data.field("restart").flag() and self.seen_tags
            for item in data.field("repeated").items():
                self.add_tags(item, known, ())
        self.seen_tags = self.seen_tags or bool(block.tags)
        return block

    def add_tags(self, data: Plain, known: tuple[str, ...], others: tuple[str, ...]) -> None:
        tags: dict[str, Tag[Any]] = {}  # by the name that field_comments gives each
        for field in data.fields():
            if field not in known and field not in others:
                with self.reporting():
                    raise data.unknown_field(field, (*known, *others))
            elif (kind := _KINDS.get(field)) and (kind.section or kind.field) not in tags:
                tags[kind.section or kind.field] = self.tag(kind, data)
        with self.reporting():
            unlisted = data.field("tags", {})
            for name in unlisted.fields():
                kind = tag_named(name)
                if not re.fullmatch(r"\w+", name) or kind.has_own_field:
                    raise unlisted.error(f"{quoted(name)} cannot be the name of a further tag")
                text = unlisted.field(name)
                value = None if text.value is None else read_value(kind.codec, text.text())
                tags[kind.field] = Tag.of(kind, value, text.path)
        with self.reporting():
            self.add_comments(data.field("field_comments", {}), tags)
        for tag in tags.values():
            self.block.add(tag)

    def add_comments(self, data: Plain, tags: dict[str, Tag[Any]]) -> None:
        owners: dict[str, Tag[Any] | Stop] = dict(tags)
        for section, field in STOP_FIELDS.items():
            if section in tags and (stop := tags[section].stop):
                owners[field] = stop
        for name in data.fields(owners):
            owners[name].comments = comments_from_data(data.field(name))

    def tag(self, kind: TagKind[Any], data: Plain) -> Tag[Any]:
        has_only_moves = kind.section and kind.field not in data.value
        at = data.field(str(kind.section) if has_only_moves else kind.field).path
        tag = Tag.of(kind, REPORTED, at)
        with self.reporting():
            tag = Tag.of(kind, kind.codec.from_data(data.field(kind.field), read_value), at)
        with self.reporting():
            self.add_parts(tag, data)
        return tag

    def add_parts(self, tag: Tag[Any], data: Plain) -> None:
        """Gives a tag what its further fields hold: the calls, the tricks or the first hand."""
        if tag.kind.section == "auction":
            tag.calls = []
            for item in data.field("auction").items():
                tag.calls.append(WrittenCall(REPORTED, at=item.path))
                with self.reporting():
                    tag.calls[-1] = call_from_data(item)
            tag.calls = with_loose_marks(tag.calls)
        elif tag.kind.section == "play":
            tag.play = play = Play()
            for number, item in enumerate(data.field("play").items(), start=1):
                play.tricks.append(WrittenTrick(number, None, (None,) * 4, item.path))
                with self.reporting():
                    play.tricks[-1] = trick_from_data(item, min(number, 99))
        elif tag.kind is Tags.hands and "hands_from" in data.value:
            first = seat_from_text(data.field("hands_from").text())
            if first is None:
                raise data.field("hands_from").wrong_shape("a seat")
            tag.value = tag.value._replace(first=first) if tag.value else None
        if tag.kind.section and data.field(STOP_FIELDS[tag.kind.section]).flag():
            tag.stop = Stop()
        if tag.play and (continuations := alternatives_from_data(data.field("continuations"))):
            if tag.play.stop is None:
                raise data.field("continuations").error("continuations needs ends_early to be true")
            tag.play.stop.alternatives = continuations
