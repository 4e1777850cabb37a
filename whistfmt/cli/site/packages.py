"""The Python packages that the app runs, copied from this installation."""

import io
import re
from collections.abc import Iterator
from importlib import metadata, resources
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from whistfmt.notation.parser import grammar_text

# The name that each library is imported by, and the name that it is installed by.
_LIBRARIES = {
    "charset_normalizer": "charset-normalizer",
    "et_xmlfile": "et_xmlfile",
    "lark": "lark",
    "openpyxl": "openpyxl",
    "yaml": "PyYAML",
}
_KEPT = (".py", ".lark", ".css", ".js", ".html")  # and so no compiled part
_LEFT_OUT = ("whistfmt/cli/", "whistfmt/server/", "whistfmt/app/assets/")
_GRAMMAR = "whistfmt/notation/grammar"


def packages_zip() -> bytes:
    """Returns the same bytes for the same installation, so that a site changes only with that."""
    files = {name: data for each in ("whistfmt", *_LIBRARIES) for name, data in _files_of(each)}
    files |= {
        f"{_GRAMMAR}/{each}.lark": grammar_text(each).encode() for each in ("whist", "shortcuts")
    }
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED)
    return packed.getvalue()


def _files_of(package: str) -> Iterator[tuple[str, bytes]]:
    folder = Path(str(resources.files(package)))
    for path in folder.rglob("*"):
        name = path.relative_to(folder.parent).as_posix()
        if path.suffix in _KEPT and "__pycache__" not in name and not name.startswith(_LEFT_OUT):
            yield name, path.read_bytes()


def licences() -> Iterator[str]:
    """Yields each package's name and version, with the text of its licence."""
    for name in ("whistfmt", *_LIBRARIES.values()):
        installed = metadata.distribution(name)
        files = (each for each in installed.files or () if re.match("LICEN[CS]E", each.name))
        texts = [each.read_text(encoding="utf-8") for each in files]
        yield "\n\n".join(
            [
                f"{name} {installed.version}",
                *(texts or [f"Licence: {installed.metadata['License']}"]),
            ]
        )
