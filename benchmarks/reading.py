"""Reading PGN, beside python-chess. Give it the folder of reference data."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median

import chess.pgn

from engines import StorageError
from engines.formats.gamefile import GameFile
from engines.formats.tags import Listing
from tests.tui.pseudo_terminal import PARLOUR, Terminal

PEER = """
import chess.pgn, json, sys
with open(sys.argv[1], encoding="utf-8") as file:
    while game := chess.pgn.read_game(file):
        moves = [move.uci() for move in game.mainline_moves()]
        print(json.dumps({"tags": dict(game.headers), "moves": moves}))
"""


def times_of(*jobs: Callable[[], object], rounds: int) -> list[list[float]]:
    """Each job's times. They take turns, so that a busy machine slows all alike."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(rounds):
        for job, taken in zip(jobs, times, strict=True):
            started = time.perf_counter()
            job()
            taken.append(time.perf_counter() - started)
    return times


def best_of(*jobs: Callable[[], object], rounds: int) -> list[float]:
    return [min(taken) for taken in times_of(*jobs, rounds=rounds)]


def process(*command: object) -> Callable[[], object]:
    return partial(subprocess.run, list(map(str, command)), stdout=subprocess.DEVNULL, check=True)


def our_listing(path: Path) -> int:
    file = GameFile.open(path)
    return len([Listing.of(file.tags(entry)) for entry in file])


def peer_listing(path: Path) -> int:
    with path.open(encoding="utf-8") as file:
        return len(list(iter(lambda: chess.pgn.read_headers(file), None)))


def load_all(path: Path) -> None:
    file = GameFile.open(path)
    for entry in file:
        with suppress(StorageError):  # A refusal has to come in linear time too.
            file.load(entry)


def nested(depth: int) -> str:
    """Each variation replaces the last move of the one around it, and goes on a little."""
    return "Nf3 " + "(Nc3 Nf6 Nb1 Ng8 Nf3 " * depth + ")" * depth


def picker(path: Path, games: int) -> tuple[float, float]:
    """Seconds until the first page shows, and peak megabytes once every game is listed."""
    with tempfile.TemporaryDirectory() as saves:
        started = time.perf_counter()
        with Terminal("open", str(path), "--saves", saves) as terminal:
            terminal.wait_for("> 1. ")
            first_page = time.perf_counter() - started
            terminal.wait_for(f"{games:,} games ─")
            terminal.send("\x03")
            while terminal.read(1):
                pass
            return first_page, os.wait4(terminal.process.pid, 0)[2].ru_maxrss / 1024


def compare(files: list[Path]) -> None:
    show = process(*PARLOUR, "show", files[0], "--json")
    ours, theirs = times_of(show, process(sys.executable, "-c", PEER, files[0]), rounds=9)
    ratio = median(their / our for our, their in zip(ours, theirs, strict=True))
    print(f"show --json: {median(ours):.2f}s, {ratio:.2f} times as fast as read_game")
    for path in files:
        assert our_listing(path) == peer_listing(path)
        ours, theirs = best_of(partial(our_listing, path), partial(peer_listing, path), rounds=25)
        print(f"listing {path.name}: {theirs / ours:.2f} times as fast as read_headers")


def scale(games: list[bytes], folder: Path) -> None:
    def many(count: int) -> Path:
        path = folder / f"{count}.pgn"
        with path.open("wb") as file:
            file.writelines(games[number % len(games)] for number in range(count))
        return path

    def written(text: str) -> Path:
        (path := folder / f"{len(text)}.txt").write_text(text)
        return path

    for count in (100, 100_000):
        path = many(count)
        first_page, memory = min(picker(path, count) for _ in range(3))
        print(f"picker, {count:,} games: first page in {first_page:.2f}s, {memory:.0f} MB")
    sample = b"".join(games[::10])
    inputs = {
        "many games": lambda n: written(sample.decode() * n),
        "one long game": lambda n: written("Nf3 Nf6 Ng1 Ng8 " * 2_500 * n),
        "deep nesting": lambda n: written(nested(100 * n)),
        "repeated positions": lambda n: written("4k3/8/8/8/8/8/8/4K2R w - - 0 1 " * 1_500 * n),
        # Fewer would fit in one window of the file, where each tag costs a third less.
        "repeated tags": lambda n: written("".join(f'[A "{k}"]\n' for k in range(30_000 * n))),
        "open tags": lambda n: written('[Event "x"]\n\n1. e4 ' + '[a "' * 5_000 * n),
    }
    for name, make in inputs.items():
        small, large = best_of(*(partial(load_all, make(n)) for n in (1, 10)), rounds=20)
        print(f"ten times the input, {name}: {large / small:.1f} times the time")


def main() -> None:
    for package in ("engines", "tui"):
        compileall.compile_dir(package, quiet=1)  # As pip has done for the peer.
    files = [
        Path(sys.argv[1], f"chess/pgn/{name}_1000k.pgn") for name in ("lichess_db", "twic1599")
    ]
    compare(files)
    games = [entry.raw.encode("latin-1") for path in files for entry in GameFile.open(path)]
    with tempfile.TemporaryDirectory() as folder:
        scale([game.strip() + b"\n\n" for game in games], Path(folder))


if __name__ == "__main__":
    main()
