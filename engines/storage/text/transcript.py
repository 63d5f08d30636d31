"""A game as bare text: its main line, and only what is needed to play it through."""

from typing import Any

from engines.board import Side
from engines.game import AnyGame
from engines.history import EndCommand, MoveCommand

_FEW_PLIES = 3  # So few moves could be those of another game.


def numbered_moves(game: AnyGame, line: list[MoveCommand[Any]] | None = None) -> str:
    moves = game.history.main_line() if line is None else line
    return " ".join(
        game.numbered(move) if move is moves[0] or move.side is Side.FIRST else move.notation
        for move in moves
    )


def leaves_out_notes(game: AnyGame) -> bool:
    return any(step.comment or step.nags or len(step.children) > 1 for step in game.history)


def write(game: AnyGame, *, is_one_of_many: bool = False) -> str:
    moves = [move.code for move in game.history.main_line() if not move.is_pass]
    lines = _size_line(game)
    if is_one_of_many or len(moves) < _FEW_PLIES or not game.is_told_by_its_moves:
        lines.append(f"Game: {game.name}")
    if game.start_position:
        lines.append(f"Position: {game.start_position}")
    if not game.moves_run_together:
        lines.append(f"{numbered_moves(game)} {game.result}".lstrip())
    elif isinstance(game.history.end, EndCommand):
        lines.append(f"{''.join(moves)} {game.result}".lstrip())
    else:
        lines.append("".join(moves))
    return "\n".join(lines) + "\n"


def write_position(game: AnyGame) -> str:
    """The position being looked at, in a form that a paste opens."""
    return "\n".join([*([] if game.position_pattern else _size_line(game)), game.board.text()])


def _size_line(game: AnyGame) -> list[str]:
    return [] if game.board.size == game.standard_size else [f"Size: {game.board.size}"]
