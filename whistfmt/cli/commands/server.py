"""`whistfmt server`."""

import runpy
from importlib.util import find_spec
from typing import Annotated

from typer import Option

from whistfmt.cli import console


def server(
    # The protocol lets an editor pass these. The server ends with its input, so it needs neither.
    stdio: Annotated[bool, Option("--stdio", hidden=True)] = True,
    editor_process: Annotated[int | None, Option("--clientProcessId", hidden=True)] = None,
) -> None:
    """Run the language server, for an editor to start.

    It talks over standard input and output, and needs the editor extra.
    """
    if not find_spec("pygls"):
        console.fail("the server needs the extra named editor. To get it: pip install 'pygls>=2.1'")
    runpy.run_module("whistfmt.server")  # by name, since the ways in do not import each other
