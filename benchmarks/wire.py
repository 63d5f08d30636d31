"""Bytes on the wire, start-up, memory and key-to-paint at 80x24, beside a minimal Textual app.

With --bytes it only counts the bytes, which a busy machine does not change.
"""

import compileall
import os
import select
import sys
import tempfile
import time
from collections import defaultdict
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
from tui.terminal.modes import LEAVE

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
from engines.services import requests, worker

def answer(request, stop, search=requests.ChooseMove.answer):
    while not stop():
        search(request, stop)

requests.ChooseMove.answer = answer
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
UP, DOWN, RIGHT, LEFT, BACKSPACE = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x7f"
THERE_AND_BACK, UNDO_AND_REDO = (RIGHT, LEFT), ("\x15", "\x12")
ROUND_TRIP = (RIGHT, UP, UP, LEFT, LEFT, DOWN, DOWN, RIGHT)
# Typed and rubbed out again. The last four would be refused, and the move line says why.
LINES = (
    *("undo", "analyse", "new friend 5+3", "level easier", "comment A fine move.", "save mine"),
    *("Qxh9", "a1", "level 99", "nonsense"),
)
MOST_BYTES = {
    "a typed character": 300,
    "a cursor key": 600,
    "a move by Enter": 3_000,
    "a move by a digit": 3_000,
    "3 s of idling": 0,
}
random = Random(0)


def minimal():
    return Terminal(command=(sys.executable, "-c", MINIMAL_APP))


def require_running(terminal):
    """Stop if the app has ended, or is about to, since its last words would pass for a frame."""
    if terminal.process.poll() is not None or LEAVE.encode() in terminal.output:
        terminal.wait_for_exit()
        sys.exit(f"The app ended with status {terminal.process.returncode}:\n{terminal.text}")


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
    terminal.wait_for_quiet(0.15)  # Long enough for a busy machine to finish the frame.
    require_running(terminal)
    return len(terminal.output) - before


def delay(sender, key, receiver=None):
    """Seconds from a key to the first byte of the frame that it brings."""
    receiver = receiver or sender
    receiver.wait_for_quiet(random.uniform(0.02, 0.037))  # Out of step with the frame clock.
    began = time.perf_counter()
    sender.send(key)
    if not select.select([receiver.master], [], [], 5)[0]:
        sys.exit(f"The key {key!r} drew nothing:\n{receiver.text}")
    seconds = time.perf_counter() - began
    receiver.wait_for_quiet(0.015)
    for terminal in (sender, receiver):
        require_running(terminal)
    return seconds


def slow(delays):
    """The 95th percentile."""
    return quantiles(delays, n=20)[-1]


def bytes_of_a_game(terminal, name, found):
    """Type a whole game and, on the way, walk the cursor and type some words."""
    for move in random_game(name, PLIES[name], random).history.main_line():
        if not move.is_pass:
            is_digit = move.notation.isdigit()  # It would act at once, unless the line is held.
            keys = f"/{move.notation}" if is_digit else move.notation
            found["a typed character"] += [bytes_for(terminal, key) for key in keys]
            found["a move by Enter"].append(bytes_for(terminal, "\r"))
            terminal.wait_for(f"[{move.notation}]")
        if move.ply == 20:
            walk = (RIGHT, RIGHT, LEFT, LEFT) if name == "connect-four" else ROUND_TRIP
            found["a cursor key"] += [bytes_for(terminal, key) for key in walk]
            for line in LINES:
                keys = line + BACKSPACE * len(line)
                found["a typed character"] += [bytes_for(terminal, key) for key in keys]


def bytes_of_digits(terminal, found):
    """Play a whole game of Connect Four with a key for each move."""
    bytes_for(terminal, "new friend\r")
    for move in random_game("connect-four", PLIES["connect-four"], random).history.main_line():
        found["a move by a digit"].append(bytes_for(terminal, move.notation))
        terminal.wait_for(f"[{move.notation}]")


def traffic(name):
    """Print the bytes for each kind of key, and return whether all are within their bounds."""
    found = defaultdict(list)
    with Terminal("play", name, "--vs", "human") as terminal:
        terminal.wait_for("to move")
        terminal.wait_for_quiet()
        bytes_of_a_game(terminal, name, found)
        if name == "connect-four":
            bytes_of_digits(terminal, found)
        process = psutil.Process(terminal.process.pid)
        sent, wakings = len(terminal.output), sum(process.num_ctx_switches())
        terminal.wait_for_quiet(3)
        found["3 s of idling"].append(len(terminal.output) - sent)
        print(f"{name}: {sum(process.num_ctx_switches()) - wakings} wakings while idle")
        require_running(terminal)
    for kind, sizes in found.items():
        print(
            f"{name}: bytes for {kind}, of {len(sizes)}: median {median(sizes):.0f}, "
            f"at most {max(sizes)} (the bound is {MOST_BYTES[kind]})"
        )
    return all(max(sizes) <= MOST_BYTES[kind] for kind, sizes in found.items())


def start_up(name):
    rounds = [
        (first_screen(lambda: Terminal("play", name), b"quit"), first_screen(minimal, b"Minimal"))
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
        report(f"chess at move {LONG_GAME}, undo and redo", terminal, UNDO_AND_REDO)
    for name in GAMES:
        save(random_game(name, 30, random), folder / "short.json")
        with Terminal("open", str(folder / "short.json")) as terminal:
            terminal.send("analyse\r")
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
        are_within_bounds = [traffic(name) for name in GAMES]
        if not all(are_within_bounds):
            sys.exit("Some bytes are over their bound.")
        if "--bytes" in sys.argv:
            return
        for name in GAMES:
            start_up(name)
        with minimal() as peer:
            peer.wait_for("Minimal")
            key_to_paint(folder, peer)


if __name__ == "__main__":
    main()
