"""`parlour play`."""

import click

from engines.core.board import Size
from engines.core.text import quoted
from engines.storage.folder import SavesFolder
from tui.cli import options
from tui.cli.launch import launch, screen_options
from tui.cli.profile import current_profile
from tui.control.new_game import game_setup, levels
from tui.control.new_game.game_setup import Seat

_SEATS = {"human": Seat(), "engine": Seat(levels.OUTSIDE), "auto": Seat(levels.AUTO)}


def _seat(context: click.Context, option: click.Parameter, text: str | None) -> Seat | None:
    if text is None:
        return None
    if level := levels.numbered(text):
        return Seat(level)
    if text.lower() not in _SEATS:
        raise click.BadParameter(f"{quoted(text)} is not human, auto, engine or a level, 1 to 8.")
    return _SEATS[text.lower()]


@click.command(epilog=options.GAMES_IN_WORDS)
@options.game
@click.option(
    "--vs",
    callback=_seat,
    metavar="human|LEVEL|auto|engine",
    help="A friend, the computer at a level from 1 to 8, such as 4.5, or at the one that follows "
    "your results, or your own engine. Default: the last level.",
)
@options.second
@options.size
@options.position
@options.clock
@screen_options
def play(
    game: str, vs: Seat | None, second: bool, size: Size | None, position: str, clock: str
) -> None:
    """Start a game. The game it replaces is kept."""
    other = vs or Seat(levels.last_level(SavesFolder(current_profile().saves)))
    seats = (other, Seat()) if second else (Seat(), other)
    fresh = game_setup.set_up(game, seats, size and str(size), position, clock)
    launch(lambda workspace: workspace.start(fresh))
