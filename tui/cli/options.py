"""Arguments that several subcommands share."""

import sys
from pathlib import Path

import click

from engines.board import SetupError, Size
from engines.catalog import GAMES
from engines.storage.gamefile import GameFile


def _checked_size(context: click.Context, option: click.Parameter, text: str | None) -> Size | None:
    try:
        return None if text is None else Size.parse(text)
    except SetupError as error:
        raise click.BadParameter(str(error)) from None


game = click.argument("game", type=click.Choice(list(GAMES), case_sensitive=False), metavar="GAME")
size = click.option("--size", metavar="CxR", callback=_checked_size, help="Columns x rows.")
position = click.option(
    "--position",
    metavar="TEXT",
    default="",
    help="Start from a FEN or chess960, an Othello board, or the Connect Four columns played.",
)


def game_file(name: str) -> GameFile:
    if name == "-":
        return GameFile(sys.stdin.buffer, "standard input")
    return GameFile.open(Path(name))
