"""Bytes on the wire, start-up, memory and key-to-paint at 80x24, beside a minimal Textual app."""

import compileall
import os
import select
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil

from engines import save
from engines.catalog import GAMES
from tests.games import random_game
from tests.tui.pseudo_terminal import Terminal

MINIMAL_APP = """
from textual.app import App
from textual.widgets import Static

class Minimal(App):
    keys = 0
    def compose(self):
        yield Static("Minimal")
    def on_key(self):
        self.keys += 1
        self.query_one(Static).update(f"Minimal {self.keys}")

Minimal().run()
"""
ENDLESS_WORKER = """
from engines.services import worker

def answer(request, stop, search=worker.answer):
    while not stop():
        search(request, stop)

worker.answer = answer
worker.main()
"""
ENDLESS_THINKER = (
    sys.executable,
    "-c",
    "import sys, tui.cli; from engines.services import client;"
    f"client._COMMAND = (sys.executable, '-c', {ENDLESS_WORKER!r}); tui.cli.main()",
)
STARTS, KEYS, LONG_GAME = 21, 200, 300
PLIES = {"connect-four": 30, "chess": 60, "othello": 58}
THERE_AND_BACK = ("\x1b[C", "\x1b[D")
random = Random(0)


def minimal():
    return Terminal(command=(sys.executable, "-c", MINIMAL_APP))


def first_screen(start, words):
    """Seconds until the words are sent, and then the megabytes in use."""
    began = time.perf_counter()
    with start() as terminal:
        output = b""
        while words not in output:
            output += os.read(terminal.master, 1 << 16)
        seconds = time.perf_counter() - began
        terminal.wait_for_quiet()
        return seconds, psutil.Process(terminal.process.pid).memory_info().rss / 1e6


def bytes_for(terminal, keys):
    before = len(terminal.output)
    terminal.send(keys)
    terminal.wait_until(lambda: len(terminal.output) > before)
    terminal.wait_for_quiet(0.06)
    return len(terminal.output) - before


def delay(sender, key, receiver=None):
    """Seconds from a key to the first byte of the frame that it brings."""
    receiver = receiver or sender
    receiver.wait_for_quiet(random.uniform(0.02, 0.037))  # Out of step with the frame clock.
    began = time.perf_counter()
    sender.send(key)
    select.select([receiver.master], [], [], 5)
    seconds = time.perf_counter() - began
    receiver.wait_for_quiet(0.015)
    return seconds


def slow(delays):
    """The 95th percentile."""
    return quantiles(delays, n=20)[-1]


def traffic(name):
    with Terminal("play", name, "--vs", "human") as terminal:
        terminal.wait_for("to move")
        terminal.wait_for_quiet()
        moves, keys = [], []
        for move in random_game(name, PLIES[name], random).history.main_line():
            if not move.is_pass:
                bytes_for(terminal, f"/{move.notation}")
                moves.append(bytes_for(terminal, "\r"))
                bytes_for(terminal, "\x1b")
            if move.ply == 20:
                walk = "llhh" if name == "connect-four" else "lkkhhjjl"
                keys = [bytes_for(terminal, key) for key in walk]
        process = psutil.Process(terminal.process.pid)
        sent, wakings = len(terminal.output), sum(process.num_ctx_switches())
        terminal.wait_for_quiet(3)
        idle = len(terminal.output) - sent, sum(process.num_ctx_switches()) - wakings
    print(
        f"{name}: bytes for a cursor key at most {max(keys)}; for a move {median(moves):.0f}, "
        f"at most {max(moves)}; idle for 3 s, {idle[0]} bytes and {idle[1]} wakings"
    )


def start_up(name):
    rounds = [
        (first_screen(lambda: Terminal("play", name), b"Quit"), first_screen(minimal, b"Minimal"))
        for _ in range(STARTS)
    ]
    ours, theirs = ([*map(median, zip(*side, strict=True))] for side in zip(*rounds, strict=True))
    print(
        f"{name}: first screen {ours[0]:.2f} s, {ours[0] / theirs[0]:.2f} times; "
        f"memory {ours[1]:.0f} MB, {ours[1] / theirs[1]:.2f} times"
    )


def key_to_paint(folder, peer):
    def report(situation, terminal, keys=THERE_AND_BACK):
        """The two take turns, so that whatever else the machine does falls on both."""
        turns = [(delay(terminal, key), delay(peer, key)) for key in islice(cycle(keys), KEYS)]
        ours, theirs = map(slow, zip(*turns, strict=True))
        print(f"{situation}: key to paint {1000 * ours:.1f} ms, {ours / theirs:.2f} times")

    for name in GAMES:
        with Terminal("play", name) as terminal:
            terminal.wait_for("to move")
            report(name, terminal)
        # A worker that never answers thinks for as long as the measurement takes.
        with Terminal("play", name, "--vs", "8", "--second", command=ENDLESS_THINKER) as terminal:
            terminal.wait_for("thinking")
            report(f"{name}, thinking", terminal)
            assert "thinking" in terminal.text
    save(random_game("chess", 2 * LONG_GAME, random), folder / "long.json")
    with Terminal("open", str(folder / "long.json")) as terminal:
        terminal.wait_for(f"{LONG_GAME}.")
        report(f"chess at move {LONG_GAME}, cursor", terminal)
        report(f"chess at move {LONG_GAME}, undo and redo", terminal, "ur")
    for name in GAMES:
        save(random_game(name, 30, random), folder / "short.json")
        with Terminal("open", str(folder / "short.json")) as terminal:
            terminal.send("a")
            terminal.wait_for("Analysis is on")
            report(f"{name}, stepping with analysis on", terminal, "," * 24 + "." * 24)


@contextmanager
def private_surroundings():
    """As over SSH, and away from the real saves, tables and settings."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("NO_COLOR", None)
        os.environ.update(TERM="xterm-256color", LANG="C.UTF-8", SSH_CONNECTION="set")
        os.environ.update(PARLOUR_SAVES=folder, PARLOUR_TABLES=folder, XDG_CONFIG_HOME=folder)
        yield Path(folder)


def main():
    for package in ("engines", "tui"):  # As pip has done for the peer's.
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)
    with private_surroundings() as folder:
        for measure in (start_up, traffic):
            for name in GAMES:
                measure(name)
        with minimal() as peer:
            peer.wait_for("Minimal")
            key_to_paint(folder, peer)


if __name__ == "__main__":
    main()
