"""Finds names that may be one name typed in two ways, without comparing every pair."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from whistfmt.record.words import folded

_LONGEST = 60  # letters of a name that are compared
_SHORTEST = 4  # Bo and Jo, or Ada and Ava, are as likely two people
_MOST_ALIKE = 4  # of the names that share all but one letter, each is compared with this many


def near_names(names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Yields pairs that differ by one slip, or by accents, punctuation, plurals or word order."""
    found: set[frozenset[str]] = set()
    words = {name: own for name in names if (own := _words_of(name))}
    for one, other in chain(_same_words(words), _one_slip_apart(words)):
        if (pair := frozenset((one, other))) not in found:
            found.add(pair)
            yield one, other


def _words_of(name: str) -> list[str]:
    plain = re.sub("['\u0300-\u036f]", "", folded(name[:_LONGEST]))
    return [word for word in re.findall(r"\d+|[^\W\d_]+", plain) if word not in ("the", "and")]


def _labels(words: list[str]) -> list[str]:
    """Returns the numbers and initials that tell Team 1 from Team 2, and Jo B from Jo C."""
    return sorted(word for word in words if len(word) == 1 or re.fullmatch(r"\d+|[iv]+", word))


def _same_words(words: dict[str, list[str]]) -> Iterator[tuple[str, str]]:
    first: dict[object, str] = {}
    for name, own in words.items():
        singular = sorted(word.removesuffix("s") if len(word) > _SHORTEST else word for word in own)
        for key in (tuple(singular), "".join(own)):
            if first.setdefault(key, name) != name:
                yield first[key], name


def _one_slip_apart(words: dict[str, list[str]]) -> Iterator[tuple[str, str]]:
    """Yields pairs that differ by a letter that is left out, swapped or mistyped."""
    by_letters = {"".join(own): name for name, own in words.items()}
    long_enough = [letters for letters in by_letters if len(letters) >= _SHORTEST]
    for index in range(max(map(len, long_enough), default=0)):
        long_enough = [letters for letters in long_enough if len(letters) > index]
        alike: dict[str, list[str]] = {}
        for letters in long_enough:
            head, letter, tail = letters[:index], letters[index], letters[index + 1 :]
            left_out, swapped = head + tail, head + tail[:1] + letter + tail[1:]
            mistyped = alike.setdefault(left_out, [])
            name = by_letters[letters]
            for slip in (left_out, swapped, *mistyped[-_MOST_ALIKE:]):
                other = by_letters.get(slip, name)
                if other != name and _labels(words[other]) == _labels(words[name]):
                    yield other, name
            mistyped.append(letters)
