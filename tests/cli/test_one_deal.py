"""`--deal`, and taking one deal out of a record."""

import pytest

import whistfmt

from helpers.support import EXAMPLES, invoke, sheet, whist, whist_play

BOOK = whist(
    '[Hand "I"] [Result "NS 8"]\n[Hand "XII"] [Result "NS 9"]\n[Hand "101"] [Result "NS 6"]'
)
FIGURES = ("game", "players", "event", "hand", "trump", "books", "points", "total", "game_winner")


def taken_out(text, deal):
    return invoke("convert", "-", "--deal", deal, "--to", "whist", stdin=text)


@pytest.mark.parametrize(("deal", "label"), [("2", "XII"), ("xii", "XII"), ("Hand 101", "101")])
def test_a_deal_by_its_place_or_its_label(deal, label):
    assert [
        row["hand"] for row in whistfmt.score(whistfmt.loads(taken_out(BOOK, deal).stdout))["deals"]
    ] == [label]
    assert f"(hand {label})" in invoke("replay", "-", "--deal", deal, stdin=BOOK).stdout


@pytest.mark.parametrize(
    ("text", "deal", "words"),
    [
        (BOOK, "IV", "its labels are I, XII and 101"),
        (BOOK, "101", 'give --deal "hand 101"'),
        (BOOK, "0", "there is no deal 0"),
        (BOOK.replace("101", "I"), "I", "deals 1 and 3 have the Hand label"),
    ],
)
def test_a_label_that_names_no_one_deal_is_refused(text, deal, words):
    result = taken_out(text, deal)
    assert (result.exit_code, words in result.stderr) == (2, True)


ROTATION = whist(sheet(*(f'[Trump "{t}"] [Result "NS 7"]' for t in "HCS")), "trumps=H,C,S")


@pytest.mark.parametrize(
    "text", [ROTATION, *(path.read_text("utf-8") for path in EXAMPLES)], ids=len
)
def test_a_deal_means_the_same_by_itself(text):
    for row in whistfmt.score(whistfmt.loads(text))["deals"]:
        alone = whistfmt.loads(taken_out(text, row["deal"]).stdout)
        (own,) = whistfmt.score(alone)["deals"]
        assert whistfmt.validate(alone) == []
        assert [own[name] for name in FIGURES] == [row[name] for name in FIGURES]


def test_it_keeps_the_headers_comments_and_never_replaces_the_whole_record(tmp_path):
    (path := tmp_path / "a.whist").write_text(text := "; From an old book.\n" + BOOK)
    assert "; From an old book." in taken_out(text, "XII").stdout
    assert invoke("convert", path, "--deal", 2, "-o", path).exit_code == 2
    assert path.read_text() == text


def test_a_replay_can_open_at_the_trick_after_the_record_stops():
    text = whist_play("1. N: SA ST S7 S4\n*")
    result = invoke("replay", "-", "--seat", "N", "--trick", 2, stdin=text)
    assert (result.exit_code, "North  CT C9 C8  DJ D7 D6  SK S3 S2" in result.stdout) == (0, True)
    assert invoke("replay", "-", "--trick", 3, stdin=text).exit_code == 2
