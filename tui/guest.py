"""The process that `parlour serve` starts for a guest, in that guest's folder.

Its arguments come from the server alone: the guest's name, a descriptor that closes when the server
is gone, and anything that the guest should be told.
"""

import fcntl
import os
import resource
import signal
import sys
import termios
import threading

from engines.storage.confined import MAX_MEGABYTES
from engines.tables.users import User
from tui.control.profile import Profile
from tui.session import Session


def main(name: str, lifeline: str, news: str) -> int:
    if os.isatty(0):
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)  # So that it hears of a new size, or of a hang-up.
    resource.setrlimit(resource.RLIMIT_FSIZE, (MAX_MEGABYTES << 20,) * 2)
    threading.Thread(target=_end_with_the_server, args=(int(lifeline),), daemon=True).start()
    session = Session(Profile.of_guest(User(os.geteuid(), name)), is_ascii=False, is_plain=False)
    return session.run((lambda workspace: workspace.tab.tell_also(news)) if news else None)


def _end_with_the_server(lifeline: int) -> None:
    os.read(lifeline, 1)
    main_thread = threading.main_thread().ident
    assert main_thread
    signal.pthread_kill(main_thread, signal.SIGTERM)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
