"""A game as bare text: its main line, and only what is needed to play it through."""

from engines.game import AnyGame


def moves_in_one_line(game: AnyGame) -> str:
    moves = game.history.main_line()
    if game.moves_run_together:
        return "".join(move.code for move in moves if not move.is_pass)
    words = [
        game.numbered(move) if move is moves[0] or not move.side else move.notation
        for move in moves
    ]
    return " ".join([*words, game.result])


def write(game: AnyGame) -> str:
    lines = []
    if game.board.size != game.standard_size:
        lines.append(f"Size: {game.board.size}")
    if game.start_position:
        lines.append(f"Position: {game.start_position}")
    return "\n".join([*lines, moves_in_one_line(game)]) + "\n"
