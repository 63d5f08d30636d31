"""A game as a puzzle: a study's chapter, or a tactic that may begin with the opponent's move."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from engines.core.annotations import MARKS
from engines.core.board import UNFINISHED, Side
from engines.core.game import AnyGame
from engines.core.tree import MoveNode
from engines.puzzles.puzzle import Puzzle, set_up

Line = list[MoveNode[Any]]

_GOOD = {MARKS["!"], MARKS["!!"]}
_BAD = {MARKS["?"], MARKS["??"]}
_PAWNS = {"p": 1, "n": 3, "b": 3, "r": 5, "q": 9}
_CLEAR_GAIN = 2  # In pawns: the exchange.


def puzzle_in(game: AnyGame) -> Puzzle:
    """Return the puzzle whose answer is a game's main line, or raise `StorageError`.

    A position without moves is left for the engine to answer.
    """
    board = game.history.start.board
    line = [move for move in game.history.main_line() if not move.is_pass]
    if not line and game.start_position:
        return Puzzle(set_up(game.type, board), notes=game.history.start)
    lead_in = line[:1] if line[1:] and _solver(game, line) is not line[0].side else []
    answer = line[len(lead_in) :]
    position = set_up(game.type, board, [move.code for move in lead_in])
    puzzle = Puzzle.of_line(position, [move.code for move in answer])
    later = (other for move in answer[1:] for other in _marked_instead_of(move, _GOOD))
    return replace(
        puzzle,
        also_right=frozenset(move.code for move in _marked_instead_of(answer[0], _GOOD)),
        wrong=frozenset(move.code for move in _marked_instead_of(answer[0], _BAD)),
        right_later=frozenset((move.parent.board, move.code) for move in later),
        notes=game.history.start,
    )


def _solver(game: AnyGame, line: Line) -> Side:
    """Return the side whose moves are to be found, by the surest sign that the game gives."""
    first, ending = line[0], line[-1].board.outcome()
    mover, marks = first.side, set(first.annotations.nags)
    is_set_up = game.start_position or "Orientation" in game.tags
    if not is_set_up and game.recorded_result == UNFINISHED:
        return mover  # A study's introduction may show a whole game, with no side to take.
    has_margins = game.type.evaluation.has_margins  # Then the best move may well lose.
    if ending and ending.winner is not None and not has_margins:
        return Side(ending.winner)
    if marks & (_GOOD | _BAD):
        return mover if marks & _GOOD else mover.other
    if _is_combination(game, line):
        return mover
    stated = game.outcome_at(game.history.end)
    if stated and stated.winner is not None and not has_margins:
        return stated.winner
    # Lichess writes White here unless the author turns the board, so it comes after the result.
    for side in Side:
        if game.tags.get("Orientation", "").lower() == game.type.side_names[side].lower():
            return side
    is_punished = not stated and "+" not in first.notation and _is_combination(game, line[1:])
    return mover.other if is_punished else mover


def _is_combination(game: AnyGame, line: Line) -> bool:
    """Whether a chess line begins with a check or a capture, and its side ends it well ahead."""
    first, last = line[0], line[-1]
    if game.name != "chess" or last.side is not first.side or not {"+", "x"} & {*first.notation}:
        return False
    gain = _material(last.board) - _material(game.history.start.board)
    return (gain if first.side is Side.FIRST else -gain) >= _CLEAR_GAIN


def _material(board: Any) -> int:
    """Return by how many pawns White is ahead."""
    letters = board.text().split()[0]
    return sum(_PAWNS.get(each.lower(), 0) * (1 if each.isupper() else -1) for each in letters)


def _marked_instead_of(move: MoveNode[Any], marks: set[int]) -> Iterator[MoveNode[Any]]:
    for other in move.parent.children:
        if isinstance(other, MoveNode) and other is not move and marks & {*other.annotations.nags}:
            yield other
