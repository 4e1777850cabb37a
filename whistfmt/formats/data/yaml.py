"""Records as YAML, read and written as events so that no scalar changes its type on the way."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import yaml

from whistfmt.formats.data.from_data import blocks_from_data
from whistfmt.formats.data.paths import Event, build, malformed, too_deep
from whistfmt.formats.data.to_data import BlockWithFigures, document_fields
from whistfmt.record.block import Block
from whistfmt.record.faults import ReadingError
from whistfmt.record.faults.reading import TooLarge
from whistfmt.record.places import START

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_NULLS = ("", "~", "null", "Null", "NULL")
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "bool", "map", "seq")}
# Whatever some YAML 1.1 or 1.2 reader might take for a boolean, a number or a date.
_LOOKS_TYPED = re.compile(r"(y|n|yes|no|on|off|true|false|null|~|=|<<|[-+.]?[.\d].*)?", re.I | re.S)
# How deep a value is: the whole; a deal or a top field; an object in one; inside a list in one.
_TOP, _DEAL, _FIELD, _ITEM = range(4)
_BID = re.compile(r"\d(Up|Down|NT)")


def read_yaml(text: str) -> Iterator[Block]:
    events = yaml_events(text)
    try:
        first = next(events, None)
        if first is None:
            return iter(())
        data = build(first, events)
        if second := next(events, None):
            raise malformed(second.at, "a file holds one YAML document")
    except ReadingError:
        _refuse_no_break_space(text)
        raise
    if isinstance(data, str):
        _refuse_no_break_space(text)
    return blocks_from_data(data)


def _refuse_no_break_space(text: str) -> None:
    """Raises ReadingError if a web page has left one where YAML needs a plain space."""
    if found := re.search(r"^[ -]*+(?:\w++:)?(\xa0)", text, re.M):
        message = "this is a no-break space (U+00A0), which YAML does not take for a space"
        raise malformed(found.span(1), message, "replace each with a plain space.")


def yaml_events(text: str) -> Iterator[Event]:
    try:
        for event in yaml.parse(text, Loader=_LOADER):
            assert event.start_mark and event.end_mark
            at = (event.start_mark.index, event.end_mark.index)
            if isinstance(event, yaml.AliasEvent):
                hint = "write the value out in full."
                raise ReadingError(TooLarge.fatal(at, "YAML aliases are not read", hint))
            if (tag := getattr(event, "tag", None)) and tag not in _PLAIN_TAGS:
                raise malformed(at, "YAML tags are not read")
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
            raise too_deep((index, index + 1)) from None
        raise malformed((index, index + 1), f"this is not valid YAML: {error.problem}") from None
    except (yaml.YAMLError, ValueError, OverflowError):
        bad = yaml.reader.Reader.NON_PRINTABLE.search(text)
        message = "this is not valid YAML: it cannot hold this character unescaped"
        if not bad and (bad := re.search(r"\\U(?!000|0010)\w{8}", text)):
            message = "this is not valid YAML: no character has this number"
        raise malformed(bad.span() if bad else START, message) from None


def has_comments(text: str) -> bool:
    """Returns whether any # stands outside the values."""
    return text.count("#") > sum((event.text or "").count("#") for event in yaml_events(text))


def write_yaml(blocks: Iterable[BlockWithFigures]) -> Iterator[str]:
    """Yields the text, with one field, hand or trick a line and a blank line between deals."""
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
    _add_events(value, _TOP, events)
    events += [yaml.DocumentEndEvent(), yaml.StreamEndEvent()]
    return str(yaml.emit(events, Dumper=_DUMPER, allow_unicode=True, width=1 << 30))


def _add_events(value: Any, depth: int, events: list[yaml.Event]) -> None:
    """Adds the events that spell a value. `depth` decides which collections go on one line."""
    if isinstance(value, str):
        events.append(_text(value))
    elif isinstance(value, dict):
        nested = any(isinstance(item, dict | list) for item in value.values())
        flow = depth == _ITEM or (depth == _FIELD and not nested)
        events.append(yaml.MappingStartEvent(None, None, implicit=True, flow_style=flow))
        for key, item in value.items():
            events.append(_text(key))
            _add_events(item, _ITEM if depth == _ITEM else min(depth + 1, _FIELD), events)
        events.append(yaml.MappingEndEvent())
    elif isinstance(value, list):
        short = all(isinstance(item, str | None) and len(item or "") < 8 for item in value)
        flow = depth == _ITEM or short
        events.append(yaml.SequenceStartEvent(None, None, implicit=True, flow_style=flow))
        for item in value:
            _add_events(item, _DEAL if depth == _TOP else _ITEM, events)
        events.append(yaml.SequenceEndEvent())
    else:
        word = "null" if value is None else str(value).lower()
        events.append(yaml.ScalarEvent(None, None, implicit=(True, False), value=word))


def _text(text: str) -> yaml.ScalarEvent:
    typed = _LOOKS_TYPED.fullmatch(text) and not _BID.fullmatch(text)
    style = '"' if typed or not text.isprintable() else None
    return yaml.ScalarEvent(None, None, (True, True), text, style=style)
