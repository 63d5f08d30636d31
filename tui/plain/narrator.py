"""What plain mode says: the difference between two views, and pages, as lines of text."""

from collections.abc import Iterator
from itertools import takewhile

from tui.control.prompts import Page, Pick, Report
from tui.control.view import sentences
from tui.control.view.narration import Narration
from tui.control.view.state import ViewState


def news(old: ViewState | None, new: ViewState, narration: Narration) -> str:
    """Return what has changed between the view that the player last heard of and a new one."""
    if old and old.subject is not new.subject:
        old = None
    return "\n".join(filter(None, (*_news(old, new, narration), *_talk(old, new))))


def page(shown: Page) -> str:
    """Return a page's text, with its diagram if it has one."""
    if not shown.diagram:
        return shown.text
    board, caption = shown.diagram
    return "\n".join(
        (shown.text, sentences.diagram(board), board.game_type.wording.legend, caption)
    )


def report(shown: Report) -> str:
    from tui.control.training import statistics_page  # Plain mode starts sooner without it.

    advice = "Type stats games for the list of your games." if shown.list_games else ""
    sections = map(statistics_page.in_words, shown.sections)
    return "\n".join(filter(None, (*sections, shown.note, advice)))


def rows(pick: Pick, most: int) -> list[str]:
    """Return a line for each of a list's first rows. One that leads elsewhere names its word."""
    words = {way.row: way.word for way in pick.ways()}
    lines = []
    for row in map(pick.row, range(min(pick.count, most))):
        line = ", ".join(filter(None, (row.title, row.detail_corner, row.corner, row.detail)))
        lines.append(f"{line}. Type {words[row]}." if row in words else line)
    return lines


def _news(old: ViewState | None, new: ViewState, narration: Narration) -> Iterator[str]:
    """Yield each piece of news, which may be empty. `old` is None for another game."""
    status = new.status
    heard = (*old.status.notices, old.status.refusal) if old else ()
    notices = (notice for notice in status.notices if notice not in heard)
    yield " ".join(notice.without_panels or notice.text for notice in notices)
    if status.refusal and status.refusal not in heard:
        yield status.refusal.text
    if status.warning != (old.status.warning if old else ""):
        yield status.warning or "Saving works again."
    yield from _position(old, new, narration)
    if not old or status.reminders != old.status.reminders:
        yield " ".join(each.worded("Type {}".format) for each in status.reminders)
    if new.on_enter and not (old and old.on_enter):
        yield new.on_enter.in_words
    if old and new.badge:  # The reminders say who is away, but not that they have come.
        for was, now in zip(old.players, new.players, strict=True):
            if was.is_absent and not now.is_absent:
                yield f"{now.name} is here. {narration.turn}".strip()
    yield _analysis(old, new)
    yield from _explorer(old, new)


def _position(old: ViewState | None, new: ViewState, narration: Narration) -> Iterator[str]:
    if old is None:
        yield from (narration.heading, narration.diagram, narration.place, *narration.remarks)
    elif old.board.position is not new.board.position:
        yield from (*_steps(old.board.position, narration), *narration.remarks)
    elif old.board.is_flipped != new.board.is_flipped:
        yield from (narration.diagram, narration.place)


def _steps(start: object, narration: Narration) -> list[str]:
    """Return the moves since a position or, if it is not a few moves back, the new place."""
    since = list(takewhile(lambda each: each[0] is not start, narration.recent_moves))
    if len(since) == len(narration.recent_moves):
        return [narration.place]
    return [*(told for _, told in reversed(since)), narration.outlook]


def _talk(old: ViewState | None, new: ViewState) -> list[str]:
    """Return what has been said since the last telling or, on arriving, since the last visit."""
    if old and old.talk.lines is new.talk.lines:
        return []
    told = set(old.talk.lines if old else ())
    lines = new.talk.lines if old else new.talk.unheard
    return [f"{line.speaker} says: {line.text}" for line in lines if line not in told]


def _analysis(old: ViewState | None, new: ViewState) -> str:
    """Return the analysis once for each position, when it has settled."""
    was, now = old and old.analysis, new.analysis
    if not (now and now.has_settled) or (was and was.has_settled and was.update is now.update):
        return ""
    lines = "\n".join(f"{line.value} {line.moves}" for line in now.best_lines)
    if new.board.game_type.evaluation.best_lines or not lines:
        return lines
    values = ", ".join(f"{move}: {its.text}" for move, its in (new.board.values or {}).items())
    return f"Best line, {now.progress}: {lines}\n{values}"


def _explorer(old: ViewState | None, new: ViewState) -> Iterator[str]:
    """Yield the explored moves once for each position, and the indexing's progress by quarters."""
    was, now = old and old.explorer, new.explorer
    is_same_position = old is not None and old.board.position is new.board.position
    if not now or (is_same_position and was == now):
        return
    if now.progress is not None and (is_same_position or not now.games):
        if int(4 * now.progress) > int(4 * ((was and was.progress) or 0)):
            yield f"Indexing, {now.progress:.0%}: {now.total} here so far."
        return
    so_far = "" if now.progress is None else " so far"
    yield f"{now.title}: {now.total} here{so_far}. {now.remark}".strip()
    first, second = new.board.game_type.side_names
    for move in now.moves:
        ends = f"{first} won {move.first:,}, {move.drawn:,} drawn, {second} won {move.second:,}"
        yield f"{move.label}: {move.games:,}. {ends}."
