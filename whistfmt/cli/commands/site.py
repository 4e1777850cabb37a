"""`whistfmt app`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from whistfmt.cli import console, options
from whistfmt.record.words import printable

_RUNTIME_HELP = "A folder with Pyodide's files, in place of getting them with npm."


def app(
    folder: Annotated[Path, Argument(metavar="DIR", help="The folder to write the site in.")],
    serve: Annotated[bool, Option("--serve", help="Then serve it on this computer.")] = False,
    port: Annotated[
        int, Option(min=0, max=65535, metavar="N", help="The port for --serve.")
    ] = 8000,
    runtime: Annotated[Path | None, Option(metavar="FOLDER", help=_RUNTIME_HELP)] = None,
    force: options.Force = False,
) -> None:
    """Write the web app, which keeps score on a phone and ranks an event.

    It is a folder of static files, for any web host. It works offline after one visit,
    and sends nothing anywhere.
    """
    from importlib.metadata import PackageNotFoundError

    from whistfmt.cli.outputs import left_alone
    from whistfmt.cli.site.contents import site_files
    from whistfmt.cli.site.folder import foreign_file, write_site
    from whistfmt.cli.site.runtime import NoRuntimeError, get_runtime

    with console.failing_on(OSError, f"cannot write {folder}: "):
        if not force and (path := foreign_file(folder)):
            console.fail(left_alone(path, "it is not part of an app that whistfmt wrote"))
        with console.failing_on(NoRuntimeError):
            runtime_files = get_runtime(runtime, folder)
        with console.failing_on(PackageNotFoundError, "the app is made from an installation: "):
            files = site_files(runtime_files)
        write_site(folder, files)
    console.say(f"The app is in {printable(str(folder))}.\n")
    if serve:
        from whistfmt.cli.site.serving import local_server

        with console.failing_on(OSError, f"cannot serve on port {port}; choose another --port: "):
            server = local_server(folder, port)
        with server:
            console.say(f"Open http://localhost:{server.server_port}/ to try it. Ctrl-C stops.\n")
            server.serve_forever()
