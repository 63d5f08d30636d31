"""Arguments that several subcommands share."""

import click

from engines.catalog import GAMES
from engines.core.board import SetupError, Size
from engines.core.clock import TimeControl
from engines.core.text import either, sentence
from engines.formats.encoding import code_page_named
from tui.cli.profile import settings_file


def _checked_size(context: click.Context, option: click.Parameter, text: str | None) -> Size | None:
    try:
        return None if text is None else Size.parse(text)
    except SetupError as error:
        raise click.BadParameter(str(error)) from None


def _checked_clock(context: click.Context, option: click.Parameter, text: str) -> str:
    try:
        if text:
            TimeControl.parse(text)
    except SetupError as error:
        raise click.BadParameter(str(error)) from None
    return text


def _note_encoding(context: click.Context, option: click.Parameter, name: str | None) -> None:
    try:
        context.meta["encoding"] = name and code_page_named(name)
    except ValueError as error:
        raise click.BadParameter(sentence(str(error))) from None


def chosen_encoding() -> str:
    """Return the code page that `--encoding` or else the settings name, or ""."""
    from tui.settings import file

    given: str | None = click.get_current_context().meta.get("encoding")
    return given or file.read(settings_file())[0].encoding


game = click.argument("game", type=click.Choice(list(GAMES), case_sensitive=False), metavar="GAME")
GAMES_IN_WORDS = f"GAME is {either(list(GAMES))}."
size = click.option("--size", metavar="CxR", callback=_checked_size, help="Columns x rows.")
position = click.option(
    "--position",
    metavar="TEXT",
    default="",
    help="Start from a FEN or chess960, an Othello board, or the Connect Four columns played.",
)
clock = click.option(
    "--clock",
    metavar="5+3",
    default="",
    callback=_checked_clock,
    help="Minutes for each side, plus seconds for each move.",
)
encoding = click.option(
    "--encoding",
    metavar="NAME",
    callback=_note_encoding,
    expose_value=False,
    help="The code page of a file that is not Unicode, such as cp1251. Default: cp1252.",
)
game_filter = click.option(
    "--filter",
    "filter_text",
    metavar="TEXT",
    default="",
    help="Only the games that a list shows for these words, such as 'black:tal sicilian'.",
)
second = click.option("--second", is_flag=True, help="Let the other player move first.")
