import csv
import json
import os
from pathlib import Path

import pytest

from helpers.support import EXAMPLES, PTN, invoke, sheet, spawn, whist

RUBBER = EXAMPLES[2].read_text()
TYPED = '[game "whist"]\n\n[north "Zoë"] [result "ns 7"]\n'
WRITTEN = '% whist 1\n[Game "Whist"]\n\n[North "Zoë"]\n[Result "NS 7"]\n'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def saved(name, data):
    Path(name).write_bytes(data.encode() if isinstance(data, str) else data)
    return Path(name)


@pytest.mark.parametrize(
    ("name", "data", "command"),
    [
        ("a.whist", RUBBER, "convert $ --to pbn -o $"),
        ("a.ptn", PTN, "convert $ --to whist -o $"),
        ("a.whist", TYPED.encode("cp1252"), "convert $ -o $"),
        ("a.yaml", "game: Whist # ours\ndeals:\n- hand: 1\n", "convert $ -o $"),
        ("a.whist", RUBBER, "score $ -o $"),
        ("a.whist", RUBBER, "score . -o $"),
        ("a.whist", RUBBER, "replay $ --html $"),
        ("a.whist", RUBBER, "replay - --html $"),
        ("a.whist", RUBBER, "score - -o $"),
        ("a.whist", RUBBER, "convert - --to pbn -o $"),
        ("a.whist", "A title\n" + RUBBER, "convert - -o $"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_no_command_replaces_its_input_with_less(name, data, command):
    before = saved(name, data).read_bytes()
    result = invoke(*command.replace("$", name).split(), stdin=before)
    assert (result.exit_code > 0, name in result.stderr, Path(name).read_bytes()) == (
        True,
        True,
        before,
    )


def test_a_conversion_that_loses_nothing_may_be_in_place():
    path = saved("a.yaml", 'game: Whist\nevent: "No. #1"\ndeals:\n- result: NS 7\n')
    assert (invoke("convert", path, "-o", path).exit_code, "computed" in path.read_text()) == (
        0,
        True,
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_fmt_keeps_the_encoding_and_the_line_ends(encoding, line_end):
    def stored(text):
        text = text.replace("\n", line_end)
        return ("\ufeff" + text).encode("utf-16-be") if encoding == "be" else text.encode(encoding)

    path = saved("a.whist", stored(TYPED))
    assert (invoke("fmt", path).exit_code, path.read_bytes()) == (0, stored(WRITTEN))
    assert invoke("fmt", "--check", path).exit_code == 0
    assert invoke("fmt", "-", stdin=stored(TYPED)).stdout_bytes == stored(WRITTEN)


@pytest.mark.parametrize("name", ["Борис".encode("cp1251"), "Zoë".encode(), "voilà".encode()])
def test_fmt_keeps_the_bytes_of_a_name_in_another_encoding(name):
    path = saved("a.whist", TYPED.encode().replace("Zoë".encode(), name) + b"{caf\xe9} ; " + name)
    assert (invoke("fmt", path).exit_code, path.read_bytes().count(name)) == (0, 2)


def test_fmt_makes_mixed_line_ends_like_the_first():
    path = saved("a.whist", WRITTEN.replace("\n", "\r\n", 1))
    assert invoke("fmt", "--check", path).exit_code == 1
    invoke("fmt", path)
    assert path.read_bytes() == WRITTEN.replace("\n", "\r\n").encode()


def test_fmt_does_not_settle_a_doubtful_reading():
    text = whist('[Hand "1"] [Result "NS 9"]\n[Event "x"]\n\n[Hand "2"] [Result "NS 8"]')
    result = invoke("fmt", path := saved("a.whist", text))
    assert ("doubtful-reading" in result.stderr, path.read_text()) == (True, text)


def test_fmt_reads_a_pipe_once():
    result = spawn("fmt", "--diff", "/dev/stdin", input=WRITTEN.encode())
    assert (result.returncode, result.stdout) == (0, b"")


def test_a_folder_gives_each_ordinary_record_once():
    Path("club").mkdir()
    saved("club/a.whist", RUBBER)
    saved("club/._a.whist", b"\0\5\x16\7")
    Path("club/.#a.whist").symlink_to("nowhere")
    Path("club/link.whist").symlink_to("a.whist")
    os.link("club/a.whist", "club/twin.whist")
    os.mkfifo("club/pipe.whist")
    result = invoke("validate", "club", "club/a.whist", "./club/../club", "--format", "json")
    assert [file["path"] for file in json.loads(result.stdout)["files"]] == ["club/a.whist"]


def test_a_csv_file_opens_in_excel_and_standard_output_stays_plain():
    path = saved("a.whist", TYPED)
    plain = invoke("score", path, "--format", "csv").stdout_bytes
    assert invoke("score", path, "-o", "out.csv").exit_code == 0
    assert Path("out.csv").read_bytes() == b"\xef\xbb\xbf" + plain.replace(b"\n", b"\r\n")
    assert next(csv.DictReader(plain.decode().splitlines()))["north"] == "Zoë"
    assert plain.startswith(b"file,") and b"\r" not in plain


def test_one_long_label_does_not_pad_every_row():
    text = whist(sheet(*['[Result "NS 7"]'] * 50).replace('"1"', f'"{"x" * 9000}"', 1))
    assert 9000 < len(invoke("score", "-", stdin=text).stdout) < 15_000


def test_a_page_for_a_file_whose_name_is_not_utf_8():
    name = os.fsdecode(b"caf\xe9.whist")
    result = spawn("replay", saved(name, TYPED), "--html", "out.html")
    assert (result.returncode, result.stderr, "caf" in Path("out.html").read_text("utf-8")) == (
        0,
        b"",
        True,
    )


@pytest.mark.parametrize("command", ["standings", "score"])
def test_a_semicolon_in_a_name_cuts_out_no_formula(command):
    path = saved("a.whist", whist('[NS "a;=1+1;b"] [Result "NS 7"]'))
    assert ',"a;=1+1;b",' in invoke(command, path, "--format", "csv").stdout
    invoke(command, path, "-o", "out.csv")
    for delimiter in ",;":
        rows = csv.reader(Path("out.csv").read_text("utf-8").splitlines(), delimiter=delimiter)
        assert not [cell for row in rows for cell in row if cell.startswith("=")]
    if command == "score":
        assert "a;=1+1;b" in invoke("standings", "out.csv").stdout
