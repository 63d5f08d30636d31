"""The process that `parlour serve` starts for a guest, in that guest's folder.

Its arguments come from the server alone: the guest's name, a descriptor that closes when the server
is gone, and anything that the guest should be told. It exits with `EX_IOERR` if a game was lost.
"""

import fcntl
import os
import signal
import sys
import termios
import threading
from pathlib import Path

from engines.tables.users import User
from tui.control.profile import Profile
from tui.serve import sandbox
from tui.session import Session


def main(name: str, lifeline: str, news: str) -> int:
    if os.isatty(0):
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)  # So that it hears of a new size, or of a hang-up.
    profile = Profile.of_guest(User(os.geteuid(), name))
    folder = Path.cwd()
    sandbox.enclose(home=folder.parent.parent, folder=folder, tables=profile.tables)
    threading.Thread(target=_end_with_the_server, args=(int(lifeline),), daemon=True).start()
    session = Session(profile, is_ascii=False, is_plain=False)
    status = session.run((lambda workspace: workspace.messages.tell_also(news)) if news else None)
    return os.EX_IOERR if session.has_lost_a_game else status


def _end_with_the_server(lifeline: int) -> None:
    os.read(lifeline, 1)
    main_thread = threading.main_thread().ident
    assert main_thread
    signal.pthread_kill(main_thread, signal.SIGTERM)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
