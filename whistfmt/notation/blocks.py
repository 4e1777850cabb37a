"""Gathers the parser's entries into blocks: the runs of text between blank lines."""

from bisect import bisect
from collections.abc import Iterator
from typing import Any, cast

from lark import Token

from whistfmt.notation.alternatives import read_alternative, require_within_nesting_limit
from whistfmt.notation.doubts import (
    on_one_line,
    swallowed,
    swallowed_cards,
    swallowed_plays,
    trailing_tags,
)
from whistfmt.notation.edits import line_start
from whistfmt.notation.entry_rules import SectionLine, Version, comment_of, span
from whistfmt.notation.junk import extended_over, junk_fault, tags_meant
from whistfmt.notation.parser import entries, read_value
from whistfmt.record.block import FORMAT_VERSION, Block
from whistfmt.record.faults import Fault, ReadingError
from whistfmt.record.faults.reading import Syntax, TooLarge
from whistfmt.record.limits import MAX_SYNTAX_ERRORS, overlong_line
from whistfmt.record.places import Place, Span
from whistfmt.record.tags import Tag, TagKind, Tags
from whistfmt.record.values import REPORTED, Comment, Play, Stop, WrittenCall, WrittenTrick

_MOST_HAND_LINES = 24
_BROKEN_TAGS = {"BROKEN_AUCTION": Tags.first_caller, "BROKEN_PLAY": Tags.first_leader}


def read_blocks(text: str, unread: list[Place] | None = None) -> Iterator[Block]:
    """Yields the blocks of a text with LF line ends. A second Hand tag also opens a block.

    The place of each piece of text that cannot be read is added to any `unread`.
    """
    overlong = overlong_line(text)
    if overlong is not None:
        text = text[:overlong]
    elif not text.endswith("\n"):
        text += "\n"
    gatherer = _Gatherer(text, [] if unread is None else unread)
    fault: Fault | None = None if overlong is None else TooLarge.long_line(overlong)
    try:
        yield from gatherer.gather()
    except ReadingError as error:
        fault = error.fault
    if fault:
        if gatherer.block and gatherer.block.is_deal:
            gatherer.block.faults.append(fault)
        else:
            gatherer.held.append(Block(faults=[fault]))
    yield from gatherer.held


def last_comments(tag: Tag[Any]) -> list[Comment]:
    """Returns the list that a comment joins when it follows this tag and its section."""
    if tag.stop:
        return tag.stop.comments
    moves = tag.tricks or tag.calls
    return moves[-1].comments if moves else tag.comments


class _Gatherer:
    def __init__(self, text: str, unread: list[Place]) -> None:
        self.text, self.unread = text, unread
        # The latest block with tags, which a stray blank line may have split, and those after it.
        self.held: list[Block] = []
        self.block: Block | None = None
        self.tag: Tag[Any] | None = None  # the latest tag in this block
        self.section: Tag[Any] = Tag(Tags.event)  # the latest tag that lines may follow
        self.hand_lines: list[Token] = []  # the lines under the latest [Deal "?"]
        self.after_version_line = self.seen_tags = False
        # While lines of junk follow each other, their one fault is at this index of this list.
        self.junk_fault: tuple[list[Fault], int] | None = None

    def gather(self) -> Iterator[Block]:
        for entry in entries(self.text):
            if isinstance(entry, Tag):
                awaits_hands = entry.value is None and entry.kind is Tags.hands
                self.take_tag(entry, "hands" if awaits_hands else entry.kind.section)
            elif isinstance(entry, list):
                self.take_tricks(entry)
            elif isinstance(entry, SectionLine):
                self.take_line(entry)
            elif isinstance(entry, Version):
                self.take_version(*entry)
            else:
                self.take_token(entry)
            if len(self.held) > 1 and self.held[-1].tags:
                if self.junk_fault and self.junk_fault[0] is not self.held[-1].faults:
                    self.junk_fault = None  # a block must not change once it is handed on
                yield from self.held[:-1]
                del self.held[:-1]

    def open_block(self) -> Block:
        if self.block is None:
            self.block = Block(follows_version_line=self.after_version_line)
            self.after_version_line = False
            self.held.append(self.block)
        return self.block

    def take_tag(self, tag: Tag[Any], opens: str | None) -> None:
        if tag.kind.key == "Hand" and self.block and "Hand" in self.block.tag_keys():
            self.open_next_row(self.block)
        if opens:
            self.section = tag
            if opens == "play":
                tag.play = Play()
            elif opens == "auction":
                tag.calls = []
            else:
                self.hand_lines = []
        (self.block or self.open_block()).add(tag)
        self.tag = tag
        self.seen_tags = True
        self.junk_fault = None

    def open_next_row(self, above: Block) -> None:
        """Ends a row of a score sheet. Tags on a line between two rows go to the row below."""
        self.block = None
        between = trailing_tags(above, self.text)
        if not between:
            return
        own = above.all_tags()[: -len(between)]
        hand = next(tag for tag in own if tag.kind is Tags.hand)
        has_moves = above.calls or above.auction_stop or above.tricks
        if on_one_line(hand, own[-1], self.text) and not has_moves:
            above.tags, above.repeats = {}, []
            for tag in own:
                above.add(tag)
            for tag in between:
                self.open_block().add(tag)

    def take_token(self, token: Token) -> None:
        if token.type == "BLANK":
            self.block = self.tag = None
        elif token.type == "STOP":
            self.take_stop(span(token))
        elif token.type == "COMMENT":
            self.take_comment(comment_of(token), span(token))
        elif self.is_line_of_a_hand(token):
            self.take_hand_line(token)
        elif token.type == "HEADING":
            self.take_heading(token)
        elif token.type == "ALTERNATIVE":
            self.take_alternative(token)
        elif token.type != "BAR":
            self.take_junk(span(token), _BROKEN_TAGS.get(token.type))

    def take_comment(self, comment: Comment, at: Span) -> None:
        block = self.open_block()
        (last_comments(self.tag) if self.tag else block.comments).append(comment)
        block.faults += swallowed(comment, at[0], self.text)
        if self.tag and self.tag.lines_at:  # hands stand on lines of their own under it
            block.faults += swallowed_cards(comment, at)

    def take_stop(self, at: Span) -> None:
        section = self.resume_section()
        if section.stop:
            problem = f"the {section.kind.section} has a second *"
            self.report(Syntax.skipped(at, problem, "remove one."))
        else:
            section.stop = Stop(at=at)

    def take_alternative(self, token: Token) -> None:
        """Gives an alternative to the card or the `*` before it."""
        section, at = self.resume_section(), span(token)
        trick = section.tricks[-1] if section.tricks else None
        alternative = read_alternative(token, at[0])
        begins_line = not self.text[line_start(self.text, at[0]) : at[0]].strip()
        if isinstance(alternative, Fault):
            self.report(alternative)
            return
        self.open_block().faults += swallowed_plays(alternative)
        if begins_line and alternative.is_prose:
            self.take_junk(at)
        elif section.stop:
            section.stop.alternatives.append(alternative)
        elif trick and trick.cards:
            indexes = range(len(trick.cards))
            cards_before = bisect(indexes, at[0], key=lambda index: int(trick.place(index)[0]))
            trick.note_on(cards_before - 1).alternatives.append(alternative)
        else:
            hint = "put it after the card that it replaces, or after *."
            self.report(Syntax.skipped(at, "this alternative follows no card", hint))

    def report_move_after_stop(self, at: Place) -> None:
        problem = f"the {self.section.kind.section} goes on after its *"
        move = "card" if self.section.play else "call"
        self.report(Syntax.skipped(at, problem, f"the * comes after the last {move}."))

    def is_line_of_a_hand(self, token: Token) -> bool:
        is_under_a_seat = token.type == "SUIT_LINE" and bool(self.hand_lines)
        is_hand = token.type == "HAND_LINE" or is_under_a_seat
        return is_hand and len(self.hand_lines) < _MOST_HAND_LINES

    def take_hand_line(self, line: Token) -> None:
        """Reads all the lines so far under [Deal "?"] together, as its value."""
        tag = self.resume_section()
        self.hand_lines.append(line)
        tag.lines_at += (span(line),)
        text = " ".join(each.strip() for each in self.hand_lines)
        read = Tag.of(tag.kind, read_value(tag.kind.codec, text))
        if tag.unreadable is None:  # so that a fault points at the first line that has one
            tag.value_at = span(line)
        tag.value, tag.unreadable = read.value, read.unreadable

    def take_heading(self, heading: Token) -> None:
        """Takes a row of seats over the play as a Columns tag. A book may repeat the row."""
        self.resume_section()
        tag = Tag.of(Tags.columns, read_value(Tags.columns.codec, heading.value), span(heading))
        if self.open_block().get(Tags.columns) != tag:
            self.open_block().add(tag)

    def take_version(self, number: str, at: Span) -> None:
        self.block = self.tag = None
        if number != str(FORMAT_VERSION):
            message = f"this is whist notation version {number[:20]}; whistfmt reads version 1"
            raise ReadingError(Syntax.fatal(at, message, "a later whistfmt may read it."))
        self.after_version_line = self.seen_tags

    def take_line(self, line: SectionLine) -> None:
        content = line.content
        # Words that make up an auction's four calls are calls gone wrong, however many they are.
        calls = self.section.calls if self.tag is self.section else None
        are_calls = calls is not None and isinstance(content, list) and len(calls + content) <= 4
        if line.is_prose and not are_calls:
            # Parentheses far past the limit are read as words, so the limit is looked for first.
            for token in line.alternatives:
                require_within_nesting_limit(token, span(token)[0])
            self.take_junk((line.at[0], self.text.index("\n", line.at[1])))
            return
        last: WrittenTrick | WrittenCall
        if isinstance(content, WrittenTrick):
            if line.after and line.after[-1].type == "JUNK":
                # The cards that the junk hides are unknown, not missing.
                content.cards += (None,) * (4 - len(content.cards))
            if line.questions:
                last_comments(self.resume_section()).extend(line.questions)
            self.take_tricks([content])
            last = content
        else:
            section = self.resume_moves(line.at)
            section.calls = section.calls or []
            section.calls += content
            last = content[-1]
        for comment in last.comments:
            start = self.text.find(comment.style + comment.text, line.at[0])
            self.open_block().faults += swallowed(comment, start, self.text)
        if line.after_stop:
            self.report_move_after_stop(line.after_stop)
        for token in (*line.alternatives, *line.after):
            if token.type == "JUNK":
                self.take_junk(span(token), follows_moves=True)
            else:
                self.take_token(token)

    def take_tricks(self, tricks: list[WrittenTrick]) -> None:
        play = cast(Play, self.resume_moves(tricks[0].at).play)
        for number, trick in enumerate(tricks, start=len(play.tricks) + 1):
            if trick.number is None:
                trick.number = number
        play.tricks += tricks

    def resume_moves(self, at: Place) -> Tag[Any]:
        """Returns the section that a line of calls or tricks joins, and refuses any earlier `*`."""
        section = self.resume_section()
        if section.stop:
            self.report_move_after_stop(at)
            section.stop = None
        return section

    def resume_section(self) -> Tag[Any]:
        """Returns the latest section, and undoes any blocks that blank lines inside it made."""
        if self.tag is not self.section:
            first = len(self.held) - 1
            while not self.held[first].tags:
                first -= 1
            self.block = self.held[first]
            self.tag = self.section
            for loose in self.held[first + 1 :]:
                last_comments(self.section).extend(loose.comments)
                self.block.faults += loose.faults
                if loose.lacks_text:
                    self.note_junk_in_play()
            del self.held[first + 1 :]
        self.junk_fault = None
        return self.section

    def note_junk_in_play(self) -> None:
        if (play := self.section.play) and play.tricks_before_junk is None:
            play.tricks_before_junk = len(play.tricks)

    def take_junk(
        self, at: Span, broken: TagKind[Any] | None = None, follows_moves: bool = False
    ) -> None:
        """Reports unreadable text. `broken` is a section's tag that the text is an attempt at."""
        text = self.text[at[0] : at[1]]
        kinds = [broken] if broken else tags_meant(text)
        # Lines of prose in a row are one fault, and so are the tricks under a broken Play tag.
        if self.junk_fault and not (kinds and text[0] == "["):
            self.count_error(at)
            faults, index = self.junk_fault
            faults[index] = extended_over(faults[index], self.text, at)
        else:
            self.report(junk_fault(self.text, at))
            faults = self.open_block().faults
            index = len(faults) - 1
        if self.tag is self.section and not (kinds or follows_moves):
            self.note_junk_in_play()
        for kind in kinds:
            if kind not in self.open_block() or kind is Tags.hand or broken:
                self.take_tag(Tag(kind, None, REPORTED, at), broken.section if broken else None)
        self.junk_fault = None if kinds and "[" in text else (faults, index)

    def report(self, fault: Fault) -> None:
        self.count_error(fault.at)
        self.open_block().faults.append(fault)

    def count_error(self, at: Place) -> None:
        self.unread.append(at)
        if len(self.unread) > MAX_SYNTAX_ERRORS:
            raise ReadingError(TooLarge.many_errors(at, "lines", "is this a whist record?"))
