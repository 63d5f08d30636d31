"""SIGKILL at a random moment loses no move that had been drawn."""

import os
import re
import subprocess
import time
from itertools import islice
from random import Random

import pytest

from engines import load, new_game
from engines.catalog import GAMES
from engines.progress.attempts import AttemptLog, Origin
from engines.progress.index import GameIndex
from engines.storage.autosave import Autosave
from engines.storage.folder import SavesFolder
from tests.games import random_game
from tests.puzzles import TWO_MATES, written
from tests.tui.pseudo_terminal import PARLOUR, Terminal

KILLS = int(os.environ.get("PARLOUR_KILLS", "12"))
RESUMED_PLIES, PLIES = 4, 30


def moves_drawn(terminal):
    """How far the move list has got, in single moves without passes."""
    if "[Othello]" in terminal.text:  # Its list numbers each move.
        return max(map(int, re.findall(r" (\d+)\. +\[\S+\]", terminal.text)), default=0)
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
    folder.memory.remember(tab=name)
    lines = []
    for move in moves[game.history.current.ply :]:
        extra = random.choice(("", "", "undo\rredo\r", "comment Hm.\r", f"save {move.ply}\r"))
        lines += [] if move.is_pass else [f"/{move.notation}\r{extra}"]

    with Terminal() as terminal:
        drawn = RESUMED_PLIES
        if seed % 10:  # The others are killed as they start, and take over the autosave.
            terminal.wait_for("Moves")
            for typed in lines[: random.randrange(1, len(lines))]:
                terminal.wait_for_quiet(random.uniform(0, 0.04))
                drawn = max(drawn, moves_drawn(terminal))
                terminal.send(typed)
        time.sleep(random.uniform(0, 0.04 if seed % 10 else 0.6))
        terminal.process.kill()
        terminal.wait_for_exit()
        drawn = max(drawn, moves_drawn(terminal))

    saved = {
        path.name: load(path) for path in saves.rglob("*") if re.match(r"\d+\.|.*l$", path.name)
    }
    kept = saved[f"{name}.jsonl"].history.main_line()
    assert sum(not move.is_pass for move in kept) >= drawn
    assert [move.code for move in kept] == [move.code for move in moves[: len(kept)]]


@pytest.mark.parametrize("seed", range(KILLS // 2))
def test_sigkill_loses_no_finished_game_and_no_solved_puzzle(saves, tmp_path, seed):
    random, puzzles = Random(seed), written(tmp_path, *[f"{TWO_MATES} bm Rc8;"] * 30)
    script = f"new level 1\nresign\nyes\nstats\ntrain {puzzles}\nRc8\nstop\n" * 30
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*PARLOUR, "play", "chess"], **pipes) as process:
        print(script, file=process.stdin, flush=True)
        told = "".join(islice(process.stdout, random.randrange(40, 400)))
        process.kill()
        told += process.stdout.read()
    folder = SavesFolder(saves)
    played = GameIndex(folder).statistics("chess").played
    assert played >= max(map(int, re.findall(r"(\d+) games?:", told)), default=0)
    assert played - told.count("Resign as") in (-1, 0)
    assert len(AttemptLog(folder).attempts("chess", Origin.FILE)) - told.count("Solved.") in (0, 1)


@pytest.mark.parametrize("seed", range(KILLS // 2))
def test_sigkill_loses_no_answer_to_a_repertoire(saves, tmp_path, seed):
    random = Random(seed)
    moves = [move.notation for move in random_game("chess", 80, Random(0)).history.main_line()]
    lines = written(tmp_path, f'[Orientation "white"]\n\n{" ".join(moves)} *', name="lines.pgn")
    answers = [random.choice((move, move, "solution")) for move in moves[::2]]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*PARLOUR, "play", "chess"], **pipes) as process:
        print(f"train repertoire {lines}", *answers, sep="\n", file=process.stdin, flush=True)
        rulings = (line for line in process.stdout if line.startswith(("Yes:", "Your repertoire")))
        told = len(list(islice(rulings, random.randrange(1, 20))))
        process.kill()
        told += len(list(rulings))
    _, *logged = AttemptLog(SavesFolder(saves)).attempts("chess", Origin.REPERTOIRE)
    marks = ["failed" if answer == "solution" else "solved" for answer in answers]
    assert [each.mark for each in logged] in (marks[:told], marks[: told + 1])


@pytest.mark.parametrize(("name", "moves"), [("chess", "e4 e5 d4"), ("othello", "d3 c3 b3")])
def test_the_move_list_is_read_rightly(name, moves):
    with Terminal("play", name, "--vs", "human") as terminal:
        for count, move in enumerate(moves.split(), 1):
            terminal.send(f"{move}\r")
            terminal.wait_for(f"[{move}]")
            assert moves_drawn(terminal) == count
