"""A record as plain values, which JSON and YAML then spell."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from whistfmt.game.seats import Seat
from whistfmt.notation.alternatives import spell_claim
from whistfmt.record.block import FORMAT_VERSION, Block
from whistfmt.record.spellings import seat_letter
from whistfmt.record.tags import Tag
from whistfmt.record.values import (
    Alternative,
    AlternativePlay,
    CardNote,
    Comment,
    Hands,
    WrittenCall,
    WrittenTrick,
)

Fields = dict[str, Any]
BlockWithFigures = tuple[Block, Fields | None]  # with what checking worked out, if it is a deal
# By the section, the field that is true where a `*` ends it.
STOP_FIELDS = {"auction": "auction_ends_early", "play": "ends_early"}


def document_fields(blocks: Iterable[BlockWithFigures]) -> Iterator[tuple[str, Any]]:
    """Yields the top-level fields. `deals` is an iterator, which must be used up at once."""
    rest = ((block, computed) for block, computed in blocks if not block.is_empty)
    opening: list[BlockWithFigures] = []  # the blocks before the first header, if there is one
    yield "version", FORMAT_VERSION
    for block, computed in rest:
        if block.tags and computed is None:
            yield from _present(before=[_block_fields(each) for each, _ in opening]).items()
            yield from _block_fields(block).items()
            opening = []
            break
        opening.append((block, computed))
        if block.tags:
            break
    loose: list[Fields] = []
    yield "deals", _deals(chain(opening, rest), loose)
    if loose:
        yield "after", loose


def _deals(blocks: Iterable[BlockWithFigures], loose: list[Fields]) -> Iterator[Fields]:
    """Yields each deal, and leaves in `loose` the headers and comments that follow the last."""
    for block, computed in blocks:
        if computed is None:
            loose.append(_block_fields(block))
        else:
            yield _present(before=loose.copy()) | _block_fields(block) | {"computed": computed}
            loose.clear()


def _present(**fields: Any) -> Fields:
    return {name: value for name, value in fields.items() if value}


def _block_fields(block: Block) -> Fields:
    fields = _present(restart=block.follows_version_line, comments=_comments(block.comments))
    repeated = [_tag_fields([tag]) for tag in block.repeats]
    return fields | _tag_fields(block.in_order()) | _present(repeated=repeated)


def _tag_fields(tags: Iterable[Tag[Any]]) -> Fields:
    fields: Fields = {}
    comments: Fields = {}
    for tag in tags:
        kind = tag.kind
        value = _value(tag)
        if not kind.has_own_field:
            fields.setdefault("tags", {})[kind.typed_name] = value
        elif kind.section:
            fields |= _present(**{kind.field: value})
            tricks = [_trick(trick, number) for number, trick in enumerate(tag.tricks, start=1)]
            fields[kind.section] = tricks or [_call(call) for call in tag.calls or ()]
        else:
            if isinstance(tag.value, Hands) and tag.value.first is not Seat.NORTH:
                fields["hands_from"] = tag.value.first.letter
            fields[kind.field] = value
        if tag.comments:
            comments[kind.section or kind.field] = _comments(tag.comments)
        if kind.section and tag.stop:
            stop_field = STOP_FIELDS[kind.section]
            fields[stop_field] = True
            fields |= _present(continuations=_alternatives(tag.stop.alternatives))
            if tag.stop.comments:
                comments[stop_field] = _comments(tag.stop.comments)
    return fields | _present(field_comments=comments)


def _comments(comments: list[Comment]) -> list[str | Fields]:
    return [text if style == "{" else {"style": style, "text": text} for text, style in comments]


def _call(call: WrittenCall) -> Fields:
    return {"call": call.text} | _present(mark=call.mark, comments=_comments(call.comments))


def _trick(trick: WrittenTrick, number: int) -> Fields:
    fields: Fields = {} if trick.number == number else {"number": trick.number}
    cards: list[str | None] = list(trick.cards)
    if trick.leader is None:
        fields["columns"] = cards
    else:
        fields |= {"leader": trick.leader.letter, "cards": cards}
    for index, note in sorted((trick.notes or {}).items()):
        cards[index] = note.word or cards[index]
        marks = _present(renege=note.renege, out_of_turn=note.out_of_turn, mark=note.mark)
        marks |= _remarks(note)
        if marks:
            fields.setdefault("marks", []).append({"index": index} | marks)
    if trick.comments:
        fields["comments"] = _comments(trick.comments)
    return fields


def _remarks(note: CardNote) -> Fields:
    return _present(
        comments=_comments(note.comments), alternatives=_alternatives(note.alternatives)
    )


def _alternatives(alternatives: list[Alternative]) -> list[Fields]:
    return [_alternative(each) for each in alternatives]


def _alternative(alternative: Alternative) -> Fields:
    fields = _present(comments=_comments(alternative.comments))
    fields["plays"] = list(map(_alternative_play, alternative.plays, alternative.spellings()))
    if claim := alternative.claim:
        fields["claim"] = spell_claim(claim)
        fields |= _present(claim_comments=_comments(claim.comments))
    return fields


def _alternative_play(play: AlternativePlay, text: str) -> Fields:
    fields: Fields = {} if play.trick is None else {"trick": play.trick}
    fields |= _present(seat=seat_letter(play.seat), play=text, mark=play.note.mark)
    return fields | _remarks(play.note)


def _value(tag: Tag[Any]) -> object:
    if tag.value is None:
        return tag.unreadable.text if tag.unreadable else None
    return tag.kind.codec.to_data(tag.value) if tag.kind.has_own_field else tag.text
