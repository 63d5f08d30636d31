"""Start-up, `stats` and the list of games with 10,000 finished games, beside the same with ten."""

import os
import subprocess
import time
from datetime import UTC, datetime
from random import Random
from statistics import median

from benchmarks.wire import first_screen, private_surroundings
from engines import AIPlayer, HumanPlayer, Side
from engines.catalog import GAMES
from engines.core.scorecard import Scorecard
from engines.progress.archive import path_of
from engines.progress.results import strength_of
from engines.storage.folder import SavesFolder
from engines.storage.snapshot import Snapshot
from tests.games import random_game
from tests.tui.pseudo_terminal import PARLOUR, Terminal

COUNTS, MONTHS, ROUNDS = (10, 10_000), 24, 9


def fill(folder, count):
    """Write so many games, over two years."""
    random, games = Random(0), []
    for name in (*GAMES, *GAMES):
        games.append(game := random_game(name, 24, random))
        game.players = (HumanPlayer("You"), AIPlayer(level=random.randint(1, 8)))
        game.resign(Side(len(games) % 2))
    for number in range(count):
        game = games[number % len(games)]
        year, month = divmod(number * MONTHS // count, 12)
        finished = datetime(2023 + year, month + 1, 1, microsecond=number, tzinfo=UTC)
        level = strength_of(game.players[1])
        game.scorecard = Scorecard(
            level=level, id=f"{number:012x}", side=Side.FIRST, finished=finished, result=game.result
        )
        (path := path_of(folder, game)).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(Snapshot.of(game).data)


def timed(terminal, keys, words):
    terminal.wait_for_quiet()
    began = time.perf_counter()
    terminal.send(keys)
    terminal.wait_for(words)
    return time.perf_counter() - began


def command(*arguments):
    began = time.perf_counter()
    subprocess.run([*PARLOUR, *arguments], check=True, capture_output=True)
    return time.perf_counter() - began


def measure(saves):
    os.environ["PARLOUR_SAVES"] = str(saves)
    found = {"start-up": first_screen(Terminal, b"Moves")[0], "parlour stats": command("stats")}
    with Terminal() as terminal:
        terminal.wait_for("Moves")
        found["stats"] = timed(terminal, "stats\r", "Your progress")
        found["the list"] = timed(terminal, "\r", "1. You - Computer")
        timed(terminal, "\x1b", "Moves")
        found["open"] = timed(terminal, "open\r", "1. You - Computer")
        timed(terminal, "\x1b", "Moves")
        timed(terminal, "new level 1\rresign\ryes\r", "You lost")
        found["stats after a game"] = timed(terminal, "stats\r", "Your progress")
        timed(terminal, "\x1b", "Moves")
        timed(terminal, "new level 1\r", "to move")
    return found


def main():
    with private_surroundings() as folder:
        for count in COUNTS:
            fill(SavesFolder(folder / str(count)), count)
            built = command("stats", "--saves", str(folder / str(count)))
            print(f"building the index of {count:,}: {built:.1f} s", flush=True)
        rounds = [[measure(folder / str(count)) for count in COUNTS] for _ in range(ROUNDS)]
    for name in rounds[0][0]:
        few, many = (median(each[at][name] for each in rounds) for at in range(len(COUNTS)))
        print(f"{name}: {1000 * many:.0f} ms, {many / few:.2f} times that with ten")


if __name__ == "__main__":
    main()
