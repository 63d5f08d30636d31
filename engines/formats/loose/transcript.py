"""A game as bare text: its main line, and only what is needed to play it through."""

from typing import Any

from engines.core.annotations import NO_ANNOTATIONS
from engines.core.board import Side
from engines.core.game import AnyGame
from engines.core.tree import EndNode, MoveNode

_FEW_PLIES = 3  # So few moves could be those of another game.


def numbered_moves(game: AnyGame, line: list[MoveNode[Any]] | None = None) -> str:
    """Return a line, by default the main one, with its numbers: `1. e4 e5 2. Nf3`."""
    moves = game.history.main_line() if line is None else line
    numbers_all = game.type.notation.counts_single_moves
    return " ".join(
        game.numbered(move)
        if numbers_all or move is moves[0] or move.side is Side.FIRST
        else move.notation
        for move in moves
    )


def leaves_out_notes(game: AnyGame) -> bool:
    """Whether a game has annotations or variations, which a transcript cannot hold."""
    return any(
        node.annotations != NO_ANNOTATIONS or len(node.children) > 1 for node in game.history
    )


def write(game: AnyGame, *, is_one_of_many: bool = False) -> str:
    """Return a game's transcript. It names the game wherever the moves might not tell it."""
    moves = [move.code for move in game.history.main_line() if not move.is_pass]
    lines = _size_line(game)
    if is_one_of_many or len(moves) < _FEW_PLIES or not game.type.notation.is_told_by_its_moves:
        lines.append(f"Game: {game.name}")
    if game.start_position:
        lines.append(f"Position: {game.start_position}")
    if not game.type.notation.moves_run_together:
        lines.append(f"{numbered_moves(game)} {game.result}".lstrip())
    elif isinstance(game.history.end, EndNode):
        lines.append(f"{''.join(moves)} {game.result}".lstrip())
    else:
        lines.append("".join(moves))
    return "\n".join(lines) + "\n"


def write_position(game: AnyGame) -> str:
    """Return the position being looked at, in a form that a paste opens."""
    size = [] if game.type.notation.position_pattern else _size_line(game)
    return "\n".join([*size, game.board.text()])


def _size_line(game: AnyGame) -> list[str]:
    return [] if game.board.size == game.type.rules.standard_size else [f"Size: {game.board.size}"]
