"""What stands under "Provisional", and what does not."""

import pytest

from helpers import simulate
from helpers.sheets import data, figures, only_doubt, run, saved
from helpers.support import invoke

BID = ("--game", "bid-whist")
SLIPS = "Round,Table,NS,EW,NS points,EW points\n"
DEALS = "NS,EW,Hand,Bidder,Bid,Books"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{SLIPS}1,1,A,B,5,3\n1,2,C,D,7,0\n", "5 to 3 (row 2). Correct the figures, or if time"),
        (f"{SLIPS}1,1,A,B,9,8\n1,2,C,D,7,0\n", "No game to 7 ends on these totals"),
        (f"{SLIPS}1,1,A,B,7,\n", "left out, and are read as 0"),
        (f"{SLIPS}1,1,A,B,7,0\n1,2,C,D,,\n", "No result is given yet: C against D (row 3)"),
        (f"{SLIPS}1,1,A,B,7,0\n1,2,C,D,7,0\n1,3,B,A,0,7\n", "entered twice"),
        (f"{DEALS}\nA,B,1,A,4 low,10\n,,5,A,4 low,10\n", "hands 2 to 4"),
        (f"{DEALS},Winner\nA,B,1,A,4 low,10,A\n,,2,A,4 no,10,\n", "in the middle of a game"),
        (f"{DEALS},Winner\nA,B,1,A,4 low,10,A\n,,2,A,4 low,10,A\n", "column Winner is not used"),
        ("Hand,NS points,EW points\n1,9,2\n", "No deal can score these points"),
        (f"{DEALS},Notes\nOwls,B,1,B,4 no,10,the Owls were late\n", "names a team"),
        (f"{DEALS},NS extra\nA,B,1,A,4 no,10,2\n", "names a side"),
        (f"{DEALS},Called\nA,B,1,A,4 no,10,5 low\n", "holds bids"),
        (f"{DEALS},Way\nA,B,1,A,4 no,10,downtown\n", "directions"),
        (f"{DEALS},Boss\nA,B,1,A,4 no,10,H\n", "holds suits"),
        ("Name,Total,Fine\nAda,150,5\nBen,149,\n", "holds penalties"),
        ("Name,Total\nAda,150\nBen,\n", "has no score: Ben"),
        ("Name,Total\nAda,150\nada,149\n", "entered twice"),
        ("Name,R1,R2\nAda,15,20\nBen,30,\nCy,19,14\n", "rounds are unequal"),
    ],
    ids=lambda each: each[-24:],
)
def test_one_cause_is_one_doubt(text, words):
    assert words in only_doubt(text, *BID)


@pytest.mark.parametrize(
    "text",
    [
        f"{SLIPS}1,1,Kings,A,7,0\n1,2,Kinks,B,7,0\n",
        f"{SLIPS}1,1,1,2,7,0\n1,2,3,4,7,0\n",
        f"{SLIPS}1,1,Rise & Fly,A,7,0\n1,2,Rise & Shine,B,7,0\n",
        f"{SLIPS}1,1,A,B,7,0\n2,1,A,B,7,0\n",
        f"{SLIPS}1,1,A,B,7,0\n1,2,C,D,7,0\nTotal,,,,14,0\n",
        f"{DEALS},Scorer,Paid,Room\nA,B,1,A,4 no,10,Ada,no,4\n",
        "Name,Total\nJoan,150\nJean,149\n",
    ],
)
def test_what_is_no_doubt(text):
    assert data(text, *BID)["notes"] == []


def test_a_column_can_be_said_to_be_only_text():
    text = f"{DEALS},Notes\nOwls,B,1,B,4 no,10,the Owls were late\n"
    found = data(text, "--column", "notes=text")
    assert found["final"]
    assert found["read"] == [
        {"file": "<stdin>", "sheet": None, "rows": "deals", "unused": ["Notes"]}
    ]


def test_doubts_stand_above_the_table_and_fail_only_under_strict():
    text = SLIPS + "".join(f"1,{n},A{n},B{n},21,12\n" for n in range(30))
    result = run(text, *BID)
    assert result.stdout.startswith("Standings\n\nProvisional\n- No game to 7")
    assert (result.stdout.count("\n- "), result.exit_code) == (1, 0)
    assert run(text, *BID, "--strict").exit_code == 1
    assert run(text, *BID, "--strict", "--rules", "target=21").exit_code == 0


@pytest.mark.parametrize("figure", ["Points", "Won"])
def test_a_tab_that_sums_up_the_others_is_a_doubt(figure, tmp_path):
    text, totals = simulate.slips(1)
    rows = "".join(f"{name},{own[figure.lower()]}\n" for name, own in totals.items())
    path = saved(tmp_path / "a.xlsx", Slips=text, Summary=f"Team,{figure}\n{rows}")
    assert 'tab "Summary" seems to sum up the other sheets' in data(path)["notes"][0]
    assert data(path, "--sheet", "slips")["final"]


def test_a_tab_of_results_under_unknown_headings_is_a_doubt_but_a_roster_is_not(tmp_path):
    may, june = "Name,Total\nAda,150\nBen,140\n", "Who,Pa,Pb\nAda,70,80\n"
    assert "passed over" in only_doubt(saved(tmp_path / "a.xlsx", May=may, June=june))
    assert data(saved(tmp_path / "a.xlsx", May=may, Members="No,Who,Phone\n1,Ada,5550101"))["final"]


def test_a_folder_is_read_whole_but_nothing_counts_twice(tmp_path):
    texts = [simulate.slips(seed)[0] for seed in (1, 2, 3)]
    saved(tmp_path / "may.xlsx", Slips=texts[0])
    (tmp_path / "may-export.csv").write_text(texts[0])
    (tmp_path / "june.csv").write_text(texts[1])
    invoke("convert", "-", "--from=csv", "-o", tmp_path / "july.whist", stdin=texts[2])
    expected = figures(
        tmp_path / "may.xlsx", "won points", tmp_path / "june.csv", tmp_path / "july.whist"
    )
    invoke("score", tmp_path / "july.whist", "-o", tmp_path / "sheet.csv")
    for name in ("table.csv", "wall.xlsx"):
        assert run(tmp_path, "-o", tmp_path / name).exit_code == 0
    (tmp_path / "members.csv").write_text("Who,Phone\nAda,5550101\n")
    (tmp_path / "~$may.xlsx").write_text("lock")
    (tmp_path / "june.ods").write_bytes(b"PK\x03\x04")
    assert figures(tmp_path, "won points") == expected
    notes = [line for line in run(tmp_path).stderr.splitlines() if "passed over" in line]
    names = ["june.ods", "may-export.csv", "members.csv", "sheet.csv", "table.csv", "wall.xlsx"]
    assert sorted(line.split(": ")[1] for line in notes) == [str(tmp_path / each) for each in names]
    assert "did not read 8 spreadsheets" in invoke("validate", tmp_path).stderr
    (tmp_path / "august.ods").write_bytes(b"PK\x03\x04")
    assert (run(tmp_path).exit_code, "could not be read" in data(tmp_path)["notes"][0]) == (2, True)


def test_two_dated_evenings_in_a_folder_both_count_however_alike(tmp_path):
    for day in (1, 8):
        (tmp_path / f"{day}.csv").write_text(f"Date,NS,EW,NS points,EW points\n{day} May,A,B,7,0\n")
    assert figures(tmp_path, "won") == {"A": 2, "B": 0}
    assert data(tmp_path)["final"]
