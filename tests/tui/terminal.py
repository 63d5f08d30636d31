"""The real `parlour` command on a real pseudo-terminal."""

import fcntl
import os
import select
import struct
import subprocess
import sys
import termios
import time

import pyte

PARLOUR = (sys.executable, "-P", "-m", "tui.cli")
PATIENCE = 30  # Seconds. Only a failing test waits this long.


class Terminal:
    def __init__(self, *arguments, command=PARLOUR, size=(80, 24), **environment):
        self.screen = pyte.Screen(*size)
        self.output = bytearray()
        self._stream = pyte.ByteStream(self.screen)
        self.master, slave = os.openpty()
        self.resize(*size)
        self.process = subprocess.Popen(
            [*command, *arguments],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env=os.environ | environment,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
        self.master = None

    def send(self, keys):
        os.write(self.master, keys.encode() if isinstance(keys, str) else keys)

    def read(self, seconds=0.05):
        """Take in what the program has written, waiting at most this long for it."""
        try:
            is_ready = select.select([self.master], [], [], seconds)[0]
            data = os.read(self.master, 1 << 16) if is_ready else b""
        except OSError:  # It has exited.
            return b""
        self.output += data
        self._stream.feed(data)
        return data

    def wait_for(self, words):
        self.wait_until(lambda: words in " ".join(self.text.split()))

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"Gave up waiting. The screen:\n{self.text}"
            self.read()

    def wait_for_exit(self):
        self.wait_until(lambda: self.process.poll() is not None)
        while self.read(0):
            pass
        return self.process.returncode
