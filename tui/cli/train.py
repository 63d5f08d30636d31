"""`parlour train` and `parlour puzzles`."""

import json
import os
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random

import click

from engines.catalog import GAMES
from engines.core.game import AnyGameType
from engines.puzzles.choice import Choice, split_after_file
from engines.puzzles.composer import Composition, check_composable, compose
from engines.puzzles.files import PuzzleFile
from engines.puzzles.ladder import EASIEST, HARDEST
from tui.cli import options
from tui.cli.launch import launch, screen_options
from tui.control.training import handlers
from tui.control.training.new_puzzles import DIFFICULTIES, NO_SUCH_DIFFICULTY, is_difficulty
from tui.control.workspace import Workspace


@click.command(epilog=options.GAMES_IN_WORDS)
@options.game
@click.argument("words", nargs=-1)
@options.encoding
@screen_options
def train(game: str, words: tuple[str, ...]) -> None:
    """Solve puzzles, or do a drill.

    WORDS are as in the app: a difficulty from 1 to 8, FILE [LOW-HIGH] [THEME], mistakes, endgames,
    or repertoire [FILE] [SIDE].
    """
    encoding = options.chosen_encoding()
    what = _with_whole_path(" ".join(words), encoding)

    def begin(workspace: Workspace) -> None:
        workspace.switch_to(game)
        handlers.train(workspace, what, encoding)

    launch(begin)


def _with_whole_path(what: str, encoding: str) -> str:
    """Return the words with any file's whole path, since the app looks among the saves first."""
    word, _, rest = what.partition(" ")
    name, words = split_after_file(what, os.path.isfile)
    if what.lower() in ("", "mistakes"):
        return what
    if words or not os.path.isfile(name):  # noqa: PTH113 - Path.is_file raises on a long name.
        if word.lower() == "repertoire":
            is_here = os.path.isfile(split_after_file(rest, os.path.isfile)[0])  # noqa: PTH113
            return f"{word} {Path.cwd() / rest}" if is_here else what
        if word.lower() == "endgames" or what in DIFFICULTIES:
            return what
        if is_difficulty(what):
            raise click.UsageError(NO_SUCH_DIFFICULTY)
    next(iter(PuzzleFile(Path(name), encoding)))  # What will not do fails at once.
    Choice.parse(words)
    return f"{Path(name).absolute()} {words}".strip()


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
