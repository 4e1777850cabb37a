"""Writes a record in canonical form."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from whistfmt.notation.deals import continues, read_notation
from whistfmt.notation.doubts import hidden_in
from whistfmt.notation.edits import quoted_value
from whistfmt.notation.tidy import tidied
from whistfmt.record.block import FORMAT_VERSION, Block
from whistfmt.record.by_cards import with_result_by_cards
from whistfmt.record.tags import HEADER_TAGS, LISTED, Tag, Tags
from whistfmt.record.values import Comment, Play, Stop, WrittenCall, WrittenTrick

VERSION_LINE = f"% whist {FORMAT_VERSION}"
_WIDTH = 100  # comments and score-sheet tags move to lines of their own beyond this
_LONG_TAGS = {kind.name for kind in LISTED.values() if kind.section or kind.codec.fills_a_line}
_SHEET_TAGS = LISTED.keys() - HEADER_TAGS - _LONG_TAGS


def write_notation(blocks: Iterable[Block]) -> str:
    """The canonical text. Raises ValueError rather than return text that reads back otherwise."""
    kept = _kept_apart([each for each in blocks if not each.is_empty or each.follows_version_line])
    text = "".join(notation_chunks(kept))
    again = map(with_result_by_cards, read_notation(tidied(text)))
    for ours, reread in zip_longest(_meaning(kept), _meaning(again)):
        if ours != reread or reread.lacks_text:
            cause = f": {reread.faults[0].message}" if reread and reread.faults else ""
            raise ValueError(f"the notation cannot hold this record unchanged{cause}")
    return text


def notation_chunks(blocks: Iterable[Block]) -> Iterator[str]:
    yield VERSION_LINE + "\n"
    first, after_sheet_line = True, False
    for block in blocks:
        line = _sheet_line(block)
        # A second Hand opens a new deal, so a score sheet needs no blank lines.
        numbered = line is not None and Tags.hand in block
        if not first and (block.follows_version_line or not (numbered and after_sheet_line)):
            yield "\n"
        if block.follows_version_line:
            yield VERSION_LINE + "\n"
        yield f"{line}\n" if line else block_text(block)
        first, after_sheet_line = False, numbered


def block_text(block: Block) -> str:
    line = _sheet_line(block)
    return "".join(f"{text}\n" for text in ([line] if line else _block_lines(block)))


def _meaning(blocks: Iterable[Block]) -> Iterator[Block]:
    """The blocks, less the version lines that have no tags before or after them to matter to."""
    seen_tags = restarts = False
    for block in blocks:
        restarts = seen_tags and (restarts or block.follows_version_line)
        if block.lacks_text or not block.is_empty:
            yield replace(block, follows_version_line=restarts)
            restarts = False
        seen_tags = seen_tags or bool(block.tags)


def _kept_apart(blocks: list[Block]) -> list[Block]:
    """Gives a Hand tag to each deal that a reader would otherwise join to the one before."""
    blocks = [replace(block, faults=[]) for block in blocks]
    before: int | None = None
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
    """A deal with no cards as one line, if it fits."""
    if block.comments or block.repeats or not block.tags or not block.tags.keys() <= _SHEET_TAGS:
        return None
    *others, last = block.in_order()
    if any(tag.comments for tag in others):
        return None
    line = " ".join(_tag(tag) for tag in (*others, last))
    return "\n".join(_with_comments(line, last.comments)) if len(line) <= _WIDTH else None


def _block_lines(block: Block) -> Iterator[str]:
    yield from map(_comment, block.comments)
    for tag in (*block.in_order(), *block.repeats):
        yield from _with_comments(_tag(tag), tag.comments)
        if tag.calls or tag.auction_stop:
            yield from _auction_lines(tag.calls or [], tag.auction_stop)
        if tag.play:
            yield from _play_lines(tag.play)


def tag_pair(name: str, text: str | None) -> str:
    return f"[{name} {quoted_value(text or '?')}]"


def _tag(tag: Tag[Any]) -> str:
    return tag_pair(tag.kind.name, tag.text)


def _comment(comment: Comment) -> str:
    return comment.style + comment.text + ("}" if comment.style == "{" else "")


def _with_comments(line: str, comments: list[Comment]) -> Iterator[str]:
    ended = False
    for comment in comments:
        text = _comment(comment)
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
        for index, width in enumerate(widths[: len(cells)]):
            # One long word must not push every other row out with it.
            cells[index] = cells[index].ljust(min(width, 8))
            if trick.notes and index in trick.notes:
                cells[index] = " ".join([cells[index], *map(_comment, trick.notes[index].comments)])
        line = f"{trick.number:>{digits}}. {leader}{' '.join(cells)}".rstrip(" ")
        yield from _with_comments(line, trick.comments)
    if play.stop:
        yield from _with_comments("*", play.stop.comments)


def _cells(trick: WrittenTrick) -> list[str]:
    cells: list[str] = [card or "-" for card in trick.cards]
    for index, note in (trick.notes or {}).items():
        cells[index] = note.prefix + (note.word or cells[index]) + note.mark
    return cells
