import json

import pytest

from whistfmt.formats.replacing import write_atomically

from helpers.support import EXAMPLES, bid_play, invoke, whist_play

TYPED = '[game "whist"]\n\n[result "ns 7"] [score "ns 2"] ; a wrong score\n'
WRITTEN = '% whist 1\n[Game "Whist"]\n\n[Result "NS 7"] [Score "NS 2"] ; a wrong score\n'


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "game.whist"
    path.write_text(TYPED)
    return path


def test_fmt_rewrites_an_illegal_record_once(path):
    assert invoke("fmt", path.parent).exit_code == 0
    assert path.read_text() == WRITTEN
    before = path.stat()
    assert invoke("fmt", path).exit_code == invoke("fmt", "--check", path).exit_code == 0
    assert (path.stat().st_ino, path.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


def test_check_and_diff_change_nothing(path):
    check, diff = invoke("fmt", "--check", path), invoke("fmt", "--diff", path)
    assert (check.exit_code, diff.exit_code, path.read_text()) == (1, 1, TYPED)
    assert '-[game "whist"]\n+% whist 1\n+[Game "Whist"]\n' in diff.stdout


def test_fmt_filters_standard_input():
    assert (
        invoke("fmt", "-", stdin=TYPED).stdout
        == invoke("fmt", "-", stdin=WRITTEN).stdout
        == WRITTEN
    )


@pytest.mark.parametrize("command", [["fmt"], ["convert", "-o"]])
def test_a_file_with_syntax_errors_is_left_alone(path, command):
    path.write_text("A title\n" + TYPED)
    result = invoke(*command, *[path] * len(command))
    assert (result.exit_code, "error[syntax]" in result.stderr) == (1, True)
    assert path.read_text() == "A title\n" + TYPED


def test_fmt_refuses_other_formats(tmp_path):
    (path := tmp_path / "game.json").write_text("{}")
    assert (invoke("fmt", path).exit_code, path.read_text()) == (2, "{}")


def test_fmt_leaves_a_file_alone_if_its_output_would_read_differently(path, monkeypatch):
    monkeypatch.setattr("whistfmt.notation.writer.spell_comment", lambda comment: "{lost}")
    assert (invoke("fmt", path).exit_code, path.read_text()) == (2, TYPED)


def test_permissions_and_links_are_kept(path):
    path.chmod(0o640)
    soft = path.with_name("soft.whist")
    soft.symlink_to(path)
    invoke("fmt", soft)
    assert (soft.is_symlink(), path.stat().st_mode & 0o777, path.read_text()) == (
        True,
        0o640,
        WRITTEN,
    )


def test_a_write_that_fails_leaves_the_old_file_and_no_other(path):
    def chunks():
        yield b"half"
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_atomically(path, chunks())
    assert (path.read_text(), list(path.parent.iterdir())) == (TYPED, [path])


def test_convert_goes_by_the_extensions(tmp_path):
    source = EXAMPLES[0]
    for name in ("a.JSON", "b.yml", "c.json", "d.whist"):
        assert invoke("convert", source, "-o", tmp_path / name).exit_code == 0
        assert invoke("validate", source := tmp_path / name).exit_code == 0
    assert source.read_text() == EXAMPLES[0].read_text()


def test_convert_gives_what_it_can_of_a_faulty_record(path):
    result = invoke("convert", path, "--to", "json")
    deal = json.loads(result.stdout)["deals"][0]
    assert (deal["score"]["NS"], deal["computed"]["points"]["NS"]) == (2, 1)
    assert (result.exit_code, "wrong-score" in result.stderr) == (1, True)


def test_convert_writes_the_stand_ins_into_the_record():
    result = invoke("convert", "-", "--to", "whist", "--game", "whist", stdin='[Result "NS 7"]')
    assert '[Game "Whist"]' in result.stdout


@pytest.mark.parametrize(
    ("text", "flags", "status"),
    [
        (whist_play("*"), ["-o", "out.txt"], 2),
        (whist_play("*"), ["-o", "nowhere/out.json"], 2),
        (bid_play("4 Up S", "*"), ["-o", "out.pbn"], 2),
        ("{", ["--from", "json", "-o", "out.whist"], 1),
    ],
)
def test_a_refused_conversion_writes_nothing(tmp_path, monkeypatch, text, flags, status):
    monkeypatch.chdir(tmp_path)
    result = invoke("convert", "-", *flags, stdin=text)
    assert (result.exit_code, "error" in result.stderr, list(tmp_path.iterdir())) == (
        status,
        True,
        [],
    )
