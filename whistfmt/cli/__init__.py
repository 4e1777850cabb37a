"""The `whistfmt` command. Nothing outside this package imports Typer."""

import gc
import os
import sys
from contextlib import suppress

CLEAN, FAULTS, MISUSE, INTERRUPTED, PIPE_CLOSED = 0, 1, 2, 130, 141  # the exit statuses


def main() -> None:
    # Python gives None for a stream that the caller has closed.
    sys.stdout = sys.stdout or open(os.devnull, "w")  # noqa: PTH123, SIM115
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: PTH123, SIM115
    try:
        # The modules last to the end, so the garbage collector need never look through them.
        gc.disable()
        from whistfmt.cli.app import app_for

        app = app_for(sys.argv[1:])
        gc.freeze()
        gc.enable()
        app(prog_name="whistfmt")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        # Typer failed to write its help or a usage error. Python must not try again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        with suppress(OSError):
            os.write(2, f"error: cannot write the output: {error.strerror}\n".encode())
        os._exit(MISUSE)
