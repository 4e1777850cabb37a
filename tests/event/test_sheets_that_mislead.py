"""Sheets that are easily misread, each of which must give the right winner or say why not."""

import pytest

from helpers.sheets import data, figures, only_doubt, run, workbook


def csv(rows):
    return rows.replace(" / ", "\n") + "\n"


def folder_of(folder, **files):
    for name, rows in files.items():
        (folder / f"{name}.csv").write_text(csv(rows))
    return folder


@pytest.mark.parametrize(
    ("rows", "flags", "figure", "expected"),
    [
        ("Name,1,2,3 / Ada,20,10,20 / Cy,19,11,30", "", "points", {"Cy": 60, "Ada": 50}),
        ("Name,1,2,1st half / Ada,7,6,13 / Cy,9,5,14", "", "points", {"Cy": 14, "Ada": 13}),
        ("Pos,Name,Table,Total / 1,Ada,3,170 / 2,Cy,4,150", "", "points", {"Ada": 170, "Cy": 150}),
        ("Name,Total / Ada,170 / Cy,150 / Average,160", "", "points", {"Ada": 170, "Cy": 150}),
        (
            "Team,P,W,D,L / Owls,4,2,0,2 / Foxes,4,1,3,0",
            "--league 2,1,0",
            "league",
            {"Foxes": 5, "Owls": 4},
        ),
        (
            "Name,Round,Total / Ada,1,10 / Ben,1,5 / Ada,2,9 / Ben,2,15",
            "",
            "points",
            {"Ben": 20, "Ada": 19},
        ),
        ("NS,EW,Winner / Owls,Foxes,tie", "", "tied", {"Owls": 1, "Foxes": 1}),
        ("Home,Away,Result / Owls,Foxes,Foxes won", "", "won", {"Foxes": 1, "Owls": 0}),
        ("NS,EW,NS points,EW points / Owls,-- BYE --,,", "", "won", {"Owls": 1}),
        ("Us,Them / 4, / ,5 / 5,", "--game bid-whist", "points", {"NS": 9, "EW": 5}),
    ],
)
def test_a_plain_sheet_is_final(rows, flags, figure, expected):
    assert figures(csv(rows), figure, *flags.split()) == expected
    assert data(csv(rows), *flags.split())["notes"] == []


@pytest.mark.parametrize(
    ("rows", "flags", "words"),
    [
        ("Name,Week 1,Final / Ada,20,5 / Ben,10,50", "", "Final is not used, but holds numbers"),
        ("Name,Points,Score / Ada,3,100 / Ben,6,99", "", "Score is not used"),
        ("Name,Total,Total / Ada,3,100 / Ben,6,99", "", "Total is not used"),
        ("Name,Hand 1,Hand 2,Round 2 / Ada,7,6,80 / Ben,6,8,70", "", "Round 2 is not used"),
        ("Team,Won,Lost / Owls,2,1 / Foxes,1,1", "", "numbers of games are unequal"),
        ("Name,Total / Ann,82 / Bet,744 / Col,81 / Don,75", "", "Bet has 744 (row 3)"),
        ("Name,Sex,Total / Ann,Lady,82 / Bet,L,74", "--split Sex", '"L" and "Lady"'),
        ("NS,EW,For,Against,Notes / Owls,Cats,7,7,won the cut", "", "speaks of a forfeit"),
        ("NS,EW,For,Against,Extra / Owls,Cats,7,7,Cats", "", '--column "Extra=Winner"'),
    ],
)
def test_whatever_may_hide_a_score_is_a_doubt(rows, flags, words):
    assert words in only_doubt(csv(rows), *flags.split())


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("Name,Total,,Name,Total / Ada,10,,Cy,30 / Ben,12,,Di,4", "two lists side by side"),
        ("Ladies,Score,Gentlemen,Score / Ada,162,Cy,171 / Bea,150,Don,149", "two lists"),
        ("Name,Round,Total / Ada,1,10 / Ben,1,5 / Ada,2,13 / Ben,2,14", "as a running total"),
        ("NS,EW,For,Against,Winner / Owls,Foxes,7,3,tie", "a tie, but its totals differ"),
        ("NS,EW,For,Against,End / Owls,Foxes,,,forfeit", "as in Owls forfeit"),
        ("NS,EW,For,Against / Owls,Foxes,W,FF", "forfeit in a column End"),
    ],
)
def test_a_sheet_that_cannot_be_settled_has_no_winner(rows, words):
    result = run(csv(rows))
    assert (result.exit_code, words in result.stderr) == (1, True), result.stderr
    assert not any(figures(csv(rows), "won").values())


def test_an_abandoned_slip_gives_no_figures_of_deals():
    rows = csv("NS,EW,For,Against,End / Owls,Foxes,7,3, / Cats,Dogs,,,abandoned")
    assert "Bostons" not in run(rows, "--game", "bid-whist").stdout


def test_a_hidden_tab_is_a_doubt_unless_it_is_named(tmp_path):
    book = workbook(Now=csv("Name,Score / Ann,150 / Bob,160"), Old=csv("Name,Score / Ann,900"))
    book["Old"].sheet_state = "hidden"
    book.save(path := tmp_path / "league.xlsx")
    assert "A hidden tab is counted" in only_doubt(path)
    assert data(path, "--sheet", "Now", "--sheet", "Old")["final"]


def test_the_same_winners_on_another_evening_are_no_copy(tmp_path):
    one = "NS,EW,Winner / Owls,Foxes,Owls / Cats,Dogs,Dogs / Owls,Cats,Cats / Foxes,Dogs,Dogs"
    two = "NS,EW,Winner / Foxes,Owls,Owls / Cats,Owls,Cats / Dogs,Foxes,Dogs"
    won = figures(folder_of(tmp_path, one=one, two=two), "won")
    assert won == {"Dogs": 3, "Owls": 2, "Cats": 2, "Foxes": 0}


def test_a_corrected_copy_of_a_short_sheet_is_a_doubt(tmp_path):
    rows = "Name,Score / Ann,{} / Bob,150 / Cy,{} / Di,156"
    folder_of(tmp_path, one=rows.format(170, 148), two=rows.format(171, 147))
    assert "A sheet is entered twice" in only_doubt(tmp_path)


def test_an_unread_list_of_totals_is_a_doubt(tmp_path):
    folder_of(tmp_path, one="Name,Total / Ada,50 / Ben,40", two="Who,Got / Ada,2 / Ben,99")
    assert "passed over has competitors' names" in only_doubt(tmp_path)
