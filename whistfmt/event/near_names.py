"""Finds names that may be one name typed in two ways, without comparing every pair."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from whistfmt.record.words import folded

_LONGEST = 60
_SHORTEST = 4  # Bo and Jo, or Ada and Ava, are as likely two people
_MOST_ALIKE = 4  # of the names that share all but one letter, each is compared with this many


def near_names(names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Pairs that differ by one slip, or by accents, punctuation, plurals or word order."""
    found: set[frozenset[str]] = set()
    words = {name: _words_of(name) for name in names}
    slips = (p for p in _one_slip_apart(words) if _labels(words[p[0]]) == _labels(words[p[1]]))
    for one, other in chain(_same_words(words), slips):
        if (pair := frozenset((one, other))) not in found:
            found.add(pair)
            yield one, other


def _words_of(name: str) -> list[str]:
    plain = re.sub("['\u0300-\u036f]", "", folded(name[:_LONGEST]))
    return [word for word in re.findall(r"\d+|[^\W\d_]+", plain) if word not in ("the", "and")]


def _labels(words: list[str]) -> list[str]:
    """What tells Team 1 from Team 2, and Jo B from Jo C."""
    return sorted(
        word for word in words if word.isdigit() or len(word) == 1 or not word.strip("iv")
    )


def _same_words(words: dict[str, list[str]]) -> Iterator[tuple[str, str]]:
    first: dict[object, str] = {}
    for name, own in words.items():
        singular = sorted(word.removesuffix("s") if len(word) > _SHORTEST else word for word in own)
        for key in (tuple(singular), "".join(own)) if own else ():
            if first.setdefault(key, name) != name:
                yield first[key], name


def _one_slip_apart(words: dict[str, list[str]]) -> Iterator[tuple[str, str]]:
    """A letter that is left out, exchanged with the next, or mistyped."""
    by_letters = {"".join(own): name for name, own in words.items()}
    long_enough = [letters for letters in by_letters if len(letters) >= _SHORTEST]
    for index in range(max(map(len, long_enough), default=0)):
        long_enough = [letters for letters in long_enough if len(letters) > index]
        alike: dict[str, list[str]] = {}
        for letters in long_enough:
            head, letter, tail = letters[:index], letters[index], letters[index + 1 :]
            others = alike.setdefault(head + tail, [])
            for other in (head + tail, head + tail[:1] + letter + tail[1:], *others[-_MOST_ALIKE:]):
                if other != letters and other in by_letters:
                    yield by_letters[other], by_letters[letters]
            others.append(letters)
