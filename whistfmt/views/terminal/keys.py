"""Reads keys from the terminal, and leaves the terminal as it was."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_KEY = re.compile(r"\x1b(?:\[[0-9;]*[A-Za-z~]|O[A-Z])|[\x00\xe0].|.", re.S)
_NAMES = {
    "up": ("\x1b[A", "\x1bOA", "\xe0H"),
    "down": ("\x1b[B", "\x1bOB", "\xe0P"),
    "right": ("\x1b[C", "\x1bOC", "\xe0M"),
    "left": ("\x1b[D", "\x1bOD", "\xe0K"),
    "home": ("\x1b[H", "\x1bOH", "\x1b[1~", "\xe0G"),
    "end": ("\x1b[F", "\x1bOF", "\x1b[4~", "\xe0O"),
    "page-up": ("\x1b[5~", "\xe0I"),
    "page-down": ("\x1b[6~", "\xe0Q"),
}
_BY_SEQUENCE = {sequence: name for name, sequences in _NAMES.items() for sequence in sequences}
REDRAW = "redraw"


def _named(typed: str) -> Iterator[str]:
    return (_BY_SEQUENCE.get(key, key) for key in _KEY.findall(typed))


if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def keyboard() -> Iterator[Iterator[str]]:
        def keys() -> Iterator[str]:
            while True:
                typed = msvcrt.getwch()
                yield from _named(typed + (msvcrt.getwch() if typed in "\x00\xe0" else ""))

        yield keys()

else:
    import select
    import signal
    import termios
    import tty

    @contextmanager
    def keyboard() -> Iterator[Iterator[str]]:
        """The keys as they are pressed, and REDRAW when the window changes."""
        # The record itself may have come from standard input.
        terminal = os.dup(0) if os.isatty(0) else os.open(os.ttyname(1), os.O_RDONLY)
        resized, on_resize = os.pipe()
        settings = termios.tcgetattr(terminal)
        handlers = {
            signal.SIGWINCH: signal.signal(signal.SIGWINCH, lambda *_: os.write(on_resize, b".")),
            signal.SIGTERM: signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number)),
            # Suspended, the table would be left over the shell's screen.
            signal.SIGTSTP: signal.signal(signal.SIGTSTP, signal.SIG_IGN),
        }

        def keys() -> Iterator[str]:
            while True:
                ready = select.select([terminal, resized], [], [])[0][0]
                typed = os.read(ready, 1024).decode("ascii", "replace") or "q"
                yield from [REDRAW] if ready == resized else _named(typed)

        try:
            tty.setcbreak(terminal, termios.TCSANOW)
            yield keys()
        finally:
            termios.tcsetattr(terminal, termios.TCSADRAIN, settings)
            for number, handler in handlers.items():
                signal.signal(number, handler)
            for descriptor in (terminal, resized, on_resize):
                os.close(descriptor)
