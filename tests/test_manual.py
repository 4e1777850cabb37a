"""Runs the manual. A fenced block's first word says how, and any further words say more.

A file name saves the block. `faulty` says that a record has faults, and `fast` that the output
depends on that extra. `exit=1` is the status of a block's last command; any other must give 0.
"""

import doctest
import re
import shlex
import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest

import whistfmt

from helpers.support import ROOT, invoke
from helpers.terminal import Terminal

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SOLVING = ("review.md", "replay.md")  # these pages review whole deals
BLOCK = re.compile(r"^```(\w*)(.*)\n((?:.*\n)*?)```$", re.M)


def run_console(text, last_status):
    entries = re.split(r"^\$ ", text, flags=re.M)[1:]
    for number, entry in enumerate(entries, start=1):
        command, _, expected = entry.partition("\n")
        program, *arguments = shlex.split(command)
        assert program == "whistfmt"
        stdin = None
        if "<" in arguments:
            *arguments, _, name = arguments
            stdin = Path(name).read_bytes()
        result = invoke(*arguments, stdin=stdin)
        pattern = ".*".join(map(re.escape, re.split(r"\.\.\.\n?", expected)))
        # The pages show a review as it is with the fast extra.
        output = re.sub(r"^note: solving is .*\n", "", result.output)
        assert re.fullmatch(pattern, output, re.S), f"{command}\n{output}"
        assert result.exit_code == (last_status if number == len(entries) else 0), command


def run_transcript(text):
    """Types each answer at a terminal, which must then show the whole transcript and no more."""
    command, *lines = text.splitlines()
    _, program, *arguments = shlex.split(command)
    assert program == "whistfmt"
    *answered, (last_question, _) = re.findall(r"(?m)^(?:Hand \d+, )?(.*>) ?(.*)$", text)
    with Terminal(*arguments) as terminal:
        keys = ""
        for question, answer in answered:
            terminal.press(keys, f"\n{question} ")
            keys = f"{answer}\r"
        screen = terminal.press(keys, f"\n{last_question} ")
        assert [line.rstrip() for line in screen.rstrip().splitlines()] == lines
        assert terminal.finish("quit\r") == 0


def check_shell(text):
    """CI runs the set-up commands word for word; the others run scripts that must be there."""
    for line in text.splitlines():
        script = re.match(r"\.venv/bin/python (\S+)", line)
        assert (ROOT / script[1]).exists() if script else line in (ROOT / ".ci/run").read_text()


@pytest.mark.parametrize(
    "page",
    [pytest.param(p, marks=[pytest.mark.long] if p.name in SOLVING else []) for p in PAGES],
    ids=lambda page: page.name,
)
def test_every_record_and_command_does_what_the_page_says(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    names = {}
    for kind, words, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        status = re.search(r"exit=(\d+)", words)
        for name in re.findall(r"\S+\.\w+", words):
            (tmp_path / name).write_text(text, encoding="utf-8")
        if kind == "whist":
            assert bool(whistfmt.validate(whistfmt.loads(text))) == ("faulty" in words), text
        elif kind == "console":
            if "fast" not in words or find_spec("numba"):  # the player's figures depend on it
                run_console(text, int(status[1]) if status else 0)
        elif kind == "transcript":
            run_transcript(text)
        elif kind == "python":
            exec(text, names)
        elif kind == "pycon":
            test = doctest.DocTestParser().get_doctest(text, names, page.name, None, 0)
            assert not doctest.DocTestRunner().run(test).failed
        elif kind == "sh":
            check_shell(text)
        else:
            assert kind in ("json", "csv", "text", "lua"), (
                f"{page.name} has a block that nothing runs"
            )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M)
            assert anchor in [
                re.sub("[',]", "", each).lower().replace(" ", "-") for each in headings
            ]


def test_the_pre_commit_hooks_run_real_commands():
    entries = re.findall(r"entry: whistfmt (\w+)", (ROOT / ".pre-commit-hooks.yaml").read_text())
    assert [
        invoke(entry, "-", stdin='[Game "Whist"] [Hand "1"]').exit_code for entry in entries
    ] == [0, 0]
