"""`parlour train` and `parlour puzzles`."""

import json
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random

import click

from engines.catalog import GAMES
from engines.core.game import AnyGameType
from engines.puzzles.composer import Composition, check_composable, compose
from engines.puzzles.files import PuzzleFile
from engines.puzzles.ladder import EASIEST, HARDEST
from tui.cli import options
from tui.cli.screen import launch, screen_options
from tui.control.training import handlers
from tui.control.workspace import Workspace


@click.command(epilog=options.GAMES_IN_WORDS)
@options.game
@click.argument("file", default="")
@options.encoding
@screen_options
def train(game: str, file: str) -> None:
    """Solve puzzles: new ones, those in FILE, or with "mistakes" your own."""
    encoding = options.chosen_encoding()
    if file and file.lower() != "mistakes":
        next(iter(PuzzleFile(Path(file), encoding)))  # A file that will not do fails at once.
        file = str(Path(file).absolute())

    def begin(workspace: Workspace) -> None:
        workspace.switch_to(game)
        handlers.train(workspace, file, encoding)

    launch(begin)


@click.command(epilog=options.GAMES_IN_WORDS)
@options.game
@click.option(
    "--count", type=click.IntRange(0, 10**6), default=10, metavar="N", help="Default: 10."
)
@click.option("--seed", metavar="S", help="The same seed gives the same puzzles.")
def puzzles(game: str, count: int, seed: str | None) -> None:
    """Print new puzzles, a line of JSON for each. Train reads such a file."""
    for puzzle in islice(_all_different(GAMES[game], Random(seed)), count):
        print(json.dumps(puzzle._asdict()), flush=True)


def _all_different(game_type: AnyGameType, random: Random) -> Iterator[Composition]:
    """Yield puzzles of each difficulty in turn."""
    check_composable(game_type)
    seen = set()
    for difficulty in cycle(range(EASIEST, HARDEST + 1)):
        puzzle = compose(game_type, difficulty, random)
        if (board := game_type.start_board(None, puzzle.position)) not in seen:
            seen.add(board)
            yield puzzle
