"""`parlour host`, `join` and `watch`. Each finds its table before it opens a screen."""

import time

import click

from engines.core.board import Size
from engines.tables.lobby import Lobby
from tui.cli import options
from tui.cli.launch import launch, screen_options
from tui.cli.profile import current_profile
from tui.control.new_game import game_setup
from tui.control.new_game.game_setup import Seat
from tui.control.tables import handlers
from tui.control.tables.lobby import lobby_for
from tui.settings.preferences import Preferences

_table = click.argument("name", metavar="[TABLE]", default="")


@click.command(epilog=options.GAMES_IN_WORDS)
@options.game
@click.option(
    "--with", "guest", metavar="USER", default="", help="Keep the seat for this login or guest."
)
@options.second
@options.size
@options.position
@options.clock
@screen_options
def host(game: str, guest: str, second: bool, size: Size | None, position: str, clock: str) -> None:
    """Open a table, and wait for someone on another login to join."""
    other = Seat(name=guest, is_remote=True)
    seats = (other, Seat()) if second else (Seat(), other)
    table = _lobby().host(game_setup.set_up(game, seats, size and str(size), position, clock))
    launch(lambda workspace: handlers.attend(workspace, table))


@click.command()
@_table
@screen_options
def join(name: str) -> None:
    """Take the free seat at a table, or go back to your own."""
    table = _lobby().to_join(name)
    is_seated = table.sit()
    launch(lambda workspace: handlers.arrive(workspace, table, is_seated))


@click.command()
@_table
@screen_options
def watch(name: str) -> None:
    """Follow the game at a table."""
    table = _lobby().to_watch(name)
    launch(lambda workspace: handlers.attend(workspace, table))


def _lobby() -> Lobby:
    profile = current_profile()
    return lobby_for(profile, Preferences(profile.settings_file).settings, time.time)
