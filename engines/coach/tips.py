"""A search's result, in a player's terms."""

from typing import Any

from engines.coach.explanation import Explanation
from engines.coach.lines import PLIES_PLAYED_OUT, line_of
from engines.core.annotations import Score
from engines.core.board import Board
from engines.core.game import AnyGame
from engines.core.reason import Reason
from engines.core.tree import GameNode
from engines.search.budget import DECIDED
from engines.search.engine import SearchResult


def advice(game: AnyGame, position: GameNode[Any], result: SearchResult) -> Explanation:
    """Return why a move is good, such as "Nxe5 wins a pawn" or "column 4 blocks four"."""
    line, side = line_of(position, result), position.board.turn
    outcome, proved = line[0].board.outcome(), _proved_result(game, result)
    if outcome and outcome.winner is side:
        return Explanation(game, line[0], Reason("wins now", line))
    some_moves = line[: PLIES_PLAYED_OUT + 1]
    if not (reason := game.type.wording.reason_for(line)):
        claim = proved or f"leaves {game.type.side_names[side]}'s chances at {result.chances:.0%}"
        reason = Reason(claim, line if proved else some_moves)
        return Explanation(game, line[0], reason, is_only_a_score=True)
    if proved and (game.type.evaluation.has_margins or not reason.line[-1].board.outcome()):
        reason = reason._replace(claim=f"{reason.clause} and {proved}", place="", line=line)
    elif not reason.squares:
        reason = reason._replace(line=some_moves)
    return Explanation(game, line[0], reason)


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
