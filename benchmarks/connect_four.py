"""The solver on Pascal Pons's positions, beside PyPI's bitbully. Takes the folder of data."""

import json
import subprocess
import sys
import time
from pathlib import Path
from random import Random

from bitbully import BitBully, Board

from engines.connect_four.board import STANDARD_SIZE, ConnectFourBoard
from engines.connect_four.kernel.engine import KernelEngine
from engines.search.budget import Budget
from tests.tui.pseudo_terminal import PARLOUR

SETS = ("L3_R1", "L2_R1", "L2_R2", "L1_R1", "L1_R2", "L1_R3")


def race(path, uses_book):
    """Seconds and nodes for each. They take turns, so that a busy spell slows both alike."""
    ours = KernelEngine(STANDARD_SIZE, uses_book=uses_book)
    theirs = BitBully(opening_book="12-ply-dist" if uses_book else None)
    our_time = their_time = nodes = 0
    for columns, score in map(str.split, path.read_text().splitlines()):
        our_board = ConnectFourBoard.set_up(position=columns)
        board = Board([int(column) - 1 for column in columns])
        began = time.process_time()
        our_score, searched = ours.solve(our_board, Budget())
        between = time.process_time()
        their_score = theirs.mtdf(board)
        their_time += time.process_time() - between
        our_time += between - began
        nodes += searched
        assert our_score == their_score == int(score), columns
    return our_time, their_time, nodes, theirs.get_node_counter()


def random_positions(count, random):
    """Yield the columns of positions with 2 to 18 discs, and no win in one."""
    while count:
        board = ConnectFourBoard.set_up()
        for _ in range(random.randint(2, 18)):
            board = board if board.outcome() else board.after(random.choice(board.legal_moves()))
        if not (board.outcome() or any(board.after(m).outcome() for m in board.legal_moves())):
            count -= 1
            yield board.text()


def race_with_moves(positions):
    """As `race`, but through `parlour analyse`, which also reads each line and finds its move."""
    theirs = BitBully(opening_book="12-ply-dist")
    our_time = their_time = nodes = 0
    command = [*PARLOUR, "analyse", "connect-four", "--exact"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as ours:

        def ask(columns):
            print(columns, file=ours.stdin, flush=True)
            return json.loads(ours.stdout.readline())

        ask("4444333")  # Neither side's start is timed.
        for columns in positions:
            board = Board([int(column) - 1 for column in columns])
            began = time.perf_counter()
            answer = ask(columns)
            between = time.perf_counter()
            their_score = theirs.mtdf(board)
            their_time += time.perf_counter() - between
            our_time += between - began
            nodes += answer["nodes"]
            assert answer["score"] == their_score, columns
    return our_time, their_time, nodes, theirs.get_node_counter()


def report(name, ours, theirs, our_nodes, their_nodes):
    print(
        f"{name}: {ours:.2f} s against {theirs:.2f} s, {theirs / ours:.2f} times as fast; "
        f"{our_nodes:,} nodes against {their_nodes:,}",
        flush=True,
    )


def main():
    folder = Path(sys.argv[1]) / "connect-four" / "pons-7x6"
    report("800 random positions, analysed", *race_with_moves(random_positions(800, Random(1))))
    with_book = [race(folder / f"Test_{name}", uses_book=True) for name in SETS]
    report("All six sets, with the book", *map(sum, zip(*with_book, strict=True)))
    for name in ("L2_R2", "L1_R2"):
        report(f"{name}, no book", *race(folder / f"Test_{name}", uses_book=False))


if __name__ == "__main__":
    main()
