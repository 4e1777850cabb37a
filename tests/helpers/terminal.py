"""Runs the command in a real pseudo-terminal, and reads the screen as a person would."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time

import pyte

from helpers.support import COMMAND

RIGHT, LEFT, UP, DOWN, END = "\x1b[C", "\x1b[D", "\x1b[A", "\x1b[B", "\x1b[F"
PATIENCE = 30


class Terminal:
    def __init__(self, *arguments, stdin=None, **environment):
        self.master, self.slave = pty.openpty()
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        self.settings = termios.tcgetattr(self.slave)
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        inherited = {
            k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "COLUMNS", "LINES")
        }
        self.process = subprocess.Popen(
            [*COMMAND, *map(str, arguments)],
            stdin=stdin or self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=inherited | {"TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8"} | environment,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(1, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
        os.close(self.slave)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def read_until(self, done):
        end = time.monotonic() + PATIENCE
        while True:
            over = done()
            if select.select([self.master], [], [], 0.05)[0]:
                data = os.read(self.master, 65536)
                self.output += data
                self.stream.feed(data)
            elif over:
                return
            assert time.monotonic() < end, self.text

    def press(self, keys, expect):
        os.write(self.master, keys.encode())
        self.read_until(lambda: expect in self.text)
        return self.text

    def finish(self, keys=""):
        os.write(self.master, keys.encode())
        self.read_until(lambda: self.process.poll() is not None)
        return self.process.returncode
