"""`parlour stats`."""

import json

import click

from engines.catalog import GAMES
from engines.progress.attempts import AttemptLog
from engines.progress.index import GameIndex
from engines.storage.folder import SavesFolder
from tui.cli.output import complain
from tui.cli.profile import current_profile
from tui.cli.screen import saves_option
from tui.control.training import statistics_page


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each game.")
@saves_option
def stats(as_json: bool) -> None:
    """Print your results, rating and puzzles in each game."""
    folder = SavesFolder(current_profile().saves)
    index, log, told = GameIndex(folder), AttemptLog(folder), []
    if log.fault:
        complain(log.fault)
    for name, game_type in GAMES.items():
        total = index.statistics(name)
        section = statistics_page.section(game_type, total, log)
        if not section or (as_json and not total.played):
            continue
        won, drawn, lost = total.totals
        solved, tried = statistics_page.puzzle_counts(log, name)
        figures = {"game": name, "played": total.played, "won": won, "drawn": drawn, "lost": lost}
        figures |= {"rating": round(total.rating, 2), "won_with_help": total.helped_wins}
        figures |= {"reviewed": total.reviewed, "blunders": total.blunders}
        figures |= {"puzzles_tried": tried, "puzzles_solved": solved}
        figures["friends"] = {
            friend: dict(zip(("won", "drawn", "lost"), counts, strict=True))
            for friend, counts in total.by_friend.items()
        }
        told.append(json.dumps(figures) if as_json else f"{statistics_page.in_words(section)}\n")
    if not as_json:
        told.append(statistics_page.SCALE if told else statistics_page.NOTHING_YET)
    for text in told:
        print(text)
