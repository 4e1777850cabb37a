import json

import pytest

import whistfmt

from helpers.support import EXAMPLES, FAULTY, codes, figures, only, scored


def test_each_file_gives_its_published_codes_and_books(games):
    expected = json.loads((games / "expected.json").read_text())
    assert {path.name for path in games.glob("*.whist")} == set(expected)
    for name, published in expected.items():
        record = whistfmt.load(games / name)
        assert [fault.code for fault in whistfmt.validate(record)] == published["codes"], name
        if "books_ns" in published:
            rows = whistfmt.score(record)["deals"]
            assert [row["books"] and row["books"]["NS"] for row in rows] == published["books_ns"]


def test_the_misprint_in_cavendish_is_named(games):
    fault = only((games / "misprint-cavendish-8.whist").read_text())
    assert (fault.line, fault.column, fault.trick) == (20, 4, 8)
    assert fault.hint.startswith("replacing it with CT ")


def test_the_misprint_in_foster_is_named(games):
    fault = only((games / "misprint-foster-3.whist").read_text())
    assert fault.message == "East played D9 to a club lead while holding CA"
    assert "CA in trick 13; exchanging" in fault.hint


def test_fosters_games_have_the_values_that_he_states(games):
    matches = scored((games / "worked-whist.whist").read_text())["matches"]
    assert [[game["value"] for game in match["games"]] for match in matches] == [
        [3],
        [1],
        [3],
        [3, 3],
    ]
    assert [(r["winner"], r["points"]) for r in matches[-1]["rubbers"]] == [("NS", 8)]


def test_both_trickster_samples_validate_and_241_scores_minus_6(games):
    records = [whistfmt.load(games / f"trickster-{n}.ptn") for n in (241, 327)]
    assert [whistfmt.validate(record) for record in records] == [[], []]
    row = whistfmt.score(records[0])["deals"][0]
    assert (row["books"]["NS"], row["points"]) == (8, {"NS": -6, "EW": 0})


@pytest.mark.long
@pytest.mark.parametrize("format", ["json", "yaml"])
def test_every_real_file_survives_conversion(games, format):
    for path in [*games.glob("*.whist"), *games.glob("*.ptn")]:
        record = whistfmt.load(path)
        again = whistfmt.loads(whistfmt.dumps(record, format=format), format=format)
        assert whistfmt.dumps(again) == whistfmt.dumps(record), path.name


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_the_examples_are_legal_and_canonical(path):
    assert codes(path.read_text()) == []
    assert whistfmt.dumps(whistfmt.load(path)) == path.read_text()


def test_the_examples_end_as_their_comments_say():
    text = {path.stem: path.read_text() for path in EXAMPLES}
    assert scored(text["english-rubber"])["matches"][0]["rubbers"][0]["points"] == 3 + 3 - 3 + 2
    assert figures(text["bid-whist-game"], "game_winner") == [None, None, None, None, "EW"]
    assert figures(text["boston"], "boston") == [True]
    assert [each["games"] for each in scored(text["score-sheet"])["standings"]] == [1, 1, 0, 0]


def test_the_faulty_examples_have_one_diagnostic_a_slip():
    assert {path.stem: codes(path.read_text()) for path in FAULTY} == {
        "renege": ["renege"],
        "slips": ["illegal-bid", "card-not-held", "wrong-leader", "wrong-score"],
    }
