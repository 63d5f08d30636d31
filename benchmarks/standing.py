"""What twenty standing tables add to the start, and cost while the app is idle."""

import os
import time
from random import Random
from statistics import median

import psutil

from benchmarks.wire import first_screen, private_surroundings
from engines.catalog import GAMES
from engines.storage.folder import SavesFolder
from engines.tables.lobby import Lobby
from engines.tables.own_lobby import OwnLobby
from engines.tables.users import User
from tests.engines.tables.seating import move, opened
from tests.games import random_game
from tests.tui.pseudo_terminal import Terminal

TABLES, PLIES, ROUNDS, IDLE_SECONDS = 20, 30, 21, 10


def stand_tables(folder, saves):
    """Leave games at the player's turn, and return the friend's places at them."""
    ours = OwnLobby(folder, User(os.geteuid()), time.time, SavesFolder(saves).seats)
    theirs, random, guests = Lobby(folder, User(os.geteuid(), "ben"), time.time), Random(0), []
    while len(guests) < TABLES:
        name = list(GAMES)[len(guests) % len(GAMES)]
        game = random_game(name, PLIES, random)
        if game.outcome:
            continue
        host = opened(ours, name)
        guests.append(guest := theirs.table(host.name))
        guest.sit()
        for played in (each for each in game.history.main_line() if not each.is_pass):
            move(guest if played.side else host, played.code)
        host.refresh()
        ours.note(host, 0)
        host.close()
    return guests


def start(folder, name, words):
    where = {"PARLOUR_SAVES": str(folder / name), "PARLOUR_TABLES": str(folder / f"{name}-tables")}
    return first_screen(lambda: Terminal(**where), words)[0]


def idle_cost(folder):
    """The processor's seconds, and the times that the app was woken."""
    where = {"PARLOUR_SAVES": str(folder / "many"), "PARLOUR_TABLES": str(folder / "many-tables")}
    with Terminal(**where) as terminal:
        terminal.wait_for("Your turn")
        terminal.wait_for_quiet(2)
        process = psutil.Process(terminal.process.pid)
        used, woken = sum(process.cpu_times()[:2]), process.num_ctx_switches().voluntary
        time.sleep(IDLE_SECONDS)
        return sum(process.cpu_times()[:2]) - used, process.num_ctx_switches().voluntary - woken


def main():
    with private_surroundings() as folder:
        (folder / "none-tables").mkdir()
        guests = stand_tables(folder / "many-tables", folder / "many")
        rounds = []
        for _ in range(ROUNDS):
            for guest in guests:
                guest.say("Well?")
            changed, unchanged = (start(folder, "many", b"against") for _ in range(2))
            rounds.append((start(folder, "none", b"quit"), unchanged, changed))
        none, unchanged, changed = map(median, zip(*rounds, strict=True))
        print(f"start with no table: {1000 * none:.0f} ms")
        print(f"with {TABLES}: {unchanged / none:.2f} times that")
        print(f"with {TABLES} that have all changed since: {changed / none:.2f} times")
        print("idle: {:.2f} s of processor time, {} wakings".format(*idle_cost(folder)))


if __name__ == "__main__":
    main()
