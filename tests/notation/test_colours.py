"""The TextMate grammar. Its patterns keep to what Oniguruma and Python read alike."""

import json
import re

import pytest

from helpers.support import EXAMPLES, ROOT

PATTERNS = json.loads((ROOT / "grammar/whist.tmLanguage.json").read_text("utf-8"))["patterns"]


def coloured(text):
    """Each piece with the last word of its scope. As in TextMate, the earliest match wins."""
    rules = [
        (
            re.compile(each.get("match") or f"(?s){each['begin']}.*?{each['end']}", re.M),
            each["name"],
        )
        for each in PATTERNS
    ]
    pieces, start = [], 0
    while matches := [(m, name) for rule, name in rules if (m := rule.search(text, start))]:
        found, name = min(matches, key=lambda each: each[0].start())
        pieces += [(word, None) for word in text[start : found.start()].split()]
        pieces.append((found[0].strip(), name.split(".")[-2]))
        start = found.end()
    return pieces + [(word, None) for word in text[start:].split()]


@pytest.mark.parametrize(
    ("line", "scopes"),
    [
        ("% whist 1", "version"),
        ("% SA is no card here", "percentage"),
        ('[Site "a ; { \\" b"] ; SA', "tag semicolon"),
        ("Pass 4 low 5NT! 6", "call call call mark call"),
        (
            " 7. W: ^R 10♥ {not\nSA} kn♠? - BJ *",
            "trick seat mark card block card mark card card mark",
        ),
        ("Pass 4Up* {so far}", "call call mark block"),
        (
            "SA (hearts? 10. x ♣= NS 8)|",
            "card alternative card mark trick card card claim alternative alternative",
        ),
        ("11  Ace♠  9♠   x    2♠", "trick card card card card"),
    ],
)
def test_each_kind_of_word_has_its_scope(line, scopes):
    assert [scope for _, scope in coloured(line)] == scopes.split()


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.name)
def test_every_word_of_the_examples_is_coloured(path):
    assert [word for word, scope in coloured(path.read_text("utf-8")) if not scope] == []
