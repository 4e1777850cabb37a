import csv
import io
import json

import pytest

from helpers import simulate
from helpers.support import ROOT, invoke

EVENTS = ROOT / "examples" / "events"
DRIVE = "Rules,Hand,Table,North,East,South,West,NS tricks\ndrive"
NIGHT = "Round,Table,NS,EW,Bidder,Bid,Books,End\n"


def run(text, *flags):
    return invoke("standings", "-", "--from", "csv", *flags, stdin=text)


def data(text, *flags):
    return json.loads(run(text, "--format", "json", *flags).stdout)


def order(text, *flags):
    return [(row["rank"], row["name"]) for row in data(text, *flags)["standings"]]


def test_fosters_match_of_1895(cases):
    result = invoke("standings", cases / "events" / "foster-teams.csv", "--format", "json")
    found = json.loads(result.stdout)
    rows = [(row["rank"], row["name"], row["net"]) for row in found["standings"]]
    assert (result.exit_code, rows, found["notes"]) == (0, [(1, "O", 1), (2, "X", -1)], [])


def test_a_pair_is_one_team_in_any_seats_and_its_players_can_be_ranked():
    text = f"{DRIVE},1,1,Ada,Ben,Cy,Di,9\n,2,1,Di,cy,Ben,ADA,7\n"
    assert order(text, "--by", "team") == [(1, "Ada & Cy"), (2, "Ben & Di")]
    assert order(text) == [(1, "Ada"), (1, "Cy"), (3, "Ben"), (3, "Di")]


def test_rank_says_what_goes_first_and_fewer_sets_are_better():
    text = f"{NIGHT}1,1,A,B,A,7 low,13,\n1,2,C,D,C,7 no,12,\n1,3,E,F,NS,6 no,13,\n"
    assert [name for _, name in order(text)] == list("AEDBFC")
    assert order(text, "--rank", "Bostons, sets") == [
        *[(1, "A")],
        *[(2, name) for name in "BDEF"],
        *[(6, "C")],
    ]
    result = run(text, "--rank", "won,pionts")
    assert (result.exit_code, "did you mean points?" in result.output) == (2, True)


def test_a_forfeit_is_a_game_won_and_lost_but_no_deal():
    rows = data(f"{NIGHT}1,1,A,B,,,,A forfeit\n", "--game", "bid-whist")["standings"]
    assert [(r["name"], r["won"], r["lost"], r["deals"]) for r in rows] == [
        ("B", 1, 0, 0),
        ("A", 0, 1, 0),
    ]


@pytest.mark.parametrize(
    ("name", "headings"),
    [
        ("tournament", "Rank Team Won Lost Deals Points Against Books Sets Bostons"),
        ("slips", "Rank Team Won Lost Points Against Bostons"),
        ("cards", "Rank Player Deals Points"),
        ("drive", "Rank Player Deals Points"),
        ("duplicate", "Rank Team Deals Books Net"),
    ],
)
def test_the_text_shows_the_figures_that_apply(name, headings):
    result = invoke("standings", EVENTS / f"{name}.csv")
    assert result.stdout.splitlines()[2].split() == headings.split()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{NIGHT}1,2,A,B,A,4 low,10,\n", "left unfinished, so nobody has won it: A against B"),
        (f"{NIGHT}1,2,A,B,A,4 low,10,abandoned\n", "left unfinished"),
        (f"{NIGHT}1,2,A,B,A,4 low,,\n,,,,A,4 low,,NS forfeit\n", "not scored"),
        (
            f"{NIGHT}1,1,A,B,A,4 no,10,\n1,2,C,A,A,4 no,10,\n",
            "two places at once: A in round 1 (rows 2 and 3)",
        ),
        (
            f"{DRIVE},1,1,A,B,C,D,7\n,1,2,E,F,G,a,7\n,2,1,B,C,D,E,7\n,2,2,F,G,H,I,7\n,3,1,H,I,?,?,7\n",
            "two places at once: a in hand 1 (rows 2 and 3)",
        ),
        (
            f"{DRIVE},1,1,A,B,C,D,7\n,1,1,A,B,C,D,7\n",
            "A hand is entered twice: A & C against B & D",
        ),
        (f"{DRIVE},1,1,A,A,C,D,7\n", "on both sides: A (row 2)"),
        (f"{DRIVE},1,1,A,B,C,D,7\n,2,1,A,B,C,E,7\n", "most played 2, but D 1 and E 1"),
        ("Rules,NS,EW,NS tricks\ndrive,A,B,7\n", "No players are named"),
        ("Table,Board,NS,Trumps,NS tricks\n1,1,A,H,7\n2,1,B,H,8\n2,2,B,H,8\n", "no other table"),
        ("Table,Board,Trumps,NS tricks\n1,1,H,7\n1,1,H,8\n", "held the same cards twice"),
        (f"{NIGHT}1,1,A,B,A,3 low,9,\n1,2,C,D,C,4 no,10,\n1,1,A,B,A,4 no,10,\n", "stand together"),
        (f"{NIGHT}1,1,A,B,A,4 no,10,\n1,1,C,,C,4 no,10,\n", "two places at once: B in round 1"),
        ("Us,Them,Bid,Scorer\n7,8,,Jo\n", "Both sides reached 7: NS against EW, which goes to NS"),
        ("Bid,Who\n4 low,Ada\n", "not understood: Who"),
        ("Bid,Books\n4 low,10\n", "since no declarer is given"),
        (
            "Table,Board,NS,Trumps,NS tricks\n1,1,A,H,7\n2,1,A,H,8\n",
            "decides nothing: A on board 1",
        ),
        ("Table,Board,Trumps,NS tricks\n1,1,H,7\n2,,H,8\n", "give Board in every row"),
        (simulate.drive(1)[0].replace("drive", ""), "If this is a whist drive"),
    ],
    ids=lambda each: each[-20:],
)
def test_it_points_out_what_an_organiser_would_want_to_know(text, words):
    assert any(words in note for note in data(text)["notes"]), data(text)["notes"]
    assert words in " ".join(run(text).stdout.split())
    assert words in " ".join(run(text, "--format", "csv").stderr.split())


@pytest.mark.parametrize(
    ("one", "other", "are_near"),
    [
        ("Kitty Kats", "Kitty Cats", True),
        ("Margaret", "Margret", True),
        ("Jon", "John", True),
        ("Brian", "Brain", True),
        ("Zoë", "Zoe", True),
        ("The Spade Queens", "Spades Queen", True),
        ("Ada & Ben", "Ben and Ada", True),
        ("O'Hara", "O Hara", True),
        ("Team 1", "Team 2", False),
        ("Team A", "Team B", False),
        ("Aces II", "Aces III", False),
        ("Ada", "Ava", False),
        ("Margaret", "Marjorie", False),
    ],
)
def test_two_names_that_are_nearly_the_same(one, other, are_near):
    apart = f"{NIGHT}1,1,{one},X,us,4 no,10,\n2,1,{other},X,us,4 no,10,\n"
    assert any(one in note and other in note for note in data(apart)["notes"]) == are_near
    assert data(f"{NIGHT}1,1,{one},{other},us,4 no,10,\n")["notes"] == []


def test_tables_may_be_in_files_of_their_own(tmp_path):
    paths = [tmp_path / "1.csv", tmp_path / "2.csv"]
    for path, row in zip(paths, ("A,B,1,H,9", "B,A,1,S,6"), strict=True):
        path.write_text(f"NS,EW,Board,Trumps,NS tricks\n{row}\n")
    found = json.loads(invoke("standings", *paths, "--format", "json").stdout)
    assert [(row["name"], row["net"]) for row in found["standings"]] == [("A", 3), ("B", -3)]
    assert ["on board 1 the trump is spades" in note for note in found["notes"]] == [True]


def test_names_stay_text_in_a_terminal_and_a_spreadsheet(tmp_path):
    text = f"{NIGHT}1,1,=Zoë,\x1b[2J,them,4 no,9,\n"
    assert "\x1b" not in run(text).output
    assert run(text, "-o", tmp_path / "table.csv").exit_code == 0
    saved = (tmp_path / "table.csv").read_bytes().decode()
    rows = list(csv.DictReader(io.StringIO(saved.removeprefix("\ufeff"))))
    assert saved.startswith("\ufeffrank,name,won,lost,tied,deals,points,against,books,sets,")
    assert [(row["name"], row["points"]) for row in rows] == [("'=Zoë", "0"), ("\\x1b[2J", "-8")]


def test_a_faulty_record_still_gives_a_table_but_says_so():
    result = run(f"{NIGHT}1,1,A,B,A,4 no,10,\n2,1,A,B,A,4 no,14,\n")
    assert result.exit_code == 1
    assert "The records have 1 error" in result.stdout
    assert "row 3, column Books" in result.stderr
