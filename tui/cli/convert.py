"""`parlour convert`."""

import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import click

from engines.core.game import AnyGame
from engines.core.text import either, quoted
from engines.formats.export import cleaned
from engines.formats.loose import transcript
from engines.formats.writers import WRITERS
from engines.storage import writing
from engines.storage.backups import keep_beside
from engines.storage.guard import Stamp, check_writable
from tui.cli import options
from tui.cli.output import BAD_INPUT, complain
from tui.cli.reading import Reading


@click.command()
@click.argument("source", metavar="IN")
@click.argument("target", metavar="OUT", type=click.Path(path_type=Path, readable=False))
@click.option("--clean", is_flag=True, help="Leave out Parlour's own tags and markers.")
@options.game_filter
@options.encoding
def convert(source: str, target: Path, clean: bool, filter_text: str) -> int:
    """Write the games of IN to OUT, which ends in .pgn, .json or .txt. IN may be -."""
    if target.suffix.lower() not in WRITERS:
        raise click.UsageError(f"OUT should end in {either(list(WRITERS))}.")
    reading = Reading(source, filter_text=filter_text)
    games = map(cleaned, reading) if clean else iter(reading)
    if (first := next(games, None)) is None:
        if filter_text.strip():
            complain(f"No game fits {quoted(filter_text)}.")
        return BAD_INPUT
    check_writable(target)
    as_asked = Stamp.of(target)
    can_ask = source != "-" and sys.stdin.isatty()
    if as_asked.size and can_ask:
        click.confirm(f"Replace {target}?", abort=True, err=True)

    def keep(old: Path) -> None:
        complain(f"The old {old.name} is kept as {keep_beside(old)}.")

    games = chain([first], games)
    if target.suffix.lower() == ".txt":
        games = _warning_of_loss(games)
    writing.save_all(games, target, as_asked, keep)
    return reading.status


def _warning_of_loss(games: Iterator[AnyGame]) -> Iterator[AnyGame]:
    has_warned = False
    for game in games:
        if not has_warned and transcript.leaves_out_notes(game):
            complain("A .txt file holds main lines only, without variations and comments.")
            has_warned = True
        yield game
