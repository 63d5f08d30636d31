"""What the engine adds to a puzzle: an answer where it has none, and a ruling on other moves."""

from dataclasses import replace
from enum import Enum, auto
from typing import Any

from engines.coach.judgement import full_effort, judge
from engines.coach.lines import Ask, Line, line_of, shown
from engines.core.annotations import Verdict
from engines.core.game import AnyGame
from engines.core.tree import MoveNode
from engines.formats.errors import StorageError
from engines.puzzles.puzzle import BEST_MOVE, Puzzle
from engines.search.analysis import AnalysisRequest
from engines.search.engine import SearchResult

# Where nothing is proved, another move is as good only if the search sees the answer win as well.
_CLEAR_WIN, _NEARLY_ALL, _CRUSHING = 200, 0.9, 1_000
_EFFORT_FOR_A_MATE = 0.5  # As in `AnalysisRequest`.


class Ruling(Enum):
    """What a move that is not the solution's is worth."""

    AS_GOOD = auto()
    SECOND_BEST = auto()  # It wins too, but later or by less.
    WRONG = auto()


async def with_answer(puzzle: Puzzle, ask: Ask) -> Puzzle:
    """Return a puzzle with the engine's move as its solution, unless it has one.

    Raises `StorageError` if the engine disproves its score, or does not find its mate.
    """
    if puzzle.solution:
        return puzzle
    game, board = puzzle.game, puzzle.game.board
    among = sorted({*map(board.code, board.legal_moves())} - puzzle.wrong) if puzzle.wrong else ()
    (best,) = await ask(
        game, game.history.current, AnalysisRequest(full_effort(game), 1, (*among,))
    )
    if best.is_exact and puzzle.score not in (None, best.score):
        raise StorageError(f"its score would be {best.score} on {board.size}, not {puzzle.score}")
    if puzzle.mate and not 0 < (best.mate or 0) <= puzzle.mate:
        raise StorageError(f"the engine finds no mate in {puzzle.mate}")
    if puzzle.takes_any_good_move:
        return replace(puzzle, solution=(best.move,))
    goal = goal_for(game, best.score, best.mate) if best.is_exact else BEST_MOVE
    return replace(puzzle, solution=(best.move,), goal=goal)


def goal_for(game: AnyGame, score: int, mate: int | None = None) -> str:
    """Return the goal in a position whose exact score is known."""
    wording = game.type.wording
    if score == 0:
        return "hold the draw"
    if mate is not None:
        return f"{wording.to_win} in {mate}" if score > 0 else "hold out as long as you can"
    return f"{'win by' if score > 0 else 'lose by only'} {wording.amount(abs(score))}"


async def rule_on(
    puzzle: Puzzle, game: AnyGame, tried: MoveNode[Any], answer: str, ask: Ask
) -> Ruling:
    """Compare a move with the one that the solution has at that point."""
    if (tried.parent.board, tried.code) in puzzle.right_later:
        return Ruling.AS_GOOD
    effort = full_effort(game)
    if puzzle.takes_any_good_move:
        verdict = (await judge(game, tried, ask, effort)).verdict
        return Ruling.AS_GOOD if verdict is Verdict.OK else Ruling.WRONG
    (ours,) = await ask(game, tried.parent, AnalysisRequest(effort / 2, among=(tried.code,)))
    (theirs,) = await ask(game, tried.parent, AnalysisRequest(effort / 2, among=(answer,)))
    if ours.is_exact and theirs.is_exact:
        if _worth(game, ours) >= _worth(game, theirs):
            return Ruling.AS_GOOD
        return Ruling.SECOND_BEST if ours.score > 0 else Ruling.WRONG
    if theirs.is_exact or game.type.evaluation.is_solvable:
        return Ruling.WRONG
    if ours.is_exact:
        return Ruling.AS_GOOD if ours.score > 0 else Ruling.WRONG
    enough = min(_NEARLY_ALL * theirs.score, _CRUSHING)
    is_as_good = theirs.score >= _CLEAR_WIN and ours.score >= enough
    return Ruling.AS_GOOD if is_as_good else Ruling.WRONG


async def finish_of(game: AnyGame, ask: Ask) -> Line:
    """Return best play from the position in view to the end of the game, if that is proved."""
    position = game.history.current
    effort = full_effort(game) if game.type.evaluation.is_solvable else _EFFORT_FOR_A_MATE
    (best,) = await ask(game, position, AnalysisRequest(effort))
    line = line_of(position, await shown(game, position, best, ask)) if best.is_exact else []
    return line if line and line[-1].board.outcome() else []


def _worth(game: AnyGame, proved: SearchResult) -> tuple[float, int]:
    """Return what orders proved results: by their margin, or else quick wins and slow losses."""
    return proved.chances, proved.score if game.type.evaluation.has_margins else -(proved.mate or 0)
