"""The lines that show what a move leads to."""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Any

from engines.core.board import MoveError
from engines.core.game import AnyGame
from engines.core.tree import GameNode, MoveNode
from engines.search.analysis import AnalysisRequest
from engines.search.engine import SearchResult

Ask = Callable[[AnyGame, GameNode[Any], AnalysisRequest], Awaitable[list[SearchResult]]]
Line = list[MoveNode[Any]]

PLIES_PLAYED_OUT = 4
EFFORT_FOR_A_REPLY = 0.5  # As in `AnalysisRequest`.
_EFFORT_FOR_A_PROOF = 8  # It is seldom spent, since the table still holds the first proof.
_LONGEST_ESTIMATE, _LONGEST_PROOF = 14, 80  # In plies.


def remembering(ask: Ask) -> Ask:
    """Return an `Ask` that solves no position twice. It is for a game without repetitions."""
    solved: dict[Any, list[SearchResult]] = {}

    async def ask_once(
        game: AnyGame, position: GameNode[Any], request: AnalysisRequest
    ) -> list[SearchResult]:
        key = position.board, request.wanted, request.among
        results = solved.get(key) or await ask(game, position, request)
        if all(each.is_exact for each in results):
            solved[key] = results
        return results

    return ask_once


def line_from(position: GameNode[Any], codes: Iterable[str]) -> Line:
    """Return some moves as nodes outside the game's tree, as far as they are legal."""
    line, last = [], position
    with suppress(MoveError):  # They may have come from any file.
        for code in codes:
            line.append(last := MoveNode(last, last.board.parse(code)))
    return line


def line_of(position: GameNode[Any], result: SearchResult) -> Line:
    """Return a result's move and those expected to follow."""
    return line_from(position, (result.move, *result.line))


async def played_out(
    game: AnyGame,
    position: GameNode[Any],
    result: SearchResult,
    ask: Ask,
    effort: float = EFFORT_FOR_A_REPLY,
) -> SearchResult:
    """Return a result with at least a few of the moves that would follow."""
    line = line_of(position, result)
    while len(line) <= PLIES_PLAYED_OUT and not line[-1].board.outcome():
        (reply,) = await ask(game, line[-1], AnalysisRequest(effort))
        line += line_of(line[-1], reply)
    return _with_line(result, line)


async def shown(
    game: AnyGame, position: GameNode[Any], result: SearchResult, ask: Ask
) -> SearchResult:
    """Return a result with a line that shows it. That ends the game only if the end is proved."""
    line = line_of(position, result)
    has_proof = result.plies_to_end or (result.is_exact and game.type.evaluation.has_margins)
    while has_proof and len(line) < _LONGEST_PROOF and not line[-1].board.outcome():
        (reply,) = await ask(game, line[-1], AnalysisRequest(_EFFORT_FOR_A_PROOF))
        if has_proof := reply.is_exact:
            line += line_of(line[-1], reply)
    if has_proof:
        return _with_line(result, line)
    result = await played_out(game, position, _with_line(result, line), ask)
    line = line_of(position, result)[:_LONGEST_ESTIMATE]
    outcome = line[-1].board.outcome()
    is_unproved_end = outcome and (outcome.winner is not None or result.score)
    return _with_line(result, line[:-1] if is_unproved_end else line)


def _with_line(result: SearchResult, line: Line) -> SearchResult:
    return result._replace(line=tuple(move.code for move in line[1:]))
