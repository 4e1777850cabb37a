"""The grammar alone reads everything, and each shortcut gives exactly what it gives."""

from functools import cache
from random import Random

import pytest
from lark import Lark, logger

from whistfmt.notation import parser
from whistfmt.notation.deals import read_notation
from whistfmt.notation.entry_rules import EntryRules

from helpers.dealer import deal
from helpers.mangle import mangled
from helpers.support import EXAMPLES, whist_play

CLEAN = [path.read_text() for path in EXAMPLES]
CLEAN += [deal(seed, reneges=1).text(form) for seed in range(4) for form in ("leaders", "columns")]
CLEAN += [CLEAN[0].lower(), whist_play("N:  AS 10S 7S -\n 2. KS JS 8S 4H\n")]
CLEAN += [
    whist_play('1. N: ♠A 10♠ s7 4s{a ; b}\n♠K JS 8S - ;c {d} \n- - - - {}\nS2 S3 S5 S6 ;[Hand "2"]')
]
CLEAN += [whist_play('1. N: SA ST S7 S4 {not [Hand "2"]}\n2. N: SK SJ S8 S5 ; "so"]')]
TEXTS = CLEAN + [mangled(CLEAN[seed % len(CLEAN)], Random(seed)) for seed in range(200)]


@cache
def plain_parser():
    return parser.build_parser(parser.grammar_text("whist"), EntryRules(parser.read_value))


def reading(text):
    """The record, and the place of everything in it."""
    blocks, places = list(read_notation(text.replace("\r", "\n"))), []
    for block in blocks:
        places += [(fault.at, fault.message) for fault in block.faults]
        places += [(tag.at, tag.value_at) for tag in (*block.tags.values(), *block.repeats)]
        places += [call.at for call in block.calls]
        for trick in block.tricks:
            places += [trick.at, *map(trick.place, range(len(trick.cards)))]
            places += [] if trick.leader is None else [trick.place(None)[0]]
    return blocks, places


def test_the_shortcuts_change_nothing(monkeypatch):
    quick = list(map(reading, TEXTS))
    monkeypatch.setattr(parser, "parser", plain_parser)
    monkeypatch.setattr(parser, "plain_value", lambda codec, text: None)
    for text, expected in zip(TEXTS, quick, strict=True):
        assert reading(text) == expected, text


def test_canonical_text_takes_every_shortcut():
    tokens = parser.parser().parse_interactive(CLEAN[0], start="record").iter_parse()
    taken = {token.type.removeprefix("PLAIN_") for token in tokens if "PLAIN_" in token.type}
    assert taken == {"TAGS", "PLAY", "TRICKS"}
    first = next(block for block in read_notation(CLEAN[0]) if block.is_deal)
    for tag in (first.tags["Deal"], first.tags["Kitty"]):
        assert parser.plain_value(tag.kind.codec, tag.text) == tag.value


@pytest.mark.parametrize("names", [["whist"], ["whist", "shortcuts"]], ids=" and ".join)
def test_the_grammar_has_no_conflicts(caplog, names):
    grammar = "".join(map(parser.grammar_text, names))
    with caplog.at_level("DEBUG", logger=logger.name):
        Lark(grammar, parser="lalr", start=parser.START_RULES, debug=True)
    assert "conflict" not in caplog.text.lower()


def test_a_pattern_can_name_the_terminals():
    pattern = parser.grammar_regex(r"(?P<seat><LEADER>) <CARD>(?: <CARD>)*")
    assert pattern.fullmatch("north: 10♥ big joker SA")["seat"] == "north:"
    # Unicode would fold the long s to S, but the notation folds only ASCII.
    assert not pattern.fullmatch("N: S1") and not pattern.fullmatch("N: ſA")


def test_two_files_can_be_read_at_once():
    one, other = CLEAN[0] * 9, CLEAN[2] * 9
    together = list(zip(read_notation(one), read_notation(other), strict=False))
    apart = zip(list(read_notation(one)), list(read_notation(other)), strict=False)
    assert together == list(apart)
