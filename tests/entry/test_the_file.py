"""What `whistfmt record` does to a file, and what it leaves alone."""

import re
from random import Random

import pytest

from whistfmt.entry.conversation import status
from whistfmt.entry.conversation.recorder import Recorder
from whistfmt.entry.edits.draft import RefusedError
from whistfmt.entry.edits.file import RecordFile
from whistfmt.formats.defaults import Defaults

from helpers.dealer import PACK, random_rules
from helpers.support import EXAMPLES, HANDS, codes, faults, figures, invoke, whist, whist_play

HELD = '; Zoë’s night\n[game  "whist"]\n\n[hand "7"] [result "ns  8"] ; tight'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "night.whist"


@pytest.mark.parametrize(
    "held",
    [
        HELD.encode(),
        HELD.encode("cp1252") + b"\n\n\n",
        HELD.replace("\n", "\r\n").encode("utf-8-sig"),
        HELD.replace("\n", "\r\n").encode("utf-16"),
        HELD.replace("\n", "\r").encode(),
        HELD.replace("\n", "\r\n", 1)
        .replace("ns", "n\u200es")
        .replace("]\n", "]\u2028\u200e")
        .encode(),
    ],
)
def test_what_the_file_held_stays_byte_for_byte(path, held):
    path.write_bytes(held)
    assert invoke("record", path, "--scores", stdin="them 9 {née}").exit_code == 0
    assert path.read_bytes().startswith(held)
    assert invoke("validate", path, "--strict").exit_code == 0
    assert re.search(r"\n8 .* 2 +3\n", invoke("score", path).stdout)
    assert "{née}" in invoke("convert", path, "--to", "whist").stdout
    assert (b"\n" in path.read_bytes()) == (b"\n" in held)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda each: each.name)
def test_a_deal_is_added_after_any_example(path, example):
    held = example.read_text(encoding="utf-8")
    path.write_text(held, encoding="utf-8")
    line = "us 10" if figures(held, "game")[-1] == "Whist" else "us 4 up 10"
    assert invoke("record", path, "--scores", stdin=line).exit_code == 0
    text = path.read_text(encoding="utf-8")
    assert text.startswith(held) and codes(text) == []
    assert figures(text, "books") == [*figures(held, "books"), (10, 3)]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", " 1. N: SK SJ\n*\n"),
        ("n: A♠ 10s  7s 4s ; so far", "n: A♠ 10s  7s 4s ; so far\n 2. N: SK SJ\n*"),
        ("SA ST S7 S4\r\n* {tea}\n\n{later}", "SA ST S7 S4\r\n 2. N: SK SJ\n* {tea}\n\n{later}"),
        ("N: SA ST S7 S4 *", "N: SA ST S7 S4 \n 2. N: SK SJ\n*"),
    ],
)
def test_a_deal_typed_by_hand_is_taken_up_as_it_stands(path, before, after):
    path.write_bytes(whist_play(before).encode())
    assert invoke("record", path, stdin="sk j").exit_code == 0
    assert path.read_bytes().decode() == whist_play(after)


@pytest.mark.parametrize(
    ("held", "options", "reason"),
    [
        (whist('[Hand "1"] {never closed'), [], "line 3"),
        (whist_play("1. N: SQ\n*"), [], "North played SQ"),
        (whist('[Hand "1"]', "honours=maybe"), [], "maybe"),
        (whist('[Result "NS 8"]'), ["--game", "bid-whist"], "its game is Whist"),
        (whist('[Result "NS 8"]'), ["--rules", "english"], "its rules are"),
        ("a shopping list\n", ["--game", "whist"], "line 1"),
    ],
)
def test_a_file_that_cannot_be_added_to_is_left_alone(path, held, options, reason):
    path.write_text(held)
    result = invoke("record", path, *options, stdin="us 9")
    assert (result.exit_code, path.read_text()) == (2, held) and reason in result.stderr


@pytest.mark.parametrize("name", ["-", "night.json", "no/night.whist", "."])
def test_only_a_file_of_the_notation_is_written(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    assert invoke("record", name, "--scores", "--game", "whist", stdin="us 9").exit_code == 2
    assert not list(tmp_path.iterdir())


def test_a_version_line_at_the_end_clears_the_game(path):
    path.write_text(whist('[Result "NS 8"]\n% whist 1'))
    assert invoke("record", path, "--scores", stdin="bid\nus 4 up 10").exit_code == 0
    assert figures(path.read_text(), "game") == ["Whist", "Bid Whist"]


def recorder_for(path, scores_only=False):
    file = RecordFile(path)
    return Recorder(file.draft(Defaults(), scores_only), file.save)


def test_another_programs_change_is_not_written_over(path):
    recorder = recorder_for(path)
    recorder.take("whist")
    path.write_text("; mine")
    with pytest.raises(RefusedError, match="something else has changed"):
        recorder.take("A, B, C, D")
    assert path.read_text() == "; mine"


def test_text_that_the_encoding_cannot_hold_is_refused(path):
    path.write_bytes(HELD.encode("cp1252"))
    result = invoke("record", path, "--scores", stdin="us 9 {♠}")
    assert "cannot hold" in result.stderr and path.read_bytes() == HELD.encode("cp1252")


ANYTHING = [
    *("hand 1 result NS 9", "hand 2 { late", "delete hand 1", "delete hand 2", "hand 1 dealer S"),
    *("hand 1 us 4 low 10", "hand 2 date Monday", "1. us 9", "site home", "yes", "1"),
    *("", "", "undo", "x", "yes", "unpunished", "no", "earlier s2", "{ a note", "next", "claim"),
    *("claim us", "claim E 2", "N", "E", "S", "W", "A, B, C, D", "names Reds, Blues", HANDS),
    *("p", "p", "4lo", "5no", "6 p", "h", "d", "h7", "South 4 low hearts", "us 4 low 10", "us 9"),
    *("us 4 down 2", "1", "dealer S", "result NS 7", "void misdeal", "end time", "renege EW"),
    *("standing NS 1 EW 2", "taken NS 6 EW 5", "round 2", "game whist", "game bid whist"),
    *("rules target=9", "trump S", "trump ?", "contract pass", "declarer NS", "declarer ?"),
    *("contract ?", "dealer ?", '[Note "a \\" b"]', '[Hand "x"]', "honours NS 2", "deal ?"),
    *("result ?", "ruling NS 1: late", "discard S2 S3 S4 S5 S6 S7", "total NS 3 EW 0", "[", "^"),
]


def any_entry(recorder, random):
    card, other = random.sample(PACK, 2)
    if random.random() < 0.7 and (choices := recorder.choices("")):
        return random.choice(choices)
    cards = [card, f"^r {card}", f"W: ^l {card}", f"fix {card} {other}", f"fix {card} x", card[1]]
    return random.choice(random.choice([ANYTHING, ANYTHING, cards]))


@pytest.mark.parametrize("seed", range(12))
def test_the_file_is_valid_after_every_entry_and_undo_restores_it(path, seed):
    random, scores_only = Random(seed), seed % 6 == 5
    game = random.choice(["Whist", "Bid Whist"])
    recorder = recorder_for(path, scores_only)
    recorder.take(f"{game} {random_rules(game, random)}")
    for _ in range(70):
        line, before, draft = any_entry(recorder, random), path.read_bytes(), recorder.draft
        try:
            taken_back = recorder.take(line)
        except RefusedError:
            assert path.read_bytes() == before
            continue
        if not path.exists():  # the game itself has been taken back
            recorder.take(game)
        assert [str(f) for f in faults(path.read_text()) if f.severity == "error"] == [], line
        assert status.standing(recorder.draft)
        if taken_back is None and recorder.draft is not draft:
            status.progress(draft, recorder.draft)
            if random.random() < 0.1:
                recorder.take("undo")
                assert path.read_bytes() == before
        if random.random() < 0.05:
            recorder = recorder_for(path, scores_only)
