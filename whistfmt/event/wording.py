"""A doubt about the standings, and the one line that all those with one cause make."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from whistfmt.event.results import Where, sheet_in_words
from whistfmt.record.words import listed

_MOST_CASES = 8


class Doubt(NamedTuple):
    cause: str  # a sentence with no full stop, to be followed by the cases
    case: str
    places: Sequence[Where]
    cure: str

    def case_in_words(self, names_files: bool) -> str:
        places = _places_in_words(list(dict.fromkeys(self.places)), names_files)
        return f"{self.case} ({places})" if self.case and places else self.case or places


def _places_in_words(places: list[Where], names_files: bool) -> str:
    if len(places) == 2:
        one, other = places
        if one.sheet == other.sheet and (one.first, other.first) == (one.last, other.last):
            both = f"{one.noun}s {one.first} and {other.first}"
            return ", ".join([*sheet_in_words(one.sheet, names_files), both])
    return listed([each.in_words(names_files) for each in places])


def in_words(doubts: Iterable[Doubt], names_files: bool) -> list[str]:
    """Returns a line for each cause, with its first few cases and its cure."""
    by_cause: defaultdict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for doubt in doubts:
        by_cause[doubt.cause, doubt.cure][doubt.case_in_words(names_files)] = None
    lines = []
    for (cause, cure), found in by_cause.items():
        cases = list(filter(None, found))
        if len(cases) > _MOST_CASES + 1:
            cases[_MOST_CASES:] = [f"and {len(cases) - _MOST_CASES} more"]
        lines.append(": ".join(filter(None, (cause, "; ".join(cases)))) + f". {cure}".rstrip())
    return lines
