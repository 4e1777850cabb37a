"""What a row is taken to be, and the rule for figures that can be read in two ways."""

import pytest

from helpers import simulate
from helpers.sheets import data, figures, only_doubt, run
from helpers.support import invoke

BID = ("--game", "bid-whist")
RESULT = "won points against"


def kind(text, *flags):
    return data(text, *flags)["read"][0]["rows"]


@pytest.mark.parametrize(
    "text",
    [
        "Team 1,Score,Team 2,Score\nOwls,21,Foxes,15\n",
        "Team,Team,Points,Points\nOwls,Foxes,21,15\n",
        "Home,Away,Home score,Away score\nOwls,Foxes,21,15\n",
        "Team A,Team B,Score A,Score B\nFoxes,Owls,15,21\n",
        "Team,Opponent,For,Against\nOwls,Foxes,21,15\n",
        "Team,Opponent,Points,Opponent points\nOwls,Foxes,21,15\n",
        "Winner,Loser,Winner's score,Losing score\nOwls,Foxes,21,15\n",
        "Winner,Loser,Score\nOwls,Foxes,21-15\n",
        "NS,EW,Score,Won by\nFoxes,Owls,15 - 21,owls\n",
        "NS,EW,NS total,EW total,Loser\nFoxes,Owls,15,21,Foxes\n",
        "NS,EW,NS tricks,EW tricks\nOwls,Foxes,21,15\n",
        "Round 1\nNS,EW,NS points,EW points\nOwls,Foxes,21,15\n",
        ",,Score,\nNS,EW,NS,EW\nOwls,Foxes,21,15\n",
    ],
)
def test_a_slip_under_the_usual_headings(text):
    assert figures(text, RESULT) == {"Owls": (1, 21, 15), "Foxes": (0, 15, 21)}
    assert (kind(text), data(text)["notes"]) == ("games", [])


def test_a_league_match_in_tricks_has_no_target():
    text = "Home,Away,Home tricks,Away tricks\nOwls,Foxes,151,161\n"
    assert figures(text, RESULT, "--game", "whist")["Foxes"] == (1, 161, 151)
    assert data(text, "--game", "whist")["final"]
    assert kind(text.replace("151,161", "6,7"), "--game", "whist") == "deals"


def test_one_pairing_on_consecutive_rows_is_whichever_fits():
    headings = "NS,EW,NS total,EW total\n"
    assert figures(headings + "A,B,4,0\n,,4,5\n,,9,5\n", RESULT, *BID)["A"] == (1, 9, 5)
    assert figures(headings + "A,B,9,5\nA,B,4,8\n", RESULT, *BID)["A"] == (1, 13, 13)


@pytest.mark.parametrize(
    ("text", "flags", "first", "second"),
    [
        ("NS,EW,NS points,EW points\nA,B,4,0\nA,B,0,5\n", ["--rules=target=off"], "games", "deals"),
        ("Hand,Aces,Kings\n1,4,0\n2,8,0\n", [], "Aces total", "Aces points"),
        ("Bidder,Bid,Books\nNS,4 low,5\nEW,3 low,4\n", [], "Books in all", "Books over six"),
    ],
)
def test_two_readings_rank_nothing_and_the_error_says_how_to_settle_it(text, flags, first, second):
    result = run(text, *BID, *flags)
    assert (result.exit_code, result.stdout) == (1, "")
    assert all(words in " ".join(result.stderr.split()) for words in (first, second))
    assert data(text, *BID, *flags)["standings"] == []


def test_what_settles_them():
    text = "NS,EW,NS points,EW points\nA,B,4,0\nA,B,0,5\n"
    assert figures(text, "won", *BID, "--rules=target=off", "--rows=games") == {"B": 1, "A": 1}
    assert figures(text, "deals", *BID, "--rules=target=off", "--rows=deals") == {"B": 2, "A": 2}
    assert figures("Hand,Aces points,Kings points\n1,4,0\n2,8,0\n", "points", *BID)["Aces"] == 12
    assert figures("Hand,Aces total,Kings total\n1,4,0\n2,8,0\n", "points", *BID)["Aces"] == 8
    for heading, points in (("in all", -4), ("over six", 2 - 6), ("over the bid", 6)):
        assert figures(f"Bidder,Bid,Books {heading}\nNS,4 low,2\n", "points")["NS"] == points
    assert figures("Bidder,Bid,Books\nNS,4 low,5\n", "points", "--column=Books=over six")["NS"] == 5


def test_a_heading_means_what_the_manual_says_unless_only_another_reading_fits():
    assert figures("Us,Them\n4,0\n8,0\n", "points", *BID)["NS"] == 8
    result = run("Hand,NS points,EW points\n1,4,0\n2,4,5\n3,9,5\n", *BID)
    assert "as running totals" in result.stderr
    assert result.stdout.splitlines()[3].split()[:3] == ["1", "NS", "1"]
    # The points say that 5 is over six.
    assert data("Bidder,Bid,Books,Points\nNS,4 no,5,10\n")["final"]


def test_every_command_says_what_it_read():
    text = "Pa,Pb,Scorer,Hand\n4,0,Jo,1\n"
    flags = ["--from=csv", *BID, "--column", "Pa=NS score", "--column", "Pb=EW score"]
    for command in ("validate", "score", "standings", "replay", "convert --to=json", "review"):
        result = invoke(*command.split(), "-", *flags, stdin=text)
        assert "<stdin>: read 1 row, each as a deal. Not used: Scorer.\n" in result.stderr
    assert "No column is headed" in run(text, *flags, "--column", "Pc=Bid").stderr
    assert "did you mean NS points?" in run(text, "--column", "Pa=NS pints").stderr


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("Bidder,Bid,Direction,Trumps,Books\nNS,4,low,hearts,11\n", 5),
        ("Bidder,Bid,Type,Books\nNS,4 no,League,11\n", 10),
        ("Rules,Bidder,Bid,Made?\nmade=bid,NS,4 low,Yes\n", 4),
        ("Bidder,Bid,Made?\nNS,4 low,no\n", -4),
        ("Bidder,Bid,Made?,Books\nNS,4 low,y,12\n", 6),
        ("Bidder,Bid,Result\nNS,4 low,(1)\nEW,3 low,0\n", -4),
        ("Bidder,Bid,Points\nS,4 low,(4)\n", -4),
    ],
)
def test_a_deal_under_the_usual_headings(text, points):
    assert figures(text, "points")["NS"] == points
    assert invoke("validate", "-", "--from=csv", "--strict", stdin=text).exit_code == 0


def test_made_that_disagrees_with_the_books_is_an_error():
    assert run("Bidder,Bid,Made?,Books\nNS,4 low,no,12\n").exit_code == 1


def test_an_empty_cell_repeats_no_name_that_sits_elsewhere_in_the_round():
    text = "Round,Table,NS,EW,Bidder,Bid,Books\n1,1,A,B,NS,4 no,10\n1,2,C,D,NS,4 no,10\n"
    assert figures(text + "2,1,A,,NS,4 no,10\n2,2,C,D,NS,4 no,10\n", "lost")["D"] == 2
    assert figures(text + "2,1,A,,NS,4 no,10\n2,2,C,B,NS,4 no,10\n", "lost")["D"] == 2


def test_a_bye_counts_once_however_many_rows_stand_ready_for_it():
    text = "Round,NS,EW,Hand,Bidder,Bid,Books\n1,A,Bye,1,,,\n,,,2,,,\n2,A,,1,,,\n"
    assert figures(text, "won") == {"A": 2}


@pytest.mark.parametrize(
    ("text", "names", "expected"),
    [
        (
            "Team,R1 Points,R1 W/L,R1 Hands,R2 Points,R2 W/L,R2 Hands\nA,9,W,3,2,L,1",
            "won hands",
            (1, 4),
        ),
        (",Round 1,,Round 2,\nTeam,Points,W/L,Points,W/L\nA,9,W,2,T\n", "tied points", (1, 11)),
        ("Name,Hand,,,Total\n,1,2,3,\nA,7,8,9,24\n", "deals points", (3, 24)),
        ("Name,1,2,1st half,3,4,2nd half,Total\nA,7,8,15,9,4,13,28\n", "points", 28),
        ("Drive\nName,1,2\nA,7,8\n", "deals evenings", (2, 1)),
        ("Team,W,L,Points\nA,3,1,40\n", "won lost points", (3, 1, 40)),
        ("Player,Round,Points,Total\nA,1,20,20\n,2,30,50\n", "points", 50),
        ("Name,Phone,Age,Score\nA,5550101,71,160\n", "points", 160),
        ("Name,1,2\nTrumps,H,C\nA,7,8\nTotal,7,8\n", "points", 15),
    ],
)
def test_a_row_for_each_competitor(text, names, expected):
    assert figures(text, names) == {"A": expected}
    assert (kind(text), data(text)["notes"]) == ("competitors", [])


def test_only_standings_and_validate_take_competitors():
    text, _ = simulate.cards(1)
    assert "12 rows of scores" in invoke("validate", "-", "--from=csv", stdin=text).stdout
    for command in ("score", "replay", "convert --to=json"):
        result = invoke(*command.split(), "-", "--from=csv", stdin=text)
        assert (result.exit_code, "only whistfmt standings" in result.stderr) == (1, True)


CARDS = "Rules,Name,1,2,Total\ndrive,Ada,7,9,16\n,Ben,7,4,11\n,Cy,6,9,15\n,Di,6,4,10\n"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("7,9,16", "7,9,17", "the Total of Ada is 17, but the row adds up to 16"),
        ("7,9,16", "7,6,16", "row 2, column 2: Ada has 6 for hand 2, but with 9 both"),
        ("7,9,16", "8,9,17", "hand 1 add up to 27, where 4 players take 26"),
        ("7,9,16\n,Ben,7,4,11", "8,9,17\n,Ben,6,4,10", "do not come in equal pairs"),
        (",Di,6,4,10\n", "", "3 players score in hand 1"),
    ],
)
def test_the_arithmetic_of_a_drive(old, new, words):
    assert data(CARDS)["final"]
    assert words in only_doubt(CARDS.replace(old, new))


def test_the_sum_counts_and_not_the_total():
    assert figures(CARDS.replace("7,9,16", "7,9,61"), "points")["Ada"] == 16


@pytest.mark.parametrize(("cell", "words"), [("x", "whole number"), ("07-Jun", "is a date")])
def test_a_cell_that_is_no_score_is_an_error(cell, words):
    result = run(f"Name,Total\nAda,{cell}\nBen,150\n")
    assert (result.exit_code, "row 2, column Total" in result.stderr) == (1, True)
    assert words in result.stderr
