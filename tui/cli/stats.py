"""`parlour stats`."""

import json
from collections.abc import Iterable, Iterator

import click

from engines.catalog import GAMES
from engines.progress.attempts import AttemptLog
from engines.progress.index import GameIndex
from engines.storage.folder import SavesFolder
from tui.cli.launch import saves_option
from tui.cli.output import complain
from tui.cli.profile import current_profile
from tui.control.training import statistics_page


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each game.")
@saves_option
def stats(as_json: bool) -> None:
    """Print your results, rating and puzzles in each game."""
    folder = SavesFolder(current_profile().saves)
    index = GameIndex(folder)
    log = AttemptLog(folder)
    if log.fault:
        complain(log.fault)
    for text in _as_json(index, log) if as_json else _as_text(index, log):
        print(text)


def _as_text(index: GameIndex, log: AttemptLog) -> list[str]:
    sections = (
        statistics_page.section(game_type, index.statistics(name), log)
        for name, game_type in GAMES.items()
    )
    texts = [f"{statistics_page.in_words(section)}\n" for section in sections if section]
    return [*texts, statistics_page.SCALE if texts else statistics_page.NOTHING_YET]


def _as_json(index: GameIndex, log: AttemptLog) -> Iterator[str]:
    for name in GAMES:
        total = index.statistics(name)
        if not total.played:
            continue
        solved, tried = statistics_page.puzzle_counts(log, name)
        yield json.dumps(
            {
                "game": name,
                "played": total.played,
                **_by_result(total.totals),
                "rating": round(total.rating, 2),
                "won_with_help": total.helped_wins,
                "reviewed": total.reviewed,
                "blunders": total.blunders,
                "puzzles_tried": tried,
                "puzzles_solved": solved,
                "friends": {friend: _by_result(its) for friend, its in total.by_friend.items()},
            }
        )


def _by_result(counts: Iterable[int]) -> dict[str, int]:
    return dict(zip(("won", "drawn", "lost"), counts, strict=True))
