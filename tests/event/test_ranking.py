"""The figures to rank by, evenings, and split lists."""

import pytest

from helpers.sheets import data, figures, only_doubt, run, saved

GAMES = "Round,NS,EW,NS points,EW points,NS hands,EW hands\n"
# A and B win two games each, and B beat A. C and D tie.
LEAGUE = GAMES + (
    "1,A,B,5,7,1,2\n1,C,D,6,6,2,2\n2,A,C,20,0,3,0\n2,B,D,7,6,2,1\n3,A,D,9,1,2,1\n3,B,C,3,8,1,2\n"
)
SEASON = "Name,Week 1,Week 2,Week 3\nAda,150,160,170\nBen,,180,175\nCy,100,,\n"


def test_league_points_lead_the_ranking():
    found = figures(LEAGUE, "rank league", "--league", "3,1,0")
    assert found == {"A": (1, 6), "B": (2, 6), "C": (3, 4), "D": (4, 1)}
    assert figures(LEAGUE, "league", "--league", "1,0.5,-1")["D"] == -1.5
    assert data(LEAGUE, "--league=3,1,0")["ranked_by"] == ["league", "won", "points"]
    assert run(LEAGUE, "--league", "3,1").exit_code == 2


def test_diff_hands_and_head_to_head():
    assert figures(LEAGUE, "diff hands")["A"] == (34 - 8, 6)
    assert list(figures(LEAGUE, "rank", "--rank", "won,head-to-head")) == ["B", "A", "C", "D"]


def test_head_to_head_counts_only_those_who_are_level_and_a_tie_as_half():
    text = GAMES + "1,A,B,7,7,,\n1,C,D,7,0,,\n2,A,C,7,0,,\n2,B,D,7,0,,\n"
    assert figures(text, "rank", "--rank", "won,head-to-head") == {"A": 1, "C": 3, "B": 2, "D": 4}


def test_hands_bids_and_made_come_from_the_deals_and_a_bid_is_its_players_own():
    text = "North,East,South,West,Bidder,Bid,Books\nAda,Ben,Cy,Di,Ada,4 low,10\n"
    text += ",,,,Ben,4 low,9\n,,,,Cy,3 low,8\n,,,,Ada,6 low,12\n"
    assert figures(text, "hands bids made") == {"Ada & Cy": (3, 3, 2), "Ben & Di": (1, 1, 0)}
    by_player = figures(text, "bids made", "--by", "player")
    assert by_player == {"Ada": (2, 2), "Cy": (1, 0), "Ben": (1, 0), "Di": (0, 0)}
    unseated = text.replace("Cy,3 low", "NS,3 low")
    assert "only the side is known" in only_doubt(unseated, "--by=player", "--rank=made")


def test_evenings_average_and_best():
    assert figures(SEASON, "points evenings average") == {
        "Ada": (480, 3, 160),
        "Ben": (355, 2, 177.5),
        "Cy": (100, 1, 100),
    }
    assert list(figures(SEASON, "points", "--best", "2").items())[:2] == [
        ("Ben", 355),
        ("Ada", 330),
    ]
    lines = run(SEASON, "--best", "2").stdout.splitlines()
    assert lines[2].endswith("Week 1  Week 2  Week 3")
    assert lines[4].split()[-3:] == ["(150)", "160", "170"]


def test_each_tab_is_an_evening_unless_its_date_says_otherwise(tmp_path):
    tabs = {"May": "Name,Total\nAda,150\nBen,140\n", "June": "Name,Total\nAda,151\nBen,170\n"}
    path = saved(tmp_path / "season.xlsx", **tabs)
    assert figures(path, "points evenings") == {"Ben": (310, 2), "Ada": (301, 2)}
    assert data(path)["final"]
    dated = {
        name: text.replace("Total\nAda,1", "Date,Total\nAda,1 May,1") for name, text in tabs.items()
    }
    dated = {name: text.replace("Ben,", "Ben,,") for name, text in dated.items()}
    assert "entered twice: Ada" in only_doubt(saved(path, **dated))


@pytest.mark.parametrize(
    ("text", "flags", "words"),
    [
        (LEAGUE, ["--rank", "won,bostons"], "goes by bostons, which no file gives"),
        (LEAGUE, ["--rank", "league"], "Give --league"),
        (LEAGUE, ["--best", "2"], "all the results are of one"),
        (SEASON, ["--league", "3,1,0"], "no games are"),
        ("Name,Sex,Total\nAda,L,9\nBen,,8\n", ["--split", "Sex"], "Ben has none"),
    ],
)
def test_an_option_that_cannot_work_is_a_doubt(text, flags, words):
    assert words in only_doubt(text, *flags)


def test_a_figure_that_no_input_gives_is_hidden_and_is_null():
    assert run("NS,EW,Winner\nA,B,B\n").stdout.splitlines()[2].split() == [
        "Rank",
        "Team",
        "Won",
        "Lost",
    ]
    assert figures(SEASON, "hands league")["Ada"] == (None, None)


def test_a_split_ranks_each_list_by_itself():
    text = "Name,L/G,Total\nAda,L,150\nGus,G,170\nBea,l,160\nHal,G,155\n"
    assert list(figures(text, "group rank", "--split", "l/g").items()) == [
        ("Bea", ("L", 1)),
        ("Ada", ("L", 2)),
        ("Gus", ("G", 1)),
        ("Hal", ("G", 2)),
    ]
    assert run(text, "--split", "Age").exit_code == 2
