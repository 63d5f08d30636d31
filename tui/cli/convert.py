"""`parlour convert`."""

import shutil
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import click

from engines.game import AnyGame
from engines.storage import writing
from engines.storage.text import transcript
from engines.text import either
from tui.cli.output import BAD_INPUT, complain
from tui.cli.reading import Reading


@click.command()
@click.argument("source", metavar="IN")
@click.argument("target", metavar="OUT", type=click.Path(path_type=Path, readable=False))
def convert(source: str, target: Path) -> int:
    """Write the games of IN to OUT, which ends in .pgn, .json or .txt. IN may be -."""
    if target.suffix.lower() not in writing.WRITERS:
        raise click.UsageError(f"OUT should end in {either(list(writing.WRITERS))}.")
    reading = Reading(source)
    games = iter(reading)
    if (first := next(games, None)) is None:
        return BAD_INPUT
    if target.is_file() and target.stat().st_size:
        _spare(target, can_ask=source != "-" and sys.stdin.isatty())
    games = chain([first], games)
    writing.save_all(_warning_of_loss(games) if target.suffix.lower() == ".txt" else games, target)
    return reading.status


def _spare(target: Path, *, can_ask: bool) -> None:
    if can_ask:
        click.confirm(f"Replace {target}?", abort=True, err=True)
    else:
        complain(f"The old {target.name} is kept as {shutil.copy2(target, f'{target}~')}.")


def _warning_of_loss(games: Iterator[AnyGame]) -> Iterator[AnyGame]:
    has_warned = False
    for game in games:
        if not has_warned and transcript.leaves_out_notes(game):
            complain("A .txt file holds main lines only, without variations and comments.")
            has_warned = True
        yield game
