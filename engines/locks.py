"""Advisory locks on open files."""

import fcntl
import time
from typing import IO


def try_lock(file: IO[bytes] | int, kind: int = fcntl.LOCK_EX) -> bool:
    """Take a lock without waiting. Where the file system has no locks, it counts as taken."""
    try:
        fcntl.flock(file, kind | fcntl.LOCK_NB)
    except OSError as error:
        return not isinstance(error, BlockingIOError)
    return True


def wait_for_lock(file: IO[bytes] | int, deadline: float) -> bool:
    """Take a lock. Returns False if another holds it until `deadline`, by `time.monotonic`."""
    while not try_lock(file):
        if time.monotonic() >= deadline:
            return False
        time.sleep(0.005)
    return True
