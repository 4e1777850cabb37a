"""Finds the files that a command is given."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from whistfmt import formats
from whistfmt.cli import console
from whistfmt.formats.defaults import Defaults
from whistfmt.record.words import counted, listed

STDIN, STDIN_NAME = "-", "<stdin>"
RECORDS = (".whist", ".ptn")
SPREADSHEETS = (*(f".{each}" for each in formats.SPREADSHEETS), *formats.OTHER_WORKBOOKS)
_HIDDEN = (".", "~$")  # the second is the lock beside a workbook that is open
_DESCRIPTORS = ("/dev/stdin", "/dev/fd/", "/proc/")


class Input(NamedTuple):
    path: str
    format: str = "whist"
    defaults: Defaults = Defaults()
    error: str | None = None  # why it cannot be read, if that is known before it is opened
    stdin_name: str = STDIN_NAME
    is_in_folder: bool = False  # it was found there, and not named

    @property
    def name(self) -> str:
        return self.stdin_name if self.path == STDIN else self.path

    @property
    def size(self) -> int:
        with suppress(OSError):
            return Path(self.path).stat().st_size
        return 0

    @property
    def is_file(self) -> bool:
        """Whether it is an ordinary file, which any process can open by this name."""
        is_descriptor = self.path == STDIN or self.path.startswith(_DESCRIPTORS)
        return not is_descriptor and os.path.isfile(self.path)  # noqa: PTH113 - it raises nothing

    @property
    def identity(self) -> object:
        """A value that is the same for every name of one file."""
        with suppress(OSError, ValueError):
            found = os.stat(0 if self.path == STDIN else self.path)  # noqa: PTH116
            return (found.st_dev, found.st_ino) if found.st_ino else self.path
        return self.path

    def is_at(self, path: Path) -> bool:
        there = Input(str(path))
        return there.is_file and there.identity == self.identity


def one_input(path: str, format: str | None, defaults: Defaults) -> Input:
    return Input(path, format or formats.named_by(path, formats.READABLE) or "whist", defaults)


def find_inputs(
    paths: list[str] | None,
    format: str | None,
    defaults: Defaults,
    stdin_name: str | None = None,
    suffixes: tuple[str, ...] = RECORDS,
) -> list[Input]:
    """Returns each file once, with a folder standing for the records in and under it."""
    if not (paths or stdin_name):
        console.fail("name a file or a folder, or give - for standard input")
    if stdin_name and paths and STDIN not in paths:
        console.fail("--stdin-filename names standard input, so give - as a path, or no path")
    inputs = []
    for path in paths or [STDIN]:
        if path == STDIN:
            name = stdin_name or STDIN_NAME
            inputs.append(one_input(name, format, defaults)._replace(path=STDIN, stdin_name=name))
        elif os.path.isdir(path):  # noqa: PTH112 - Path("") is a folder
            inputs += _records_in(path, format, defaults, suffixes)
        else:
            inputs.append(one_input(path, format, defaults))
    by_identity: dict[object, Input] = {}
    for each in inputs:
        first = by_identity.setdefault(each.identity, each)
        if not each.is_in_folder:
            by_identity[each.identity] = first._replace(is_in_folder=False)
    return list(by_identity.values())


def _records_in(
    top: str, format: str | None, defaults: Defaults, suffixes: tuple[str, ...]
) -> list[Input]:
    """Returns the records under a folder. A folder that is unreadable or has none is an error."""
    files = []
    errors: list[OSError] = []
    for folder, subfolders, names in os.walk(top, onerror=errors.append):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        files += [str(Path(folder, name)) for name in sorted(names) if not name.startswith(_HIDDEN)]
    found = [one_input(path, format, defaults) for path in files if path.lower().endswith(suffixes)]
    found = [each._replace(is_in_folder=True) for each in found if each.is_file]
    if suffixes == RECORDS and (unread := sum(f.lower().endswith(SPREADSHEETS) for f in files)):
        console.note(
            f"{top}: did not read {counted(unread, 'spreadsheet')}; name any that you want"
        )
    found += [Input(error.filename, error=error.strerror) for error in errors]
    kinds = [each for each in suffixes if each not in formats.OTHER_WORKBOOKS]
    return found or [Input(top, error=f"No {listed(kinds, 'or')} files in this folder")]
