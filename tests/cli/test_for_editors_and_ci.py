"""--format github, --ignore and --stdin-filename."""

import json

import pytest

from helpers.support import invoke, sheet, whist

WRONG_SCORE = '[Game "Whist"]\n[Result "NS 8"] [Score "NS 3"]\n'
TWO_WARNINGS = whist(sheet('[Dealer "N"] [Reslut "NS 8"]', '[Dealer "S"]'))


def test_github_gets_one_workflow_command_for_each_diagnostic():
    result = invoke(
        "validate", "--format", "github", "--stdin-filename", "a,b:50%.whist", stdin=WRONG_SCORE
    )
    (line,) = result.stdout.splitlines()
    _, command, message = line.split("::")
    assert command == (
        "error file=a%2Cb%3A50%25.whist,line=2,endLine=2,col=17,endColumn=31,"
        "title=whistfmt (wrong-score)"
    )
    assert "the deal scores NS 2%0Ahint: " in message
    assert result.exit_code == 1


def test_a_record_cannot_give_github_a_command_of_its_own():
    text = whist('[Hand "1"]\n::error::\x0b::stop-commands::x\x85::error::')
    lines = invoke("validate", "-", "--format", "github", stdin=text).stdout.splitlines()
    assert lines and all(line.startswith("::error file=<stdin>,") for line in lines)


@pytest.mark.parametrize(
    ("options", "left"),
    [
        ([], ["unknown-tag", "wrong-dealer"]),
        (["--ignore", "wrong-dealer"], ["unknown-tag"]),
        (["--ignore", "wrong-dealer,unknown-tag"], []),
        (["--ignore", "wrong-dealer", "--ignore", "UNKNOWN-TAG"], []),
    ],
)
def test_an_ignored_warning_is_neither_shown_nor_counted(options, left):
    result = invoke("validate", "-", "--strict", "--format", "json", *options, stdin=TWO_WARNINGS)
    report = json.loads(result.stdout)
    assert [each["code"] for each in report["files"][0]["diagnostics"]] == left
    assert (report["warnings"], result.exit_code) == (len(left), int(bool(left)))


def test_an_error_cannot_be_ignored():
    refused = invoke("validate", "-", "--ignore", "renege", stdin=WRONG_SCORE)
    assert refused.exit_code == 2 and "renege is an error" in refused.stderr
    # This code is a warning only where the deal has no Result.
    assert invoke("validate", "-", "--ignore", "wrong-score", stdin=WRONG_SCORE).exit_code == 1


def test_an_unknown_code_is_refused_with_the_nearest():
    result = invoke("validate", "-", "--ignore", "wrong-deeler", stdin=WRONG_SCORE)
    assert result.exit_code == 2 and "did you mean wrong-dealer?" in result.stderr


@pytest.mark.parametrize("path", [[], ["-"]])
def test_standard_input_takes_the_name_and_its_format(path):
    arguments = ["validate", *path, "--stdin-filename", "night.csv", "--format", "concise"]
    result = invoke(*arguments, stdin="Game,Result,Score\nWhist,NS 8,NS 3\n")
    assert result.stdout.startswith("night.csv:2:12: error[wrong-score]")


def test_fmt_filters_under_a_name_and_leaves_that_file_alone(tmp_path):
    path = tmp_path / "game.whist"
    path.write_text("kept")
    result = invoke("fmt", "--stdin-filename", path, stdin='[game "whist"]\n\n[hand "1"]')
    assert result.stdout == '% whist 1\n[Game "Whist"]\n\n[Hand "1"]\n'
    assert path.read_text() == "kept"
    assert str(path) in invoke("fmt", "--stdin-filename", path, stdin="[hand").stderr


@pytest.mark.parametrize("arguments", [[], ["game.whist", "--stdin-filename", "other.whist"]])
@pytest.mark.parametrize("command", ["validate", "fmt"])
def test_a_call_with_nothing_to_read_is_refused(command, arguments):
    assert invoke(command, *arguments).exit_code == 2


@pytest.mark.parametrize("given", ["a.whist", ".", "../night/a.whist", "{top}/club/night/a.whist"])
def test_github_gets_the_path_from_the_top_of_the_workspace(given, tmp_path, monkeypatch):
    (folder := tmp_path / "club" / "night").mkdir(parents=True)
    (folder / "a.whist").write_text(WRONG_SCORE)
    monkeypatch.chdir(folder)
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    result = invoke("validate", given.format(top=tmp_path), "--format", "github")
    assert result.stdout.startswith("::error file=club/night/a.whist,")
