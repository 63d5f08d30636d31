"""`parlour show`."""

import io
import json
import sys
import textwrap

import click

from engines.board import PASS_CODE
from engines.game import AnyGame
from engines.storage import transcript
from engines.storage.errors import StorageError
from engines.storage.tags import all_tags
from tui.cli import options
from tui.cli.output import complain, with_progress
from tui.control import words


@click.command()
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each game.")
def show(file: str, as_json: bool) -> int:
    """Print each game in FILE: last position, moves and result. FILE may be -."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    games, status = options.game_file(file), 0
    for entry in games if sys.stdout.isatty() else with_progress(games, "games"):
        try:
            game = games.load(entry)
        except StorageError as error:
            status = complain(str(error))
            continue
        game.history.go_to(game.history.end)
        print(_as_json(game) if as_json else _as_text(game))
    return status


def _as_json(game: AnyGame) -> str:
    return json.dumps(
        {
            "game": game.name,
            "size": str(game.board.size),
            "tags": all_tags(game),
            "moves": [
                code for move in game.history.main_line() if (code := move.code) != PASS_CODE
            ],
            "position": game.board.text(),
            "result": game.result,
        }
    )


def _as_text(game: AnyGame) -> str:
    outcome = game.outcome
    parts = (
        words.heading(game),
        words.diagram(game),
        textwrap.fill(transcript.numbered_moves(game), 79, break_on_hyphens=False),
        f"{game.result}  {words.result(game, outcome) if outcome else 'Unfinished.'}",
    )
    return "\n\n".join(filter(None, parts)) + "\n"
