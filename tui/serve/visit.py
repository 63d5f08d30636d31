"""One guest's stay: a process of their own, joined to their SSH channel."""

import asyncio
import fcntl
import os
import re
import struct
import sys
import termios
from contextlib import ExitStack, suppress
from pathlib import Path

import asyncssh

from tui.serve.backlog import CHUNK, Backlog
from tui.terminal.descriptors import until_readable, until_writable
from tui.terminal.modes import LEAVE
from tui.terminal.signals import status_of

Channel = asyncssh.SSHServerProcess[bytes]

MAX_COLUMNS, MAX_ROWS = 300, 100
_PATIENCE = 3.0  # Seconds for a process to save and end, and again for its last words to be sent.
_COMMAND = (sys.executable, "-P", "-m", "tui.guest")
_FROM_THE_GUEST = ("LANG", "LC_ALL", "LC_CTYPE", "COLORTERM", "NO_COLOR")
_FROM_THE_HOST = ("PYTHONPATH", "PYTHONUSERBASE", "PARLOUR_PORTABLE", "TZ")
# Without the second, each thread would reserve 64 MB of the limited address space.
_FIXED = {"SSH_CONNECTION": "guest", "MALLOC_ARENA_MAX": "1"}
_HARMLESS = re.compile(r"[\w.@+-]{1,40}", re.ASCII)


class Visit:
    """Runs the app for a guest. Each side is read only as fast as the other takes it."""

    def __init__(self, guest: str, key: str, channel: Channel, backlog: Backlog) -> None:
        self.guest = guest
        self.key = key
        self.farewell = ""  # Why the server has ended it, if it has.
        self._channel = channel
        self._backlog = backlog
        self._has_terminal = channel.term_type is not None
        self._must_end = asyncio.Event()

    def end(self, farewell: str) -> None:
        """End the visit, and tell the guest why once their terminal is as it was."""
        self.farewell = self.farewell or farewell
        self._must_end.set()

    async def run(self, folder: Path, lifeline: int, news: str) -> int:
        """Run until either side ends, and return the exit status."""
        with ExitStack() as cleanup:
            with ExitStack() as theirs:
                to_app, from_app, their_input, their_output = self._connections(cleanup, theirs)
                if self._has_terminal and self._resize(to_app, *self._channel.term_size[:2]):
                    news += f" A guest's window is limited to {MAX_COLUMNS}x{MAX_ROWS}."
                process = await asyncio.create_subprocess_exec(
                    *(*_COMMAND, self.guest, str(lifeline), news.strip()),
                    stdin=their_input,
                    stdout=their_output,
                    stderr=theirs.enter_context((folder / "parlour.log").open("ab")),
                    cwd=folder,
                    env=self._environment(folder),
                    pass_fds=[lifeline],
                    start_new_session=True,
                )
            status = await self._relay(process, to_app, from_app)
        if status < 0 and self._has_terminal:  # It was killed before it could do so itself.
            tell(self._channel, LEAVE, end="")
        return status if status >= 0 else status_of(-status)

    def _connections(self, ours: ExitStack, theirs: ExitStack) -> tuple[int, int, int, int]:
        """Return our ends and then the app's, of a pseudo-terminal or else of two pipes."""
        if self._has_terminal:
            master, slave = os.openpty()
            ends = master, os.dup(master), slave, os.dup(slave)
        else:
            (their_input, to_app), (from_app, their_output) = os.pipe(), os.pipe()
            ends = to_app, from_app, their_input, their_output
        self._input = ours.enter_context(os.fdopen(ends[0], "wb", buffering=0))
        ours.callback(os.close, ends[1])
        for end in ends[:2]:
            os.set_blocking(end, False)
        for end in ends[2:]:
            theirs.callback(os.close, end)
        return ends

    def _environment(self, folder: Path) -> dict[str, str]:
        """Return the app's environment. The guest supplies only what describes the terminal."""
        sent = {name: self._channel.env.get(name, "") for name in _FROM_THE_GUEST}
        sent["TERM"] = self._channel.term_type or ""
        harmless = {name: value for name, value in sent.items() if _HARMLESS.fullmatch(value)}
        own = {name: os.environ[name] for name in _FROM_THE_HOST if name in os.environ}
        return harmless | own | _FIXED | {"TMPDIR": str(folder)}

    async def _relay(self, process: asyncio.subprocess.Process, to_app: int, from_app: int) -> int:
        output = asyncio.create_task(self._pass_output(from_app))
        keys = asyncio.create_task(self._pass_input(to_app))
        ended = asyncio.create_task(process.wait())
        reasons = map(asyncio.create_task, (self._must_end.wait(), self._channel.wait_closed()))
        endings = [ended, *reasons]
        try:
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
            for stop in (process.terminate, process.kill):
                with suppress(ProcessLookupError):
                    stop()
                await asyncio.wait([ended], timeout=_PATIENCE)
            await asyncio.wait([output], timeout=_PATIENCE)
            return await ended
        finally:
            tasks = (output, keys, *endings)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _pass_output(self, from_app: int) -> None:
        while True:
            await until_readable(from_app)
            try:
                data = os.read(from_app, CHUNK)
            except BlockingIOError:
                continue
            except OSError:  # That is how a pseudo-terminal tells that the app has gone.
                return
            if not data:
                return
            with suppress(OSError, asyncssh.Error):  # With the guest gone, it is only drained.
                self._channel.stdout.write(data)
                await self._channel.stdout.drain()
            await self._backlog.until_short()

    async def _pass_input(self, to_app: int) -> None:
        with suppress(OSError, asyncssh.Error):
            while data := await self._next_input(to_app):
                while data := data[self._input.write(data) or 0 :]:
                    await until_writable(to_app)
                await asyncio.sleep(0)  # A flood must take turns with the other guests.
        if not self._has_terminal:
            self._input.close()  # A script has ended.

    async def _next_input(self, to_app: int) -> bytes:
        while True:
            try:
                return await self._channel.stdin.read(CHUNK)
            except asyncssh.TerminalSizeChanged as size:
                if self._has_terminal:
                    self._resize(to_app, size.width, size.height)
            except (asyncssh.BreakReceived, asyncssh.SignalReceived):
                pass

    def _resize(self, terminal: int, columns: int, rows: int) -> bool:
        """Pass the window's size on. Returns whether it was over the limit."""
        size = struct.pack("4H", min(rows, MAX_ROWS), min(columns, MAX_COLUMNS), 0, 0)
        fcntl.ioctl(terminal, termios.TIOCSWINSZ, size)
        return columns > MAX_COLUMNS or rows > MAX_ROWS


def tell(channel: Channel, text: str, end: str = "\n") -> None:
    """Write to a guest, if they are still there."""
    with suppress(OSError):
        line_end = end if channel.term_type is None else end.replace("\n", "\r\n")
        channel.stdout.write(f"{text}{line_end}".encode())
