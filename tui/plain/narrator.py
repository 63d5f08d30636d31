"""Telling what has changed since the last telling."""

from collections.abc import Iterator
from itertools import takewhile

from tui.control import words
from tui.control.prompts import Page, Report
from tui.control.view_state import ViewState


def news(old: ViewState | None, new: ViewState) -> str:
    """Return what a player who has been told of one view must hear of the next, a line each."""
    is_same_game = old is not None and old.game is new.game
    return "\n".join(filter(None, _news(old if is_same_game else None, new)))


def place(view: ViewState) -> str:
    """Return where in its history the game stands, and what follows from that."""
    if view.board.setup:
        return words.setup(view.board)
    return f"{view.narration.place} {view.narration.outlook}".strip()


def page(shown: Page) -> str:
    """Return a page's text, with its diagram if it has one."""
    if not shown.diagram:
        return shown.text
    board, caption = shown.diagram
    return "\n".join((shown.text, words.diagram(board), board.game_type.wording.legend, caption))


def report(shown: Report) -> str:
    from tui.control.report import in_words  # Plain mode starts sooner without it.

    advice = "Type stats games for the list of your games." if shown.list_games else ""
    return "\n".join(filter(None, (*map(in_words, shown.sections), shown.note, advice)))


def _news(old: ViewState | None, new: ViewState) -> Iterator[str]:
    """Yield each piece of news, which may be empty. `old` is None for another game."""
    status = new.status
    heard = (*old.status.notices, old.status.refusal) if old else ()
    notices = (notice for notice in status.notices if notice not in heard)
    yield " ".join(notice.without_panels or notice.text for notice in notices)
    if status.refusal and status.refusal not in heard:
        yield status.refusal.text
    if status.warning != (old.status.warning if old else ""):
        yield status.warning or "Saving works again."
    yield from _position(old, new)
    if not old or status.reminders != old.status.reminders:
        yield " ".join(each.worded("Type {}".format) for each in status.reminders)
    if new.on_enter and not (old and old.on_enter):
        yield "Type next for the next puzzle, or stop."
    if old and new.badge:  # The reminders say who is away, but not that they have come.
        for was, now in zip(old.players, new.players, strict=True):
            if was.is_absent and not now.is_absent:
                yield f"{now.name} is here. {new.narration.turn}".strip()
    yield _analysis(old, new)


def _position(old: ViewState | None, new: ViewState) -> Iterator[str]:
    narration, state = new.narration, new.board
    board = f"{words.diagram(state)}\n{state.game_type.wording.legend}"
    if state.setup:
        yield from _editor(old, new)
        return
    if old is None or old.board.setup:
        yield from (narration.heading + (" (partial)" if new.is_partial else ""), board, place(new))
    elif old.board.position is not state.position:
        yield from _steps(old.board.position, new)
    else:
        if old.board.is_flipped != state.is_flipped:
            yield from (board, place(new))
        return
    yield new.move_list.comment and f"Comment: {new.move_list.comment}"
    yield narration.judgement


def _editor(old: ViewState | None, new: ViewState) -> Iterator[str]:
    state, editor = new.board, new.board.game_type.editor
    if editor and not (old and old.board.setup):
        yield f"Setting a position up. {state.game_type.wording.legend}"
        yield f"Type pieces such as {editor.example}, -e4 to clear a square, clear, start or turn."
        yield "Type castling and the rights." if words.setup_facts(state)[1:] else ""
        yield "Then type play, analyse or copy, or edit to leave."
    if not old or old.board.setup != state.setup:
        yield place(new)


def _steps(start: object, view: ViewState) -> list[str]:
    """Return the moves since a position or, if it is not a few moves back, the new place."""
    recent = view.narration.recent_moves
    since = list(takewhile(lambda each: each[0] is not start, recent))
    if len(since) == len(recent):
        return [place(view)]
    return [*(told for _, told in reversed(since)), view.narration.outlook]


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
