"""The edits that carry out a hint."""

import json

import pytest

import whistfmt

from helpers.dealer import deal
from helpers.slips import (
    HARDER_KINDS,
    KINDS,
    harm_done,
    line_repeated_elsewhere,
    slipped,
    with_edits,
)
from helpers.support import HANDS, bid, bid_whist, codes, faults, invoke, sheet, whist, whist_play

TRIALS = 25
TRICK = "1. N: SA ST S7 S4"


def mended(text):
    return with_edits(text, faults(text)[0].edits)


@pytest.mark.long
@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_the_edits_clear_every_seeded_slip(kind):
    records = [text for seed in range(TRIALS) if faults(text := slipped(kind, seed))]
    assert len(records) > TRIALS // 2
    for text in records:
        edits = faults(text)[0].edits
        places = [(e.line, e.column, e.end_line, e.end_column) for e in edits]
        assert edits and places == sorted(places), text
        assert codes(with_edits(text, edits)) == [], text


@pytest.mark.long
@pytest.mark.parametrize("kind", KINDS + HARDER_KINDS, ids=lambda kind: kind.__name__)
def test_every_edit_leaves_fewer_faults_and_removes_only_what_it_names(kind):
    records = [slipped(kind, seed) for seed in range(TRIALS)]
    found = [(text, fault) for text in records for fault in faults(text)]
    assert len(found) > TRIALS // 3
    for text, fault in found:
        assert not (fault.edits and harm_done(text, fault)), text


@pytest.mark.parametrize(
    "name", ["short-trick", "short-trick-full", "missing-trick", "doubled-tag"]
)
def test_the_shared_cases_are_mended_without_loss(name, cases):
    text = (cases / "harm" / f"{name}.whist").read_text()
    (fault,) = faults(text)
    assert (harm_done(text, fault), len(whistfmt.loads(mended(text)))) == (None, 1)


ENDING = whist(
    '[Deal "N:A.2.. K.3.. Q.4.. J.5.."] [Trump "H"] [Play "N"]\n1. N: $\n2. N: H2 H3 H4 H5'
)


@pytest.mark.parametrize(
    ("wrong", "right", "hint"),
    [
        ("SA SK SQ", "SA SK SQ SJ", "add SJ, the one card that West never plays."),
        ("SA SK SQ! {good}", "SA SK SQ! SJ {good}", "add SJ, the one card that West never plays."),
        ("SA? {why} SQ SJ", "SA? {why} SK SQ SJ", "add SK, the one card that East never plays."),
        ("SK SQ SJ", "SA SK SQ SJ", "add SA, the one card that North never plays."),
    ],
)
def test_a_missing_card_is_put_in_its_seats_place(wrong, right, hint):
    text = ENDING.replace("$", wrong)
    assert (faults(text)[0].hint, mended(text)) == (hint, ENDING.replace("$", right))


@pytest.mark.parametrize(
    "record",
    [
        ENDING.replace("$", "SA SK SQ SJ S2"),
        ENDING.replace("$", "SQ SA SK"),
        whist_play(f"{TRICK}\n1. N: SA {{the only note}} ST S7 S4\n*"),
        whist('[Hand "1"]\n[Result "NS 8"]\n[Result "NS 8"]\n[Score "NS 2"]'),
        whist('[Hand "1"]\n[Result "NS 8"]\n[Result "NS 9"]\n[Score "NS 2"]'),
        whist('[Hand "1"] [Result "NS 8"]\n[Hand "3"] [Result "NS 7"] [Total "NS 5"]'),
        whist(sheet(*(f'[Result "NS 7"] [Total "NS {n}"]' for n in (1, 4, 5)))),
        '[Hand "1"] [Void "misdeal"]',
        whist('[Dealer "N"]\n[Trump "H"]\n[Dealer "E"]\n[Result "NS 8"]'),
    ],
)
def test_where_no_edit_is_safe_there_is_none(record):
    assert faults(record)[0].edits == ()


@pytest.mark.parametrize("seed", [69, 200])
def test_of_two_like_rows_neither_is_removed_if_the_play_is_wrong_without_it(seed):
    found = faults(slipped(line_repeated_elsewhere, seed))
    assert "repeats" in found[-1].message and not any(fault.edits for fault in found)


def test_two_mistyped_cards_each_keep_their_edit():
    hand = deal(1, "Whist")
    hand.put(2, 1, hand.tricks[0][1][0])
    hand.put(9, 3, hand.tricks[5][1][2])
    text = hand.text()
    assert [bool(fault.edits) for fault in faults(text)] == [True, True]
    assert codes(mended(mended(text))) == []


@pytest.mark.parametrize(
    ("record", "wrong", "right"),
    [
        (whist_play("1. N: SA $ S7 S4\n*"), "^R ST", "ST"),
        (whist_play(f"{TRICK}\n2. N: $ SJ S8 S5\n*"), "^L SK", "SK"),
        (whist_play(f"{TRICK}$"), "", "\n*"),
        (whist_play(f"{TRICK} {{A\nnote}}$"), "", "\n*"),
        (whist_play("1. N: SA ST$S7 S4\n*"), "\n", " "),
        (whist_play(f"{TRICK}\n$2. N: SK SJ S8 S5\n*"), f"{TRICK}\n", ""),
        (whist_play(f"{TRICK}\n$. N: SK SJ S8 S5\n3. N: HQ HA H9 H6\n*"), "12", "2"),
        (whist('[Dealer "N"]\n[Trump "H"]\n$[Result "NS 8"]'), '[Dealer "N"]\n', ""),
        (whist('[Hand "1"] [$ "NS 8"]'), "Reslut", "Result"),
        (whist('[Hand "1"]\n$'), "[Result NS 8]", '[Result "NS 8"]'),
        (whist('[Hand "1"]\n$'), "a fine hand\nwell played", "; a fine hand\n; well played"),
        (whist('[Hand "1"] $ late'), "%", "; "),
        (whist('[Hand "1"] [Result "NS 8"]\n$'), "}\n", ""),
        (whist('[Result "NS 8"]\n$[Result "NS 9"]'), "", "\n"),
        (whist('[Hand "1"] [Result "NS 8"] [Score "$"]'), "NS 3", "NS 2"),
        (whist('[Hand "1"] [Result "NS 8"] [Total $]'), "“NS 3 EW 0”", '"NS 2 EW 0"'),
        (whist(sheet('[Dealer "N"]', '[Dealer "$"]')), "S", "E"),
        (whist('[Hand "1"]', "$"), "honurs=yes", "honours=yes"),
        (whist('[Hand "1"]', "$"), "honours=yse", "honours=yes"),
        (bid_whist(bid("NS", "4 Up", "$")), "5", "made 5"),
        (bid_whist(bid("NS", "2 Up", "9"), "$"), "jokers=1", "jokers=1 min-bid=2"),
        ('$[Hand "1"] [Trump "H"]\n', "", '[Game "Whist"] '),
    ],
)
def test_each_kind_of_edit_changes_nothing_else(record, wrong, right):
    assert mended(record.replace("$", wrong)) == record.replace("$", right)
    assert codes(record.replace("$", right)) == []


def test_a_renege_that_no_slip_explains_is_marked():
    tricks = "1. N: SA H2 S7 S4\n2. N: D2 DA D4 D5\n3. E: S2 S3 S8 S9\n*"
    text = whist(f'[Trump "C"] [Play "N"]\n{tricks}')
    assert mended(text) == text.replace("H2", "^R H2")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_columns_count_characters_whatever_stands_before_them(line_end):
    record = whist_play("1. N: ♠\ufe0fA {🙂} S\u00adT $ S4\n*").replace("\n", line_end)
    text = record.replace("$", "S\u200e6")
    assert codes(mended(text)) == []
    assert mended(text) in [record.replace("$", card) for card in ("S7", "S8", "S9")]


def test_a_deal_in_lines_is_mended_whole():
    lines = "\n".join(map("{}: {}".format, "NESW", HANDS[2:].replace("AK32", "AQ32", 1).split()))
    text = whist(f'[Deal "?"]\n{lines}\n[TurnUp "C2"] [Play "N"]\n1. N: SK SQ S7 S4\n*')
    assert codes(mended(text)) == []


def test_a_hint_with_no_one_answer_has_no_edits():
    assert faults(whist('[Dealer "Q"]'))[0].edits == ()


def test_only_the_notation_has_edits():
    record = whistfmt.loads(whist('[Hand "1"] [Result "NS 8"] [Score "NS 3"]'))
    (fault,) = faults(whistfmt.dumps(record, format="json"), format="json")
    assert (fault.code, fault.edits) == ("wrong-score", ())
    assert (fault.end_line, fault.end_column) > (fault.line, fault.column)


def test_json_gives_the_end_and_the_edits():
    text = '[Game "Whist"]\n[Result "NS 8"] [Score "NS 3"]\n'
    report = json.loads(invoke("validate", "-", "--format", "json", stdin=text).stdout)
    (fault,) = report["files"][0]["diagnostics"]
    assert [fault[name] for name in ("line", "column", "end_line", "end_column")] == [2, 17, 2, 31]
    assert fault["edits"] == [
        {"line": 2, "column": 25, "end_line": 2, "end_column": 29, "text": "NS 2"}
    ]
