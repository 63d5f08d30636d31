"""Arguments that several subcommands share."""

import click

from engines.board import SetupError, Size
from engines.catalog import GAMES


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
