"""A search's thought, in a player's terms."""

from typing import Any

from engines.board import Board
from engines.game import AnyGame
from engines.history import Command, MoveCommand
from engines.search.budget import DECIDED
from engines.search.engine import Thought


def line_of(position: Command[Any], thought: Thought) -> list[MoveCommand[Any]]:
    """The move and those expected to follow, played out by the rules beside the history."""
    steps, last = [], position
    for code in (thought.move, *thought.line):
        steps.append(last := MoveCommand(last, last.board.parse(code)))
    return steps


def advice(game: AnyGame, position: Command[Any], thought: Thought) -> str:
    """Such as "Nxe5 wins a pawn" or "column 4 blocks four"."""
    steps = line_of(position, thought)
    outcome = steps[0].board.outcome()
    if outcome and outcome.winner is position.board.turn:
        reason = "wins now"
    else:
        shown = game.reason_for(steps)
        reason = " and ".join(filter(None, (shown, _promise(game, thought))))
    return f"{game.move_name(steps[0])} {reason}".strip()


def _promise(game: AnyGame, thought: Thought) -> str:
    """Only what the search has proved."""
    if not thought.is_exact or thought.score < 0:
        return ""
    if thought.score == 0:
        return "holds the draw"
    if game.evaluation.has_margins:
        return f"wins by {thought.score}"
    return f"{'wins' if game.is_solvable else 'mates'} in {thought.mate}"


def value(game: AnyGame, thought: Thought) -> str:
    """In three characters. An exact value begins with a letter, and an estimate with a sign."""
    if not thought.is_exact and abs(thought.score) >= DECIDED:
        return "W" if thought.score > 0 else "L"  # By how much is not yet known.
    if not thought.is_exact:
        return f"{max(-99, min(round(thought.score / game.evaluation.unit), 99)):+}"
    if thought.score == 0:
        return "D"
    size = thought.score if game.evaluation.has_margins else thought.mate or 0
    return f"{'W' if thought.score > 0 else 'L'}{min(abs(size), 99)}"


def pawns(thought: Thought, board: Board[Any]) -> str:
    """A chess score for White, as PGN's [%eval] has it: 0.35, or #-2 for a mate."""
    sign = -1 if board.turn else 1
    return (
        f"{sign * thought.score / 100:.2f}" if thought.mate is None else f"#{sign * thought.mate}"
    )
