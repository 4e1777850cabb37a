"""Reads calls and tricks from plain values."""

import re
from collections.abc import Mapping

from whistfmt.formats.data.alternatives import alternatives_from_data
from whistfmt.formats.data.parts import (
    comments_from_data,
    mark_from_data,
    seat_from_data,
    seat_from_text,
)
from whistfmt.game.cards import BIT, Card
from whistfmt.notation.entry_rules import Cell
from whistfmt.notation.parser import read_part
from whistfmt.record.codecs.plain import Plain
from whistfmt.record.places import START
from whistfmt.record.values import CardNote, Unreadable, WrittenCall, WrittenTrick
from whistfmt.record.words import quoted

# A stored record may hold such a word in place of a move, though the notation would split it.
_WORD_WITH_BRACKET = re.compile(r"(?=.*[()|=])\S+")
_TRICK_FIELDS = ("number", "leader", "cards", "columns", "marks", "comments")


def call_from_data(data: Plain) -> WrittenCall:
    if not isinstance(data.value, Mapping):
        data = Plain({"call": data.value}, data.path)
    text = Plain(data.fields(("call", "mark", "comments")).get("call"), data.path).text()
    written = read_part(WrittenCall, text)
    if written is None and _WORD_WITH_BRACKET.fullmatch(text):
        written = WrittenCall(Unreadable(text))
    if written is None:
        raise data.meaningless(f"{quoted(text)} is not a call")
    written.at = data.path
    written.mark += mark_from_data(data)
    if isinstance(written.call, Unreadable):
        # As in the notation, a word takes in any marks that touch it.
        written.call, written.mark = Unreadable(written.call.text + written.mark), ""
    written.comments = comments_from_data(data.field("comments"))
    return written


def trick_from_data(data: Plain, number: int) -> WrittenTrick:
    if not isinstance(data.value, Mapping):
        raise data.wrong_shape("an object with leader and cards")
    fields = data.fields(_TRICK_FIELDS)
    if {"leader", "cards", "columns"} & fields.keys() not in ({"leader", "cards"}, {"columns"}):
        hint = "cards are in order of play; columns are clockwise from the first leader."
        raise data.error("a trick has either leader and cards, or columns", hint)
    number = data.field("number").number(99) if "number" in fields else number
    trick = WrittenTrick(number, None, (), data.path)
    leader = data.field("leader")
    if "leader" in fields:
        trick.leader = seat_from_data(leader)
    items = list(data.field("columns" if "columns" in fields else "cards").items())
    notes: dict[int, CardNote] = {}
    trick.cards = tuple(_card(item, index, notes) for index, item in enumerate(items))
    trick.parts = (leader.path, *(item.path for item in items))
    for item in data.field("marks").items():
        _take_marks(item, len(items), notes)
    trick.notes = notes or None
    trick.settle_notes()
    trick.comments += comments_from_data(data.field("comments"))
    return trick


def _card(data: Plain, index: int, notes: dict[int, CardNote]) -> Card | None:
    """Returns one card of a trick, and puts in `notes` any marks that its text has."""
    if data.value is None:
        return None
    if (text := data.text()) in BIT:
        return Card(text)
    cell = read_part(Cell, text)
    if cell is None and _WORD_WITH_BRACKET.fullmatch(text):
        cell = Cell(None, CardNote(word=text), START)
    before_colon, _, rest = text.partition(":")
    # In the notation "N:D2" would be a leader and a card, so it cannot be kept as one word.
    if cell is None or (rest and seat_from_text(before_colon) is not None):
        raise data.meaningless(f"{quoted(text)} is not a card")
    notes[index] = cell.note or CardNote()
    return cell.card


def _take_marks(data: Plain, card_count: int, notes: dict[int, CardNote]) -> None:
    data.fields(("index", "renege", "out_of_turn", "mark", "comments", "alternatives"))
    index = data.field("index").number(card_count - 1)
    note = notes.setdefault(index, CardNote())
    note.renege |= data.field("renege").flag()
    note.out_of_turn |= data.field("out_of_turn").flag()
    if note.renege and note.out_of_turn:
        raise data.meaningless("a card cannot be both a lead and a renege")
    note.add_mark(mark_from_data(data))
    note.comments += comments_from_data(data.field("comments"))
    note.alternatives += alternatives_from_data(data.field("alternatives"))
