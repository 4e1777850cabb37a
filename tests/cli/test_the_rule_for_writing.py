"""Every command that writes a file, against every kind of file that may be there."""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

import whistfmt
from whistfmt.cli.inputs.reading import OpenInput
from whistfmt.formats import replacing

from helpers.support import COMMAND, ROOT, invoke, whist

ENDING = ROOT / "examples" / "ending.whist"
RECORD = ENDING.read_text()
# Each writes to the name that follows it, and the first word is the kind of its output.
COMMANDS = [
    "sheet score IN --format text -o",
    "sheet score IN --format json -o",
    "sheet score IN --format csv -o",
    "standings standings IN --format text -o",
    "standings standings IN --format json -o",
    "standings standings IN --format csv -o",
    "page replay IN --html",
    "diagram diagram IN --format text -o",
    "diagram diagram IN --format svg -o",
    "review review IN --format text -o",
    "review review IN --format json -o",
    "json convert IN --to json -o",
    "json generate --deals 1 --to json -o",
    "yaml convert IN --to yaml -o",
    "yaml generate --deals 1 --to yaml -o",
    "pbn convert IN --to pbn -o",
    "pbn generate --deals 1 --to pbn -o",
    "whist convert IN --to whist -o",
    "whist generate --deals 1 -o",
    "whist review IN --annotate -o",
]
PEOPLES_FILES = {
    "a record": whist('[Result "NS 7"]').encode(),
    "a spreadsheet": b"Hand,Result\n1,NS 7\n",
    "a workbook": b"PK\x03\x04\x14\x00",
    "typed JSON": b'{\n  "version": 1,\n  "game": "Whist",\n  "deals": [{"result": "NS 7"}]\n}\n',
    "typed YAML": b"version: 1\ngame: Whist\ndeals:\n- result: NS 7\n",
    "bridge's PBN": b'% PBN 2.1\n% EXPORT\n[Event "Pairs"]\n',
    "a page": b'<!doctype html>\n<html lang="en">\n<p>Our club',
    "a picture": b'<svg xmlns="http://www.w3.org/2000/svg"></svg>',
    "notes": b"Deal 1\nAda should have led trumps.\n",
    "a photograph": b"\xff\xd8\xff\xe0\x81\x8d\x00",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def run(command, *more, record=ENDING, stdin=None):
    words = [record if word == "IN" else word for word in command.split()[1:]]
    return invoke(*words, *more, stdin=stdin)


def saved(name, data):
    Path(name).write_bytes(data.encode() if isinstance(data, str) else data)
    return Path(name)


@cache
def output_of(command):
    """For another record than ENDING, so that replacing it changes it."""
    with TemporaryDirectory() as folder:
        other = RECORD.replace('[Hand "1"]', '[Hand "A"] [North "Zoë"]')
        record = saved(Path(folder, "in"), other + '\n[Hand "B"] [Result "NS 9"]\n')
        more = ["--seed", 1] if "generate" in command else []
        assert run(command, Path(folder, "out"), *more, record=record).exit_code == 0
        return Path(folder, "out").read_bytes()


@pytest.mark.long
@pytest.mark.parametrize("command", COMMANDS)
def test_an_output_replaces_only_its_own_kind(command):
    assert run(command, "fresh").exit_code == 0
    fresh, kind = Path("fresh").read_bytes(), command.split()[0]
    there = {each: output_of(each) for each in COMMANDS} | PEOPLES_FILES
    for name, data in there.items():
        out = saved("out", data)
        result = run(command, out)
        is_record_for_sample = "generate" in command and "generate" not in name
        if name.split()[0] == kind != "whist" and not is_record_for_sample:
            assert (name, result.exit_code, out.read_bytes()) == (name, 0, fresh)
        else:
            assert (name, result.exit_code, out.read_bytes()) == (name, 2, data)
            assert "out is left alone" in result.stderr and "--force" in result.stderr
            assert (run(command, out, "--force").exit_code, out.read_bytes()) == (0, fresh)
    assert sorted(os.listdir()) == ["fresh", "out"]  # noqa: PTH208


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_can_be_run_again_and_can_fill_an_empty_file(command):
    out = saved("out", "")
    assert [run(command, out).exit_code for _ in range(2)] == [0, 0] and out.read_bytes()


@pytest.mark.parametrize("example", ["bid-whist-game", "english-rubber", "score-sheet"])
@pytest.mark.parametrize("command", [each for each in COMMANDS[:9] if " IN " in each])
def test_the_output_for_any_record_is_known_again(command, example):
    first = run(command, "out", record=ENDING.with_stem(example))
    assert first.exit_code == 0 or "no cards" in first.stderr
    assert run(command, "out").exit_code == 0


@pytest.mark.parametrize("command", [each for each in COMMANDS if " IN " in each])
@pytest.mark.parametrize("record", [RECORD + "\n[Hand 2 !!\n", '[Game "Whist"]\n', None])
def test_output_that_lacks_part_of_its_input_replaces_nothing(command, record):
    out = saved("out", output_of(command))
    result = run(command, out, record=saved("in", record) if record else "missing")
    assert (result.exit_code, out.read_bytes()) == (1 if record else 2, output_of(command))


def test_one_missing_file_of_several_keeps_the_old_standings():
    out = saved("out", old := output_of(COMMANDS[3]))
    result = invoke("standings", ENDING, "missing", "-o", out)
    assert (result.exit_code, out.read_bytes(), "lack missing" in result.stderr) == (2, old, True)


@pytest.mark.parametrize(
    "command",
    [
        "score IN -o r.whist",
        "score IN -o r.html",
        "score IN -o r.PDF",
        "score IN --format json -o r.csv",
        "standings IN -o r.docx",
        "replay IN --html r.pdf",
        "diagram IN -o r.png",
        "review IN -o r.yaml",
        "review IN --annotate -o r.csv",
        "convert IN --to json -o r.yml",
        "convert IN --to whist -o r.xlsx",
        "generate -o r.pdf",
    ],
)
def test_a_name_that_says_another_format_is_refused_even_with_force(command, folder):
    result = run(f"- {command}", "--force")
    assert (result.exit_code, "is named as" in result.stderr) == (2, True)
    assert not any(folder.iterdir())


def test_a_star_after_the_option_does_not_turn_the_first_record_into_a_sheet():
    first, second = saved("a.whist", RECORD), saved("b.whist", RECORD)
    assert (invoke("score", "-o", first, second).exit_code, first.read_text()) == (2, RECORD)


def test_our_own_sheet_is_kept_when_it_is_the_input_or_has_a_column_added():
    invoke("score", ENDING, "-o", "a.csv")
    assert invoke("score", "a.csv", "-o", "a.csv").exit_code == 2
    saved("a.csv", Path("a.csv").read_bytes().replace(b"\r\n", b",paid\r\n", 1))
    assert invoke("score", ENDING, "-o", "a.csv").exit_code == 2


def test_converted_yaml_is_kept_once_somebody_has_commented_it():
    invoke("convert", ENDING, "-o", "a.yaml")
    saved("a.yaml", Path("a.yaml").read_text() + "# Ask Ada about this one.\n")
    assert invoke("convert", ENDING, "-o", "a.yaml").exit_code == 2


REWRITES = ["fmt $", "convert $ -o $", "review $ --annotate -o $"]
PIPED_REWRITES = ["convert - -o $", "review - --annotate -o $"]
UNTIDY = RECORD.replace("[Game", "[game")


@pytest.mark.parametrize("command", REWRITES + PIPED_REWRITES)
def test_a_record_may_be_rewritten_over_itself(command):
    path = saved("a.whist", UNTIDY)
    result = invoke(*command.replace("$", "a.whist").split(), stdin=UNTIDY)
    assert (result.exit_code, '[Game "Whist"]' in path.read_text()) == (0, True)


@pytest.mark.parametrize("command", REWRITES + PIPED_REWRITES)
def test_a_rewrite_settles_no_doubt_unless_forced(command):
    text = whist('[Hand "1"]\n[Result "NS 9"]\n[North "Zed"]\n\n[Hand "2"]\n[Result "NS 9"]')
    path, words = saved("a.whist", text), command.replace("$", "a.whist").split()
    assert ("--force" in invoke(*words, stdin=text).stderr, path.read_text()) == (True, text)
    assert (invoke(*words, "--force", stdin=text).exit_code, path.read_text() != text) == (0, True)


@pytest.mark.parametrize("command", PIPED_REWRITES)
def test_a_part_of_a_record_that_is_piped_does_not_replace_the_whole(command):
    path = saved("a.whist", whole := RECORD + '\n[Hand "2"] [Result "NS 9"]\n')
    result = invoke(*command.replace("$", "a.whist").split(), stdin=RECORD)
    assert (result.exit_code, path.read_text()) == (2, whole)


@pytest.mark.parametrize("command", [*REWRITES, "convert $ -o $ --force"])
def test_a_deal_that_is_entered_while_a_file_is_rewritten_is_kept(command, monkeypatch):
    path, longer = saved("a.whist", UNTIDY), UNTIDY + '\n[Hand "2"] [Result "NS 9"]\n'
    read = OpenInput.__init__

    def read_and_then_enter_a_deal(*arguments):
        read(*arguments)
        path.write_text(longer)

    monkeypatch.setattr(OpenInput, "__init__", read_and_then_enter_a_deal)
    result = invoke(*command.replace("$", "a.whist").split())
    assert (result.exit_code, path.read_text(), "changed it" in result.stderr) == (2, longer, True)


def test_runs_of_record_on_one_file_never_lose_a_hand_that_they_report():
    command = [*COMMAND, "record", "a.whist", "--game", "whist", "--scores"]
    runs = [
        subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)
        for _ in range(4)
    ]
    for each in runs:
        each.stdin.write(b"NS 7\n")
    for each in runs:
        each.stdin.close()
    accepted = [each.wait() for each in runs].count(0)
    assert len(whistfmt.load("a.whist")) == accepted > 0


def test_no_run_writes_while_another_holds_the_lock(monkeypatch):
    path = saved("a.whist", UNTIDY)
    monkeypatch.setattr(replacing, "_LOCK_WAIT", 0.05)
    hold = "import filelock\nwith filelock.SoftFileLock('.whistfmt-lock'): input('held\\n')"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-uc", hold], **pipes) as holder:
        holder.stdout.readline()
        result = invoke("fmt", path)
        holder.kill()
    assert (result.exit_code, "locked" in result.stderr, path.read_text()) == (2, True, UNTIDY)
    # The holder died with the lock, which must not stop the next run.
    monkeypatch.setattr(replacing, "_LOCK_WAIT", 10)
    assert (invoke("fmt", path).exit_code, os.listdir()) == (0, ["a.whist"])  # noqa: PTH208


@pytest.mark.parametrize("command", [*REWRITES, "generate -o $ --force", "record $ --scores"])
def test_a_hard_linked_file_is_refused(command):
    os.link(path := saved("a.whist", UNTIDY), "b.whist")
    result = invoke(*command.replace("$", "a.whist").split(), stdin="NS 7\n")
    assert (result.exit_code, "hard links" in result.stderr, path.read_text()) == (2, True, UNTIDY)


def test_dump_replaces_any_file():
    os.link(path := saved("a.whist", "A shopping list\n"), "b.whist")
    whistfmt.dump(whistfmt.load(ENDING), path)
    assert (path.read_text(), Path("b.whist").read_text()) == (RECORD, "A shopping list\n")


def test_a_misspelt_field_keeps_the_earlier_conversion(cases):
    out = saved("out.json", old := output_of("json convert IN --to json -o"))
    result = invoke("convert", cases / "harm" / "typo-key.yaml", "-o", out)
    assert (result.exit_code, out.read_bytes(), "plays" in result.stderr) == (1, old, True)
