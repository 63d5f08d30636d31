"""The search's fingerprint and, given the folder of data, its score on Win At Chess."""

import re
import sys
import time
from pathlib import Path
from random import Random

from engines import new_game
from engines.chess.book import LINES
from engines.chess.kernel.engine import KernelEngine
from engines.search.engine import SearchRequest
from engines.search.levels import Level

DEPTH = 12
ENDINGS = (
    "8/5pk1/6p1/R7/5P2/6P1/r6P/6K1 w - -",
    "8/2k5/1p1p4/1P1P1p2/2P2P2/4K3/8/8 w - -",
    "6k1/1b3ppp/p3p3/1p6/3N4/P3P1P1/1P3P1P/6K1 b - -",
)
WAC_NODES = 200_000  # About a tenth of a second.


def think(game, level):
    return KernelEngine(game.board.size).think(SearchRequest(game, level, Random(0)))


def fingerprint():
    """The count changes with any change to the search or the weights, and with nothing else."""
    games = [new_game("chess", position=fen) for fen in ENDINGS]
    for line in LINES.strip().splitlines()[::4]:
        games.append(game := new_game("chess"))
        for move in line.split():
            game.attempt(move)
    began = time.process_time()
    nodes = sum(think(game, Level(depth=DEPTH)).nodes for game in games)
    speed = nodes / (time.process_time() - began) / 1e6
    print(f"Depth {DEPTH}, {len(games)} positions: {nodes:,} nodes, {speed:.1f} million a second")


def win_at_chess(path):
    problems, solved = re.findall(r"(.*) bm (.*?);", path.read_text()), 0
    for fen, best in problems:
        game = new_game("chess", position=fen)
        move = game.board.parse(think(game, Level(nodes=WAC_NODES)).move)
        solved += move in map(game.board.parse, best.split())
    print(f"Win At Chess, {WAC_NODES:,} nodes each: {solved} of {len(problems)}")


if __name__ == "__main__":
    fingerprint()
    if sys.argv[1:]:
        win_at_chess(Path(sys.argv[1]) / "chess" / "tactics" / "win_at_chess_test.epd")
