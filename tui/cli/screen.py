"""Opening the app from the command line."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from engines.storage.folder import expanded

if TYPE_CHECKING:
    from tui.control.controller import Controller

F = TypeVar("F", bound=Callable[..., Any])


def _note(context: click.Context, option: click.Parameter, value: object) -> None:
    """Options may stand before or after the subcommand, so they gather in one place."""
    if value:
        context.meta[str(option.name)] = value


def screen_options(command: F) -> F:
    return click.option(
        "--saves",
        metavar="DIR",
        callback=_note,
        expose_value=False,
        help="The saves folder. Default: PARLOUR_SAVES, else your data folder.",
    )(command)


def saves_folder() -> Path:
    from platformdirs import user_data_path

    chosen = click.get_current_context().meta.get("saves") or os.environ.get("PARLOUR_SAVES")
    return expanded(chosen).absolute() if chosen else user_data_path("parlour")


def launch(opening: "Callable[[Controller], object] | None" = None) -> None:
    from tui.app import ParlourApp

    app = ParlourApp(saves_folder(), opening)
    app.run()
    raise click.exceptions.Exit(app.return_code or 0)
