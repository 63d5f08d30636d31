"""New puzzles, checked by other programs and timed beside level 8. Takes a game and a count.

With `theme` in their place, it times keys while a theme is looked for in a million rows.
"""

import json
import subprocess
import sys
import time
from collections import Counter
from itertools import cycle, islice, tee
from statistics import fmean, median

import chess
import chess.engine

from benchmarks.contestants import program
from benchmarks.wire import delay, private_surroundings, slow
from engines import AIPlayer, new_game
from engines.othello.kernel.engine import core, packed, read_margins
from engines.othello.kernel.patterns import read_weights
from engines.search.budget import Budget
from tests.puzzles import HEADING, LICHESS, written
from tests.tui.pseudo_terminal import PARLOUR, Terminal

STARTS, ROWS, KEYS = 9, 1_000_000, 200


def agreed_by_stockfish(puzzles):
    """Whether the first move is Stockfish's, and its second best wins by under 1.5 pawns."""
    with chess.engine.SimpleEngine.popen_uci(program("stockfish"), timeout=60) as engine:
        for puzzle in puzzles:
            board, limit = chess.Board(puzzle["position"]), chess.engine.Limit(depth=18)
            best, second = engine.analyse(board, limit, multipv=2, game=puzzle["position"])
            is_the_answer = best["pv"][0].uci() == puzzle["solution"][0]
            is_alone = second["score"].relative < chess.engine.Cp(150)
            if not (is_the_answer and is_alone):
                print(puzzle, best["pv"][0], best["score"].relative, second["score"].relative)
            yield is_the_answer and is_alone


def only_wins(name, puzzles, score):
    """Whether each of the solver's moves is the only win. `score` is for the side to move."""
    for puzzle in puzzles:
        game, verdicts = new_game(name, position=puzzle["position"]), []
        for ply, code in enumerate(puzzle["solution"]):
            if ply % 2 == 0:
                board = game.board
                wins = [move for move in board.legal_moves() if score(board.after(move)) < 0]
                verdicts.append(wins == [board.parse(code)])
            game.attempt(code)
        yield all(verdicts)


def agreed_by_bitbully(puzzles):
    from bitbully import BitBully, Board

    solver = BitBully(opening_book="12-ply-dist")

    def score(board):
        if outcome := board.outcome():
            return 0 if outcome.winner is None else -1
        return solver.mtdf(Board([int(column) - 1 for column in board.text()]))

    return only_wins("connect-four", puzzles, score)


def agreed_by_our_solver(puzzles):
    search = core.Search(core.Evaluator(read_weights()), read_margins(), 18)
    search.begin(Budget())
    return only_wins("othello", puzzles, lambda board: search.solve(*packed(board), -1, 1, 0))


CHECKS = {
    "chess": agreed_by_stockfish,
    "connect-four": agreed_by_bitbully,
    "othello": agreed_by_our_solver,
}


def level_8_move(name):
    """The mean seconds for a move, over the first 30 of a game."""
    game, seconds = new_game(name, position="chess960 0" if name == "chess" else ""), []
    while not game.outcome and len(seconds) < 30:
        began = time.perf_counter()
        game.attempt(AIPlayer(level=8).choose_move(game, seed=len(seconds)))
        seconds.append(time.perf_counter() - began)
    return fmean(seconds), max(seconds)


def waits(name):
    """The seconds to the first puzzle, and to the next after five seconds' thought."""
    with private_surroundings(), Terminal("play", name, "--vs", "human") as terminal:
        terminal.wait_for("Moves")
        found = []
        for keys in ("train\r", "skip\r"):
            began = time.perf_counter()
            terminal.send(keys)
            terminal.wait_for(" to move: ")
            found.append(time.perf_counter() - began)
            if len(found) == 1:
                terminal.send("solution\r")
                terminal.wait_for("The solution")
                time.sleep(5)
        return found


def keys_during_a_search():
    """Type and rub out a letter, first with nothing going on. Only the last row has the theme."""
    keys, during = cycle("x\x7f"), []
    with private_surroundings() as folder, Terminal("play", "chess", "--vs", "human") as terminal:
        last = LICHESS.replace("backRankMate", "zugzwang")
        written(folder, HEADING, *[LICHESS] * (ROWS - 1), last, name="all.csv")
        terminal.wait_for("Moves")
        at_rest = [delay(terminal, key) for key in islice(keys, KEYS)]
        began = time.perf_counter()
        terminal.send("train all.csv zugzwang\r")
        terminal.wait_for("Looking for a puzzle")
        while "mate in 2" not in terminal.text:
            during.append(delay(terminal, next(keys)))
        print(f"found in {time.perf_counter() - began:.1f} s, with {len(during)} keys meanwhile")
    for name, measure in (("median", median), ("95th percentile", slow), ("slowest", max)):
        ratio = measure(during) / measure(at_rest)
        print(f"a key, {name}: {1000 * measure(during):.0f} ms, {ratio:.1f} times that at rest")


def main():
    if sys.argv[1] == "theme":
        keys_during_a_search()
        return
    name, count = sys.argv[1], sys.argv[2] if sys.argv[2:] else "200"
    command = [*PARLOUR, "puzzles", name, "--count", count, "--seed", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as composer:
        to_check, to_count = tee(map(json.loads, composer.stdout))
        confirmed, puzzles = sum(CHECKS[name](to_check)), list(to_count)
    different = len({new_game(name, position=each["position"]).board for each in puzzles})
    print(f"{confirmed} of {len(puzzles)} confirmed, {different} different")
    print("by difficulty:", sorted(Counter(each["difficulty"] for each in puzzles).items()))
    firsts, nexts = zip(*(waits(name) for _ in range(STARTS)), strict=True)
    usual, longest = level_8_move(name)
    print(f"level 8: {usual:.2f} s a move, at most {longest:.2f}")
    print(f"first puzzle: {median(firsts):.2f} s, at most {max(firsts):.2f}")
    print(f"next puzzle: {median(nexts):.2f} s, at most {max(nexts):.2f}")


if __name__ == "__main__":
    main()
