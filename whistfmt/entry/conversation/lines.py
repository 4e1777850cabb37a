"""Splits a typed line from the bullet or number before it and the comment after it."""

import re
from typing import NamedTuple

# These are looser than a file's comments: a brace need not be closed.
_ONLY_A_COMMENT = re.compile(r"\{(.*?)\}?|(?:;|#(?!\d)|comment\b:?)(.*)", re.I)
_ENDS_IN_BRACES = re.compile(r"([^{\[]+)\{([^{}]*)\}?")
_BULLET = r"[-–*•◦·] +"
_NUMBER = "([0-9]{1,9})"
_HAND = f"(?:hand|deal) *#?{_NUMBER}"
# A line may be numbered as in "Hand 2: ...", or in a note also barely, as in "2. ..." or "#2 ...".
_NAMED = re.compile(rf"(?:{_BULLET})?{_HAND}([.):,]| *[-–—](?= )|(?= )|$) *(.*)", re.I)
_BARE = re.compile(rf"(?:{_BULLET})?(?:#{_NUMBER}(?![0-9])[.):]?|{_NUMBER}[.):](?!\d)) *(.+)")
_DELETION = re.compile(rf"(?:delete|remove) +{_HAND}\.?|{_HAND}:? +(?:delete|remove)\.?", re.I)
_EMOJI = "\U0001f000-\U0001faff"
# A note's remark is in parentheses, follows ; or #, or is an emoji. Each pattern gives the text and
# then the remark. Any text must have a figure, so that a name keeps its own parentheses.
_ASIDES = (
    re.compile(r"()\(([^()]*)\)"),
    re.compile(r"([^()\d]*+\d[^()]*+)\(([^()]*)\)"),
    re.compile(r"([^;#\d]*+\d[^;#]*+)(?:;|(?<= )# )(.*)"),
    re.compile(rf"([^{_EMOJI}\d]*+\d[^{_EMOJI}]*+)([{_EMOJI}]\W*)"),
)


class TypedLine(NamedTuple):
    text: str
    comment: str | None = None
    is_aside: bool = False  # the comment is not in braces, so it may not have been meant as one


class Numbered(NamedTuple):
    number: str
    rest: str
    names_hand: bool = False  # as in "hand 2", and not "2."
    is_punctuated: bool = False  # as in "Hand 2:"


def split_number(line: str, is_from_a_note: bool) -> Numbered | None:
    if found := _NAMED.fullmatch(line):
        number, punctuation, rest = found.groups()
        return Numbered(str(int(number)), rest, names_hand=True, is_punctuated=bool(punctuation))
    if is_from_a_note and (found := _BARE.fullmatch(line)):
        return Numbered(str(int(found[1] or found[2])), found[3])
    return None


def hand_to_delete(line: str) -> str | None:
    found = _DELETION.fullmatch(line)
    return str(int(found[1] or found[2])) if found else None


def split_comment(line: str, is_from_a_note: bool) -> TypedLine:
    if found := _ONLY_A_COMMENT.fullmatch(line):
        return TypedLine("", found[1] or found[2] or "")
    if is_from_a_note and (found := re.match(_BULLET, line)):
        line = line[found.end() :]
    if found := _ENDS_IN_BRACES.fullmatch(line):
        return TypedLine(found[1].strip(), found[2].strip())
    if is_from_a_note and not line.lower().startswith(("[", "names ")):
        for aside in _ASIDES:
            if found := aside.fullmatch(line):
                return TypedLine(found[1].strip(), found[2].strip(), is_aside=True)
    return TypedLine(line)
