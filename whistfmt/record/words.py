"""Small helpers for writing sentences."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

# Characters that a terminal would act on, that would reorder their line, or that XML cannot hold.
_CONTROLS = re.compile(
    "[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
# Variation selectors only choose how the character before them is drawn.
_TO_PLAIN_APOSTROPHE = str.maketrans("’‘ʼʻ´′", "''''''", "\ufe0e\ufe0f")
_ASCII = bytes(range(128))
_LOOK_ALIKES = ("CYRILLIC", "GREEK", "FULLWIDTH", "MATHEMATICAL")
_ORDINALS = ("first", "second", "third", "fourth")
_LONGEST_WORD = 100
_MOST_NAMED = 8
_BETWEEN_PARTNERS = re.compile(" ?[&/+] ?| and ")


def printable(text: str) -> str:
    """Returns the text on one line, with any control character spelled out."""
    if text.isprintable():
        return text
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text).replace("\t", " ")


def _beyond_ascii(text: str) -> set[str]:
    """Returns the characters that are not ASCII. In a long text this is far quicker than `set`."""
    data = text.encode(errors="surrogatepass").translate(None, _ASCII)
    return set(data.decode(errors="surrogatepass"))


def invisible_in(text: str) -> str:
    """Returns the format characters in the text, such as direction marks and soft hyphens."""
    return "".join(each for each in _beyond_ascii(text) if unicodedata.category(each) == "Cf")


def visible(text: str, keep: str = "") -> str:
    """Returns the text without its format characters, other than those in `keep`."""
    if text.isascii():
        return text
    return text.translate({ord(each): None for each in invisible_in(text) if each not in keep})


def folded(name: str) -> str:
    """Returns a name in a form that ignores letter case, spacing, and how it was encoded."""
    if not name.isascii():
        name = unicodedata.normalize("NFD", visible(name).translate(_TO_PLAIN_APOSTROPHE))
    return " ".join(name.replace("`", "'").casefold().split())


def partners_in(team: str) -> list[str]:
    """Returns the two names in a side such as "Ada & Cleo", or none if it is not named so."""
    names = _BETWEEN_PARTNERS.split(team)
    return names if len(names) == 2 and all(names) else []


def is_bye(name: str | None) -> bool:
    """Whether this name stands for nobody, in a round where a team has no opponent."""
    return name is not None and name.strip("()-–*= ").casefold() == "bye"


def describe_suspect_character(word: str) -> str:
    """Returns a clause that names any character which is invisible or only looks Latin."""
    for index, letter in enumerate(word[:_LONGEST_WORD]):
        name = unicodedata.name(letter, "a control character")
        code = f"U+{ord(letter):04X}"
        place = f"; the {_ORDINALS[index]} " if index < len(_ORDINALS) else "; one "
        if not letter.isprintable() or name.endswith(("FILLER", "JOINER", "BLANK")):
            if letter not in "\t\xa0":
                return f"{place}character is invisible: {name.lower()} ({code})"
        elif name.startswith(_LOOK_ALIKES) and (len(word) < 4 or re.search("[A-Za-z]", word)):
            return f"{place}letter is {name.split()[0].title()} ({code}), not plain Latin"
    return ""


def listed(words: Sequence[str], conjunction: str = "and") -> str:
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def some_of(items: Sequence[str]) -> str:
    """Returns the items as `listed` does, but only counts those after the first few."""
    more = len(items) - _MOST_NAMED
    return listed([*items[:_MOST_NAMED], f"{more} more"] if more > 1 else items)


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def labelled(noun: str, label: str) -> str:
    """Returns "table 3" or "table B", but a label in words, such as "Final", alone."""
    is_bare = len(label) < 3 or (label[0].isdigit() and " " not in label)
    return f"{noun} {label}" if is_bare else label


def labels(**by_noun: str | None) -> list[str]:
    """Returns those labels that are given, as in "round 2" and "table 3"."""
    return [labelled(noun, label) for noun, label in by_noun.items() if label]


def quoted(text: str, limit: int = 60) -> str:
    return f'"{text}"' if len(text) <= limit else f'"{text[: limit - 3]}..."'


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """Returns the choice that `word` most looks like, if any is close."""
    from difflib import get_close_matches

    by_lower_case = {choice.lower(): choice for choice in choices}
    matches = get_close_matches(word[:_LONGEST_WORD].lower(), by_lower_case, n=2, cutoff=cutoff)
    # Exchanged letters are the commonest slip, and difflib rates them poorly.
    matches.sort(key=lambda match: sorted(match) != sorted(word.lower()))
    return by_lower_case[matches[0]] if matches else None


def choose_from(word: str, choices: Sequence[str], label: str) -> str:
    """Returns a hint that names the valid choices and the nearest one."""
    guess = nearest(word, choices)
    hint = f"{label}: {', '.join(choices)}."
    return f"did you mean {guess}? {hint}" if guess else hint
