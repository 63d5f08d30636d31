"""`parlour perft`."""

import click

from engines.catalog import GAMES
from engines.core.board import Size
from engines.core.perft import perft as count_leaves
from tui.cli import options
from tui.cli.output import with_progress


@click.command(epilog=options.GAMES_IN_WORDS)
@options.game
@click.argument("depth", type=click.IntRange(min=0))
@options.position
@options.size
def perft(game: str, depth: int, position: str, size: Size | None) -> None:
    """Count the lines of play that are DEPTH moves long."""
    game_type = GAMES[game]
    board = game_type.start_board(size, position)
    parts = [(board, depth)]
    if depth > 1 and (moves := board.legal_moves()):
        parts = [(board.after(move), depth - 1) for move in moves]
    counts = (
        count_leaves(*part, ended_lines_are_leaves=game_type.rules.ended_lines_are_leaves)
        for part in with_progress(parts, f"of {len(parts)} first moves")
    )
    print(sum(counts))
