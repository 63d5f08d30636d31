"""Building an index in a child process, so that no key waits for it."""

import asyncio
import json
import os
import signal
import sys
from asyncio.subprocess import DEVNULL, PIPE
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from engines.explorer.index import Index
from engines.formats.errors import StorageError

# -P keeps the working folder off the path: an engines/ there must not be imported.
_COMMAND = (sys.executable, "-P", "-m", "engines.explorer.background")
_NICENESS = 10


async def build_in_background(index: Index, on_progress: Callable[[], None]) -> None:
    """Index the rest into the index's cache, and call back whenever it has more to answer from.

    Cancelling this ends the child, and a later call goes on from there. Raises `StorageError`.
    """
    assert index.cache, "Another process cannot build an index in this one's memory."
    index.refresh()
    if index.is_complete:
        return
    job = [list(map(str, index.files)), str(index.cache), index.encoding]
    try:
        child = await asyncio.create_subprocess_exec(
            *_COMMAND, stdin=PIPE, stdout=PIPE, stderr=DEVNULL
        )
    except OSError:
        raise StorageError("the indexing could not start") from None
    assert child.stdin and child.stdout
    try:
        child.stdin.write(json.dumps(job).encode())
        child.stdin.close()
        async for line in child.stdout:
            if complaint := json.loads(line):
                raise StorageError(f"the index cannot be kept: {complaint}")
            index.refresh()
            on_progress()
        if await child.wait():
            raise StorageError("the indexing was stopped")
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()


def _work() -> None:
    """Build the index that standard input describes, and print a line after each batch."""
    os.nice(_NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # So it ends at the first line that nobody reads.
    files, cache, encoding = json.load(sys.stdin)
    try:
        for _ in Index(list(map(Path, files)), Path(cache), encoding).build():
            print("null", flush=True)
    except StorageError as error:
        print(json.dumps(error.reason))
    else:
        print("null")  # Another copy may have done all that was left.


if __name__ == "__main__":
    _work()
