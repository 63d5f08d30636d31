"""SIGKILL at a random moment loses no move that had been drawn."""

import os
import re
import time
from random import Random

import pytest

from engines import load, new_game
from engines.catalog import GAMES
from engines.storage.autosave import Autosave
from engines.storage.folder import SavesFolder
from tests.games import random_game
from tests.tui.pseudo_terminal import Terminal

KILLS = int(os.environ.get("PARLOUR_KILLS", "12"))
RESUMED_PLIES, PLIES = 4, 30


def plies_drawn(terminal):
    """How far the move list has got."""
    rows = re.findall(r" (\d+)\. +(\S+ +)?\[\S+\]", terminal.text)
    return max((2 * int(number) - (not first) for number, first in rows), default=0)


@pytest.mark.parametrize("seed", range(KILLS))
def test_sigkill_loses_nothing(saves, seed):
    random, name = Random(seed), list(GAMES)[seed % len(GAMES)]
    moves = random_game(name, PLIES, random).history.main_line()
    game, folder = new_game(name), SavesFolder(saves)
    for move in moves[:RESUMED_PLIES]:
        game.attempt(move.notation)
    autosave = Autosave(folder, name)
    autosave.follow(game)
    autosave.close()
    folder.remember(tab=name)
    lines = []
    for move in moves[game.history.current.ply :]:
        extra = random.choice(("", "", "undo\rredo\r", "comment Hm.\r", f"save {move.ply}\r"))
        lines += [] if move.is_pass else [f"{move.notation}\r{extra}"]

    with Terminal() as terminal:
        drawn = RESUMED_PLIES
        if seed % 10:  # The others are killed as they start, and take over the autosave.
            terminal.wait_for("Moves")
            terminal.send("/")
            for typed in lines[: random.randrange(1, len(lines))]:
                terminal.wait_for_quiet(random.uniform(0, 0.04))
                drawn = max(drawn, plies_drawn(terminal))
                terminal.send(typed)
        time.sleep(random.uniform(0, 0.04 if seed % 10 else 0.6))
        terminal.process.kill()
        terminal.wait_for_exit()
        drawn = max(drawn, plies_drawn(terminal))

    saved = {
        path.name: load(path) for path in saves.rglob("*") if re.match(r"\d+\.|.*l$", path.name)
    }
    kept = [move.code for move in saved[f"{name}.jsonl"].history.main_line()]
    assert len(kept) >= drawn
    assert kept == [move.code for move in moves[: len(kept)]]


def test_the_move_list_is_read_rightly():
    with Terminal("play", "chess", "--vs", "human") as terminal:
        for typed, shown, plies in (("/e4", "[e4]", 1), ("e5", "[e5]", 2), ("d4", "[d4]", 3)):
            terminal.send(f"{typed}\r")
            terminal.wait_for(shown)
            assert plies_drawn(terminal) == plies
