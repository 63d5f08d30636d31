"""A player's progress in one game, in words."""

from collections import Counter
from collections.abc import Iterable

from engines.core.game import AnyGameType
from engines.core.text import counted
from engines.progress.attempts import AttemptLog, Mark, Origin
from engines.progress.statistics import Statistics
from tui.control.prompts import Section
from tui.control.view.sentences import level_in_words

SCALE = "Your rating is the level at which you would score half."
NOTHING_YET = "Nothing yet. Finish a game against the computer or at a table, or type train."


def section(game_type: AnyGameType, total: Statistics, log: AttemptLog) -> Section | None:
    """Return what there is to say of one game, or None if it has not been played."""
    solved, tried = puzzle_counts(log, game_type.name)
    answers = log.attempts(game_type.name, Origin.REPERTOIRE)
    cards = {each.key: each.mark for each in answers if each.mark is not Mark.CHOSEN}
    endings = log.attempts(game_type.name, Origin.ENDGAMES)
    endings_tried = {each.key for each in endings if each.mark in (Mark.SOLVED, Mark.FAILED)}
    if not (total.played or tried or cards or endings_tried):
        return None
    lines = []
    if total.played:
        won, drawn, lost = total.totals
        helped = f" ({total.helped_wins:,} with help)" if total.helped_wins else ""
        played = counted(total.played, "game")
        lines.append(f"{played}: {won:,} won{helped}, {drawn:,} drawn, {lost:,} lost")
    for friend, counts in sorted(total.by_friend.items(), key=lambda each: -sum(each[1])):
        lines.append(f"Against {friend}: {_score(counts)}")
    if total.reviewed:
        each = total.blunders / total.reviewed
        lines.append(f"Blunders: {each:.1f} a game, in {total.reviewed:,} reviewed")
    if tried:
        lines.append(f"Puzzles: {solved:,} of {tried:,} solved at the first try")
    if cards:
        known = Counter(cards.values())[Mark.SOLVED]
        lines.append(f"Repertoire: {known:,} of {len(cards):,} right when last asked")
    if endings_tried:
        mastered = {each.key for each in endings if each.mark is Mark.SOLVED}
        lines.append(f"Endings: {len(mastered)} of {len(endings_tried)} played without a slip")
    levels = sorted(total.by_level, key=lambda level: (not level, level))
    return Section(
        f"{game_type.title}: " + (f"rating {total.rating:.1f}" if total.rated else "not rated yet"),
        tuple(lines),
        {level_in_words(level) or "engine": tuple(total.by_level[level]) for level in levels},
        tuple(total.course) if total.rated else (),
    )


def puzzle_counts(log: AttemptLog, game_name: str) -> tuple[int, int]:
    """Return how many puzzles were solved at the first try, and how many were tried."""
    attempts = log.attempts(game_name, Origin.ENGINE, Origin.MISTAKES, Origin.FILE)
    marks = Counter(each.mark for each in attempts)
    return marks[Mark.SOLVED], marks[Mark.SOLVED] + marks[Mark.FAILED]


def in_words(shown: Section) -> str:
    """Return a section as lines of text, with its table and its graph spelt out."""
    rows = (f"{name.capitalize()}: {_score(counts)}" for name, counts in shown.table.items())
    course = ", ".join(f"{rating:.1f}" for rating in shown.course[-10:])
    lines = (shown.heading, *shown.lines, *rows, course and f"The latest ratings: {course}")
    return "\n".join(f"{line}." for line in lines if line)


def _score(counts: Iterable[int]) -> str:
    return "{:,} won, {:,} drawn, {:,} lost".format(*counts)
