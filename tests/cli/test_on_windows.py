"""What differs on Windows, with stand-ins for its pipes and consoles."""

import errno
import io

import pytest
import rich.console
import typer

from whistfmt.cli import console
from whistfmt.views.terminal.style import Style


@pytest.mark.parametrize(("on_windows", "status"), [(True, 141), (False, 2)])
def test_an_invalid_argument_is_a_closed_pipe_only_on_windows(
    on_windows, status, monkeypatch, tmp_path
):
    class ClosedPipe(io.FileIO):
        def write(self, data):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(console, "_ON_WINDOWS", on_windows)
    pipe = io.TextIOWrapper(ClosedPipe(tmp_path / "pipe", "w"))
    with pipe, pytest.raises(typer.Exit) as ending:
        console.say("a line\n", pipe)
    assert ending.value.exit_code == status


def test_rich_decides_how_to_colour_a_windows_console(monkeypatch):
    class Screen(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(console, "_ON_WINDOWS", True)
    # Rich finds that this console has no way to show colour.
    monkeypatch.setattr(rich.console.Console, "_detect_color_system", lambda _: None)
    long_line = "[bold] :smile: " + "x" * 200
    console.say(
        f"{Style(colour=True).paint('error', 'error')}: {long_line}\n\n", screen := Screen()
    )
    assert screen.getvalue() == f"error: {long_line}\n\n"
