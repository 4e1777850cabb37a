"""The JSON Schema of the data formats, made from the table of tags and their codecs."""

import re
import sys
from typing import Any

from whistfmt.game.seats import SEATS
from whistfmt.record.block import FORMAT_VERSION
from whistfmt.record.codecs.shapes import (
    EMPTY,
    FLAG,
    ONE_LINE,
    Schema,
    any_case,
    any_of,
    list_of,
    object_of,
    or_null,
)
from whistfmt.record.tags import LISTED, SPELLINGS
from whistfmt.record.values import GAME_CLAIMS
from whistfmt.record.words import listed

_WITHOUT_COMMENTS = {"caller", "leader", "hands_from", "continuations"}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


_REMARKS = {"mark": _ref("mark"), "comments": _ref("comments")}
_ON_A_CARD = _REMARKS | {"alternatives": _ref("alternatives")}


def _about(description: str, schema: Schema) -> Schema:
    return {"description": description} | schema


def _tag_fields(of_match: bool) -> dict[str, Schema]:
    fields = {}
    for kind in LISTED.values():
        if kind.has_own_field and (kind.stage == "match") == of_match:
            shape = any_of(kind.codec.schema, _ref("text")) if kind.codec.schema else _ref("text")
            fields[kind.field] = _about(f"The {kind.name} tag: {kind.codec.expects}.", shape)
    return fields


def _list(item: Schema) -> Schema:
    return or_null(list_of(item))


def _whole_number(most: int) -> Schema:
    digits = "|".join(map(str, range(most + 1)))
    return ONE_LINE | {"minimum": 0, "maximum": most, "pattern": f"^0{{0,7}}({digits})$"}


def _tag_name() -> Schema:
    """Returns the schema of an unlisted tag's name, listing letters since \\w is ASCII there."""
    runs = re.findall(r"\w+", "".join(map(chr, range(sys.maxunicode + 1))))
    letters = "".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else run for run in runs)
    listed_names = any_case(name for name, kind in SPELLINGS.items() if kind.has_own_field)
    return {"minLength": 1, "not": {"pattern": f"{listed_names}|[^{letters}]"}}


def _all_tags(of_deal: bool) -> Schema:
    """Returns the schema of the fields that hold tags, in a block or an item of its `repeated`."""
    names = _ref("tagName")
    by_name = {"type": "object", "propertyNames": names, "additionalProperties": _ref("text")}
    fields = _tag_fields(of_match=True)
    if of_deal:
        fields |= _tag_fields(of_match=False) | {
            "hands_from": _about("The seat that the Deal tag starts from, if not N.", _ref("seat")),
            "auction": _list(_ref("call")),
            "auction_ends_early": _about("The auction ends with *.", FLAG),
            "play": _list(_ref("trick")),
            "ends_early": _about("The play ends with *.", FLAG),
            "continuations": _about("The alternatives after that *.", _ref("alternatives")),
        }
    keys = any_of({"enum": sorted(fields.keys() - _WITHOUT_COMMENTS)}, {"pattern": r"^tags\."})
    comments = {"type": "object", "propertyNames": keys, "additionalProperties": _ref("comments")}
    fields["tags"] = _about(
        "Round, Table, NS, EW, Board, Taken, Exchange, and any unlisted tags.",
        any_of(by_name, EMPTY),
    )
    fields["field_comments"] = _about(
        "Those after each tag, by its field.", any_of(comments, EMPTY)
    )
    return {"type": "object", "properties": fields}


def _block(tags: str, **fields: Schema) -> Schema:
    only_tags = _ref(tags) | {"unevaluatedProperties": False}
    fields |= {
        "restart": _about("A version line comes first: no match tag carries over.", FLAG),
        "comments": _about("The comments that open the block.", _ref("comments")),
        "repeated": _about("The tags from the first duplicate on.", _list(only_tags)),
    }
    return only_tags | {"properties": fields}


def _trick() -> Schema:
    index = _about("Which card, from 0.", _whole_number(99))
    has = {name: {"required": [name]} for name in ("leader", "cards", "columns")}
    in_order = {"required": ["leader", "cards"], "not": has["columns"]}
    in_columns = has["columns"] | {"not": any_of(has["leader"], has["cards"])}
    return object_of(
        number=_about("Only if it is not the trick's place in the play.", _whole_number(99)),
        leader=_ref("seat"),
        cards=_about("In order of play; null for an unknown card.", _list(_ref("text"))),
        columns=_about("By seat, clockwise from the first column.", _list(_ref("text"))),
        marks=_list(object_of("index", index=index, renege=FLAG, out_of_turn=FLAG, **_ON_A_CARD)),
        comments=_ref("comments"),
    ) | any_of(in_order, in_columns)


def _alternative() -> Schema:
    play = _about("A card, a suit for any card of it, or x for any card.", _ref("text"))
    in_full = object_of(trick=_whole_number(99), seat=_ref("seat"), play=play, **_ON_A_CARD)
    return object_of(
        comments=_about("Those before the first play.", _ref("comments")),
        plays=_about("In order of play.", _list(any_of(play, in_full))),
        claim=_about(f"A Result, or {listed(GAME_CLAIMS, 'or')}.", _ref("text")),
        claim_comments=_ref("comments"),
    ) | {"dependentRequired": {"claim_comments": ["claim"]}}


def _computed() -> Schema:
    """Returns the schema of the field `computed`. It is never read, so any value is allowed."""
    sides = 'Such as {"NS": 2, "EW": 0}.'
    fields = {
        "match": "The match, counted in the file from 1.",
        "game": "Whist or Bid Whist.",
        "trump": "S, H, D, C or NT.",
        "declarer": "A seat, or NS or EW.",
        "contract": "As in a deal.",
        "tricks": "Each has its leader, its cards in order of play, and its winner.",
        **dict.fromkeys(("books", "points", "total"), sides),
        "game_winner": "NS, EW or tie, on the deal that ends a game.",
    }
    described = {name: _about(meaning, {}) for name, meaning in fields.items()}
    return _about("What the replay works out; null is unknown.", {"properties": described})


def json_schema() -> dict[str, Any]:
    string = {"type": "string"}
    prose = {"type": ["string", "integer"]}
    headers = _list(_ref("header"))
    comment = any_of(prose, object_of("text", style={"enum": ["{", ";", "%"]}, text=prose))
    seats = any_case([*(str(seat).lower() for seat in SEATS), *"neswaybz"])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A whistfmt record, format version {FORMAT_VERSION}",
        "description": "The fields of the first header, and the deals. Any tag's value may also be "
        "given as its text in the notation. A faulty record still fits this schema; only "
        "whistfmt validate checks the game.",
        **_block(
            "matchTags",
            **{"$schema": {}},
            version={"enum": [FORMAT_VERSION, str(FORMAT_VERSION)]},
            before=_about("Loose comments before the first header.", headers),
            deals=_list(_ref("deal")),
            after=_about("Headers and loose comments after the last deal.", headers),
        ),
        "required": ["deals"],
        "$defs": {
            "matchTags": _all_tags(of_deal=False),
            "dealTags": _all_tags(of_deal=True),
            "header": _block("matchTags"),
            "deal": _block("dealTags", before=headers, computed=_computed()),
            "text": _about("Null is a tag whose value is unknown.", or_null(ONE_LINE)),
            "seat": string | {"pattern": seats.replace("(", " *(").replace(")", ") *")},
            "comments": _about("Text alone is in braces.", any_of(string, _list(comment))),
            "mark": any_of(ONE_LINE | {"type": "string", "pattern": "^[!?]*$"}, EMPTY),
            "call": any_of(ONE_LINE, object_of("call", call=ONE_LINE, **_REMARKS)),
            "trick": _trick(),
            "alternatives": _list(_alternative()),
            "tagName": _tag_name(),
        },
    }
