"""Starts the facade in a browser, and compiles the Python there so that later visits start sooner.

Bytecode belongs to one version of Python, so only the browser's own can make it.
"""

import gc
import marshal
import os
import sys
from collections.abc import Callable, Iterator
from importlib.util import MAGIC_NUMBER

# As in PEP 552: bytecode that is known by a hash of its source, and is not checked against it.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def prepare() -> str:
    """Returns the path at which the parser will look for its tables, or else write them."""
    gc.disable()  # the modules last to the end, so there is nothing to collect yet
    sys.pycache_prefix = "/cache"  # since nothing can be written beside a module in a zip
    from whistfmt.notation.parser import tables_path

    tables_path().parent.mkdir(parents=True, exist_ok=True)
    return str(tables_path())


def load() -> Callable[..., str]:
    """Returns the facade's `call`, with the parser loaded."""
    from whistfmt.app.facade import call
    from whistfmt.notation.parser import parser

    parser()
    gc.freeze()
    gc.enable()
    return call


def stdlib_path() -> str:
    return os.__file__.rpartition("/")[0]


def compile_zip(original: str, copy: str) -> Iterator[None]:
    """Copies a zip, with the bytecode of each module that is loaded and of all whistfmt's.

    It yields after each module, so that a tap need not wait for the rest.
    """
    from shutil import copyfile
    from zipfile import ZipFile

    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with ZipFile(copyfile(original, copy), "a") as archive:
        for name in archive.namelist():
            path = f"{original}/{name}"
            if name.endswith(".py") and (path in loaded or name.startswith("whistfmt/")):
                code = compile(archive.read(name), path, "exec", dont_inherit=True)
                archive.writestr(f"{name}c", _HEADER + marshal.dumps(code))
                yield
