"""Reads alternatives from plain values."""

from collections.abc import Mapping

from whistfmt.formats.data.parts import comments_from_data, mark_from_data, seat_from_data
from whistfmt.notation.alternatives import read_claim, read_play
from whistfmt.record.codecs.plain import Plain
from whistfmt.record.faults import ReadingError
from whistfmt.record.faults.reading import TooLarge
from whistfmt.record.limits import MAX_ALTERNATIVE_NESTING
from whistfmt.record.values import Alternative, AlternativeClaim, AlternativePlay
from whistfmt.record.words import quoted

_PLAY_FIELDS = ("trick", "seat", "play", "mark", "comments", "alternatives")


def alternatives_from_data(data: Plain, depth: int = 1) -> list[Alternative]:
    return [_alternative(item, depth) for item in data.items()]


def _alternative(data: Plain, depth: int) -> Alternative:
    if depth > MAX_ALTERNATIVE_NESTING:
        raise ReadingError(TooLarge.deep_alternative(data.path))
    fields = data.fields(("comments", "plays", "claim", "claim_comments"))
    plays = [_play(item, depth) for item in data.field("plays").items()]
    alternative = Alternative(plays, None, comments_from_data(data.field("comments")), data.path)
    if fields.get("claim") is not None:
        claim, comments = data.field("claim"), comments_from_data(data.field("claim_comments"))
        alternative.claim = AlternativeClaim(read_claim(claim.text()), comments, claim.path)
    elif "claim_comments" in fields:
        raise data.error("claim_comments needs a claim")
    return alternative


def _play(data: Plain, depth: int) -> AlternativePlay:
    if not isinstance(data.value, Mapping):
        data = Plain({"play": data.value}, data.path)
    fields = data.fields(_PLAY_FIELDS)
    text = "x" if fields.get("play") is None else Plain(fields["play"], data.path).text()
    play = read_play(text)
    if play is None:
        raise data.meaningless(f"{quoted(text)} is not a card, a suit or x")
    play.at = data.path
    if "trick" in fields:
        play.trick = data.field("trick").number(99)
    if "seat" in fields:
        play.seat = seat_from_data(data.field("seat"))
    play.note.add_mark(mark_from_data(data))
    play.note.comments = comments_from_data(data.field("comments"))
    play.note.alternatives = alternatives_from_data(data.field("alternatives"), depth + 1)
    return play
