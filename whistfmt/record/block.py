"""A deal as it was written, or a header, or comments that stand alone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from whistfmt.record.codecs.base import Value
from whistfmt.record.faults import Fault
from whistfmt.record.places import START, Place
from whistfmt.record.tags import DEAL_TAGS, LISTED, Tag, TagKind, Tags
from whistfmt.record.values import AlternativeClaim, Comment, Play, WrittenTrick

FORMAT_VERSION = 1


@dataclass(slots=True)
class Block(Tags):
    repeats: list[Tag[Any]] = field(default_factory=list)  # every tag from the first duplicate on
    comments: list[Comment] = field(default_factory=list)  # the comments before the first tag
    follows_version_line: bool = False  # so no match tag carries over to it
    faults: list[Fault] = field(default_factory=list, compare=False)  # from reading it

    @classmethod
    def of(cls, *tags: Tag[Any]) -> "Block":
        return cls({tag.kind.key: tag for tag in tags})

    def add(self, tag: Tag[Any]) -> None:
        if self.repeats or tag.kind.key in self.tags:
            self.repeats.append(tag)
        else:
            self.tags[tag.kind.key] = tag

    def with_tag(self, tag: Tag[Any]) -> "Block":
        """Returns a copy of the block, with this tag in place of any other of its kind."""
        tags = self.tags | {tag.kind.key: tag}
        return Block(tags, self.repeats, self.comments, self.follows_version_line, self.faults)

    def with_value(self, kind: TagKind[Value], value: Value | None) -> "Block":
        tag = self.get(kind)
        return self.with_tag(replace(tag, value=value) if tag else Tag(kind, value))

    def with_tricks(self, tricks: Iterable[WrittenTrick]) -> "Block":
        play = replace(self.play or Play(), tricks=list(tricks))
        return self.with_tag(replace(self[Tags.first_leader], play=play))

    def without(self, kind: TagKind[Any]) -> "Block":
        return replace(self, tags={key: tag for key, tag in self.tags.items() if key != kind.key})

    def all_tags(self) -> list[Tag[Any]]:
        """Returns the tags in the order that they were written, with any duplicates."""
        return [*self.tags.values(), *self.repeats]

    def tag_keys(self) -> set[str]:
        return {*self.tags, *(tag.kind.key for tag in self.repeats)}

    @property
    def is_deal(self) -> bool:
        return not DEAL_TAGS.isdisjoint(self.tag_keys() if self.repeats else self.tags)

    @property
    def is_blank(self) -> bool:
        """Whether it only keeps the place of a deal or a game, as for a pairing yet to play."""
        return self.tags.keys() & DEAL_TAGS == {Tags.hand.key} and self.hand is None

    @property
    def holds_scores(self) -> bool:
        """Whether it brings a spreadsheet's scores of competitors, which are no deals."""
        return False

    @property
    def is_empty(self) -> bool:
        return not (self.tags or self.comments)

    @property
    def lacks_text(self) -> bool:
        """Whether some of the input could not be read, and so is missing from the block."""
        return bool(self.faults) and any(fault.drops_text for fault in self.faults)

    @property
    def ends_reading(self) -> bool:
        return bool(self.faults) and any(fault.ends_reading for fault in self.faults)

    @property
    def at(self) -> Place:
        return next((tag.at for tag in self.tags.values()), START)

    def comment_lists(self) -> Iterator[list[Comment]]:
        """Yields every list of comments in the block, wherever it stands."""
        yield self.comments
        for tag in self.all_tags():
            yield tag.comments
            yield from (call.comments for call in tag.calls or ())
            for trick in tag.tricks:
                yield trick.comments
                yield from (note.comments for note in (trick.notes or {}).values())
            if tag.stop:
                yield tag.stop.comments
            for alternative in tag.alternatives():
                yield from alternative.comment_lists()

    def alternative_claims(self) -> list[AlternativeClaim]:
        play = self.get(Tags.first_leader)
        return [each.claim for each in play.alternatives() if each.claim] if play else []

    def in_order(self) -> Iterator[Tag[Any]]:
        """Yields the tags in canonical order, which has the unlisted tags just before the play."""
        for name, kind in LISTED.items():
            if kind is Tags.columns:
                yield from (tag for key, tag in self.tags.items() if key not in LISTED)
            if name in self.tags:
                yield self.tags[name]
