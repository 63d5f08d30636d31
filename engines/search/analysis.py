"""Analysis: the best moves in a position, each with its score."""

from random import Random
from typing import NamedTuple

from engines.core.game import AnyGame
from engines.search.budget import Stop, never
from engines.search.engine import SearchRequest, SearchResult
from engines.search.kernels import engine_for
from engines.search.levels import Level


class AnalysisRequest(NamedTuple):
    """Asks for the `wanted` best moves in a position, and their scores."""

    effort: float  # In units of the engine's `base_nodes`, shared among the moves.
    wanted: int = 1
    among: tuple[str, ...] = ()  # The only moves to consider, if any are given.
    after_a_pass: bool = False  # Whether to analyse as if it were the other side's turn.


def answer(game: AnyGame, request: AnalysisRequest, stop: Stop = never) -> list[SearchResult]:
    """Analyse a game's current position. Returns a result for each move wanted, the best first."""
    if request.after_a_pass:
        game = game.type.from_board(game.board.passed())
    engine, board = engine_for(game), game.board
    moves = [board.parse(code) for code in request.among] or list(board.legal_moves())
    count = min(request.wanted, len(moves))
    level = Level(nodes=request.effort * engine.base_nodes / count)
    wants_all, results = count == len(moves), list[SearchResult]()
    while len(results) < count and not (results and stop()):
        # If every move is to be scored anyway, none need be searched twice.
        among = moves[:1] if wants_all else moves if results or request.among else []
        results.append(engine.think(SearchRequest(game, level, Random(0), stop, among)))
        moves = [move for move in moves if board.code(move) != results[-1].move]
    return ranked(results)


def ranked(results: list[SearchResult]) -> list[SearchResult]:
    return sorted(results, key=lambda result: (result.chances, result.score), reverse=True)
