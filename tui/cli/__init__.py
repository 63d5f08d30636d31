"""The `parlour` command. Only the subcommands that draw a screen import Textual."""

import io
import os
import sys
from collections import UserDict
from pkgutil import resolve_name
from typing import Any

import click

from engines.core.board import MoveError, SetupError
from engines.formats.errors import StorageError
from tui.cli.launch import launch, screen_options
from tui.cli.output import BAD_INPUT, complain

INTERRUPTED = 130


class _Commands(UserDict[str, Any]):
    """Holds where each subcommand is, and imports only the one that is asked for."""

    def __getitem__(self, name: str) -> Any:
        return resolve_name(f"tui.cli.{self.data[name]}")


_COMMANDS = _Commands(
    play="play:play",
    open="open:open_",
    train="train:train",
    puzzles="train:puzzles",
    stats="stats:stats",
    host="tables:host",
    join="tables:join",
    watch="tables:watch",
    serve="serve:serve",
    guests="serve:guests",
    show="show:show",
    convert="convert:convert",
    perft="perft:perft",
    analyse="analyse:analyse",
    explore="explore:explore",
    uci="uci:uci",
    review="review:review_",
)


@click.group(
    commands=_COMMANDS,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="parlour", prog_name="parlour")
@screen_options
@click.pass_context
def parlour(context: click.Context) -> None:
    """Connect Four, Chess and Othello. With no command, opens the app where you left it."""
    if context.invoked_subcommand is None:
        launch()


def main(arguments: list[str] | None = None) -> int:
    """Run the command. Every error is one line on standard error."""
    if sys.stdout is None:
        return complain("Standard output is closed.")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # The locale may not have a name's letters.
    try:
        status = parlour.main(arguments, "parlour", standalone_mode=False)
        sys.stdout.flush()
    except click.ClickException as error:
        return complain(error.format_message(), error.exit_code)
    except (StorageError, SetupError, MoveError) as error:
        return complain(str(error))
    except click.Abort:
        return INTERRUPTED
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or exiting flushes again.
        return BAD_INPUT if isinstance(error, BrokenPipeError) else complain(str(error))
    return status if isinstance(status, int) else 0
