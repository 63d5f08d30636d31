"""`parlour open`."""

from pathlib import Path

import click

from engines.formats.gamefile import GameFile
from engines.storage.appending import note_code_page
from tui.cli import options
from tui.cli.launch import launch, screen_options
from tui.control.files import loading
from tui.control.files.loaded_file import LoadedFile
from tui.control.workspace import Workspace


@click.command("open")
@click.argument("file")
@options.encoding
@screen_options
def open_(file: str) -> None:
    """Open FILE on its game's tab."""
    path, encoding = Path(file), options.chosen_encoding()
    loaded = LoadedFile.of(GameFile.open(path, encoding))

    def begin(workspace: Workspace) -> None:
        note_code_page(workspace.context.folder, path, encoding)
        loading.open_game(workspace, loaded)

    launch(begin)
