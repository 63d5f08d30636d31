"""How one of the player's own games reads in a list."""

import time

from engines.catalog import GAMES
from engines.core.board import UNFINISHED
from engines.core.text import counted, one_line, printable
from engines.progress.index import Listed
from engines.progress.results import Result
from engines.progress.summary import Summary
from tui.control.prompts import Row
from tui.control.view.sentences import level_in_words

COUNTED = "counted"  # The word that finds the games of the statistics.
_SCORES = {1: "won", 0.5: "drew", 0: "lost"}


def row_for(number: int, listed: Listed) -> Row:
    """Return a game's row: its names, players and result, above its length, opening and time."""
    summary, result = listed.summary, listed.result
    names = ", ".join(path.name for path in listed.named)
    title = ": ".join(filter(None, (names, summary.players))) or listed.path.name
    helped = f"with {' and '.join(result.help.split())}" if result and _is_helped(result) else ""
    length = counted(summary.length, "move") if summary.game else ""
    details = (length, summary.opening or _kind(summary), helped, summary.remark)
    return Row(
        printable(one_line(f"{number}. {title}")),
        _score(result) if result else result_in_words(summary.result),
        printable(one_line(", ".join(filter(None, details)))),
        _when(time.localtime(listed.time)),
    )


def words_for(listed: Listed, row: Row) -> str:
    """Return the text in which a filter looks for a game."""
    words = [
        *row,
        _kind(listed.summary),
        listed.summary.result,
        time.strftime("%Y-%m-%d", time.localtime(listed.time)),
    ]
    if result := listed.result:
        side = GAMES[result.game].side_names[result.side]
        words += [COUNTED, f"as {side}", level_in_words(result.level)]
    return " ".join(words)


def result_in_words(result: str) -> str:
    return "unfinished" if result == UNFINISHED else result


def _is_helped(result: Result) -> bool:
    return bool(result.help and result.score)


def _score(result: Result) -> str:
    return _SCORES[result.score] + (" with help" if _is_helped(result) else "")


def _kind(summary: Summary) -> str:
    return GAMES[summary.game].title if summary.game else ""


def _when(moment: time.struct_time) -> str:
    is_this_year = moment.tm_year == time.localtime().tm_year
    return time.strftime("%d %b %H:%M" if is_this_year else "%Y-%m-%d %H:%M", moment).lstrip("0")
