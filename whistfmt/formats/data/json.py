"""Records as JSON."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from whistfmt.formats.data.from_data import blocks_from_data
from whistfmt.formats.data.paths import Event, too_deep, walk
from whistfmt.formats.data.to_data import BlockWithFigures, document_fields
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault, ReadingError
from whistfmt.record.faults.reading import Syntax
from whistfmt.record.limits import MAX_NESTING
from whistfmt.record.places import START

_TOKEN = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*"?|[\[\]{}]|[^\s\[\]{}:,"]+')
# JSON allows these bare, but a terminal may act on them.
_CONTROLS = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_encode = json.JSONEncoder(ensure_ascii=False).encode


class _RepeatedKeyError(Exception):
    pass


def read_json(text: str) -> Iterator[Block]:
    if not text.strip():
        return iter(())
    fault: Fault
    try:
        data = json.loads(text, object_pairs_hook=_object, parse_int=_integer)
    except json.JSONDecodeError as error:
        message = f"this is not valid JSON: {error.msg[0].lower()}{error.msg[1:]}"
        fault = Syntax.fatal((error.pos, error.pos + 1), message.removesuffix(" at"))
    except (RecursionError, _RepeatedKeyError):
        fault = _structural_fault(text)
    else:
        if not _too_deep(data):
            return blocks_from_data(data)
        fault = _structural_fault(text)
    return iter([Block(faults=[fault])])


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
        raise _RepeatedKeyError
    return fields


def _integer(digits: str) -> int | str:
    # Python refuses to convert very long numbers; the tag's own rule will too, with a place.
    return int(digits) if len(digits) < 20 else digits


def _too_deep(data: object, depth: int = 1) -> bool:
    if not isinstance(data, dict | list):
        return False
    inner = data.values() if isinstance(data, dict) else data
    return depth > MAX_NESTING or any(_too_deep(v, depth + 1) for v in inner if type(v) is not str)


def _structural_fault(text: str) -> Fault:
    try:
        for _ in walk(json_events(text)):
            pass
    except ReadingError as error:
        return error.fault
    return too_deep(START)


def write_json(blocks: Iterable[BlockWithFigures]) -> Iterator[str]:
    """One field, hand or trick a line."""
    comma = "{"
    for name, value in document_fields(blocks):
        yield f'{comma}\n  "{name}": '
        comma = ","
        if name != "deals":
            yield _safe(_laid_out(value, "  "))
            continue
        opener = "["
        for deal in value:
            yield f"{opener}\n    {_safe(_laid_out(deal, '    '))}"
            opener = ","
        yield "[]" if opener == "[" else "\n  ]"
    yield "\n}\n"


def _safe(text: str) -> str:
    return _CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _laid_out(value: Any, indent: str) -> str:
    inner = indent + "  "
    if isinstance(value, list) and value and isinstance(value[0], dict):
        lines, brackets = [_encode(item) for item in value], "[]"
    elif isinstance(value, dict) and any(isinstance(v, dict | list) for v in value.values()):
        lines, brackets = [f"{_encode(k)}: {_laid_out(v, inner)}" for k, v in value.items()], "{}"
    else:
        return _encode(value)
    return f"{brackets[0]}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{brackets[1]}"
