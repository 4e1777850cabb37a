"""Says why some text could not be read."""

import re
from typing import Any

from whistfmt.notation.parser import grammar_regex, read_value
from whistfmt.record.corrections import Correction, NewText, Removal
from whistfmt.record.faults import Fault, LaterAdvice
from whistfmt.record.faults.reading import Syntax
from whistfmt.record.places import Span
from whistfmt.record.tags import SPELLINGS, TagKind
from whistfmt.record.values import Unreadable
from whistfmt.record.words import describe_suspect_character, quoted

_MAKE_COMMENT = "begin each line with ; or put { and } round the text."
# These match attempts at the notation, so they are looser or narrower than the grammar's terminals.
_BROKEN_TAG = r"\[?\s*+(?><NAME>)[\s:=]*+[\"“”„']?+([^\[\]\"“”„{};\\]+?)[\"“”']?\s*+\]?"
_TAG_LIKE = r"\[\s*(<NAME>)|^(<NAME>)\s*[\"“]"
_TRICK_LIKE = r"(?i)(\d+\.? *)?([NESWAYBZ]: *)?(([SHDC]\w|\w\w?[SHDC]|[BL]J)[ ,]*){4}$"
_MOVES = r"(\b([SHDC][AKQJT2-9]|[BL]J|Pass|\d(Up|Down|NT))\b\W*){2}"
_HEADINGS_LIKE = r"(?i)(hand|round|table|board|game|file|bidder|deal)([,;\t])\w.*\2"
_HAND_LIKE = "[NESWAYBZ]: *<SUIT_SYMBOL>"
_CALLS_LIKE = r"(?i)((pass|\d ?(up|down|nt))[ ,]*){4}$"
_MISPLACED = (
    (_TRICK_LIKE, "this trick is outside the play", "tricks follow the Play tag."),
    (_HAND_LIKE, "this hand is outside Deal", 'hands stand on the lines just after [Deal "?"].'),
    (_CALLS_LIKE, "these calls are outside the auction", "they follow the Auction tag."),
    (
        _HEADINGS_LIKE,
        "this looks like the headings of a spreadsheet",
        "name the file .csv or .tsv, or give --from csv.",
    ),
)


def tags_meant(text: str) -> list[TagKind[Any]]:
    """Returns the listed tags that this text seems to be an attempt at."""
    names = ((found[1] or found[2]).lower() for found in grammar_regex(_TAG_LIKE).finditer(text))
    return [SPELLINGS[name] for name in names if name in SPELLINGS and text[0] != ">"]


def junk_fault(record: str, at: Span) -> Fault:
    text = record[at[0] : at[1]].strip()
    start = at[0]
    if "\0" in text:
        hint = "a record is a text file; save it as UTF-8."
        return Syntax.skipped(at, "this is binary data, or UTF-16 with no byte-order mark", hint)
    if text.startswith("{"):
        hint = "close it with }. A comment cannot hold another {."
        return Syntax.skipped((start, start + 1), "this comment is never closed", hint)
    if text.startswith("}"):
        hint = "remove it, or open the comment with {."
        removal = [Removal(at)] if text == "}" else []
        return Syntax.skipped(at, "this } closes no comment", hint, removal)
    if text.startswith("%"):
        hint = "begin the comment with a semicolon, or move it to column 1."
        semicolon = [NewText((start, start + 1), "; ")] if _ends_line(record, at) else []
        problem = "% begins a comment only at the start of a line"
        return Syntax.skipped(at, problem, hint, semicolon)
    if tags_meant(text) or re.match(r"\[\w+ ", text):
        return _broken_tag(text, at)
    for pattern, problem, hint in _MISPLACED:
        if grammar_regex(pattern).match(text):
            return Syntax.skipped(at, problem, hint)
    problem = f"{quoted(text, 40)} is not a tag, a call or a trick"
    problem += describe_suspect_character(text)
    if text.startswith(">"):
        hint = f"remove the > from quoted records; for other text, {_MAKE_COMMENT}"
        return Syntax.skipped(at, problem, hint)
    hint = f"to keep it as a comment, {_MAKE_COMMENT}"
    return Prose.skipped(at, problem, hint, _as_comment(record, at))


class Prose(Syntax):
    """Ordinary words, outside any comment. Several such lines in a row are one fault."""


def extended_over(fault: Fault, record: str, at: Span) -> Fault:
    """Returns the fault, with a correction that makes a comment of this further line too."""
    if not (isinstance(fault, Prose) and fault.corrections()):
        return fault
    more = _as_comment(record, at)
    return fault.with_advice(LaterAdvice(corrections=[*fault.corrections(), *more] if more else []))


def _ends_line(record: str, at: Span) -> bool:
    return record[at[1] : at[1] + 1] in ("\n", "")


def _as_comment(record: str, at: Span) -> list[Correction]:
    # As a comment, a damaged trick or auction would be lost to the deal.
    if not _ends_line(record, at) or re.search(_MOVES, record[at[0] : at[1]]):
        return []
    return [NewText((at[0], at[0]), "; ")]


def _broken_tag(text: str, at: Span) -> Fault:
    kinds = tags_meant(text)
    found = grammar_regex(_BROKEN_TAG).fullmatch(text)
    problem = f"this tag {_tag_flaw(text)}{describe_suspect_character(text.split()[0])}"
    hint = f'write it on one line, as [{kinds[0].name if kinds else "Name"} "value"].'
    # Where the value cannot be read, more is lost than a quote or a bracket.
    if not (found and kinds) or isinstance(read_value(kinds[0].codec, found[1]), Unreadable):
        return Syntax.skipped(at, problem, hint)
    mended = NewText((at[0], at[0] + len(text)), f'[{kinds[0].name} "{found[1]}"]')
    return Syntax.skipped(at, problem, hint, [mended])


def _tag_flaw(text: str) -> str:
    quotes = len(re.findall(r'(?<!\\)["“”]', text))
    if "[" not in text:
        return "has no opening ["
    if not quotes:
        return "has no double quotes round its value"
    if quotes == 1:
        escape = '; \\" is a quote inside the value' if '\\"' in text else ""
        return f"has a quote missing{escape}"
    if quotes > 2:
        return 'has a quote inside its value, which is written \\"'
    if "]" not in text:
        return "has no closing ]"
    return "is not a name and a quoted value"
