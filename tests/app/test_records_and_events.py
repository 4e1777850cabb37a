import io
import json
import zlib
from base64 import b64decode, urlsafe_b64encode

import pytest
from openpyxl import Workbook, load_workbook

from whistfmt.app import facade, reading
from whistfmt.formats.spreadsheet.competitors.headings import figure_of, span_named
from whistfmt.formats.spreadsheet.headings import meaning_of

from helpers.phone import NAMES, Phone, RefusalError, call, field, offered, upload
from helpers.support import FAULTY, PTN, ROOT, invoke

EXAMPLES = ROOT / "examples"
GAME = EXAMPLES / "bid-whist-game.whist"
SLIPS = "Side\tFoes\tPa\tPb\nOwls\tFoxes\t7\t3\nHens\tCats\t2\t8\n"
SLIPS += "Owls\tCats\t9\t1\nHens\tFoxes\t7\t5\n"


def opened(path):
    return upload(path.name, path.read_bytes())


def workbook(**tabs):
    book = Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def assert_same_faults_as_the_command(path):
    report = json.loads(invoke("validate", path, "--format", "json").stdout)["files"][0]
    faults = call("check", opened(path), {})["report"]["faults"]
    expected = [(each["code"], each["message"]) for each in report["diagnostics"]]
    assert [(each["code"], each["message"]) for each in faults] == expected, path.name


def test_the_faults_are_those_of_the_command():
    for path in FAULTY:
        assert_same_faults_as_the_command(path)


def test_the_faults_of_files_as_people_save_them(cases):
    for path in [*cases.glob("messages/*.whist"), *cases.glob("harm/*")]:
        assert_same_faults_as_the_command(path)


def test_a_fault_is_placed_as_javascript_counts_and_its_fix_is_made():
    text = '[Game "Whist"] [Event "🂡🂡"]\r\n[Hand "1"] [Result "NS 9"] [Score "NS 2"]\r\n'
    file = upload("night.whist", text.encode("utf-16"))
    (fault,) = call("check", file, {})["report"]["faults"]
    start, end = fault["span"]
    marked = file["text"].encode("utf-16-le")[2 * start : 2 * end].decode("utf-16-le")
    assert marked == fault["excerpt"][1] and "NS 2" in marked
    assert fault["fix"] == 'Change "NS 2" to "NS 3"'
    assert call("fix", file, {}, 0) == file["text"].replace("NS 2", "NS 3")


@pytest.mark.parametrize("format", ["whist", "json", "yaml"])
def test_a_record_is_converted_as_by_the_command_and_can_be_pasted(format):
    converted = call("convert", opened(GAME), {}, format)
    assert converted["name"] == f"bid-whist-game.{format}"
    assert converted["text"] == invoke("convert", GAME, "--to", format).stdout
    assert [each["format"] for each in call("openPasted", converted["text"])] == [format]


@pytest.mark.parametrize(
    ("text", "format"),
    [
        (PTN, "ptn"),
        ('% PBN 2.1\n[Dealer "N"]\n', "pbn"),
        ('{A note.}\n[Game "Whist"]', "whist"),
        (SLIPS, "tsv"),
        ("Name;Total\nAda;3\n", "csv"),
    ],
)
def test_what_pasted_text_is_taken_for(text, format):
    assert call("openPasted", text)[0]["format"] == format


def test_a_record_is_not_converted_with_a_part_left_out():
    file = upload("night.whist", '[Game "Whist"]\n[Result "NS 9"]\n\nWe had tea.\n')
    with pytest.raises(RefusalError, match="a part of it cannot be read"):
        call("convert", file, {}, "json")


def test_a_record_with_no_game_asks_for_one():
    file = upload("night.whist", '[Result "NS 9"]\n')
    assert "Whist:drive" in offered(call("check", file, {})["options"], "game")
    checked = call("check", file, {"game": "Whist:drive"})
    assert checked["report"]["summary"] == "Checked 1 deal: no faults."
    assert '[Rules "drive"]' in call("convert", file, {"game": "Whist:drive"}, "whist")["text"]


@pytest.mark.parametrize(
    ("name", "data"),
    [("a.xlsx", b"PK\x03\x04 no"), ("a.ods", b"PK\x03\x04"), ("a.whist", b"\x81\x8d\xff")],
)
def test_a_file_that_cannot_be_read_gets_the_message_of_the_command(name, data, tmp_path):
    (tmp_path / name).write_bytes(data)
    reason = invoke("validate", tmp_path / name).stderr.partition(f"{name}: ")[2].strip()
    with pytest.raises(RefusalError) as refusal:
        upload(name, data)
    assert str(refusal.value) == f"Cannot open {name}: {reason}."


def test_a_link_carries_the_whole_record():
    text = GAME.read_text(encoding="utf-8") + "{Zoë 🂡}\n"
    fragment = call("link", text)
    assert call("openLink", fragment.removeprefix("#record="))["text"] == text
    message = f"Table 1: https://example.org/{fragment}\nTable 2: https://example.org/{fragment}"
    assert [each["text"] for each in call("openPasted", message)] == [text, text]


def test_a_link_that_is_cut_short_or_changed_is_refused():
    packed = call("link", Phone().text).removeprefix("#record=")
    changed = packed[:20] + ("A" if packed[20] != "A" else "B") + packed[21:]
    for damaged in [*(packed[:length] for length in range(len(packed) - 1)), changed, "é"]:
        with pytest.raises(RefusalError, match="cut short or damaged"):
            call("openLink", damaged)


def test_what_is_too_large_for_a_phone_is_refused():
    packed = urlsafe_b64encode(zlib.compress(bytes(50_000_000))).decode()
    with pytest.raises(RefusalError, match="over 5 MB"):
        call("openLink", packed)
    with pytest.raises(RefusalError, match="over 5 MB"):
        upload("big.whist", bytes(5 * 1024 * 1024 + 1))
    many = upload("many.whist", '[Game "Whist"]\n' + '[Hand "1"] [Result "NS 7"]\n' * 201)
    with pytest.raises(RefusalError, match="at most 200 deals"):
        call("page", many, {}, {})


def test_the_replay_is_the_page_of_the_command():
    assert call("page", opened(GAME), {}, {}) == invoke("replay", GAME, "--html", "-").stdout


def test_a_review_is_that_of_the_command_and_tells_of_its_progress():
    path, done = EXAMPLES / "ending.whist", []
    assert offered(call("askReview", opened(path), {}), "deal")[0] == "1"
    reply = facade.call("page", json.dumps([opened(path), {}, {"deal": "1"}]), done.append)
    command = invoke("replay", path, "--review", "--deal", 1, "--html", "-")
    assert json.loads(reply)["result"] == command.stdout
    assert done and done == sorted(done) and done[-1] <= 1


def test_a_record_with_no_cards_cannot_be_reviewed():
    with pytest.raises(RefusalError, match="it has no cards"):
        call("askReview", opened(EXAMPLES / "score-sheet.whist"), {})


@pytest.mark.parametrize("name", ["tournament.csv", "duplicate.csv", "slips.csv", "season.csv"])
def test_the_page_to_pin_up_is_that_of_the_command(name, monkeypatch):
    monkeypatch.chdir(EXAMPLES / "events")
    ranked = call("rank", [opened(EXAMPLES / "events" / name)], {})
    assert ranked["page"] == invoke("standings", name, "--format", "html").stdout
    assert ranked["tables"] in ranked["page"] and ranked["files"][0]["notes"]


def test_the_organiser_says_what_the_headings_mean():
    files = call("openPasted", SLIPS)
    ranked = call("rank", files, {})
    assert (
        ranked["page"] == ""
        and "none of the first 50 rows" in ranked["files"][0]["faults"][0]["message"]
    )
    meanings = {"Side": "NS", "Foes": "EW", "Pa": "NS points", "Pb": "EW points"}
    options = {f"column {heading}": meaning for heading, meaning in meanings.items()}
    assert all(meaning in offered(ranked["options"], name) for name, meaning in options.items())
    assert "Winner: Owls" in call("rank", files, options)["tables"]
    # Foxes have 14 against them, Cats and Hens 11 and 13, and Owls 4; each has played twice.
    book = load_workbook(
        io.BytesIO(b64decode(call("workbook", files, options | {"rank 1": "against"})))
    )
    names = [row[1] for row in book.worksheets[0].values if isinstance(row[0], int)]
    assert names == ["Owls", "Cats", "Hens", "Foxes"]


def test_every_meaning_on_offer_is_a_known_heading():
    meanings = [each for group in reading._MEANINGS.values() for each in group]
    assert [m for m in meanings if not (meaning_of(m) or figure_of(m) or span_named(m))] == []


def test_a_tab_of_a_workbook_can_be_left_out():
    rows = [("Name", "Total"), ("Ada", 30), ("Ben", 20), ("Cleo", 10)]
    files = [upload("club.xlsx", workbook(Week=rows, Copy=rows))]
    ranked = call("rank", files, {})
    assert "Provisional" in ranked["tables"] and "Winner" not in ranked["tables"]
    assert field(ranked["options"], "tabs club.xlsx")["rows"][1]["choices"][0]["label"] == "Copy"
    assert "Winner: Ada" in call("rank", files, {"tabs club.xlsx": "0"})["tables"]


def test_several_phones_make_one_event():
    files = []
    for number, (ns, ew, line) in enumerate(
        [("Owls", "Foxes", "NS 4 NT 10"), ("Hens", "Cats", "EW 4 NT 11")]
    ):
        phone = Phone(NS=ns, EW=ew, Round="1", Table=str(number + 1))
        phone.score(line)
        files.append(upload(f"table {number + 1}.whist", phone.text))
    assert "Winner: Cats" in call("rank", files, {})["tables"]
    phone.score("NS 4 uptown 10")
    unfinished = call("rank", [files[0], upload("table 2.whist", phone.text)], {})
    assert "Provisional" in unfinished["tables"] and "Winner:" not in unfinished["tables"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"league": "3"}, "a win, a tie and a loss"),
        ({"best": "0"}, "from 1"),
        ({"rules": "trget=3"}, "target"),
    ],
)
def test_an_option_that_means_nothing(options, words):
    with pytest.raises(RefusalError, match=words):
        call("rank", call("openPasted", SLIPS), options)


@pytest.mark.parametrize(
    ("teams", "options", "words"),
    [
        ({"NS": "Owls", "EW": "Foxes"}, {}, "Winner: Owls"),
        ({}, {"by": "player"}, "Joint winners: Ada and Cleo"),
        ({}, {}, "Ben &amp; Eve finished a game of Ben &amp; Dev"),
    ],
)
def test_a_game_that_a_substitute_finishes_is_not_unfinished(teams, options, words):
    phone = Phone(**NAMES, **teams, Round="1")
    phone.score("N 4 uptown 10")
    phone.act("substitute", West="Eve")
    phone.score("N 3 uptown 9")
    tables = call("rank", call("openPasted", call("link", phone.text)), options)["tables"]
    assert words in tables and "left unfinished" not in tables
    assert tables.partition("Round 1</h2>")[2].count("<tr>") == 2  # the headings, and one game


def test_a_link_is_named_for_its_game():
    (file,) = call("openPasted", call("link", Phone(NS="Owls", EW="A/B").text))
    assert file["name"] == "2026-01-09 Owls v A-B.whist"
