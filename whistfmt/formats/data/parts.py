"""Reads seats, marks and comments from plain values."""

import re
from collections.abc import Mapping

from whistfmt.game.seats import Seat
from whistfmt.notation.comments import as_comments
from whistfmt.notation.parser import read_value
from whistfmt.record.codecs.plain import Plain
from whistfmt.record.codecs.table import SEAT
from whistfmt.record.spellings import BOOK_SEATS
from whistfmt.record.values import Comment
from whistfmt.record.words import quoted


def seat_from_text(text: str) -> Seat | None:
    seat = read_value(SEAT, text)
    return seat if isinstance(seat, Seat) else BOOK_SEATS.get(text.strip().upper())


def seat_from_data(data: Plain) -> Seat:
    seat = seat_from_text(data.text())
    if seat is None:
        raise data.meaningless(f"{quoted(data.text())} is not a seat")
    return seat


def mark_from_data(data: Plain) -> str:
    mark = data.field("mark", "")
    if not re.fullmatch("[!?]*", mark.text()):
        raise mark.wrong_shape("! and ? alone")
    return mark.text()


def comments_from_data(data: Plain) -> list[Comment]:
    if isinstance(data.value, str):
        data = Plain([data.value], data.path)
    comments = []
    for item in data.items():
        style = "{"
        if isinstance(item.value, Mapping):
            style = item.fields(("style", "text")).get("style", style)
            if style not in ("{", ";", "%"):
                raise item.field("style").wrong_shape("{, ; or %")
            item = Plain(item.value.get("text"), item.path)
        comments += as_comments(re.sub("\r\n?", "\n", item.text(one_line=False)), style)
    return comments
