"""A search's result, in a player's terms."""

from typing import Any

from engines.core.annotations import Score
from engines.core.board import Board
from engines.core.game import AnyGame
from engines.core.tree import GameNode, MoveNode
from engines.search.budget import DECIDED
from engines.search.engine import SearchResult


def line_of(position: GameNode[Any], result: SearchResult) -> list[MoveNode[Any]]:
    """Return a result's move and those expected to follow, as nodes outside the game's tree."""
    steps, last = [], position
    for code in (result.move, *result.line):
        steps.append(last := MoveNode(last, last.board.parse(code)))
    return steps


def advice(game: AnyGame, position: GameNode[Any], result: SearchResult) -> str:
    """Return a move with its reason, such as "Nxe5 wins a pawn" or "column 4 blocks four"."""
    steps = line_of(position, result)
    outcome = steps[0].board.outcome()
    if outcome and outcome.winner is position.board.turn:
        reason = "wins now"
    else:
        shown = game.type.wording.reason_for(steps)
        reason = " and ".join(filter(None, (shown, _proved_result(game, result))))
    return f"{game.type.wording.move_name(steps[0])} {reason}".strip()


def _proved_result(game: AnyGame, result: SearchResult) -> str:
    """Return what the search has proved, such as "wins in 3", if that is a win or a draw."""
    if not result.is_exact or result.score < 0:
        return ""
    if result.score == 0:
        return "holds the draw"
    if game.type.evaluation.has_margins:
        return f"wins by {result.score}"
    return f"{game.type.wording.to_win}s in {result.mate}"


def value(game: AnyGame, result: SearchResult) -> str:
    """Return a value in three characters: a letter first if exact (W5), else a sign (+4)."""
    if not result.is_exact and abs(result.score) >= DECIDED:
        return "W" if result.score > 0 else "L"  # By how much is not yet known.
    if not result.is_exact:
        return f"{max(-99, min(round(result.score / game.type.evaluation.unit), 99)):+}"
    if result.score == 0:
        return "D"
    size = result.score if game.type.evaluation.has_margins else result.mate or 0
    return f"{'W' if result.score > 0 else 'L'}{min(abs(size), 99)}"


def score_of(result: SearchResult, board: Board[Any]) -> Score:
    """Return a result in centipawns as a score for the first side."""
    sign = -1 if board.turn else 1
    if result.mate is None:
        return Score(sign * result.score / 100)
    return Score(sign * result.mate, is_mate=True)
