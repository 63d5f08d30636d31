"""The solver on FFO problems 40 to 44, beside Debian's gtp-rhino. Takes the folder of data."""

import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

from benchmarks.contestants import Rhino
from engines import new_game
from engines.othello.kernel.engine import KernelEngine
from engines.search.engine import SearchRequest
from engines.search.levels import Level


def main():
    lines = (Path(sys.argv[1]) / "othello" / "ffo" / "fforum-40-59.obf").read_text().splitlines()
    games = [new_game("othello", position=line.partition(";")[0]) for line in lines[:5]]
    times, nodes = [], 0
    for number, (game, line) in enumerate(zip(games, lines, strict=False), 40):
        began = time.perf_counter()
        result = KernelEngine(game.board.size).think(SearchRequest(game, Level(), Random()))
        times.append(time.perf_counter() - began)
        nodes += result.nodes
        assert result.is_exact
        assert f"{result.move.upper()}:{result.score:+};" in line
        print(f"FFO {number}: {result.score:+}, {result.nodes:,} nodes, {times[-1]:.2f} s")
    print(f"In all: {nodes:,} nodes, {nodes / sum(times) / 1e6:.0f} million a second")
    with closing(Rhino("-b 0 -m 4 -w 20 -e 20")) as rhino:
        began = time.perf_counter()
        rhino.move(games[0], Random())
        theirs = time.perf_counter() - began
    print(f"FFO 40: Rhino takes {theirs:.1f} s, so we are {theirs / times[0]:.0f} times as fast")


if __name__ == "__main__":
    main()
