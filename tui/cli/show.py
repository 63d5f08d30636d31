"""`parlour show`."""

import json
import sys
import textwrap

import click

from engines.core.board import PASS_CODE
from engines.core.game import AnyGame
from engines.formats import comments
from engines.formats.loose import transcript
from engines.formats.tags import all_tags, opening_name
from tui.cli import options
from tui.cli.reading import Reading
from tui.control.view import annotation_text, sentences
from tui.control.view.state import BoardState

_WIDTH = 79


@click.command()
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each game.")
@options.encoding
def show(file: str, as_json: bool) -> int:
    """Print each game in FILE: last position, moves and result. FILE may be -."""
    reading = Reading(file, shows_progress=not sys.stdout.isatty())
    for game in reading:
        game.history.go_to(game.history.end)
        print(_as_json(game) if as_json else _as_text(game))
    return reading.status


def _as_json(game: AnyGame) -> str:
    last = game.history.current.before_ending
    codes = (move.code for move in game.history.main_line())
    return json.dumps(
        {
            "game": game.name,
            "size": str(game.board.size),
            "tags": all_tags(game),
            "moves": [code for code in codes if code != PASS_CODE],
            "position": game.board.text(),
            "result": game.result,
            "opening": opening_name(game, last) or None,
            "before": comments.write(game.history.start.annotations),
            "after": comments.write(last.annotations) if last.parent else "",
        }
    )


def _as_text(game: AnyGame) -> str:
    outcome = game.outcome
    has_moves = game.history.current.before_ending.parent is not None
    parts = (
        f"{sentences.heading(game)}\n{opening_name(game, game.history.end)}".strip(),
        textwrap.fill(game.history.start.annotations.comment, _WIDTH),
        sentences.diagram(BoardState.of(game)._replace(is_flipped=False)),
        textwrap.fill(transcript.numbered_moves(game), _WIDTH, break_on_hyphens=False),
        textwrap.fill(annotation_text.in_words(game), _WIDTH) if has_moves else "",
        f"{game.result}  {sentences.result(game, outcome) if outcome else 'Unfinished.'}",
    )
    return "\n\n".join(filter(None, parts)) + "\n"
