"""Carries out corrections on a record's text, leaving all else as it was typed."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from whistfmt.notation.parser import grammar_regex
from whistfmt.record import corrections as to
from whistfmt.record.block import Block
from whistfmt.record.corrections import Correction
from whistfmt.record.limits import MAX_LINE
from whistfmt.record.spellings import CARDS, plain
from whistfmt.record.values import Stop

_TAG_VALUE = r"\[\s*<NAME>\s*(<STRING>)"
_TRICK_NUMBER = r"(?=<NUMBER>)\D*(\d+)"
_MARKS_AND_ALTERNATIVES = r"(?: *[!?]|(?: *<BRACES>)* *<ALTERNATIVE>)+"
_LEADER = re.compile(r"([^\W\d]+)")  # a seat, or a player's name


class Replacement(NamedTuple):
    start: int
    end: int
    text: str


def quoted_value(value: str) -> str:
    return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'


def replacements(
    text: str, corrections: Iterable[Correction], untidied: str | None = None
) -> list[Replacement]:
    """Returns the replacements in the order of the text, or none unless all can be made."""
    found = []
    for correction in corrections:
        at = correction.at
        made = None if isinstance(at, str) else _replacement(text, correction, *at)
        if made is None:
            return []
        found.append(_as_typed(made, text, untidied) if untidied else made)
    found.sort(key=lambda each: (each.start, each.end))
    return [] if any(one.end > other.start for one, other in pairwise(found)) else found


def _as_typed(change: Replacement, tidy: str, typed: str) -> Replacement:
    """Returns the change, widened to its whole word if tidying has shifted that word's letters."""
    start, end, _ = change
    while start and not typed[start - 1].isspace():
        start -= 1
    while end < len(typed) and not typed[end].isspace():
        end += 1
    if typed[start:end] == tidy[start:end]:
        return change
    word = tidy[start : change.start] + change.text + tidy[change.end : end].rstrip(" ")
    return Replacement(start, end, word)


def replaced(text: str, changes: Sequence[Replacement]) -> str:
    for start, end, new in reversed(changes):
        text = text[:start] + new + text[end:]
    return text


def line_start(text: str, offset: int) -> int:
    return text.rfind("\n", max(offset - MAX_LINE - 1, 0), offset) + 1


def line_end(text: str, offset: int) -> int:
    """Returns where the line ends. Braces and alternatives may carry it on over several."""
    rest = grammar_regex(r"(?:[^\n{;(]++|<COMMENT>|\s*+<ALTERNATIVE>|[{(])*+").match(text, offset)
    return rest.end() if rest else offset


def stop_at(text: str, deal: Block) -> int | None:
    """Returns the offset of the `*` that ends this deal's play, if there is one."""
    return _offset_of(deal.play.stop, text) if deal.play else None


def auction_stop_at(text: str, deal: Block) -> int | None:
    """Returns the offset of the `*` that ends this deal's auction, if there is one."""
    return _offset_of(deal.auction_stop, text)


def _offset_of(stop: Stop | None, text: str) -> int | None:
    # Another format may only imply the stop.
    return stop.at[0] if stop and text.startswith("*", stop.at[0]) else None


def end_of_entries(deal: Block) -> int:
    """Returns the offset at which the last of a deal's tags, hands, calls, tricks and `*` ends."""
    tags = deal.all_tags()
    places = [tag.at for tag in tags] + [at for tag in tags for at in tag.lines_at]
    places += [move.at for move in deal.calls[-1:]] + [move.at for move in deal.tricks[-1:]]
    places += [tag.stop.at for tag in tags if tag.stop]
    return max(int(at[1]) for at in places)


def end_with_marks(text: str, deal: Block) -> int:
    """Returns the offset at which a deal's last entry ends, with any marks such as !? on it."""
    return past_marks(text, end_of_entries(deal))


def past_marks(text: str, offset: int) -> int:
    """Returns the end of any marks, such as !?, that follow a card or a call."""
    while text.startswith(("!", "?"), offset):
        offset += 1
    return offset


def _replacement(text: str, correction: Correction, start: int, end: int) -> Replacement | None:
    match correction:
        case to.NewText(_, new):
            return Replacement(start, end, new)
        case to.NewName(_, name):
            return _in_place_of(grammar_regex(r"\[\s*(<NAME>)").match(text, start, end), name)
        case to.NewValue(_, value):
            return _new_value(grammar_regex(_TAG_VALUE).match(text, start, end), value)
        case to.NewNumber(_, number):
            return _in_place_of(grammar_regex(_TRICK_NUMBER).match(text, start, end), str(number))
        case to.NewCard(_, old, new):
            # A card that the play only implies may have no place of its own.
            typed = plain(text[start:end])
            is_there = CARDS.get(typed) == old if old else typed in ("-", "X")
            return Replacement(start, end, new or "-") if is_there else None
        case to.BeforeCard(_, word):
            start = _prefix_start(text, start)
            return Replacement(start, start, f"{word} ")
        case to.AfterCard(_, card):
            marks = grammar_regex(_MARKS_AND_ALTERNATIVES).match(text, end)
            end = marks.end() if marks else end
            return Replacement(end, end, f" {card}")
        case to.NewPrefix(_, prefix):
            return Replacement(_prefix_start(text, start), start, prefix)
        case to.NewLeader(_, letter):
            return _in_place_of(_LEADER.match(text, start), letter)
    return _change_of_lines(text, correction, start, end)


def _change_of_lines(text: str, correction: Correction, start: int, end: int) -> Replacement | None:
    first, last = line_start(text, start), line_end(text, end)
    begins_line = not text[first:start].strip()
    ends_line = not text[end:last].strip()
    match correction:
        case to.NewTag(_, name, value):
            gap = "\n" if begins_line and ends_line else " "
            return Replacement(start, start, f"[{name} {quoted_value(value)}]{gap}")
        case to.LineBefore(_, line) if begins_line:
            return Replacement(first, first, f"{line}\n")
        case to.LineAfter(_, line):
            return Replacement(last, last, f"\n{line}")
        case to.JoinedLines() if ends_line:
            return Replacement(last, last + 1, " ")
        case to.Removal() if begins_line and ends_line:
            return Replacement(first, min(last + 1, len(text)), "")
        case to.Removal():
            return Replacement(start, end + 1 if text.startswith(" ", end) else end, "")
    return None


def _in_place_of(found: re.Match[str] | None, new: str) -> Replacement | None:
    return Replacement(*found.span(1), new) if found else None


def _new_value(found: re.Match[str] | None, value: str) -> Replacement | None:
    new = quoted_value(value)
    if found and found[1][0] == found[1][-1] == '"':
        return Replacement(found.start(1) + 1, found.end(1) - 1, new[1:-1])
    return _in_place_of(found, new)


def _prefix_start(text: str, card_start: int) -> int:
    found = grammar_regex(r"<PREFIX>\s*$").search(text, line_start(text, card_start), card_start)
    return found.start() if found else card_start
