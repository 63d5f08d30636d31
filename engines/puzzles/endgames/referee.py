"""Judging the moves of an ending, and choosing the computer's replies.

With up to four men, every score comes from the tables and is exact. With five it is the search's,
so a move is held to have lost the goal only when a long search finds that beyond doubt.
"""

import asyncio
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from engines.chess import material
from engines.chess.game import FIFTY_MOVES
from engines.chess.pieces import Pawn
from engines.coach.lines import Ask, Line, line_of
from engines.core.game import AnyGame
from engines.core.tree import GameNode, MoveNode
from engines.puzzles.endgames.course import Goal
from engines.puzzles.endgames.tries import tries_at
from engines.search.analysis import AnalysisRequest
from engines.search.engine import SearchResult

MOVES_TO_HOLD = 20
_EFFORT, _EFFORT_IN_DOUBT, _EFFORT_FOR_A_LINE = 4, 24, 1  # As in `AnalysisRequest`.
_PLIES_SHOWN = 12  # Of a line that does not end the game.


class _Bounds(NamedTuple):
    """The player's scores at which a goal has surely gone, and at which it is surely kept."""

    gone: int
    kept: int


# With rook and pawn against rook, a long search gives Stockfish's draws under 150, and its wins
# over 300.
_DRAWN, _WON = 150, 300
_BOUNDS = {Goal.WIN: _Bounds(gone=_DRAWN, kept=_WON), Goal.HOLD: _Bounds(gone=-_WON, kept=-_DRAWN)}


class Ruling(NamedTuple):
    """Whether a move may stand, and what follows from it."""

    stands: bool
    line: Line  # The move and its reply, if it has one. For a fault, the line that shows it.
    rule: str = ""  # The rule by which a win would be drawn, if that is the fault.


class Referee:
    """Watches over one game, in which the player has the first move and a goal."""

    def __init__(self, game: AnyGame, goal: Goal, ask: Ask) -> None:
        self._game, self._goal, self._ask = game, goal, ask
        self._player, self._bounds = game.history.start.board.turn, _BOUNDS[goal]

    async def rule_on(self, tried: MoveNode[Any]) -> Ruling:
        """Judge a move of the player's. One that may have kept the goal stands."""
        if self._goal is Goal.WIN and (drawn := self._drawn_by_rule(tried)):
            return drawn
        if _end_at(tried):
            return Ruling(True, [tried])
        reply = await self._weighed(tried)
        if -reply.score <= self._bounds.gone:
            is_too_late = self._goal is Goal.WIN and await self._is_too_late(tried, reply)
            line = await self._continued([tried, *line_of(tried, reply)])
            return Ruling(False, line, "the fifty-move rule" if is_too_late else "")
        if self.completion(tried):
            return Ruling(True, [tried])
        if self._goal is Goal.HOLD:
            reply = await self._try_to_win(tried, reply)
        return Ruling(True, [tried, line_of(tried, reply)[0]])

    def completion(self, position: GameNode[Any]) -> str:
        """Return how the goal has been reached, after moves that stand, or else ""."""
        board = position.board
        if end := _end_at(position):
            return f"by {end}"
        if self._goal is Goal.WIN or board.turn is self._player:
            return ""
        has_pawn = any(type(man) is Pawn and man.side is board.turn for man in board.squares)
        if not has_pawn and material.lead(board.squares, self._player) >= 0:
            return "with level material"
        return f"for {MOVES_TO_HOLD} moves" if position.ply >= 2 * MOVES_TO_HOLD - 1 else ""

    async def best(self, position: GameNode[Any]) -> SearchResult:
        """Return the player's best move, leaving out any that would let a win be drawn by rule."""
        moves = [] if self._goal is Goal.HOLD else list(_moves_from(position))
        among = tuple(move.code for move in moves if not self._drawn_by_rule(move))
        return await self._weighed(position, among)

    async def best_line(self, position: GameNode[Any]) -> Line:
        """Return the best play from a position: to the mate if that is known, or else some way."""
        return await self._continued(line_of(position, await self.best(position)))

    async def turn_to_retry(self, position: GameNode[Any]) -> GameNode[Any]:
        """Return this turn if some move would stand, or else the last with the goal surely kept."""
        for turn in islice(position.ancestors(), 0, position.ply, 2):
            best = await self.best(turn)
            is_drawn = self._goal is Goal.WIN and self._drawn_by_rule(line_of(turn, best)[0])
            enough = self._bounds.gone + 1 if turn is position else self._bounds.kept
            if best.score >= enough and not is_drawn:
                return turn
        return self._game.history.start

    async def _weighed(self, position: GameNode[Any], among: tuple[str, ...] = ()) -> SearchResult:
        """Return the best move for either side. It looks further if the goal may have gone."""
        found = await self._search(position.board, _EFFORT, among)
        score = found.score if position.board.turn is self._player else -found.score
        if found.is_exact or score >= self._bounds.kept:
            return found
        return await self._search(position.board, _EFFORT_IN_DOUBT, among)

    async def _search(self, board: Any, effort: float, among: tuple[str, ...] = ()) -> SearchResult:
        """Search a board without its past, since a search takes one repetition for a draw."""
        game = self._game.type.from_board(board)
        (found,) = await self._ask(game, game.history.start, AnalysisRequest(effort, among=among))
        return found

    async def _continued(self, line: Line) -> Line:
        while len(line) < _PLIES_SHOWN and not line[-1].board.outcome():
            line += line_of(line[-1], await self._search(line[-1].board, _EFFORT_FOR_A_LINE))
        return line

    async def _is_too_late(self, tried: MoveNode[Any], reply: SearchResult) -> bool:
        """Whether a move would still win if the count of fifty moves began again."""
        if reply.is_exact:
            return False
        afresh = await self._search(replace(tried.board, halfmove_clock=0), _EFFORT)
        return -afresh.score >= self._bounds.kept

    async def _try_to_win(self, tried: MoveNode[Any], best: SearchResult) -> SearchResult:
        """Return the most testing sound reply or, if the player is slipping, `best`."""
        if -best.score < self._bounds.kept:
            return best
        for among in await asyncio.to_thread(tries_at, tried):
            found = best if best.move in among else await self._search(tried.board, _EFFORT, among)
            if found.score >= 0:
                return found
        return best

    def _drawn_by_rule(self, move: MoveNode[Any]) -> Ruling | None:
        """Return the fault of a move that draws at once, or that lets its reply claim a draw."""
        if outcome := move.board.outcome():
            return None if outcome.winner is self._player else Ruling(False, [move])
        if rule := _claim_at(move):
            return Ruling(False, [move], rule)
        for reply in _moves_from(move):
            if rule := _claim_at(reply):
                return Ruling(False, [move, reply], rule)
        return None


def _end_at(position: GameNode[Any]) -> str:
    """Return the rule that ends the game at a position. Any draw is claimed at once."""
    outcome = position.board.outcome()
    return outcome.reason if outcome else _claim_at(position)


def _claim_at(position: GameNode[Any]) -> str:
    clock = position.board.halfmove_clock
    since = islice(position.ancestors(), 0, clock + 1, 2)
    if sum(node.board == position.board for node in since) >= 3:
        return "threefold repetition"
    return "the fifty-move rule" if clock >= FIFTY_MOVES else ""


def _moves_from(position: GameNode[Any]) -> Iterator[MoveNode[Any]]:
    return (MoveNode(position, move) for move in position.board.legal_moves())
