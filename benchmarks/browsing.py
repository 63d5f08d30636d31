"""Working through a long file in the real app. Give it the folder of reference data."""

import sys
import time
from pathlib import Path
from statistics import median

from benchmarks.wire import delay, private_surroundings, slow
from engines.formats.gamefile import GameFile
from tests.tui.pseudo_terminal import Terminal

PAGE_DOWN = "\x1b[6~"
STEPS = 60
FILTERS = ("e4 c5 Nf3 d6", "d4 Nf6 c4 g6", "c4 e5 Nc3", "e4 e6 d4 d5")


def moving_on(path: Path) -> list[float]:
    """Return the seconds from each PageDown to the next game's number on the screen."""
    delays = []
    with Terminal("open", str(path)) as terminal:
        terminal.wait_for("> 1. ")
        terminal.send("\r")
        terminal.wait_for("game 1 of")
        for _ in range(STEPS):
            delays.append(delay(terminal, PAGE_DOWN))
        terminal.wait_for(f"game {STEPS + 1} of")
    return delays


def typing(path: Path, filters: tuple[str, ...]) -> list[float]:
    """Return the seconds from each key of some filters until the field shows it."""
    delays = []
    with Terminal("open", str(path)) as terminal:
        terminal.wait_for("> 1. ")
        for words in filters:
            for length, key in enumerate(words, 1):
                began = time.perf_counter()
                terminal.send(key)
                terminal.wait_until(lambda: words[:length] in terminal.text.splitlines()[1])  # noqa: B023
                delays += [] if key == " " else [time.perf_counter() - began]
                terminal.read(0.1)
            terminal.send("\x15")  # Ctrl+U clears the field.
            terminal.wait_for("Type a player")
    return delays


def main() -> None:
    source = GameFile.open(Path(sys.argv[1], "chess/pgn/twic1599_1000k.pgn"))
    games = [entry.raw.encode("latin-1").strip() + b"\n\n" for entry in source]
    with private_surroundings() as folder:
        short, long = folder / "short.pgn", folder / "long.pgn"
        for path, count in ((short, 100), (long, 100_000)):
            path.write_bytes(b"".join(games[number % len(games)] for number in range(count)))
        few, many = median(moving_on(short)), median(moving_on(long))
        print(
            f"moving on: {1000 * many:.0f} ms in 100,000 games, {many / few:.2f} times that in 100"
        )
        usual = typing(short, ("praggnanandhaa", "abdusattorov", "rapport"))
        busy = typing(long, FILTERS)
        for name, measure in (("median", median), ("95th percentile", slow), ("slowest", max)):
            ratio = f"{measure(busy) / measure(usual):.1f} times a name's in 100"
            print(f"first moves in 100,000 games, {name}: {1000 * measure(busy):.0f} ms, {ratio}")


if __name__ == "__main__":
    main()
