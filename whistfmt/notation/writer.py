"""Writes a record in canonical form."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise, zip_longest
from typing import Any

from whistfmt.notation.alternatives import words_of
from whistfmt.notation.comments import spell_comment
from whistfmt.notation.deals import continues, read_notation
from whistfmt.notation.doubts import hidden_in
from whistfmt.notation.edits import quoted_value
from whistfmt.notation.tidy import tidied
from whistfmt.record.block import FORMAT_VERSION, Block
from whistfmt.record.by_cards import with_result_by_cards
from whistfmt.record.tags import HEADER_TAGS, LISTED, Tag, Tags
from whistfmt.record.values import Alternative, Comment, Play, Stop, WrittenCall, WrittenTrick

VERSION_LINE = f"% whist {FORMAT_VERSION}"
_WIDTH = 100  # comments and score-sheet tags move to lines of their own beyond this
_INDENT = " " * 4  # of the further lines of an alternative
_LONG_TAGS = {kind.name for kind in LISTED.values() if kind.section or kind.codec.fills_a_line}
_SHEET_TAGS = LISTED.keys() - HEADER_TAGS - _LONG_TAGS


def write_notation(blocks: Iterable[Block]) -> str:
    """Returns the canonical text. Raises ValueError if that would read back as another record."""
    kept = _kept_apart([each for each in blocks if not each.is_empty or each.follows_version_line])
    text = "".join(notation_chunks(kept))
    again = map(with_result_by_cards, read_notation(tidied(text)))
    deals_above = 0
    for ours, reread in zip_longest(_comparable(kept), _comparable(again)):
        if ours != reread or reread.lacks_text:
            message = "the notation cannot hold this record unchanged"
            if ours and ours.is_deal:
                message += f" until deal {deals_above + 1} is corrected"
            if reread and reread.faults:
                message += f": {reread.faults[0].message}"
            raise ValueError(message)
        deals_above += ours.is_deal
    return text


def notation_chunks(blocks: Iterable[Block]) -> Iterator[str]:
    yield VERSION_LINE + "\n"
    needs_blank_line = after_numbered_row = False
    for block in blocks:
        line = _sheet_line(block)
        # A second Hand opens a new deal, so a score sheet needs no blank lines.
        is_numbered_row = line is not None and Tags.hand in block
        goes_on_sheet = is_numbered_row and after_numbered_row and not block.follows_version_line
        if needs_blank_line and not goes_on_sheet:
            yield "\n"
        if block.follows_version_line:
            yield VERSION_LINE + "\n"
        yield f"{line}\n" if line else block_text(block)
        needs_blank_line = True
        after_numbered_row = is_numbered_row


def block_text(block: Block) -> str:
    line = _sheet_line(block)
    return f"{line}\n" if line else "".join(f"{text}\n" for text in _block_lines(block))


def _comparable(blocks: Iterable[Block]) -> Iterator[Block]:
    """Yields the blocks, less empty ones and any version line that has no tags before it."""
    seen_tags = restarts = False
    for block in blocks:
        restarts = seen_tags and (restarts or block.follows_version_line)
        if block.lacks_text or not block.is_empty:
            yield replace(block, follows_version_line=restarts)
            restarts = False
        seen_tags = seen_tags or bool(block.tags)


def _kept_apart(blocks: list[Block]) -> list[Block]:
    """Returns the blocks, with a Hand tag on each deal that would be joined to the one before."""
    blocks = [replace(block, faults=[]) for block in blocks]
    before: int | None = None  # the index of a deal that the next block may be joined to
    for index, block in enumerate(blocks):
        if before is not None and not continues(blocks[before], block):
            before = None
        if block.is_deal:
            if before is not None:
                blocks[index] = _with_hand(block)
                if continues(blocks[before], blocks[index]):
                    blocks[before] = _with_hand(blocks[before])
            before = index
    return blocks


def _with_hand(deal: Block) -> Block:
    return deal if "Hand" in deal.tag_keys() else deal.with_tag(Tag(Tags.hand))


def _sheet_line(block: Block) -> str | None:
    """Returns a deal with no cards as one line, or None if it does not fit on one."""
    if block.comments or block.repeats or not block.tags or not block.tags.keys() <= _SHEET_TAGS:
        return None
    *others, last = block.in_order()
    if any(tag.comments for tag in others):
        return None
    line = " ".join(_spell_tag(tag) for tag in (*others, last))
    return "\n".join(_with_comments(line, last.comments)) if len(line) <= _WIDTH else None


def _block_lines(block: Block) -> Iterator[str]:
    yield from map(spell_comment, block.comments)
    for tag in (*block.in_order(), *block.repeats):
        yield from _with_comments(_spell_tag(tag), tag.comments)
        if tag.calls or tag.auction_stop:
            yield from _auction_lines(tag.calls or [], tag.auction_stop)
        if tag.play:
            yield from _play_lines(tag.play)


def tag_pair(name: str, text: str | None) -> str:
    return f"[{name} {quoted_value(text or '?')}]"


def _spell_tag(tag: Tag[Any]) -> str:
    return tag_pair(tag.kind.name, tag.text)


def _with_comments(line: str, comments: list[Comment]) -> Iterator[str]:
    """Yields the line with the comments that can follow on it, and then lines of the rest."""
    ended = False
    for comment in comments:
        text = spell_comment(comment)
        if ended or comment.style == "%" or hidden_in(comment) or len(line) + len(text) >= _WIDTH:
            yield line
            line = text
        else:
            line += " " + text
        ended = comment.style != "{"
    yield line


def _auction_lines(calls: list[WrittenCall], stop: Stop | None) -> Iterator[str]:
    words = [(call.text + call.mark, call.comments) for call in calls]
    if stop:
        words.append(("*", stop.comments))
    line = ""
    for word, comments in words:
        *finished, line = _with_comments(f"{line} {word}" if line else word, comments)
        yield from finished
        if finished or any(comment.style != "{" for comment in comments):
            yield line
            line = ""
    if line:
        yield line


def _play_lines(play: Play) -> Iterator[str]:
    rows = [_cells(trick) for trick in play.tricks]
    widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    digits = max((len(str(trick.number)) for trick in play.tricks), default=0)
    no_leader = "   " if any(trick.leader is not None for trick in play.tricks) else ""
    for trick, cells in zip(play.tricks, rows, strict=True):
        leader = no_leader if trick.leader is None else f"{trick.leader.letter}: "
        # One long word must not push every other row out with it.
        padded = [cell.ljust(min(width, 8)) for cell, width in zip(cells, widths, strict=False)]
        *lines, last = _row_lines(
            f"{trick.number:>{digits}}. {leader}".removesuffix(" "), padded, trick
        )
        yield from (line.rstrip(" ") for line in lines)
        yield from _with_comments(last.rstrip(" "), trick.comments)
    if play.stop:
        lines = list(_with_comments("*", play.stop.comments))
        if play.stop.alternatives and any(each.style != "{" for each in play.stop.comments):
            lines.append(_INDENT[1:])  # the alternative brings a space of its own
        _add_alternatives(lines, play.stop.alternatives, may_begin_a_line=True)
        yield from lines


def _row_lines(heading: str, cells: list[str], trick: WrittenTrick) -> list[str]:
    """Returns a trick with each card's comments and alternatives. Only those can break its line."""
    lines = [heading]
    for index, cell in enumerate(cells):
        lines[-1] += f" {cell}"
        if note := (trick.notes or {}).get(index):
            is_last = index == len(cells) - 1
            lines[-1] += "".join(f" {spell_comment(each)}" for each in note.comments)
            if is_last and note.comments and not note.alternatives:
                lines[-1] += " |"  # or the comments would be the trick's
            _add_alternatives(lines, note.alternatives, may_begin_a_line=is_last)
    return lines


def _add_alternatives(
    lines: list[str], alternatives: list[Alternative], may_begin_a_line: bool
) -> None:
    """Adds the alternatives to the last line, and to further lines where they do not fit."""
    for alternative in alternatives:
        words = words_of(alternative)
        is_too_long = _column(lines) + len(" ".join(words)) >= _WIDTH
        if may_begin_a_line and is_too_long and lines[-1].strip() and not alternative.is_prose:
            lines.append(_INDENT + words[0])
        else:
            lines[-1] += f" {words[0]}"
        for before, word in pairwise(words):
            if word.startswith("%"):
                lines.append(word)
            elif before.startswith((";", "%")) or _column(lines) + len(word) >= _WIDTH:
                lines.append(_INDENT + word)
            else:
                lines[-1] += f" {word}"


def _column(lines: list[str]) -> int:
    """Returns how far the text has got. A comment in braces may have line ends of its own."""
    return len(lines[-1].rpartition("\n")[2])


def _cells(trick: WrittenTrick) -> list[str]:
    cells: list[str] = [card or "-" for card in trick.cards]
    for index, note in (trick.notes or {}).items():
        cells[index] = note.prefix + (note.word or cells[index]) + note.mark
    return cells
