"""A table between two terminals: how soon a move crosses, and what waiting costs."""

import re
import sys
import time
from statistics import median

import psutil

from benchmarks.wire import LEFT, RIGHT, delay, private_surroundings, random, slow
from engines.catalog import GAMES
from tests.games import random_game
from tests.tui.pseudo_terminal import PARLOUR, Terminal

MOVES, WAIT = 100, 10
WITHOUT_INOTIFY = (
    sys.executable,
    "-c",
    "import tui.cli; from tui.control.tables import folder_monitor;"
    "folder_monitor.listen = lambda *_, **__: None; tui.cli.main()",
)


def typed(terminal, keys):
    terminal.send(keys)
    terminal.read(1)  # Or a slow machine would draw these keys and the next in one frame.
    terminal.wait_for_quiet(0.08)


def crossing(name, command, saves):
    """The seconds from each move's Enter to the other screen, and for a cursor key after each."""
    moves, keys = [], []
    while len(moves) < MOVES:
        with Terminal("host", name, command=command) as host:
            host.wait_for("^Q quit")  # The last line, so the table's name has arrived whole.
            table = re.search(r"parlour\s+join\s+(\S+)", host.text)[1]
            with Terminal("join", table, "--saves", saves, command=command) as guest:
                for terminal in (host, guest):
                    terminal.wait_for("to move")
                for move in random_game(name, 34, random).history.main_line():
                    mover, other = (guest, host) if move.side else (host, guest)
                    if not move.is_pass:
                        typed(mover, f"/{move.notation}")
                        moves.append(delay(mover, "\r", other))
                        typed(mover, LEFT)
                        keys.append(delay(mover, RIGHT))
    return moves, keys


def waiting(terminal):
    """The share of a core, and the bytes sent each second."""
    terminal.wait_for_quiet()
    process, sent, began = psutil.Process(terminal.process.pid), len(terminal.output), time.time()
    used = sum(process.cpu_times()[:2])
    while time.time() < began + WAIT:
        terminal.read(1)
    seconds = time.time() - began
    share = (sum(process.cpu_times()[:2]) - used) / seconds
    return f"{share:.1%} of a core, {(len(terminal.output) - sent) / seconds:.0f} bytes a second"


def main():
    for system, command in (("With inotify", PARLOUR), ("Without", WITHOUT_INOTIFY)):
        with private_surroundings() as folder:
            saves = str(folder / "guest")
            with Terminal("host", "chess", "--clock", "30+0", command=command) as host:
                host.wait_for("Waiting for")
                print(f"{system}: waiting for a guest, {waiting(host)}")
                with Terminal("join", "--saves", saves):
                    host.wait_for("to move")
                    host.send("e4\r")
                    host.wait_for("[e4]")
                    print(f"{system}: waiting for a move on the clock, {waiting(host)}")
            for name in GAMES:
                moves, keys = crossing(name, command, saves)
                figures = (
                    f"{1000 * measure(moves):.1f} ms, {measure(moves) / measure(keys):.1f} times"
                    for measure in (median, slow)
                )
                print("{}: {}, median {}; 95th percentile {}".format(system, name, *figures))


if __name__ == "__main__":
    main()
