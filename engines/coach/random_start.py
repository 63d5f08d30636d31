"""A start that is a few random moves into the game, and that favours neither side."""

from random import Random
from typing import Any

from engines.coach.lines import Ask
from engines.core.game import AnyGame
from engines.core.tree import GameNode, MoveNode
from engines.search.analysis import AnalysisRequest

MAX_EDGE = 0.035  # From an even chance. That is 38 centipawns, or a disc and a half.
_EFFORTS = (0.125, 1, 8)  # A line must look level to each search before it gets the next.
_MAX_TRIES = 300  # A small board may have no level line.


async def level_line(game: AnyGame, ask: Ask, random: Random) -> list[MoveNode[Any]]:
    """Return random moves from the position in view, after which the engine finds it level.

    If no try is level, this is the nearest. The moves are outside the game's tree.
    """
    start = game.history.current
    nearest, least_edge = start, 1.0
    for _ in range(_MAX_TRIES):
        if not (position := _random_position(game, random)):
            continue
        if (edge := await _edge(game, position, ask)) < least_edge:
            nearest, least_edge = position, edge
        if edge <= MAX_EDGE:
            break
    return nearest.moves_from_start()[start.ply :]


def _random_position(game: AnyGame, random: Random) -> GameNode[Any] | None:
    """Return where some random moves lead, unless they meet a pass or the end of the game."""
    position, (columns, rows) = game.history.current, game.board.size
    for _ in range(min(game.type.rules.random_start_plies, columns * rows // 4)):
        if not (moves := position.board.legal_moves()):
            return None
        position = MoveNode(position, random.choice(moves))
        if game.forced_move(position.board) is not None:
            return None
    return None if position.board.outcome() else position


async def _edge(game: AnyGame, position: GameNode[Any], ask: Ask) -> float:
    """Return how far the better side's expected score is above a half."""
    for effort in _EFFORTS:
        (result,) = await ask(game, position, AnalysisRequest(effort))
        if (edge := abs(result.chances - 0.5)) > MAX_EDGE or result.is_exact:
            break
    return edge
