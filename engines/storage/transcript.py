"""A game as bare text: its main line, and only what is needed to play it through."""

from engines.board import Side
from engines.game import AnyGame


def numbered_moves(game: AnyGame) -> str:
    moves = game.history.main_line()
    return " ".join(
        game.numbered(move) if move is moves[0] or move.side is Side.FIRST else move.notation
        for move in moves
    )


def leaves_out_notes(game: AnyGame) -> bool:
    return any(step.comment or step.nags or len(step.children) > 1 for step in game.history)


def write(game: AnyGame) -> str:
    lines = []
    if game.board.size != game.standard_size:
        lines.append(f"Size: {game.board.size}")
    if game.start_position:
        lines.append(f"Position: {game.start_position}")
    if game.moves_run_together:
        lines.append("".join(move.code for move in game.history.main_line() if not move.is_pass))
    else:
        lines.append(f"{numbered_moves(game)} {game.result}".lstrip())
    return "\n".join(lines) + "\n"
