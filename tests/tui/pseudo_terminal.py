"""The real `parlour` command on a real pseudo-terminal."""

import fcntl
import os
import re
import select
import shutil
import signal
import struct
import subprocess
import sys
import termios
import time
from contextlib import suppress

import psutil
import pyte
import pytest

PARLOUR = (sys.executable, "-P", "-m", "tui")
PATIENCE = 30  # Seconds. Only a failing test waits this long.


def _as_a_login():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    # The tests may be a background job, which ignores these.
    for number in (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
        signal.signal(number, signal.SIG_DFL)


class Terminal:
    def __init__(self, *arguments, command=PARLOUR, size=(80, 24), **environment):
        self.screen = pyte.Screen(*size)
        self.output = bytearray()
        self._stream = pyte.ByteStream(self.screen)
        self.master, slave = os.openpty()
        self.modes_before = termios.tcgetattr(slave)
        self.resize(*size)
        self.process = subprocess.Popen(
            [*command, *arguments],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env=os.environ | environment,
            start_new_session=True,
            preexec_fn=_as_a_login,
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

    @property
    def is_restored(self):
        """Whether the shell would find the terminal as it left it."""
        last = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", self.output))
        switched_on = {mode for mode, state in last.items() if state == b"h"}
        has_old_modes = termios.tcgetattr(self.master) == self.modes_before
        return switched_on == {b"7", b"25"} and has_old_modes  # Line wrap, and the cursor.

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

    def wait_for_quiet(self, seconds=0.3):
        while self.read(seconds):
            pass

    def wait_for_exit(self):
        self.wait_until(lambda: self.process.poll() is not None)
        while self.read(0):
            pass
        return self.process.returncode


def program(name):
    """The path of a program that a test cannot do without."""
    path = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin:/usr/games")
    if not path:
        do_without(name)
    return path


def do_without(name):
    """Skip a test for want of something, or fail it where nothing may be skipped."""
    stop = pytest.fail if os.environ.get("PARLOUR_SKIP_NOTHING") else pytest.skip
    stop(f"{name} is not installed")


def copies_running(saves):
    """The processes of Parlour, workers included, that use a saves folder."""
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            is_parlour = {"tui", "engines.services.worker"} & set(process.cmdline())
            if is_parlour and process.environ().get("PARLOUR_SAVES") == str(saves):
                found.append(process)
    return found


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "Gave up waiting."
        time.sleep(0.02)


def talk(arguments, *lines, command=PARLOUR):
    """What the command says to some lines through a pipe."""
    script = "".join(f"{each}\n" for each in lines).encode(errors="surrogateescape")
    done = subprocess.run([*command, *arguments.split()], input=script, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode()
