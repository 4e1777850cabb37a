"""Events of each kind, in each way that people save them, against totals worked out apart."""

import csv
import io

import pytest
from hypothesis import given, settings

from helpers import simulate
from helpers.dealer import seeds
from helpers.sheets import data, resaved_by_libreoffice, saved, workbook
from helpers.support import invoke, trials

each_kind = pytest.mark.parametrize("event", simulate.KINDS, ids=lambda event: event.__name__)


def assert_right(source, event, totals):
    found = data(source)
    expected = simulate.expected_standings(event, totals)
    assert [{name: row[name] for name in expected[0]} for row in found["standings"]] == expected
    assert (found["notes"], found["final"]) == ([], True)


@each_kind
@settings(max_examples=trials(20))
@given(seed=seeds)
def test_the_standings_are_the_totals(event, seed):
    text, totals = event(seed)
    assert_right(text, event, totals)


def rewritten(text, change=lambda cell: cell, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(map(change, row) for row in csv.reader(io.StringIO(text)))
    return out.getvalue()


def with_decimals(text):
    return rewritten(text, lambda cell: f"{cell}.0" if cell.isdigit() else cell)


WAYS_TO_SAVE = {
    "with a byte-order mark": lambda text: rewritten(text).encode("utf-8-sig"),
    "with semicolons": lambda text: rewritten(text, delimiter=";").encode("cp1252"),
    "as Unicode text": lambda text: rewritten(text, delimiter="\t").encode("utf-16"),
    "with sep=": lambda text: ("sep=^\r\n" + rewritten(text, delimiter="^")).encode(),
    "all in quotes": lambda text: rewritten(text, quoting=csv.QUOTE_ALL).encode(),
    "on an old Mac": lambda text: rewritten(text, lineterminator="\r").encode(),
    "with spaces": lambda text: rewritten(text, lambda cell: f" {cell}\xa0").encode(),
    "with decimals": lambda text: with_decimals(text).encode(),
    "under a title": lambda text: f"Club night,,\nScore\n,,\n{text}".encode(),
    "with margins": lambda text: "".join(f",{row},,\n\n" for row in text.splitlines()).encode(),
    "with the headings again": lambda text: (text + text.partition("\n")[0]).encode(),
}


@each_kind
@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_csv_as_people_save_it(event, way, tmp_path):
    text, totals = event(1)
    (path := tmp_path / "event.csv").write_bytes(WAYS_TO_SAVE[way](text))
    assert_right(path, event, totals)


def with_numbers_as_text(sheet):
    for cell in (cell for row in sheet.iter_rows() for cell in row if isinstance(cell.value, int)):
        cell.value = str(cell.value)


def away_from_the_corner(sheet):
    sheet.insert_rows(1, 3)
    sheet.insert_cols(1, 2)
    sheet["C1"] = "Club night"
    sheet.merge_cells("C1:H2")


def with_far_formatting(sheet):
    sheet["XFD1048576"].number_format = "0.00"


def with_repeats_merged(sheet):
    """Merges each run of equal labels down the first three columns."""
    for cells in sheet.iter_cols(max_col=3, min_row=2):
        start = cells[0]
        is_label = isinstance(sheet.cell(1, start.column).value, str)
        for cell, below in zip(cells, [*cells[1:], None], strict=True):
            if below is None or below.value != cell.value:
                if is_label and cell.row > start.row:
                    sheet.merge_cells(f"{start.coordinate}:{cell.coordinate}")
                start = below


@each_kind
@pytest.mark.parametrize(
    "change",
    [id, with_numbers_as_text, away_from_the_corner, with_far_formatting, with_repeats_merged],
)
def test_a_workbook_as_people_lay_it_out(event, change, tmp_path):
    text, totals = event(2)
    book = workbook(Notes="Ask Ada about the hall\nTotal,12\n", Scores=text, Sheet3="")
    change(book["Scores"])
    book.save(path := tmp_path / "event.xlsx")
    assert_right(path, event, totals)


@pytest.mark.long
def test_after_libreoffice_has_opened_and_saved_them(tmp_path):
    events = {event: event(3) for event in simulate.KINDS}
    books = [saved(tmp_path / f"{e.__name__}.xlsx", Scores=text) for e, (text, _) in events.items()]
    texts = [tmp_path / f"{event.__name__}-typed.csv" for event in events]
    for path, (text, _) in zip(texts, events.values(), strict=True):
        path.write_text(text)
    for format in ("xlsx", "csv"):
        paths = resaved_by_libreoffice([*books, *texts], format, tmp_path / format)
        for path, event in zip(paths, [*events, *events], strict=True):
            assert_right(path, event, events[event][1])


@pytest.mark.parametrize("name", ["a.whist", "a.json", "a.yaml", "a.csv"])
def test_slips_convert_and_read_back(name, tmp_path):
    text, totals = simulate.slips(4)
    command = "score" if name == "a.csv" else "convert"
    assert invoke(command, "-", "--from=csv", "-o", tmp_path / name, stdin=text).exit_code == 0
    assert_right(tmp_path / name, simulate.slips, totals)
