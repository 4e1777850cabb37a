"""Fits any text into the notation's comments, and spells them."""

import re
from typing import Literal

from whistfmt.notation.tidy import COMMENT_ENDS
from whistfmt.record.values import Comment


def as_comments(text: str, style: str) -> list[Comment]:
    """Returns the text as one comment in that style, or as many as it takes to hold it."""
    if style == "{" and "{" not in text and "}" not in text:
        return [Comment(text)]
    # Braces cannot stand inside braces, and the other styles end with their line.
    opener: Literal[";", "%"] = "%" if style == "%" else ";"
    lines = re.split(f"\n|{COMMENT_ENDS[opener]}", text)
    return [Comment(line.rstrip(" \t"), opener) for line in lines]


def spell_comment(comment: Comment) -> str:
    return "{" + comment.text + "}" if comment.style == "{" else comment.style + comment.text
