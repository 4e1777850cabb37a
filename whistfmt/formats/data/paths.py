"""Paths into JSON and YAML, such as deals[3].play[2], and the text that they lead to."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from whistfmt.record.faults import Fault, ReadingError
from whistfmt.record.faults.reading import TooLarge
from whistfmt.record.faults.tags import DuplicateTag
from whistfmt.record.limits import MAX_NESTING
from whistfmt.record.places import START, Span, inside
from whistfmt.record.words import quoted


class Event(NamedTuple):
    kind: str  # "{", "[", "end" or "scalar"
    at: Span
    text: str | None = None


def given_twice(key: str, at: Span) -> Fault:
    message = f"the field {quoted(key)} is given twice"
    return DuplicateTag.fatal(at, message, "remove one of the two.")


def walk(events: Iterable[Event]) -> Iterator[tuple[str, Span]]:
    """The path and place of each value. Raises ReadingError for a fault in the structure."""
    # Each open collection: its path, its keys so far (None in a list), and what comes next in it.
    stack: list[tuple[str, set[str] | None, list[str | int | None]]] = []
    for event in events:
        if event.kind == "end":
            del stack[-1:]
            continue
        path = ""
        if stack:
            outer, keys, turn = stack[-1]
            if keys is None:
                path, turn[0] = f"{outer}[{turn[0]}]", int(turn[0] or 0) + 1
            elif turn[0] is not None:
                path, turn[0] = inside(outer, str(turn[0])), None
            elif event.kind == "scalar":
                turn[0] = key = event.text or ""
                if key in keys:
                    raise ReadingError(given_twice(key, event.at))
                keys.add(key)
                continue
        yield path, event.at
        if event.kind != "scalar":
            stack.append((path, set(), [None]) if event.kind == "{" else (path, None, [0]))
            if len(stack) > MAX_NESTING:
                raise ReadingError(too_deep(event.at))


def too_deep(at: Span) -> Fault:
    return TooLarge.fatal(at, f"the data is nested over {MAX_NESTING} levels deep")


def find(events: Iterable[Event], paths: set[str]) -> dict[str, Span]:
    """The place of each path, or else of the nearest collection round it."""
    outwards = {
        path: [path, *reversed([path[: step.start()] for step in re.finditer(r"[.\[]", path)])]
        for path in paths
    }
    wanted = {outer for chain in outwards.values() for outer in chain}
    found = {}
    for path, at in walk(events):
        if path in wanted:
            found[path] = at
            if len(found) == len(wanted):
                break
    return {
        path: next((found[outer] for outer in chain if outer in found), START)
        for path, chain in outwards.items()
    }
