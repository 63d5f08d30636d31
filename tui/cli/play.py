"""`parlour play`."""

import click

from engines.core.board import Size
from engines.storage.folder import SavesFolder
from tui.cli import options
from tui.cli.profile import current_profile
from tui.cli.screen import launch, screen_options
from tui.control.new_game import levels, seating
from tui.control.new_game.seating import Seat


@click.command(epilog=options.GAMES_IN_WORDS)
@options.game
@click.option(
    "--vs",
    type=click.Choice(["human", "engine", *levels.LEVEL_WORDS.values()], case_sensitive=False),
    metavar="human|LEVEL|auto|engine",
    help="A friend, the computer at level 1 to 8 or at the one that follows your results, "
    "or your own engine. Default: the last level.",
)
@options.second
@options.size
@options.position
@options.clock
@screen_options
def play(
    game: str, vs: str | None, second: bool, size: Size | None, position: str, clock: str
) -> None:
    """Start a game. The game it replaces is kept."""
    named = {"human": Seat(), "engine": Seat(levels.OUTSIDE)}
    other = named.get(vs or "") or Seat(
        levels.level_named(vs) if vs else levels.last_level(SavesFolder(current_profile().saves))
    )
    seats = (other, Seat()) if second else (Seat(), other)
    fresh = seating.set_up(game, seats, size and str(size), position, clock)
    launch(lambda workspace: workspace.start(fresh))
