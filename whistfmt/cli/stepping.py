"""`whistfmt replay` at a keyboard."""

import asyncio
import os
import signal
import sys
from contextlib import ExitStack

from prompt_toolkit.input import create_input
from prompt_toolkit.keys import Keys
from rich.console import Console
from rich.control import Control

from whistfmt.views.terminal.stepper import Stepper
from whistfmt.views.terminal.table import draw


def step_through(stepper: Stepper) -> None:
    """Shows the table until the user quits, and leaves the terminal as it was."""
    asyncio.run(_step_through(stepper))


async def _step_through(stepper: Stepper) -> None:
    keys: asyncio.Queue[str] = asyncio.Queue()
    console = Console(highlight=False)
    with ExitStack() as stack:
        terminal = None  # prompt_toolkit then finds it
        if sys.platform != "win32":
            # The record itself may have come from standard input.
            if not os.isatty(0):
                terminal = stack.enter_context(open(os.ttyname(1)))  # noqa: PTH123
            loop = asyncio.get_running_loop()
            loop.add_signal_handler(signal.SIGWINCH, keys.put_nowait, Keys.Ignore)  # to redraw
            loop.add_signal_handler(signal.SIGTERM, sys.exit, 128 + signal.SIGTERM)
        keyboard = create_input(terminal)

        def read_keys() -> None:
            # Flushing gives Escape at once, without waiting to see if it begins a longer key.
            presses = keyboard.read_keys() + keyboard.flush_keys()
            for press in presses:
                if press.key != Keys.Escape or press is presses[-1]:  # or else it is Alt
                    keys.put_nowait(press.key)
            if keyboard.closed:
                keys.put_nowait("q")

        with keyboard.raw_mode(), keyboard.attach(read_keys), console.screen() as screen:
            while True:
                console.control(Control.home())  # a resize may have moved the cursor
                screen.update(draw(stepper, console))
                key = await keys.get()
                if key == Keys.ControlC:
                    raise KeyboardInterrupt
                if key in ("q", "Q", Keys.Escape, Keys.ControlD):
                    return
                stepper.press(key)
