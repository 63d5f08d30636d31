"""`parlour open`."""

from pathlib import Path

import click

from engines.storage.gamefile import GameFile
from tui.cli.screen import launch, screen_options
from tui.control.opened import Opened


@click.command("open")
@click.argument("file")
@screen_options
def open_(file: str) -> None:
    """Open FILE on its game's tab."""
    opened = Opened.of(GameFile.open(Path(file)))
    launch(lambda controller: controller.open(opened))
