"""The small sheets in the shared cases, each with the answer that its README gives."""

import pytest

from helpers.sheets import data, figures, run
from helpers.support import invoke

BID = ("--game", "bid-whist")
DRIVE = ("--game", "whist", "--rules", "drive")
TO_FIVE = (*BID, "--rules", "kitty=no target=5 sets=2")
RON_THEN_WALT = {"Ron": (1, 175), "Walt": (2, 174)}


@pytest.mark.parametrize(
    ("name", "flags", "names", "expected"),
    [
        ("game-rows", BID, "won", {"Jacks": 2, "Kings": 0}),
        ("lower-wins", BID, "won points against", {"Kings": (1, 8, 7)}),
        ("team-score-heading", BID, "won", {"Foxes": 2}),
        ("twelve-teams", TO_FIVE, "rank won", {"Low Riders": (1, 5)}),
        ("bostons", (*BID, "--rank", "won,bostons,points"), "rank", {"Aces": 1, "Queens": 2}),
        ("winner-column", BID, "won tied", {"Kings": (1, 0)}),
        ("winner-with-fewer", BID, "won", {"Kings": 1}),
        ("typo-77", BID, "won", {"Aces": 1}),
        ("bye", BID, "won", {"Queens": 2, "BYE": None}),
        ("blank-opponent", BID, "won lost", {"Queens": (2, 0), "Kings": (0, 1), "Bye": None}),
        ("double-forfeit", BID, "won lost", {"Queens": (0, 1), "Jacks": (0, 2)}),
        ("empty-seat", (), "points", {"Hal": 6}),
        ("type-column", BID, "points", {"Kings": 8}),
        ("us-them-per-hand", BID, "won points against", {"NS": (1, 9, 5)}),
        ("team-columns", BID, "won points against", {"Aces": (1, 9, 5)}),
        ("merged-headings", BID, "won points against", {"NS": (1, 9, 5)}),
        ("two-heading-rows", BID, "points", {"Aces": 4, "Kings": 5}),
        ("game-2-divider", BID, "won points", {"NS": (1, -1 + 9), "EW": (1, 13)}),
        ("bracket-minus", BID, "points", {"NS": -4}),
        ("pair-bidder", BID, "points", {"Ada & Cleo": 5}),
        ("sep-pipe", BID, "won", {"Aces": 1}),
        ("drive-cards", DRIVE, "rank points", RON_THEN_WALT),
        ("drive-long", DRIVE, "rank points", RON_THEN_WALT),
        ("drive-totals", DRIVE, "rank points", RON_THEN_WALT),
        ("lost-plus", BID, "won points against", {"NS": (1, 15, -4)}),
        ("points-column", BID, "points", {"Aces": 5, "Kings": -4}),
        ("head-to-head", (*BID, "--rank", "won,head-to-head"), "rank", {"Owls": 2, "Larks": 3}),
        ("drive-pairs", DRIVE, "points", {"Ada": 17, "Hal": 14, "Gus": 12, "Bea": 9}),
        ("wide-sheet", ("--game", "whist"), "rank points", {"Table 3": (1, 4)}),
    ],
)
def test_the_figures(cases, name, flags, names, expected):
    path = cases / "sheets" / f"{name}.csv"
    found = figures(path, names, *flags)
    assert {name: found.get(name) for name in expected} == expected
    flags = BID if "--rank" in flags else flags
    assert invoke("validate", path, "--strict", *flags).exit_code == 0


@pytest.mark.parametrize(
    ("name", "flags", "words"),
    [
        ("game-rows", BID, "target="),
        ("winner-with-fewer", BID, "fewer points"),
        ("typo-77", BID, "77 to 4 (row 2)"),
        ("slip-twice", BID, "entered twice: Aces against Kings (rows 2 and 4)"),
        ("repeated-row", BID, "entered twice: hand 1 (rows 2 and 3)"),
        ("newest-first", BID, "numbered backwards"),
        ("new-date", BID, "from Jan 9 to Jan 16"),
        ("substitute", BID, "one player changed"),
        ("penalty-column", BID, "column Penalty"),
        ("missing-hand", BID, "hand 2"),
        ("unequal-games", BID, "most played 1, but Wrens 2"),
        ("seats-swapped", BID, "changed seats"),
        ("slid-row", DRIVE, "West is 8"),
    ],
)
def test_the_doubts(cases, name, flags, words):
    path = cases / "sheets" / f"{name}.csv"
    notes = data(path, *flags)["notes"]
    assert words in notes[0]
    assert len(notes) == 1 or name == "newest-first"
    assert (run(path, *flags).exit_code, run(path, "--strict", *flags).exit_code) == (0, 1)


@pytest.mark.parametrize("name", ["drive-cards", "drive-long", "drive-totals"])
def test_the_drive_has_no_doubts(cases, name):
    assert run(cases / "sheets" / f"{name}.csv", "--strict", *DRIVE).exit_code == 0


def test_a_copied_sheet(cases):
    (note,) = data(*(cases / "sheets").glob("copied-sheet*"))["notes"]
    assert "entered twice" in note


def test_one_name_in_both_seats(cases):
    found = figures(cases / "sheets" / "same-name.whist", "won books", "--by", "player")
    assert found["mine"] == (1, 11)
