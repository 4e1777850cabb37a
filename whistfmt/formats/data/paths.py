"""The structure of a JSON or YAML text: the data that it holds, and where each value stands."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from whistfmt.record.faults import ReadingError
from whistfmt.record.faults.reading import Syntax, TooLarge
from whistfmt.record.faults.tags import DuplicateTag
from whistfmt.record.limits import MAX_NESTING
from whistfmt.record.places import START, Span, inside
from whistfmt.record.words import quoted


class Event(NamedTuple):
    kind: str  # "{", "[", "end" or "scalar"
    at: Span
    text: str | None = None


def malformed(at: Span, message: str, hint: str | None = None) -> ReadingError:
    return ReadingError(Syntax.fatal(at, message, hint))


def too_deep(at: Span) -> ReadingError:
    return ReadingError(TooLarge.fatal(at, f"the data is nested over {MAX_NESTING} levels deep"))


def build(first: Event, events: Iterator[Event], depth: int = 1) -> object:
    """Returns the value that begins at `first`. Raises ReadingError if it is malformed."""
    if first.kind == "scalar":
        return first.text
    if depth > MAX_NESTING:
        raise too_deep(first.at)
    if first.kind == "[":
        return [build(item, events, depth + 1) for item in _until_end(events)]
    fields = {}
    for key in _until_end(events):
        name = key.text or ""
        if key.kind != "scalar":
            raise malformed(key.at, "a field's name must be text")
        if name in fields:
            message = f"the field {quoted(name)} is given twice"
            raise ReadingError(DuplicateTag.fatal(key.at, message, "remove one of the two."))
        if "\xa0" in name:
            raise malformed(key.at, "this field's name has a no-break space (U+00A0) in it")
        fields[name] = build(next(events), events, depth + 1)
    return fields


def _until_end(events: Iterator[Event]) -> Iterator[Event]:
    return takewhile(lambda event: event.kind != "end", events)


def _places(first: Event, events: Iterator[Event], path: str) -> Iterator[tuple[str, Span]]:
    """Yields the path and place of the value that begins at `first`, and of all within it."""
    yield path, first.at
    if first.kind == "[":
        for index, item in enumerate(_until_end(events)):
            yield from _places(item, events, f"{path}[{index}]")
    elif first.kind == "{":
        for key in _until_end(events):
            yield from _places(next(events), events, inside(path, key.text or ""))


def find(events: Iterator[Event], paths: set[str]) -> dict[str, Span]:
    """Returns the place of each path, such as deals[3].play, or of the nearest value round it."""
    outwards = {
        path: [path, *reversed([path[: step.start()] for step in re.finditer(r"[.\[]", path)])]
        for path in paths
    }
    wanted = {outer for chain in outwards.values() for outer in chain}
    found = {}
    for path, at in _places(next(events, Event("scalar", START)), events, ""):
        if path in wanted:
            found[path] = at
            if len(found) == len(wanted):
                break
    return {
        path: next((found[outer] for outer in chain if outer in found), START)
        for path, chain in outwards.items()
    }
