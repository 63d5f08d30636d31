"""`parlour open`."""

from pathlib import Path

import click

from engines.formats.gamefile import GameFile
from tui.cli import options
from tui.cli.screen import launch, screen_options
from tui.control.opened import Opened


@click.command("open")
@click.argument("file")
@options.encoding
@screen_options
def open_(file: str) -> None:
    """Open FILE on its game's tab."""
    from tui.control.handlers import opening  # The other commands start sooner without it.

    opened = Opened.of(GameFile.open(Path(file), options.chosen_encoding()))
    launch(lambda workspace: opening.open_game(workspace, opened))
