"""Records as YAML, read and written as events so that no scalar changes its type on the way."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import yaml

from whistfmt.formats.data.from_data import blocks_from_data
from whistfmt.formats.data.paths import Event, given_twice, too_deep
from whistfmt.formats.data.to_data import BlockWithFigures, document_fields
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault, ReadingError
from whistfmt.record.faults.reading import Syntax, TooLarge
from whistfmt.record.limits import MAX_NESTING
from whistfmt.record.places import START, Span

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_NULLS = ("", "~", "null", "Null", "NULL")
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "bool", "map", "seq")}
# Whatever some YAML 1.1 or 1.2 reader might take for a boolean, a number or a date.
_LOOKS_TYPED = re.compile(r"(y|n|yes|no|on|off|true|false|null|~|=|<<|[-+.]?[.\d].*)?", re.I | re.S)
_BID = re.compile(r"\d(Up|Down|NT)")


def read_yaml(text: str) -> Iterator[Block]:
    try:
        documents = _documents(yaml_events(text))
    except ReadingError as error:
        return iter([Block(faults=[_no_break_space(text) or error.fault])])
    if documents and isinstance(documents[0], str) and (fault := _no_break_space(text)):
        return iter([Block(faults=[fault])])
    return blocks_from_data(documents[0]) if documents else iter(())


def _no_break_space(text: str) -> Fault | None:
    """A web page or a word processor leaves these where YAML needs a plain space."""
    found = re.search(r"^[ -]*+(?:\w++:)?(\xa0)", text, re.M)
    message = "this is a no-break space (U+00A0), which YAML does not take for a space"
    return found and Syntax.fatal(found.span(1), message, "replace each with a plain space.")


def yaml_events(text: str) -> Iterator[Event]:
    try:
        for event in yaml.parse(text, Loader=_LOADER):
            assert event.start_mark and event.end_mark
            at = (event.start_mark.index, event.end_mark.index)
            if isinstance(event, yaml.AliasEvent):
                hint = "write the value out in full."
                raise ReadingError(TooLarge.fatal(at, "YAML aliases are not read", hint))
            if (tag := getattr(event, "tag", None)) and tag not in _PLAIN_TAGS:
                raise _malformed(at, "YAML tags are not read")
            if isinstance(event, yaml.ScalarEvent):
                null = event.implicit[0] and event.value in _NULLS
                yield Event("scalar", at, None if null else event.value)
            elif isinstance(event, yaml.CollectionStartEvent):
                yield Event("{" if isinstance(event, yaml.MappingStartEvent) else "[", at)
            elif isinstance(event, yaml.CollectionEndEvent):
                yield Event("end", at)
    except yaml.MarkedYAMLError as error:
        index = error.problem_mark.index if error.problem_mark else 0
        if "nesting depth" in str(error.problem):
            # libyaml looks ahead, and may meet its own, higher limit first.
            raise ReadingError(too_deep((index, index + 1))) from None
        raise _malformed((index, index + 1), f"this is not valid YAML: {error.problem}") from None
    except (yaml.YAMLError, ValueError, OverflowError):
        bad = yaml.reader.Reader.NON_PRINTABLE.search(text)
        message = "this is not valid YAML: it cannot hold this character unescaped"
        if not bad and (bad := re.search(r"\\U(?!000|0010)\w{8}", text)):
            message = "this is not valid YAML: no character has this number"
        raise _malformed(bad.span() if bad else START, message) from None


def has_comments(text: str) -> bool:
    """Whether any # stands outside the values."""
    return text.count("#") > sum((event.text or "").count("#") for event in yaml_events(text))


def _malformed(at: Span, message: str) -> ReadingError:
    return ReadingError(Syntax.fatal(at, message))


def _documents(events: Iterable[Event]) -> list[Any]:
    """Builds the data, with every scalar a string or None."""
    documents: list[Any] = []
    stack: list[Any] = [documents]
    key: str | None = None
    for kind, at, text in events:
        outer = stack[-1]
        if kind == "end":
            stack.pop()
            continue
        value: Any = text if kind == "scalar" else {} if kind == "{" else []
        if outer is documents and documents:
            raise _malformed(at, "a file holds one YAML document")
        if isinstance(outer, list):
            outer.append(value)
        elif key is not None:
            outer[key], key = value, None
        elif kind != "scalar":
            raise _malformed(at, "a field's name must be text")
        elif (key := text or "") in outer:
            raise ReadingError(given_twice(key, at))
        elif "\xa0" in key:
            raise _malformed(at, "this field's name has a no-break space (U+00A0) in it")
        if kind != "scalar":
            stack.append(value)
            if len(stack) > MAX_NESTING + 1:
                raise ReadingError(too_deep(at))
    return documents


def write_yaml(blocks: Iterable[BlockWithFigures]) -> Iterator[str]:
    """One field, hand or trick a line, and a blank line before each deal."""
    for name, value in document_fields(blocks):
        if name != "deals":
            yield _emit({name: value})
            continue
        heading = "deals:\n"
        for deal in value:
            yield heading + _emit([deal])
            heading = "\n"
        if heading != "\n":
            yield "deals: []\n"


def _emit(value: object) -> str:
    events: list[yaml.Event] = [yaml.StreamStartEvent(), yaml.DocumentStartEvent()]
    _add_events(value, 0, events)
    events += [yaml.DocumentEndEvent(), yaml.StreamEndEvent()]
    return str(yaml.emit(events, Dumper=_DUMPER, allow_unicode=True, width=1 << 30))


def _add_events(value: Any, depth: int, events: list[yaml.Event]) -> None:
    """`depth` is 0 at the top, 1 for a deal or a top field, and 3 inside any list below those."""
    if isinstance(value, str):
        events.append(_text(value))
    elif isinstance(value, dict):
        nested = any(isinstance(item, dict | list) for item in value.values())
        flow = depth > 2 or (depth == 2 and not nested)
        events.append(yaml.MappingStartEvent(None, None, True, flow_style=flow))
        for key, item in value.items():
            events.append(_text(key))
            _add_events(item, min(depth + 1, 2) if depth < 3 else 3, events)
        events.append(yaml.MappingEndEvent())
    elif isinstance(value, list):
        short = all(isinstance(item, str | None) and len(item or "") < 8 for item in value)
        events.append(yaml.SequenceStartEvent(None, None, True, flow_style=depth > 2 or short))
        for item in value:
            _add_events(item, 3 if depth else 1, events)
        events.append(yaml.SequenceEndEvent())
    else:
        word = "null" if value is None else str(value).lower()
        events.append(yaml.ScalarEvent(None, None, (True, False), word))


def _text(text: str) -> yaml.ScalarEvent:
    typed = _LOOKS_TYPED.fullmatch(text) and not _BID.fullmatch(text)
    style = '"' if typed or not text.isprintable() else None
    return yaml.ScalarEvent(None, None, (True, True), text, style=style)
