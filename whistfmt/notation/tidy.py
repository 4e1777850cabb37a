"""Undoes what word processors and web pages put into a record, without moving the rest of it."""

import re

from whistfmt.notation.parser import OTHER_LINE_ENDS, grammar_regex
from whistfmt.record.spellings import CALLS, CARDS, plain
from whistfmt.record.words import invisible_in, visible

_LINE_END = f"[{OTHER_LINE_ENDS}]"
_GAP = r"(?:[^\S\n]|[\u200b-\u200f\ufeff]){,200}+"
_TAG = rf"{_GAP}\[ ?\w+ *[\"“”„]"
# A comment may hold these line ends, so they end it only where more of the record follows.
COMMENT_ENDS = {
    ";": rf"{_LINE_END}(?={_TAG})",
    "%": rf"{_LINE_END}(?={_GAP}(?:[\[;{{%*\d]|\w:|(?i:[SHDC][AKQJT\d]\b|[AKQJT][SHDC]\b|pass\b)))",
}


def tidied(text: str) -> str:
    """Returns the text with no invisible characters and only LF line ends, outside free text."""
    if text.isascii():
        return text
    hidden = invisible_in(text)
    if not hidden and not any(each in text for each in OTHER_LINE_ENDS):
        return text
    letter = r"[^\s\"“”„{};,]"
    word = rf"(?<!{letter}){letter}*?[{hidden}]{letter}*" if hidden else "(?!)"
    free_text = (
        # A quoted value, braces, a ; comment, and a % line that is not the version line.
        rf'(?:(?<!\\)<STRAIGHT_QUOTES>|["“”„][^"“”„\n]*+["“”])(?=[\s{hidden}]{{,99}}\])',
        "<BRACES>",
        rf";(?:(?!{COMMENT_ENDS[';']}).)*+",
        rf"(?<![^\n{OTHER_LINE_ENDS}])(?!%\s*whist\s)%(?:(?!{COMMENT_ENDS['%']}).)*+",
    )
    parts = grammar_regex(f"(?P<free>{'|'.join(free_text)})|(?P<end>{_LINE_END})|{word}")
    return parts.sub(_tidy_part, text)


def _tidy_part(found: re.Match[str]) -> str:
    if found["free"] or found["end"]:
        return found["free"] or "\n"
    # A zero-width space, or the byte-order mark of a joined file, may be all that parts two words.
    pieces = [visible(piece) for piece in re.split("[\u200b\ufeff]", found[0])]
    moves = sum(plain(piece) in CARDS or piece in CALLS for piece in pieces)
    separator = " " if moves > 1 else ""
    return separator.join(pieces).ljust(len(found[0]))
