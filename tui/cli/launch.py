"""Starting the app, or plain mode, from the command line."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

import click

from tui.cli.profile import current_profile

if TYPE_CHECKING:
    from tui.control.controller import FirstAction

F = TypeVar("F", bound=Callable[..., Any])


def _remember(context: click.Context, option: click.Parameter, value: object) -> None:
    """Keep a value in `context.meta`, since its option may be before or after the subcommand."""
    if value:
        context.meta[str(option.name)] = value


shared_option = partial(click.option, callback=_remember, expose_value=False)
saves_option = shared_option(
    "--saves",
    metavar="DIR",
    help="The saves folder. Default: PARLOUR_SAVES, else your data folder.",
)


def screen_options(command: F) -> F:
    """Give a command the options that `launch` reads."""
    for add in (
        shared_option(
            "--plain", is_flag=True, help="Talk line by line, for screen readers and scripts."
        ),
        shared_option("--ascii", is_flag=True, help="Draw with ASCII characters only."),
        saves_option,
    ):
        command = add(command)
    return command


def launch(first_action: "FirstAction | None" = None) -> None:
    """Run the app or plain mode, and exit with its status."""
    from tui.session import Session

    flags = click.get_current_context().meta
    session = Session(current_profile(), is_ascii="ascii" in flags, is_plain="plain" in flags)
    raise click.exceptions.Exit(session.run(first_action))
