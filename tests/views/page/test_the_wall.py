"""The standings to pin up: a page and a workbook."""

import re

import pytest
from openpyxl import load_workbook

from helpers import simulate
from helpers.printing import ENGINES, printed_pages
from helpers.sheets import resaved_by_libreoffice, run
from helpers.support import ROOT

EVENTS = ROOT / "examples" / "events"
TRICKY = "Round,NS,EW,NS points,EW points\n1,=1+1,<b>Owls</b>,7,0\n1,007,008,0,7\n"


def wall(source, path, *flags):
    assert run(source, "-o", path, *flags).exit_code == 0
    return path


def test_the_page_has_the_title_the_winner_the_rounds_and_a_cross_table(browser, tmp_path):
    page = browser.new_page(viewport={"width": 320, "height": 640})
    page.goto(wall(EVENTS / "slips.csv", tmp_path / "wall.html").as_uri())
    assert page.inner_text("h1") == "Summer tournament (made-up teams)"
    assert page.inner_text(".winner") == "Winner: Uptown Girls"
    rounds = [f"Round {number}" for number in range(1, 6)]
    assert page.locator("h2").all_inner_texts() == ["Standings", "Cross-table", *rounds]
    first = page.locator("table").nth(1).locator("tbody tr").first.inner_text()
    assert " ".join(first.split()) == "1 Uptown Girls – W 28:0 L 4:10 W 8:4 W 9:3"
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_provisional_standings_name_no_winner_and_names_stay_text(tmp_path):
    html = wall(TRICKY + "2,007,=1+1,,\n", tmp_path / "wall.html").read_text()
    assert ("Provisional" in html, "Winner:" in html, "Cross-table" in html) == (True, False, False)
    assert "<b>" not in html


def test_the_replay_page_of_an_event_ends_with_its_standings(open_page):
    page = open_page(record=EVENTS / "slips.csv")
    assert page.inner_text("h1") == "Summer tournament (made-up teams)"
    assert page.inner_text(".standings tbody tr").split()[:4] == ["1", "Uptown", "Girls", "4"]
    assert "win the game by forfeit" in page.inner_text("#sheet")


@pytest.mark.parametrize("engine", ENGINES)
def test_on_paper_no_section_is_parted_from_its_heading(engine, tmp_path):
    text, _ = simulate.slips(1, tables=7, rounds=9)
    pages = printed_pages(wall(text, tmp_path / "wall.html"), engine)
    rounds = [part for page in pages for part in re.split(r"Round \d", page)[1:]]
    assert [len(re.findall(r"^\d [A-Z]", part, re.M)) for part in rounds] == [8] * 9
    assert len(pages) > 2


@pytest.mark.parametrize("engine", ENGINES)
def test_on_paper_a_long_season_loses_no_column(engine, tmp_path):
    text, _ = simulate.season(1, players=3, evenings=30)
    (page,) = printed_pages(wall(text, tmp_path / "wall.html"), engine)
    assert len(re.findall(r" 160$", page, re.M)) == 3


def test_the_workbook_has_numbers_as_numbers_and_names_as_text(tmp_path):
    path = wall(TRICKY, tmp_path / "wall.xlsx")
    for each in (path, *resaved_by_libreoffice([path], "xlsx", tmp_path / "again")):
        book = load_workbook(each)
        rows = [row for row in book["Standings"].iter_rows() if isinstance(row[0].value, int)]
        assert [[cell.value for cell in row[:3]] for row in rows[:2]] == [
            [1, "008", 1],
            [1, "=1+1", 1],
        ]
        assert {row[1].data_type for row in rows} == {"s"}
        assert book["Standings"]["A2"].value == "Joint winners: 008 and =1+1"
        assert book.sheetnames == ["Standings", "Rounds"]


@pytest.mark.parametrize("name", ["wall.html", "wall.xlsx", "wall.txt", "wall.csv", "wall.json"])
def test_it_replaces_its_own_output_but_no_other_file(name, tmp_path):
    for _ in range(2):
        wall(TRICKY + "2,007,=1+1,,\n", tmp_path / name)
    (tmp_path / name).write_text("mine")
    assert run(TRICKY, "-o", tmp_path / name).exit_code == 2


def test_a_workbook_is_kept_once_its_organiser_has_added_a_tab(tmp_path):
    path = wall(TRICKY, tmp_path / "wall.xlsx")
    book = load_workbook(path)
    book.create_sheet("Prizes paid").append(["Ada", 5])
    book.save(path)
    result = run(TRICKY, "-o", path)
    assert (result.exit_code, "has a tab that" in result.stderr) == (2, True)
    assert "Prizes paid" in load_workbook(path).sheetnames
