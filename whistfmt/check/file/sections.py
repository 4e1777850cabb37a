"""Checks a text that is being edited, and reads again only what each edit can have changed.

The text is kept in sections, most of which hold one deal. Each has what the reader and the checker
knew as it began. After an edit they start again from a little above the change. They stop at the
first section whose text is unchanged, and which they reach in the same state as before.
"""

from bisect import bisect_right
from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from whistfmt.check.checked import Checked
from whistfmt.check.file.boards import BoardPlayed, Boards, board_played
from whistfmt.check.file.checker import Checker, check
from whistfmt.check.findings import Finding, findings_in
from whistfmt.formats.context import Context
from whistfmt.formats.source import Source
from whistfmt.notation.deals import read_notation
from whistfmt.record.block import Block
from whistfmt.record.header import Header
from whistfmt.record.limits import MAX_SYNTAX_ERRORS
from whistfmt.record.places import START, Place

# An edit can add its tags to the deal above. That deal's tags in turn decide where the deal before
# it ends, so two deals above the edit can change.
_SECTIONS_ABOVE = 2


class _Knowledge(NamedTuple):
    """All that the text so far has told the reader and the checker."""

    context: Context
    checker: Checker

    def copy(self) -> "_Knowledge":
        return _Knowledge(self.context.copy(), self.checker.copy())


class Section(NamedTuple):
    text: str
    read_at: int  # its offset when it was read, by which the places in its blocks are counted
    before: _Knowledge
    blocks: list[Checked]
    findings: list[Finding]
    boards: list[BoardPlayed]  # they may clash with any earlier deal's, so they are checked apart
    tags_set: dict[str, Place]  # the match tags that it puts in force, by their keys
    deals: int
    syntax_errors: int

    @property
    def header_before(self) -> Header:
        return self.before.checker.header


class CheckedText:
    """One version of a text in the notation. It takes over what it can of an `earlier` one."""

    def __init__(self, source: Source, earlier: "CheckedText | None" = None) -> None:
        self._source = source
        is_refused = source.refusal() is not None
        sections = None if earlier is None or is_refused else earlier._after_edit(source.text)
        if sections is None:
            sections = list(_read("" if is_refused else source.text, _nothing_known()))
        self._sections: list[Section] = sections
        self._starts = [0, *accumulate([len(each.text) for each in sections])]

    def sections_between(self, start: int, end: int) -> Iterator[tuple[Section, int]]:
        """Yields the sections at these offsets, each with how far it has moved since being read."""
        for index in range(self._index_at(start), self._index_at(end) + 1):
            section = self._sections[index]
            yield section, self._starts[index] - section.read_at

    def findings(self) -> list[Finding]:
        """Returns what checking the whole text afresh would find."""
        findings: list[Finding] = []
        boards, deals_above = Boards(), 0
        for index, section in enumerate(self._sections):
            found, deals_added = section.findings, deals_above - section.before.checker.deals
            for played in section.boards:
                if faults := boards.check(played, played.number + deals_added):
                    found = found + [(fault, played.number) for fault in faults]
            for fault, number in found:
                moved = fault.moved(partial(self._place_now, index))
                findings.append((moved, number and number + deals_added))
            deals_above += section.deals
        # A text with no deals, or one that is refused whole, has its own fault.
        return findings if deals_above else findings_in(check(self._source.blocks()))

    def _place_now(self, index: int, at: Place) -> Place:
        """Returns where one of this section's places is now. It may be an earlier match tag's."""
        if at == START or isinstance(at, str):
            return at
        for key, tag in self._sections[index].header_before.tags.items():
            # Only identity tells a match tag's place from an equal one in this section.
            if tag.at is at:
                index, at = self._latest_to_set(key, index)
                break
        moved = self._starts[index] - self._sections[index].read_at
        return int(at[0]) + moved, int(at[1]) + moved

    def _latest_to_set(self, key: str, below: int) -> tuple[int, Place]:
        """Returns the section that put this match tag in force for a later one, and its place."""
        for index in reversed(range(below)):
            section = self._sections[index]
            if (at := section.tags_set.get(key)) is not None:
                return index, at
        raise KeyError(key)

    def _index_at(self, offset: int) -> int:
        return min(bisect_right(self._starts, max(offset, 0)), len(self._sections)) - 1

    def _after_edit(self, text: str) -> list[Section] | None:
        """Returns the sections of an edited text, or None if all of it must be read again."""
        old, starts = self._sections, self._starts
        if _has_too_many_errors(old):
            return None
        growth = len(text) - starts[-1]
        first, last = 0, len(old) - 1  # of the sections that have changed
        while first < last and text.startswith(old[first].text, starts[first]):
            first += 1
        while last > first and _has_at(text, old[last].text, starts[last] + growth):
            last -= 1
        first = max(first - _SECTIONS_ABOVE, 0)
        while (brace := _comment_open_at(text, starts[first])) is not None:
            first = self._index_at(brace)
        sections, end = old[:first], starts[first]
        for section in _read(text[end:], old[first].before.copy()):
            index = self._index_at(end - growth)
            if (
                index > last
                and starts[index] + growth == end
                and section.before == old[index].before
            ):
                sections += old[index:]
                break
            sections.append(section)
            end += len(section.text)
        return None if _has_too_many_errors(sections) else sections


def _nothing_known() -> _Knowledge:
    return _Knowledge(Context(), Checker())


def _has_at(text: str, part: str, offset: int) -> bool:
    return offset >= 0 and text.startswith(part, offset)


def _has_too_many_errors(sections: list[Section]) -> bool:
    """Whether the reading has stopped for them, at a place that depends on every section."""
    return sum([each.syntax_errors for each in sections]) > MAX_SYNTAX_ERRORS


def _comment_open_at(text: str, offset: int) -> int | None:
    """Returns the place of any { before this offset that a } after it may close."""
    opening = text.rfind("{", 0, offset)
    if opening < 0:
        return None
    closing = text.find("}", opening)
    return opening if closing >= offset and text.find("{", offset, closing) < 0 else None


def _read(text: str, known: _Knowledge) -> Iterator[Section]:
    """Yields the sections of a text one at a time, and reads no further than it must."""
    start, before = 0, known.copy()
    blocks: list[Checked] = []
    unread: list[Place] = []

    def section_up_to(end: int) -> Section:
        header, deals = known.checker.header, known.checker.deals - before.checker.deals
        tags_set = {
            key: tag.at
            for key, tag in header.tags.items()
            if tag is not before.checker.header.tags.get(key)
        }
        return Section(
            text[start:end],
            start,
            before,
            blocks,
            findings_in(blocks),
            list(filter(None, map(board_played, blocks))),
            tags_set,
            deals,
            sum(start <= int(at[0]) < end for at in unread),
        )

    for block in read_notation(text, unread):
        if (
            blocks
            and _can_cut(blocks[-1].written, block, text)
            and not known.checker.may_point_back
        ):
            yield section_up_to(int(block.at[0]))
            start, before, blocks = int(block.at[0]), known.copy(), []
        blocks.append(known.checker.take(known.context.settle(block)))
    yield section_up_to(len(text))


def _can_cut(above: Block, below: Block, text: str) -> bool:
    """Whether a reading that began at the lower block's first tag would find the same deal."""
    if not below.is_deal or below.follows_version_line:
        return False
    first = next(iter(below.tags.values()))
    start = int(first.at[0])
    return (
        first.value_at is not None  # the tag is well formed
        and text.startswith("\n", start - 1)
        and all(int(fault.at[0]) < start for fault in above.faults)
        and all(int(fault.at[0]) > start for fault in below.faults)
    )
