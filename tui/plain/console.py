"""Lines in and out, on a terminal, a pipe or a file."""

import asyncio
import os
import select
from collections.abc import Callable

from engines.core.text import printable
from engines.formats.encoding import decode
from engines.formats.errors import MAX_TEXT_BYTES
from tui.terminal.ascii import in_ascii
from tui.terminal.descriptors import until_readable

_IN, _OUT = 0, 1


class Console:
    """Writes lines and reads them, without ever blocking the event loop."""

    def __init__(self, *, is_ascii: bool, on_lost: Callable[[], object]) -> None:
        """`on_lost` is called when nobody is left to read what is said."""
        self.times_spoken = 0
        self.is_typed_at = os.isatty(_IN)
        self._is_ascii = is_ascii
        self._on_lost = on_lost
        self._unread = bytearray()

    def say(self, text: str, end: str = "\n") -> None:
        text = "\n".join(map(printable, text.split("\n"))) + end
        self.times_spoken += 1
        self._write((in_ascii(text) if self._is_ascii else text).encode())

    def ring(self) -> None:
        if os.isatty(_OUT):
            self._write(b"\a")

    def _write(self, unsent: bytes) -> None:
        try:
            while unsent:
                unsent = unsent[os.write(_OUT, unsent) :]
        except OSError:
            self._on_lost()

    def fall_silent(self) -> None:
        """Stop all output, also what a stalled reader is holding up."""
        os.dup2(os.open(os.devnull, os.O_WRONLY), _OUT)

    async def hear(self) -> str | None:
        """Return the next line, or None when there will be no more."""
        if self.is_typed_at:
            self.say("> ", end="")
        await asyncio.sleep(0)  # Lets a signal through, however long the script.
        searched = 0
        while (end := self._unread.find(b"\n", searched)) < 0:
            del self._unread[MAX_TEXT_BYTES:]
            searched = len(self._unread)
            more = await _read()
            if not more and not self._unread:
                return None
            self._unread += more or b"\n"
        line = self._unread[:end]
        del self._unread[: end + 1]
        return " ".join(decode(line.decode("latin-1")).split())


async def _read() -> bytes:
    try:
        # A file is always ready, but epoll refuses it and kqueue never reports its end.
        if not select.select([_IN], [], [], 0)[0]:
            await until_readable(_IN)
        return os.read(_IN, 1 << 16)
    except OSError:
        return b""
