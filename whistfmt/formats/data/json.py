"""Records as JSON."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from whistfmt.formats.data.from_data import blocks_from_data
from whistfmt.formats.data.paths import Event, build, malformed, too_deep
from whistfmt.formats.data.to_data import BlockWithFigures, document_fields
from whistfmt.record.block import Block
from whistfmt.record.limits import MAX_NESTING
from whistfmt.record.places import START

_TOKEN = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*"?|[\[\]{}]|[^\s\[\]{}:,"]+')
# JSON allows these bare, but a terminal may act on them.
_CONTROLS = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_encode = json.JSONEncoder(ensure_ascii=False).encode


def read_json(text: str) -> Iterator[Block]:
    if not text.strip():
        return iter(())
    try:
        data = json.loads(text, object_pairs_hook=_object, parse_int=_integer)
        if not _is_too_deep(data):
            return blocks_from_data(data)
    except json.JSONDecodeError as error:
        message = f"this is not valid JSON: {error.msg[0].lower()}{error.msg[1:]}"
        raise malformed((error.pos, error.pos + 1), message.removesuffix(" at")) from None
    except (RecursionError, KeyError):
        pass
    # Python's reader does not say where a key is repeated or the nesting is too deep. This does.
    events = json_events(text)
    build(next(events), events)
    raise too_deep(START)


def json_events(text: str) -> Iterator[Event]:
    for token in _TOKEN.finditer(text):
        word = token[0]
        if word in "{[":
            yield Event(word, token.span())
        elif word in "}]":
            yield Event("end", token.span())
        else:
            scalar = json.loads(word) if "\\" in word else word.strip('"')
            yield Event("scalar", token.span(), scalar)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise KeyError("a key is repeated")
    return fields


def _integer(digits: str) -> int | str:
    # Python refuses to convert very long numbers; the tag's own rule will too, with a place.
    return int(digits) if len(digits) < 20 else digits


def _is_too_deep(data: object, depth: int = 1) -> bool:
    if not isinstance(data, dict | list):
        return False
    if depth > MAX_NESTING:
        return True
    items = data.values() if isinstance(data, dict) else data
    return any(_is_too_deep(item, depth + 1) for item in items if type(item) is not str)


def write_json(blocks: Iterable[BlockWithFigures]) -> Iterator[str]:
    """Yields the text in pieces, with one field, hand or trick on each line."""
    comma = "{"
    for name, value in document_fields(blocks):
        yield f'{comma}\n  "{name}": '
        comma = ","
        if name != "deals":
            yield _with_controls_escaped(_laid_out(value, "  "))
            continue
        opener = "["
        for deal in value:
            yield f"{opener}\n    {_with_controls_escaped(_laid_out(deal, '    '))}"
            opener = ","
        yield "[]" if opener == "[" else "\n  ]"
    yield "\n}\n"


def _with_controls_escaped(text: str) -> str:
    return _CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _laid_out(value: Any, indent: str) -> str:
    inner = indent + "  "
    separator = f",\n{inner}"
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return f"[\n{inner}{separator.join(map(_encode, value))}\n{indent}]"
    if isinstance(value, dict) and any(isinstance(item, dict | list) for item in value.values()):
        lines = [f"{_encode(name)}: {_laid_out(item, inner)}" for name, item in value.items()]
        return f"{{\n{inner}{separator.join(lines)}\n{indent}}}"
    return _encode(value)
