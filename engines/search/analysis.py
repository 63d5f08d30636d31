"""Analysis: the best moves in a position, each with its score."""

from random import Random
from typing import Any, NamedTuple

from engines.core.board import Board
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
    then: tuple[str, ...] = ()  # Moves to be played after that pass.


def answer(game: AnyGame, request: AnalysisRequest, stop: Stop = never) -> list[SearchResult]:
    """Analyse a game's current position. Returns a result for each move wanted, the best first."""
    if request.after_a_pass:
        board = game.board.passed()
        for code in request.then:
            board = board.after(board.parse(code))
        game = game.type.from_board(board)
    engine, board = engine_for(game), game.board
    moves = [board.parse(code) for code in request.among] or list(board.legal_moves())
    count = min(request.wanted, len(moves))
    level = Level(nodes=request.effort * engine.base_nodes / count)
    wants_all, results = count == len(moves), list[SearchResult]()
    while len(results) < count and not (results and stop()):
        # If every move is to be scored anyway, none need be searched twice.
        among = moves[:1] if wants_all else moves if results or request.among else []
        results.append(engine.think(SearchRequest(game, level, Random(0), stop, among)))
        if len(results) == count:
            break
        found = results[-1]
        twins = twins_of(game, board, found.move) & {*map(board.code, moves)}
        results += (found._replace(move=twin, nodes=0) for twin in sorted(twins - {found.move}))
        moves = [move for move in moves if board.code(move) not in twins]
    return ranked(results[:count])


def twins_of(game: AnyGame, board: Board[Any], code: str) -> set[str]:
    """Return the codes of a move and of all that are equal to it by symmetry."""
    canonical = game.type.evaluation.canonical
    reached = canonical(board.after(board.parse(code)))
    moves = board.legal_moves()
    return {board.code(move) for move in moves if canonical(board.after(move)) == reached}


def ranked(results: list[SearchResult]) -> list[SearchResult]:
    """Return results with the best first, whether their scores are exact or estimates."""
    return sorted(results, key=lambda result: (result.chances, result.score), reverse=True)
