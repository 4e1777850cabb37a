"""Runs the manual. A fenced block's first word says how, and a file name after it saves it."""

import doctest
import re
import shlex
import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest

import whistfmt

from helpers.support import ROOT, invoke

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)(.*)\n((?:.*\n)*?)```$", re.M)


def run_console(text):
    for entry in re.split(r"^\$ ", text, flags=re.M)[1:]:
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
        assert result.exit_code in (0, 1) or output.startswith("error: ")


def check_shell(text):
    """CI runs the set-up commands word for word; the others run scripts that must be there."""
    for line in text.splitlines():
        script = re.match(r"\.venv/bin/python (\S+)", line)
        assert (ROOT / script[1]).exists() if script else line in (ROOT / ".ci/run").read_text()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_record_and_command_does_what_the_page_says(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    names = {}
    for kind, words, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        for name in set(words.split()) - {"faulty", "fast"}:
            (tmp_path / name).write_text(text, encoding="utf-8")
        if kind == "whist":
            assert bool(whistfmt.validate(whistfmt.loads(text))) == ("faulty" in words), text
        elif kind == "console":
            if "fast" not in words or find_spec("numba"):  # the player's figures depend on it
                run_console(text)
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
