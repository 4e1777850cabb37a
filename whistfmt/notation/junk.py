"""Says why some text could not be read."""

import re
from typing import Any

from whistfmt.notation.parser import read_value
from whistfmt.record.corrections import Correction, NewText, Removal
from whistfmt.record.faults import Fault
from whistfmt.record.faults.text import Syntax
from whistfmt.record.places import Span
from whistfmt.record.tags import SPELLINGS, TagKind
from whistfmt.record.values import Unreadable
from whistfmt.record.words import oddity, quoted

_AS_COMMENT = "to keep it as a comment, begin each line with ; or put { and } round the text."
_NOT_PERCENT = "begin the comment with a semicolon, or move it to column 1."
_BROKEN_TAG = re.compile(r"\[?\s*+\w++[\s:=]*+[\"“”„']?+([^\[\]\"“”„{};\\]+?)[\"“”']?\s*+\]?")
_TAG_LIKE = re.compile(r"\[\s*(\w+)|^(\w+)\s*[\"“]")
_TRICK_LIKE = re.compile(
    r"(\d+\.? *)?([NESWAYBZ]: *)?(([SHDC]\w|\w\w?[SHDC]|[BL]J)[ ,]*){4}$", re.I
)
_MOVES = re.compile(r"(\b([SHDC][AKQJT2-9]|[BL]J|Pass|\d(Up|Down|NT))\b\W*){2}")
_HEADINGS_LIKE = re.compile(r"(hand|round|table|board|game|file|bidder|deal)([,;\t])\w.*\2", re.I)
_HAND_LIKE = re.compile(r"[NESWAYBZ]: *[♠♥♦♣♤♡♢♧]")
_CALLS_LIKE = re.compile(r"((pass|\d ?(up|down|nt))[ ,]*){4}$", re.I)


def tags_meant(text: str) -> list[TagKind[Any]]:
    """The listed tags that this text seems to be a try at."""
    names = ((found[1] or found[2]).lower() for found in _TAG_LIKE.finditer(text))
    return [SPELLINGS[name] for name in names if name in SPELLINGS and text[0] != ">"]


def junk_fault(record: str, at: Span) -> Fault:
    fault = _fault_for(record[at[0] : at[1]].strip(), at)
    fault.repair = _corrections(fault.words()[1] or "", record, at)
    return fault


def extend_over(fault: Fault | None, record: str, at: Span) -> None:
    """Lines of prose in a row are one fault, so its correction makes a comment of them all."""
    if fault and fault.repair and fault.words()[1] == _AS_COMMENT:
        more = _corrections(_AS_COMMENT, record, at)
        fault.repair = [*fault.repair, *more] if more else []


def _corrections(hint: str, record: str, at: Span) -> list[Correction]:
    (start, end), text = at, record[at[0] : at[1]].rstrip()
    ends_line = record[end : end + 1] in ("\n", "")
    if ends_line and hint in (_AS_COMMENT, _NOT_PERCENT):
        if hint == _AS_COMMENT and _MOVES.search(text):
            return []  # as a comment, a damaged trick or auction would be lost to the deal
        return [NewText((start, start + (hint == _NOT_PERCENT)), "; ")]
    if text == "}":
        return [Removal(at)]
    if (tag := _BROKEN_TAG.fullmatch(text)) and (kinds := tags_meant(text)):
        if isinstance(read_value(kinds[0].codec, tag[1]), Unreadable):
            return []  # more is lost than a quote or a bracket
        return [NewText((start, start + len(text)), f'[{kinds[0].name} "{tag[1]}"]')]
    return []


def _fault_for(text: str, at: Span) -> Fault:
    if "\0" in text:
        hint = "a record is a text file; save it as UTF-8."
        return Syntax.skipped(at, "this is binary data, or UTF-16 with no byte-order mark", hint)
    if text.startswith("{"):
        hint = "close it with }. A comment cannot hold another {."
        return Syntax.skipped((at[0], at[0] + 1), "this comment is never closed", hint)
    if text.startswith("}"):
        hint = "remove it, or open the comment with {."
        return Syntax.skipped(at, "this } closes no comment", hint)
    if text.startswith("%"):
        return Syntax.skipped(at, "% begins a comment only at the start of a line", _NOT_PERCENT)
    if (kinds := tags_meant(text)) or re.match(r"\[\w+ ", text):
        hint = f'write it on one line, as [{kinds[0].name if kinds else "Name"} "value"].'
        return Syntax.skipped(at, f"this tag {_tag_flaw(text)}{oddity(text.split()[0])}", hint)
    if _TRICK_LIKE.match(text):
        return Syntax.skipped(at, "this trick is outside the play", "tricks follow the Play tag.")
    if _HAND_LIKE.match(text):
        hint = 'hands stand on the lines just after [Deal "?"].'
        return Syntax.skipped(at, "this hand is outside Deal", hint)
    if _CALLS_LIKE.match(text):
        hint = "they follow the Auction tag."
        return Syntax.skipped(at, "these calls are outside the auction", hint)
    if _HEADINGS_LIKE.match(text):
        hint = "name the file .csv or .tsv, or give --from csv."
        return Syntax.skipped(at, "this looks like the headings of a spreadsheet", hint)
    hint = _AS_COMMENT
    if text.startswith(">"):
        hint = f"remove the > from quoted records; for other text, {hint.partition(', ')[2]}"
    return Syntax.skipped(
        at, f"{quoted(text, 40)} is not a tag, a call or a trick{oddity(text)}", hint
    )


def _tag_flaw(text: str) -> str:
    quotes = len(re.findall(r'(?<!\\)["“”]', text))
    if "[" not in text:
        return "has no opening ["
    if not quotes:
        return "has no double quotes round its value"
    if quotes == 1:
        return "has a quote missing" + ('; \\" is a quote inside the value' * ('\\"' in text))
    if quotes > 2:
        return 'has a quote inside its value, which is written \\"'
    if "]" not in text:
        return "has no closing ]"
    return "is not a name and a quoted value"
