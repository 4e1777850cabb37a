import json
import os
import re
import signal
import subprocess

import pytest

from whistfmt.views.diagnostics.explain import CODES

from helpers.support import COMMAND, EXAMPLES, PTN, ROOT, codes, invoke, spawn, whist, whist_play

RENEGE = whist_play("1. N: SA H2 S7 S4\n*")
GOOD = whist('[Result "NS 7"]')


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good.whist").write_text(GOOD)
    (tmp_path / "bad.whist").write_text(RENEGE)
    return tmp_path


def test_a_diagnostic_in_full(folder):
    result = invoke("validate", "bad.whist")
    assert result.exit_code == 1
    assert result.stdout == (
        "error[renege]: East played H2 to a spade lead while holding SQ, SJ and ST\n"
        "  --> bad.whist:7:10 (deal 1, trick 1)\n"
        "   |\n"
        " 7 | 1. N: SA H2 S7 S4\n"
        "   |          ^^\n"
        "   = hint: if it happened at the table, write ^R H2; it would cost EW 3 books.\n"
        "\n"
        "Checked 1 deal in 1 file: 1 error.\n"
    )


def test_concise_and_json(folder):
    concise = invoke("validate", "--format", "concise", "bad.whist", "good.whist").stdout
    assert concise.startswith("bad.whist:7:10: error[renege]: East played H2")
    assert concise.count("\n") == 1
    report = json.loads(invoke("validate", "--format", "json", "bad.whist", "good.whist").stdout)
    assert (report["errors"], report["warnings"]) == (1, 0)
    assert [(file["path"], file["deals"]) for file in report["files"]] == [
        ("bad.whist", 1),
        ("good.whist", 1),
    ]
    expected = {"code": "renege", "severity": "error", "line": 7, "column": 10, "deal": 1}
    assert report["files"][0]["diagnostics"][0].items() > expected.items()


def test_warnings_fail_only_when_strict():
    text = whist_play("N: SA ST S7 S4")
    assert [
        invoke("validate", "-", *flag, stdin=text).exit_code for flag in ([], ["--strict"])
    ] == [0, 1]


def test_a_folder_gives_its_records_in_order(folder):
    (folder / "sub").mkdir()
    (folder / "sub" / "A.PTN").write_text(PTN, encoding="utf-8")
    (folder / "notes.txt").write_text("not a record")
    report = json.loads(invoke("validate", ".", "--format", "json").stdout)
    assert [file["path"] for file in report["files"]] == [
        "bad.whist",
        "good.whist",
        f"sub{os.sep}A.PTN",
    ]
    assert report["errors"] == 1


@pytest.mark.parametrize(
    ("content", "status", "words"),
    [
        (None, 2, "No such file"),
        (b"", 1, "no-deals"),
        (bytes(range(256)), 2, "Not text"),
        (GOOD.encode("utf-16-le"), 1, "byte-order mark"),
        (b"x" * 10_001, 1, "too-large"),
    ],
    ids=["missing", "empty", "binary", "utf-16 with no mark", "long line"],
)
def test_one_bad_file_does_not_hide_the_others(folder, content, status, words):
    if content is not None:
        (folder / "odd.whist").write_bytes(content)
    result = invoke("validate", "odd.whist", "bad.whist")
    assert (result.exit_code, words in result.output, "[renege]" in result.stdout) == (
        status,
        True,
        True,
    )
    files = json.loads(invoke("validate", "odd.whist", "bad.whist", "--format", "json").stdout)[
        "files"
    ]
    assert [file["path"] for file in files] == ["odd.whist", "bad.whist"]


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["--format", "xml", "good.whist"],
        ["--game", "bridge", "good.whist"],
        ["--rules", "x", "-"],
    ],
)
def test_a_wrong_call_exits_2(folder, arguments):
    assert invoke("validate", *arguments).exit_code == 2


def test_game_and_rules_stand_in_for_tags():
    text = '[Result "NS 7"] [Honours "NS 2"] [Score "NS 3"]'
    assert invoke("validate", "-", stdin=text).exit_code == 1
    assert (
        invoke("validate", "-", "--game", "whist", "--rules", "english", stdin=text).exit_code == 0
    )


def test_the_limits():
    assert codes(GOOD + ";" * 10_000) == []
    assert codes(RENEGE + ";" * 10_001 + "\n" + RENEGE) == ["renege", "too-large"]
    assert codes(GOOD + '[Hand "1"] junk\n' * 100) == ["syntax"] * 100
    assert codes(GOOD + '[Hand "1"] junk\n' * 5000) == ["syntax"] * 100 + ["too-large"]
    assert codes(RENEGE + "\nsome words\n" * 5000) == ["renege", "syntax", "too-large"]


def test_a_file_over_the_limit_is_refused(folder):
    with (folder / "huge.whist").open("wb") as file:
        file.truncate(256 * 2**20 + 1)
    assert "too-large" in invoke("validate", "huge.whist").stdout


def test_an_excerpt_is_cut_and_keeps_its_caret():
    text = whist("{" + "x" * 5000 + '} [Dealer "nobody"] {' + "y" * 500 + "}")
    line, carets = invoke("validate", "-", stdin=text).stdout.split("\n")[3:5]
    assert len(line) == len(" 3 | ") + 200
    assert line[carets.index("^") :].startswith("nobody")


def test_control_characters_are_shown_as_text_and_the_caret_allows_for_them():
    text = whist('[North "\x1b[31m\x07"]\t[Dealer "\x9b[red]"] [Void "\x1b]0;x"]')
    for command in ("validate", "score", "replay"):
        shown = invoke(command, "-", stdin=text).output.replace("\n", "")
        assert (r"\x1b[31m" in shown, shown.isprintable()) == (True, True)
    line, carets = invoke("validate", "-", stdin=text).stdout.split("\n")[3:5]
    assert line[carets.index("^") : len(carets)] == r"\x9b[red]"


@pytest.mark.parametrize("command", ["validate", "score", "replay"])
def test_output_survives_a_console_that_is_not_utf_8(command):
    text = whist_play("N: ♠A ♥2 ♠7 ♠4\n*", tags='[TurnUp "C2"] [North "Zoë"]').encode()
    result = spawn(command, "-", input=text, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert (result.returncode, b"Traceback" in result.stderr) == (1, False)
    assert b"renege" in result.stdout + result.stderr


def test_a_closed_pipe_ends_quietly():
    command = [*COMMAND, "generate", "--deals", "5000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.read(10)
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_a_closed_standard_output_is_no_crash():
    result = spawn("validate", EXAMPLES[0], preexec_fn=lambda: os.close(1))
    assert (result.returncode, result.stderr) == (0, b"")


def test_ctrl_c_ends_quietly():
    command = [*COMMAND, "generate", "--deals", "500000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.read(10)
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1].strip(), process.returncode) == (b"", 130)


def test_many_files_give_the_same_report_on_several_cores(folder):
    names = [f"{n:02}.whist" for n in range(12)]
    for n, name in enumerate(names):
        (folder / name).write_text(EXAMPLES[0].read_text() * (12 - n) + "% whist 1\n" + RENEGE)
    apart = "".join(invoke("validate", "--format", "concise", name).stdout for name in names)
    assert spawn("validate", "--format", "concise", *names, text=True).stdout == apart


def test_validate_loads_neither_rich_nor_yaml_nor_the_replay_views():
    result = spawn(
        "validate", EXAMPLES[0], text=True, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    )
    loaded = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert "lark" in loaded
    assert not loaded & {"rich", "yaml", "whistfmt.views.replay.narration", "whistfmt.views.page"}


@pytest.mark.parametrize("code", CODES)
def test_each_codes_examples_do_what_they_say(code):
    assert codes(CODES[code].example.text(right=False)) == [code]
    assert codes(CODES[code].example.text(right=True)) == []
    assert f"[{code}]" in invoke("explain", code).stdout


def test_every_code_is_explained_and_in_the_manual():
    manual = re.findall(r"^\| `([a-z-]+)`", (ROOT / "docs" / "diagnostics.md").read_text(), re.M)
    assert set(CODES) == set(manual)
    assert "did you mean renege?" in invoke("explain", "renage").stderr
