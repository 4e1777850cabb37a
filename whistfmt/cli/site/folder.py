"""Writes the site over an earlier one, and leaves all else in its folder alone."""

import re
import shutil
from pathlib import Path

from whistfmt.cli.site.contents import AT_THE_TOP, PAGE, SERVICE_WORKER
from whistfmt.cli.site.runtime import Files
from whistfmt.formats.replacing import write_atomically

_GENERATOR = b'<meta name="generator" content="whistfmt app">'


def _is_our_site(folder: Path) -> bool:
    return (folder / PAGE).is_file() and _GENERATOR in (folder / PAGE).read_bytes()


def foreign_file(folder: Path) -> Path | None:
    """Returns any file that the site would replace, unless the folder holds an earlier site."""
    paths = () if _is_our_site(folder) else (folder / name for name in AT_THE_TOP)
    return next((path for path in paths if path.exists()), None)


def write_site(folder: Path, files: Files) -> None:
    """Raises OSError. An earlier site is whole until the new one is."""
    old = _folders_named_by(folder / SERVICE_WORKER) if _is_our_site(folder) else set()
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, [data])
    for name in old - {Path(name).parts[0] for name in files}:
        shutil.rmtree(folder / name, ignore_errors=True)


def _folders_named_by(service_worker: Path) -> set[str]:
    text = (
        service_worker.read_text(encoding="utf-8", errors="replace")
        if service_worker.is_file()
        else ""
    )
    return set(re.findall(r'"((?:app|pyodide)-[0-9a-f.]+)/', text))
