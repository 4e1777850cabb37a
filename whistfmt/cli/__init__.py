"""The `whistfmt` command. Nothing outside this package imports Typer."""

import sys

INTERRUPTED = 130


def main() -> None:
    try:
        from whistfmt.cli.app import app

        app(prog_name="whistfmt")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
