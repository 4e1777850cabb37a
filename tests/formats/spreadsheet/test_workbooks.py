"""Reading .xlsx."""

import json
import subprocess
import sys
import zipfile
from datetime import date

import pytest

import whistfmt

from helpers.sheets import figures, resaved_by_libreoffice, run, saved, workbook
from helpers.support import ROOT, invoke

NIGHT = "Date,NS,EW,Bidder,Bid,Books\n2026-01-09,Aces,Kings,Aces,4 low,11\n,,,Kings,4 no,10\n"
CARDS = "Name,1,2,Total\nAda,7,9,=B2+C2\nBen,6,4,=B3+C3\n"


def test_every_command_and_the_api_read_one(tmp_path):
    path = saved(tmp_path / "night.XLSX", Night=NIGHT)
    for command in ("validate", "score", "standings", "replay", "review", "convert --to=yaml"):
        result = invoke(*command.split(), path)
        assert (result.exit_code, 'tab "Night": read 2 rows' in result.stderr) == (0, True)
    assert whistfmt.load(path) == whistfmt.loads(NIGHT, format="csv")
    assert invoke("validate", "-", "--from=xlsx", stdin=path.read_bytes()).exit_code == 0
    with pytest.raises(ValueError, match="not text"):
        whistfmt.loads(NIGHT, format="xlsx")


def test_each_tab_starts_afresh_and_the_others_are_named(tmp_path):
    draw, unfinished = "Round,NS,EW\n1,Aces,Kings\n", "Bidder,Bid,Books\nNS,4 low,10\n"
    path = saved(tmp_path / "a.xlsx", Draw=draw, One=unfinished, Two=unfinished, Cards=CARDS)
    result = invoke("score", path, "--format=json")
    assert [row["total"]["NS"] for row in json.loads(result.stdout)["deals"]] == [4, 4]
    assert all(f'tab "{name}": passed over' in result.stderr for name in ("Draw", "Cards"))
    assert whistfmt.score(whistfmt.loads(invoke("convert", path, "--to=whist").stdout))["matches"][
        1
    ]
    assert "1 deal in" in invoke("validate", path, "--sheet", "two").stdout
    result = invoke("validate", path, "--sheet", "Three")
    assert (result.exit_code, '"Draw", "One", "Two" and "Cards"' in result.stderr) == (2, True)


def test_a_workbook_with_no_results_is_an_error(tmp_path):
    result = invoke("validate", saved(tmp_path / "a.xlsx", A="Tea,Milk\n", B="Chairs,12\n"))
    assert (result.exit_code, "no-deals" in result.stdout) == (1, True)


def test_two_merged_rows_of_headings(tmp_path):
    book = workbook(
        A="Hand,Bidder,Bid,Aces,,Kings,\n,,,Books,Score,Books,Score\n1,Kings,4 no,3,,10,8"
    )
    for cells in ("A1:A2", "B1:B2", "C1:C2", "D1:E1", "F1:G1"):
        book["A"].merge_cells(cells)
    book.save(path := tmp_path / "a.xlsx")
    assert figures(path, "won points") == {"Kings": (1, 8), "Aces": (0, 0)}


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        (NIGHT, "F3"),
        ("NS,EW,NS points,EW points\nA,B,7,0\nC,D,7,0\n", "D3"),
        ("Name,Total\nA,1\nB,1", "B3"),
    ],
)
def test_a_score_that_became_a_date_is_named_by_tab_and_cell(text, cell, tmp_path):
    book = workbook(Notes="Tea\n", May=text)
    book["May"][cell] = date(2026, 3, 10)
    book.save(path := tmp_path / "a.xlsx")
    (fault,) = json.loads(invoke("validate", path, "--format=json").stdout)["files"][0][
        "diagnostics"
    ]
    assert fault["message"].startswith(f'tab "May", cell {cell}, ')
    assert ("is a date" in fault["message"], fault["line"]) == (True, 3)


def test_a_formula_needs_a_stored_value_only_where_it_is_used(tmp_path):
    path = saved(tmp_path / "a.xlsx", May=CARDS + 'Cy,5,"=IF(1,"""",2)",5\n')
    result = run(path)
    assert (result.exit_code, result.stdout) == (1, "")
    assert 'tab "May", cell D2, column Total: this formula has no stored value' in result.stderr
    (again,) = resaved_by_libreoffice([path], "xlsx", tmp_path / "again")
    assert figures(again, "points") == {"Ada": 16, "Ben": 10, "Cy": 5}
    assert run(saved(path, May=CARDS.replace("Total", "Place"))).exit_code == 0


def unpacking_past_the_limit(path):
    with zipfile.ZipFile(saved(path, A=NIGHT), "a", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/more.xml", "0")
        book.filelist[-1].file_size = 300 << 20


@pytest.mark.parametrize(
    ("name", "make", "words"),
    [
        (
            "a.xlsx",
            lambda path: path.write_bytes(saved(path, A=NIGHT).read_bytes()[:900]),
            "Damaged",
        ),
        ("a.xlsx", lambda path: path.write_text(NIGHT), "not an .xlsx workbook"),
        ("a.xlsx", lambda path: path.write_bytes(b"\xd0\xcf\x11\xe0" + bytes(600)), "Encrypted"),
        ("a.xlsx", unpacking_past_the_limit, "unpacks to over 256 MB"),
        ("a.ods", lambda path: path.write_bytes(b"PK\x03\x04"), "save it as .xlsx"),
        ("a.xls", lambda path: path.write_bytes(b"x"), "save it as .xlsx"),
        ("a.csv", lambda path: saved(path, A=NIGHT), "save it as .xlsx"),
    ],
)
def test_what_cannot_be_read_is_refused_in_a_line(name, make, words, tmp_path):
    make(tmp_path / name)
    result = run(tmp_path / name)
    assert (result.exit_code, result.stderr.count("\n"), words in result.stderr) == (2, 1, True)


def test_openpyxl_is_loaded_only_for_a_workbook():
    path = ROOT / "examples" / "events" / "slips.csv"
    command = [sys.executable, "-X", "importtime", "-m", "whistfmt", "standings", path]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert ("whistfmt.event" in imports, "openpyxl" in imports) == (True, False)
