"""The drill of endings, checked by Syzygy's tables and Stockfish. Takes the folder of the tables.

A count of starts and some endings' slugs may follow. For each ending, it confirms the goal of each
start, and plays it out with the drill's best moves. With five men, Stockfish also checks the ruling
on moves drawn at random, and defends some starts to compare how long it lasts.
"""

import asyncio
import sys
import time
from collections import Counter
from random import Random
from statistics import fmean

import chess
import chess.engine
import chess.syzygy

from benchmarks.contestants import program
from engines.chess.kernel import endings
from engines.core.tree import MoveNode
from engines.puzzles.endgames.course import COURSE, Goal
from engines.puzzles.endgames.starts import start_of
from tests.endgames import played_out, referee_at

STOCKFISH_NODES = 300_000
WON, DRAWN = 300, 60  # Stockfish's centipawns. Between them, it is not sure.
TRIES, TRIES_IN_A_GAME = 100, 15
DEFENDED = 3
MISJUDGED = ("keeps and is turned down", "loses and stands")


class Oracle:
    """Other people's programs, which say whether the side to move wins, draws or loses."""

    def __init__(self, tables, stockfish):
        self._tables, self.stockfish = tables, stockfish

    def result(self, board):
        theirs = chess.Board(board.text())
        if endings.is_covered(board):
            return self._tables.probe_wdl(theirs) // 2
        found = self.stockfish.analyse(theirs, chess.engine.Limit(nodes=STOCKFISH_NODES))
        score = found["score"].relative.score(mate_score=10_000)
        if DRAWN < abs(score) < WON:
            return None
        return (score >= WON) - (score <= -WON)


async def check_rulings(endgame, oracle, random):
    """Count how random moves are ruled on. Good ones are played, so the games stray."""
    wanted, counts = int(endgame.goal is Goal.WIN), Counter()
    while counts.total() < TRIES:
        game, referee = referee_at(endgame, start_of(endgame, random))
        for _ in range(TRIES_IN_A_GAME):
            here = game.history.current
            if endings.is_covered(here.board) or referee.completion(here):
                break
            tried = random.choice(plausible_moves(here))
            result, ruling = oracle.result(tried.board), await referee.rule_on(tried)
            if ruling.rule:  # The oracle is not told what has been repeated.
                continue
            truth = "unsure" if result is None else "keeps" if -result >= wanted else "loses"
            verdict = f"{truth} and {'stands' if ruling.stands else 'is turned down'}"
            counts[verdict] += 1
            if verdict in MISJUDGED or truth == "unsure":
                print(f"  In {here.board.text()}, {tried.notation} {verdict}", flush=True)
            if verdict == "keeps and stands":
                for move in ruling.line:
                    game.attempt(move.code)
    return counts


def plausible_moves(position):
    """Return the moves that leave nothing to be taken, or all if there is none."""
    moves = [MoveNode(position, move) for move in position.board.legal_moves()]
    return [m for m in moves if not any(map(m.board.taken, m.board.legal_moves()))] or moves


async def moves_against_stockfish(endgame, board, oracle):
    game, referee = referee_at(endgame, board)
    while not game.outcome:
        game.attempt((await referee.best(game.history.current)).move)
        if not game.outcome:
            limit = chess.engine.Limit(nodes=STOCKFISH_NODES)
            game.attempt(oracle.stockfish.play(chess.Board(game.board.text()), limit).move.uci())
    return length(game)


def length(game):
    return (game.history.end.ply + 1) // 2


async def check(endgame, count, oracle):
    """Print an ending's figures, and return whether all is as it should be."""
    random, began = Random(endgame.slug), time.process_time()
    starts = [start_of(endgame, random) for _ in range(count)]
    confirmed = sum(oracle.result(board) == (endgame.goal is Goal.WIN) for board in starts)
    games, ends = zip(*[await played_out(endgame, board) for board in starts], strict=True)
    lengths = [length(game) for game in games]
    print(
        f"{endgame.slug}: {len(set(starts))} different, {confirmed} confirmed, "
        f"{sum(map(bool, ends))} completed in {min(lengths)} to {max(lengths)} moves, "
        f"{time.process_time() - began:.0f} s of CPU: {dict(Counter(ends))}",
        flush=True,
    )
    rulings = Counter()
    if not endings.is_covered(starts[0]):
        rulings = await check_rulings(endgame, oracle, random)
        print(f"  Random moves: {dict(rulings)}", flush=True)
        if endgame.goal is Goal.WIN:
            theirs = [await moves_against_stockfish(endgame, b, oracle) for b in starts[:DEFENDED]]
            ours = fmean(lengths[:DEFENDED])
            print(f"  Our defence lasts {ours:.1f} moves, and Stockfish's {fmean(theirs):.1f}")
    return confirmed == count and all(ends) and not any(map(rulings.get, MISJUDGED))


def main(folder, count="20", *slugs):
    with (
        chess.syzygy.open_tablebase(folder) as tables,
        chess.engine.SimpleEngine.popen_uci(program("stockfish"), timeout=60) as stockfish,
    ):
        stockfish.configure({"SyzygyPath": folder})
        oracle = Oracle(tables, stockfish)
        chosen = [each for each in COURSE if not slugs or each.slug in slugs]
        verdicts = [asyncio.run(check(each, int(count), oracle)) for each in chosen]
    sys.exit(0 if all(verdicts) else 1)


if __name__ == "__main__":
    main(*sys.argv[1:])
