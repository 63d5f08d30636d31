"""`parlour host`, `join` and `watch`. Each finds its table before it opens a screen."""

import time

import click

from engines.board import Size
from tui.cli import options
from tui.cli.screen import launch, screen_options
from tui.control import lineup
from tui.control.lineup import Seat

_table = click.argument("name", metavar="[TABLE]", default="")


@click.command(epilog=options.GAMES_IN_WORDS)
@options.game
@click.option("--with", "guest", metavar="USER", default="", help="Keep the seat for this user.")
@options.second
@options.size
@options.position
@options.clock
@screen_options
def host(game: str, guest: str, second: bool, size: Size | None, position: str, clock: str) -> None:
    """Open a table, and wait for someone on another login to join."""
    from engines.tables.lobby import Lobby
    from tui.control.tables import arriving

    other = Seat(name=guest, is_remote=True)
    seats = (other, Seat()) if second else (Seat(), other)
    table = Lobby(time.time).host(lineup.set_up(game, seats, size and str(size), position, clock))
    launch(lambda controller: arriving.attend(controller, table))


@click.command()
@_table
@screen_options
def join(name: str) -> None:
    """Take the free seat at a table, or go back to your own."""
    from engines.tables.lobby import Lobby
    from tui.control.tables import arriving

    table = Lobby(time.time).to_join(name)
    is_seated = table.sit()
    launch(lambda controller: arriving.join(controller, table, is_seated=is_seated))


@click.command()
@_table
@screen_options
def watch(name: str) -> None:
    """Follow the game at a table."""
    from engines.tables.lobby import Lobby
    from tui.control.tables import arriving

    table = Lobby(time.time).to_watch(name)
    launch(lambda controller: arriving.attend(controller, table))
