"""A position with something to find in it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Self

from engines.core.board import MoveError, Side
from engines.core.game import AnyGame, AnyGameType
from engines.core.players import HumanPlayer, Player
from engines.core.results import InvalidMove
from engines.core.text import quoted
from engines.core.tree import GameNode, MoveNode
from engines.formats.errors import StorageError

BEST_MOVE, WINNING_MOVE = "find the best move", "find the winning move"


@dataclass(frozen=True)
class Puzzle:
    """A position and its solution, in move codes. Its game holds nothing of the answer."""

    game: AnyGame
    solution: tuple[str, ...] = ()  # Both sides' moves without passes. Empty if yet to be found.
    goal: str = BEST_MOVE  # Completes "White to move:".
    also_right: frozenset[str] = frozenset()  # First moves that its source calls as good.
    right_later: frozenset[tuple[Any, str]] = frozenset()  # Later ones, each with its board.
    wrong: frozenset[str] = frozenset()  # First moves that its source rules out.
    score: int | None = None  # The exact one, if its source gives that in place of a solution.
    mate: int | None = None  # In how many moves, if its source gives only that.
    takes_any_good_move: bool = False  # Else a move has to be as good as the solution's.
    notes: GameNode[Any] | None = None  # The root of a study's comments and variations.

    @classmethod
    def of_line(cls, game: AnyGame, moves: Sequence[str], goal: str = BEST_MOVE) -> Self:
        """Return the puzzle that a line solves, or raise `StorageError` if it is no solution.

        The line is cut after the solver's last move. If it ends the game, the goal says so.
        """
        solver, played = game.board.turn, _played_line(game, moves)
        while played and played[-1].side is not solver:
            if (outcome := played.pop().board.outcome()) and outcome.winner is solver.other:
                raise StorageError("the side to move loses, so it is no puzzle")
        if not played:
            raise StorageError("it has no answer")
        outcome = played[-1].board.outcome()
        if outcome and outcome.winner is solver and not game.type.evaluation.has_margins:
            goal = f"{game.type.wording.to_win} in {sum(move.side is solver for move in played)}"
        return cls(game, tuple(move.code for move in played), goal)

    @property
    def solver(self) -> Side:
        return Side(self.game.board.turn)

    def new_game(self) -> AnyGame:
        """Return a game at the puzzle's position, in which the player has the side to move."""
        game = self.game.copy_up_to(self.game.history.current)
        game.seat(self.solver, HumanPlayer("You"))
        game.seat(self.solver.other, Player("Opponent"))
        return game


def set_up(game_type: AnyGameType, board: Any, lead_in: Sequence[str] = ()) -> AnyGame:
    """Return a game at a board, or after the moves that lead from it into the puzzle."""
    game = game_type.from_board(board)
    game.make_forced_moves()
    for move in _played_line(game, lead_in):
        game.attempt(move.code)
    if game.outcome:
        raise StorageError("the game is over in its position")
    return game


def _played_line(game: AnyGame, moves: Sequence[str]) -> list[MoveNode[Any]]:
    """Play moves on a copy of a game until it ends, or raise `StorageError` for an illegal one."""
    copy = game.copy_up_to(game.history.current)
    for move in moves:
        if not copy.outcome and isinstance(refusal := copy.attempt(move), InvalidMove):
            raise StorageError(f"{quoted(move)} cannot be played. {refusal.reason}")
    played = copy.history.main_line()[game.history.current.ply :]
    return [move for move in played if not move.is_pass]


def codes_of(game: AnyGame, moves: Iterable[str]) -> list[str]:
    """Return the codes of moves that are each possible now, or raise `StorageError`."""
    codes = []
    for move in moves:
        try:
            codes.append(game.board.code(game.board.parse(move)))
        except MoveError as error:
            raise StorageError(f"{quoted(move)} cannot be played. {error}") from None
    return codes
