import json

import pytest

import whistfmt

from helpers.dealer import SEATS, deal
from helpers.support import codes, faults, only, under

FIRST_CARD = "deals[0].play[0].columns[0]"


def logged(hand):
    tricks = [{"leader": SEATS[leader], "cards": cards} for leader, cards in hand.tricks]
    return {"trump": hand.tags["TurnUp"][0], "play": tricks}


def document(*deals):
    return json.dumps(
        {"game": "Whist", "event": "Zoë 😀", "deals": deals}, indent=1, ensure_ascii=False
    )


@pytest.mark.parametrize("format", ["json", "yaml"])
def test_a_bots_log_needs_only_the_trump_and_the_tricks(format):
    hand = deal(1, "Whist")
    record = whistfmt.loads(document(logged(hand)), format=format)
    assert whistfmt.validate(record) == []
    assert whistfmt.score(record)["deals"][0]["books"]["NS"] == hand.books


@pytest.mark.parametrize("format", ["json", "yaml"])
def test_a_diagnostic_names_the_path_and_its_place_in_the_text(format):
    hand = deal(1, "Whist")
    hand.put(2, 1, "ZZ")
    text = document({}, {}, {}, logged(hand))
    fault = only(text, format=format)
    assert (fault.data_path, fault.deal) == ("deals[3].play[2].cards[1]", 4)
    assert fault.message.startswith("deals[3].play[2]")
    assert under(text, fault).startswith('"ZZ"')


def test_values_may_be_spelled_as_in_the_notation():
    typed = {"auction": ["p", "4 low!"], "contract": "4♠↓", "result": 11.0, "kitty": ["10h"]}
    typed["play"] = [{"leader": "east", "cards": ["AS", "^R 2h", None, "-"]}]
    text = whistfmt.dumps(whistfmt.from_data({"deals": [typed]}))
    for line in (
        "Pass 4Down!",
        '[Contract "4 Downtown Spades"]',
        '[Kitty "HT"]',
        "E: SA ^R H2 - -",
    ):
        assert line in text


def test_a_mark_on_a_word_that_means_nothing_is_kept():
    trick = {"leader": "N", "cards": ["xx", "SA"], "marks": [{"index": 0, "mark": "?"}]}
    deal = {"auction": [{"call": "7x", "mark": "!"}], "play": [trick]}
    text = whistfmt.dumps(whistfmt.from_data({"deals": [deal]}))
    assert ("\n7x!\n" in text, "N: xx? SA" in text) == (True, True)


def test_yaml_typed_by_hand_keeps_its_text():
    record = whistfmt.loads("north: no\ndate: 2026-12-25\ndeals:\n- hand: 007", format="yaml")
    data = whistfmt.to_data(record)
    assert (data["north"], data["date"], data["deals"][0]["hand"]) == ("no", "2026-12-25", "007")


@pytest.mark.parametrize(
    ("fields", "code", "path"),
    [
        ({"dealr": "N"}, "syntax", "deals[0].dealr"),
        ({"dealer": ["N"]}, "syntax", "deals[0].dealer"),
        ({"dealer": "X"}, "bad-value", "deals[0].dealer"),
        ({"hands": {"N": ["SA", "XX"]}}, "bad-value", "deals[0].hands.N[1]"),
        ({"hands": {"North": []}}, "syntax", "deals[0].hands.North"),
        ({"result": {"NS": 9.5}}, "syntax", "deals[0].result.NS"),
        ({"result": {"NS": True}}, "syntax", "deals[0].result.NS"),
        ({"contract": {"level": 4, "direction": "D"}}, "bad-value", "deals[0].contract"),
        ({"trump": "S", "leader": "N", "play": [["SA"]]}, "syntax", "deals[0].play[0]"),
        ({"trump": "S", "leader": "N", "play": [{"cards": []}]}, "syntax", "deals[0].play[0]"),
        ({"trump": "S", "leader": "N", "play": [{"columns": ["N:D2"]}]}, "bad-value", FIRST_CARD),
        ({"play": "SA"}, "syntax", "deals[0].play"),
        ({"void": "two\nlines"}, "syntax", "deals[0].void"),
        ({"tags": {"Dealer": "N"}}, "syntax", "deals[0].tags"),
        ({"field_comments": {"dealer": ["x"]}}, "syntax", "deals[0].field_comments.dealer"),
        (7, "syntax", "deals[0]"),
    ],
)
def test_wrong_shapes(fields, code, path):
    fault = only(document(fields), format="json")
    assert (fault.code, fault.data_path) == (code, path)


@pytest.mark.parametrize(
    ("format", "text", "code", "line"),
    [
        ("json", '{"deals":\n[}', "syntax", 2),
        ("json", "[]", "syntax", 1),
        ("json", " ", "no-deals", 1),
        ("json", '{"game": "Whist", "deals": []}', "no-deals", 1),
        ("json", '{"deals": [],\n"version": 2}', "syntax", 2),
        ("json", '{"deals": [],\n"deals": []}', "duplicate-tag", 2),
        ("json", '{"game": "Whist", "deals": [\n{"void": "\\ud800"}]}', "syntax", 2),
        (
            "json",
            '{"game": "Whist", "deals": [{"score": {"NS": ' + "9" * 5000 + "}}]}",
            "bad-value",
            1,
        ),
        ("json", "[" * 33 + "]" * 33, "too-large", 1),
        ("json", "[" * 32 + "]" * 32, "syntax", 1),
        ("json", "[" * 100_000, "too-large", 1),
        ("yaml", "[" * 33 + "]" * 33, "too-large", 1),
        ("yaml", "[" * 32 + "]" * 32, "syntax", 1),
        ("yaml", "[" * 100_000, "too-large", 1),
        ("yaml", "a: &x [1]\nb: *x", "too-large", 2),
        ("yaml", "deals: []\ndeals: []", "duplicate-tag", 2),
        ("yaml", "deals: !!python/object:os.system {}", "syntax", 1),
        ("yaml", "deals: []\n---\ndeals: []", "syntax", 3),
        ("yaml", "deals:\n\t- x", "syntax", 2),
        ("yaml", "a: 1\nb: \0", "syntax", 2),
        ("yaml", "# nothing", "no-deals", 1),
    ],
    ids=lambda value: str(value)[:20],
)
def test_malformed_documents(format, text, code, line):
    fault = only(text, format=format)
    assert (fault.code, fault.line) == (code, line)


def test_wrong_shapes_end_at_the_limit():
    assert codes(document(*[7] * 500), format="json") == ["syntax"] * 100 + ["too-large"]


def test_a_wrong_field_does_not_hide_the_other_deals():
    text = document({"dealr": "N"}, {"result": {"NS": 7}, "score": {"NS": 2}})
    assert [(f.code, f.deal) for f in faults(text, format="json")] == [
        ("syntax", 1),
        ("wrong-score", 2),
    ]
