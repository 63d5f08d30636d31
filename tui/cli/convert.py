"""`parlour convert`."""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

from engines.game import AnyGame
from engines.storage import transcript, writing
from engines.text import either
from tui.cli import options
from tui.cli.output import complain, with_progress


@click.command()
@click.argument("source", metavar="IN")
@click.argument("target", metavar="OUT", type=click.Path(path_type=Path, readable=False))
@click.option("--force", is_flag=True, help="Replace OUT if it exists, without asking.")
def convert(source: str, target: Path, force: bool) -> None:
    """Write the games of IN to OUT, which ends in .pgn, .json or .txt. IN may be -."""
    if target.suffix.lower() not in writing.WRITERS:
        raise click.UsageError(f"OUT should end in {either(list(writing.WRITERS))}.")
    file = options.game_file(source)
    if writing.exists(target) and not force:
        if source == "-" or not sys.stdin.isatty():
            raise click.ClickException(f"{target} exists. Add --force to replace it.")
        click.confirm(f"Replace {target}?", abort=True, err=True)
    is_lossy = False

    def games() -> Iterator[AnyGame]:
        nonlocal is_lossy
        for entry in with_progress(file, "games"):
            game = file.load(entry)
            is_lossy |= target.suffix.lower() == ".txt" and transcript.leaves_out_notes(game)
            yield game

    writing.save_all(games(), target)
    if is_lossy:
        complain(f"{target} has the main lines only, without variations and comments.")
