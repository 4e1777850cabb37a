"""Alternatives in parentheses: how they are read, checked and written."""

import json
from random import Random

import jsonschema
import pytest

import whistfmt

from helpers import lines
from helpers.support import (
    bid_whist,
    canonical,
    codes,
    faults,
    figures,
    invoke,
    only,
    under,
    whist,
    whist_play,
)

SCHEMA = jsonschema.Draft202012Validator(json.loads(invoke("schema").stdout))
FINESSE = '[Taken "NS 4 EW 6"] [Trump "H"] [Deal "N:AQ.2.. 98..3. 32..2. K7..A."] [Play "S"]\n'
REST = "\nN: H2 D3 D2 DA\nN: SQ S9 S3 SK"


def finesse(first_trick):
    return whist(FINESSE + first_trick + REST)


def tricks_in(text):
    return whistfmt.to_data(whistfmt.loads(text))["deals"][0]["play"]


def assert_survives_every_conversion(text):
    record = whistfmt.loads(text)
    SCHEMA.validate(whistfmt.to_data(record))
    for format in ("whist", "json", "yaml"):
        again = whistfmt.loads(whistfmt.dumps(record, format=format), format=format)
        assert (again, whistfmt.dumps(again)) == (record, canonical(text))
        assert [each.code for each in whistfmt.validate(again)] == codes(text)


@pytest.mark.parametrize("seed", range(60))
def test_a_random_line_is_faulty_just_where_the_referee_says(seed):
    random, illegal = Random(seed), []
    referee, tags = lines.ending(3, random)

    def alternatives_at(now):
        plays = lines.sketch(now, random, slip=0.15)
        # The second takes the place of one of the first's plays, and so follows the others.
        cut = random.randrange(len(plays))
        inner = lines.sketch(now, random)[cut:] or ["x"]
        illegal.append(not lines.is_legal(now, plays))
        illegal.append(
            lines.is_legal(now, plays[:cut]) and not lines.is_legal(now, plays[:cut] + inner)
        )
        words = [*plays[: cut + 1], f"({' '.join(inner)})", *plays[cut + 1 :]]
        remark = random.choice(["", "{a (b}", "; c)\n", "\n% d\n", "{%s}" % ("long " * 30)])
        return f"({' '.join(words)} {remark})"

    text = f"{tags}\n{lines.played_out(referee, random, alternatives_at)}\n"
    assert len(faults(text)) == sum(illegal), text
    assert set(codes(text)) <= {"card-not-held", "renege", "bad-value"}
    assert_survives_every_conversion(text)


@pytest.mark.parametrize(
    ("trick", "code", "at", "words"),
    [
        ("S: S2 S7 SA (SK) S8", "card-not-held", "SK", "North played SK, which is West's card"),
        ("S: S2 S7 SA (SQ x x x x S2) S8", "card-not-held", "S2) S8", "played in trick 1"),
        ("S: S2 S7 SA (H2) S8", "renege", "H2", "to a spade lead while holding SA and SQ"),
        ("S: S2 S7 SA (hearts) S8", "renege", "hearts", "North cannot play a heart"),
        ("S: S2 (clubs) S7 SA S8", "card-not-held", "clubs", "South has no clubs"),
        ("S: S2 S7 SA (SQ S8 E: x) S8", "wrong-leader", "x", "East, but it is North's turn"),
        ("S: S2 S7 SA (SQ 2. H2) S8", "bad-value", "H2", "as trick 2, but it falls in trick 1"),
        ("S: S2 S7 SA (" + "x " * 11 + ") S8", "bad-value", "x )", "the deal is over"),
        ("S: S2 S7 SA (a pity) S8", "bad-value", "a pity", '"a" is not a card, a suit or x'),
        ("S: S2 S7 SA (^R H2) S8", "bad-value", "^R", "is not a card, a suit or x"),
        ("S: S2 (2 ♦) S7 SA S8", "bad-value", "2 ♦", '"2" is not a card'),
        ("S: S2 S7 SA (SQ S8; SA\n) S8", "doubtful-reading", "(SQ", "a semicolon begins a comment"),
        ("S: S2 S7 SA () S8", "bad-value", "()", "has no play"),
        ("S: S2 S7 SA (SQ = wins) S8", "bad-value", "= wins", '"wins" is not a claim'),
        ("S: S2 S7 SA (SQ = 3) S8", "bad-value", "= 3", "names no side"),
        ("S: S2 S7 SA (SQ = NS 9) S8", "wrong-result", "= NS 9", "the 3 tricks left cannot give"),
        ("S: S2 S7 SA S8 (S9 x", "bad-value", "(S9", "this ( is never closed"),
        ("S: S2 S7 SA (SQ = NS 3 (SA)) S8", "syntax", "(SA)", "has no place in an alternative"),
        ("S: S2 S7 SA ((SQ)) S8", "syntax", "(SQ))", "follows no card"),
        ("S: S2 S7 SA (SQ x 2.) S8", "syntax", "2.", "no card follows this"),
        ("(S3)\nS: S2 S7 SA S8", "syntax", "(S3)", "follows no card"),
    ],
)
def test_a_fault_has_its_place_and_leaves_the_score_alone(trick, code, at, words):
    fault = only(text := finesse(trick))
    assert (fault.code, under(text, fault).startswith(at), words in fault.message) == (
        code,
        True,
        True,
    )
    assert figures(text, "books") == [(6, 7)]


@pytest.mark.parametrize(
    "trick",
    [
        "S: S2 S7 SA?(SQ! x 2. N: ♠ = NS 1 by cards)(x)S8",
        "S: S2 S7 SA (11. SQ x 12. spades ? = we 3 {All.}) S8",
        "S: S2 S7 SA S8 {Low.}\n  (S9\n\n  H2 = Loses  the game)",
        "| S: S2 | S7 {Second hand low.} | SA | S8 {Forced.} | {A pity.}",
        "S2 (diamonds x x x N: x) S7 SA S8",
    ],
)
def test_the_ways_to_write_one(trick):
    assert codes(finesse(trick)) == []
    assert_survives_every_conversion(finesse(trick))


def test_it_runs_in_order_of_play_even_from_a_row_of_columns():
    # East leads the second trick, whose first column is North's.
    assert codes(whist_play("H4 HA H9 H6\nH5 HK (H2 HT H7 HQ 3. N: SA) HT H7\n*")) == []


def test_after_the_star_it_continues_the_play():
    assert codes(whist(FINESSE + "S: S2 S7 * (SQ) (SA x H2)")) == []
    assert codes(whist(FINESSE + "* (S2)")) == []
    assert "West played SQ" in only(whist(FINESSE + "S: S2 *\n(SQ)")).message
    assert_survives_every_conversion(whist(FINESSE + "S: S2 S7 * ; Which?\n(SQ) (SA)"))


def test_a_comment_before_a_bar_or_an_alternative_is_the_cards():
    for row in ("S: S2 S7 SA S8 {card} | {trick}", "S: S2 S7 SA S8 {card} (S9) {trick}"):
        trick = tricks_in(finesse(row))[0]
        assert (trick["marks"][0]["comments"], trick["comments"]) == (["card"], ["trick"])
        assert f"1. {row}\n" in canonical(finesse(row))


def test_with_no_hands_only_what_can_be_proved_is_a_fault():
    def with_line(line):
        return whist(f'[Trump "S"] [Play "N"]\nN: HA H2 C2 H3\nN: DA D2 D3 {line} D4\n*')

    assert codes(with_line("(D9 x 3. CK)")) == codes(with_line("(x)")) == []
    assert "North played in trick 1" in only(with_line("(HA)")).message
    assert only(with_line("(C9)")).code == "renege"  # South has the D3
    assert only(with_line("(DK D4 HK H5 H9)")).code == "card-not-held"  # South has shown out


def test_one_in_the_wrong_place_is_told_so():
    assert "before the trick's first card" in faults(finesse("S: (S3) S2 S7 SA S8"))[0].message
    auction = bid_whist('[Auction "N"] 4Up (4Down {no}) Pass Pass Pass')
    assert only(auction).message == "only a card can have alternatives"


def test_beside_a_stray_word_a_suit_stays_as_it_was_typed():
    text = finesse("S: S2 (S3 W S7 N SA S 3) S7 SA S8")
    assert "(S3 W S7 N SA S 3)" in canonical(text)
    assert_survives_every_conversion(text)


def test_the_data():
    (trick, *_) = tricks_in(finesse("S: S2 S7 SA ({Or} SQ! {a} (x) x 2. N: hearts = NS 3 {b}) S8"))
    first = {
        "play": "SQ",
        "mark": "!",
        "comments": ["a"],
        "alternatives": [{"plays": [{"play": "x"}]}],
    }
    plays = [first, {"play": "x"}, {"trick": 2, "seat": "N", "play": "hearts"}]
    line = {"comments": ["Or"], "plays": plays, "claim": "NS 3", "claim_comments": ["b"]}
    assert trick["marks"] == [{"index": 2, "alternatives": [line]}]


def test_in_data_a_play_may_be_its_text_and_a_fault_has_its_path():
    data = whistfmt.to_data(whistfmt.loads(finesse("S: S2 S7 SA S8")))
    data["deals"][0]["play"][0]["marks"] = [{"index": 2, "alternatives": [{"plays": ["SQ", "SK"]}]}]
    SCHEMA.validate(data)
    (fault,) = whistfmt.validate(whistfmt.from_data(data))
    assert fault.data_path == "deals[0].play[0].marks[0].alternatives[0].plays[1]"


@pytest.mark.parametrize("word", ["(SQ)", "SA|S8", "|", "a(b"])
def test_a_stored_word_with_a_bracket_still_opens(word):
    data = {"game": "Whist", "deals": [{"play": [{"columns": ["S2", word, "S3", "S4"]}]}]}
    assert (
        whistfmt.to_data(whistfmt.from_data(data))["deals"][0]["play"] == data["deals"][0]["play"]
    )


@pytest.mark.parametrize(("depth", "expected"), [(5, []), (6, ["too-large"]), (900, ["too-large"])])
def test_they_nest_five_deep(depth, expected):
    text = finesse(
        "S: S2 " + "(x {a} ; b\n" * min(depth, 6) + "(x " * (depth - 6) + ")" * depth + " S7 SA S8"
    )
    assert [code for code in codes(text) if code == "too-large"] == expected
    if not expected:
        assert_survives_every_conversion(text)


def test_pbn_says_that_it_leaves_them_out():
    result = invoke("convert", "-", "--to", "pbn", stdin=finesse("S: S2 S7 SA (SQ) S8"))
    assert (result.exit_code, "alternatives" in result.stderr, "(" in result.stdout) == (
        0,
        True,
        False,
    )


def test_record_adds_cards_after_an_alternative(tmp_path):
    path = tmp_path / "a.whist"
    path.write_text(whist_play("1. N: SA ST (SQ\n  S9)\n*"))
    assert invoke("record", path, stdin="S7 S4\nSK\n").exit_code == 0
    first, second = tricks_in(path.read_text())
    assert (first["cards"], first["marks"][0]["index"]) == (["SA", "ST", "S7", "S4"], 1)
    assert second["cards"] == ["SK"]
