"""The child process that searches, so that the app can keep answering keys.

Each line of its input is a number and a `Request`, and it replies with that number and the answer.
An empty line is a ping, and is echoed at once. Any other line stops the search under way.
When its input closes, the parent is gone and it exits.
"""

import os
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue

from engines.services.requests import PING, from_line, to_line

NICENESS = 10


def _listen(lines: SimpleQueue[bytes]) -> None:
    with suppress(BrokenPipeError):  # The parent has gone since its ping.
        for line in sys.stdin.buffer:
            if line == PING:
                _say(PING)
            else:
                lines.put(line)
    os._exit(0)


def _say(line: bytes) -> None:
    """Write a line in one call, so that the other thread's cannot land inside it."""
    sys.stdout.buffer.write(line)
    sys.stdout.buffer.flush()


def main() -> None:
    os.nice(NICENESS)
    lines: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(lines,), daemon=True).start()
    while True:
        if message := from_line(lines.get()):
            number, request = message
            _say(to_line((number, request.answer(stop=lambda: not lines.empty()))))


if __name__ == "__main__":
    main()
