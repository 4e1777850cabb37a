"""Gets Pyodide, which runs Python in a browser. Its makers publish it as a package for npm."""

import shutil
import subprocess
import tarfile
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

VERSION = "314.0.8"
FOLDER = f"pyodide-{VERSION}"
_HASHES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
_NPM_PATIENCE = 600  # seconds
_BY_HAND = (
    f"download the npm package pyodide, version {VERSION}, on any computer, unpack it, and give "
    "its folder with --runtime"
)
Files = dict[str, bytes]  # by their paths in the site


class NoRuntimeError(Exception):
    """Says why Pyodide could not be had, and what to do."""


def get_runtime(given: Path | None, site: Path) -> Files:
    """Returns the files from the given folder, or else from an earlier site, or else from npm."""
    if given:
        return _checked(_read_folder(given), str(given))
    try:
        return _checked(_read_folder(site / FOLDER), str(site))
    except NoRuntimeError:
        return _checked(_download(), "what npm gave")


def _name_in_site(name: str) -> str:
    return name.replace(".mjs", ".js")  # not every host knows that .mjs is JavaScript


def _read_folder(folder: Path) -> dict[str, bytes]:
    files = {}
    for name in _HASHES:
        paths = (folder / name, folder / "package" / name, folder / _name_in_site(name))
        if path := next((each for each in paths if each.is_file()), None):
            files[name] = path.read_bytes()
    return files


def _checked(files: dict[str, bytes], origin: str) -> Files:
    for name, expected in _HASHES.items():
        if name not in files:
            raise NoRuntimeError(f"{origin} has no {name}; {_BY_HAND}")
        if sha256(files[name]).hexdigest() != expected:
            raise NoRuntimeError(f"{name} in {origin} is not that of Pyodide {VERSION}; {_BY_HAND}")
    return {f"{FOLDER}/{_name_in_site(name)}": data for name, data in files.items()}


def _download() -> dict[str, bytes]:
    npm = shutil.which("npm")
    if npm is None:
        raise NoRuntimeError(
            "the app needs Pyodide, and there is no npm to get it with. Install Node.js, which "
            f"has npm; or {_BY_HAND}"
        )
    with TemporaryDirectory() as scratch:
        command = [npm, "pack", "--ignore-scripts", "--loglevel=error", f"pyodide@{VERSION}"]
        try:
            subprocess.run(
                command, cwd=scratch, capture_output=True, check=True, timeout=_NPM_PATIENCE
            )
            with tarfile.open(Path(scratch, f"pyodide-{VERSION}.tgz")) as package:
                members = {name: package.extractfile(f"package/{name}") for name in _HASHES}
                return {name: member.read() for name, member in members.items() if member}
        except subprocess.CalledProcessError as error:
            reason = " ".join(error.stderr.decode(errors="replace").splitlines()[:2])
        except (subprocess.TimeoutExpired, OSError, KeyError, tarfile.TarError) as error:
            reason = str(error)
    raise NoRuntimeError(f"npm could not get Pyodide ({reason}). Try again; or {_BY_HAND}")
