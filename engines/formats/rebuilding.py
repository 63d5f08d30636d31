"""Rebuilding a game from a file, with every move checked by the rules."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from engines.core.board import (
    UNFINISHED,
    WINNERS,
    AmbiguousMoveError,
    IllegalMoveError,
    MoveError,
    Outcome,
    Side,
)
from engines.core.game import AnyGame
from engines.core.tree import EndNode, GameNode, MoveNode
from engines.formats.errors import StorageError

PARTIAL_TAG = "ParlourPartial"
_SCORE = re.compile(r"[0-9]+ ?[^\w/.,] ?[0-9]+")


def add_move(game: AnyGame, text: str, written: str = "") -> GameNode[Any]:
    """Add a move after the current one, as the last variation there, and step to it.

    Unlike `Game.attempt`, this goes on past a draw that the players did not notice.
    `written` is the move as the file has it, if `text` is a translation.
    """
    history = game.history
    here = history.current
    try:
        move = game.type.notation.recorded_move(here.board, text)
        history.current = history.add(MoveNode(here, move))
    except MoveError as error:
        if (forced := game.forced_move(here.board)) is None or history.is_full:
            raise StorageError(_refusal(game, written or text, error)) from error
        history.current = history.add(MoveNode(here, forced))  # Records leave passes out.
        return add_move(game, text, written)
    return history.current


def add_move_by(game: AnyGame, side: Side, text: str) -> GameNode[Any]:
    """Add a move as `add_move` does, for a file that also says whose move it is."""
    node = add_move(game, text)
    if isinstance(node, MoveNode) and node.side is not side:
        game.history.back()
        mover, other = game.type.side_names[side], game.type.side_names[side.other]
        raise StorageError(f"{text} is given to {mover}, but {other} has a move and may not pass")
    return node


@contextmanager
def with_partial_game(game: AnyGame, line: Callable[[], int] = lambda: 0) -> Iterator[None]:
    """Give an error its line, and the game as far as it could be read."""
    try:
        yield
    except StorageError as error:
        error.line = line()
        if game.history.start.children:
            game.set_tag(PARTIAL_TAG, error.reason)
            game.history.go_to(game.history.end)
            error.partial = game
        raise


def outcome_of(result: str, reason: str = "") -> Outcome | None:
    """Return the outcome in a result such as `1-0`, or in a score such as `34-30`."""
    result = re.sub("[‐‑‒–—−:]", "-", re.sub(r"½|0[.,]5", "1/2", result)).replace(" ", "")
    if result in WINNERS or result == "1/2":
        return Outcome(WINNERS.get(result), reason)
    if not (scores := re.fullmatch("([0-9]{1,3})-([0-9]{1,3})", result)) or result == "0-0":
        return None
    first, second = map(int, scores.groups())
    return Outcome(None if first == second else Side(first < second), reason)


def conclude(game: AnyGame, stated: str, reason: str = "") -> None:
    """End the main line, which the game is at the end of, as its record says it ended."""
    history, last = game.history, game.history.current
    if outcome := outcome_of(stated, reason):
        shown = game.outcome_at(last)
        if reason or last.children or not shown or shown.winner is not outcome.winner:
            history.add(EndNode(last, outcome))
            history.promote(last.children[-1])
    record_result(game, stated)
    history.go_to(history.end)


def record_result(game: AnyGame, stated: str) -> None:
    """Keep what a file's result says beyond `Game.result`: a score, or something that PGN lacks."""
    outcome = outcome_of(stated)
    is_true = outcome is not None and outcome.result == game.result
    is_score = is_true and _SCORE.fullmatch(stated) and not re.fullmatch(r"[01]\W+[01]", stated)
    game.recorded_result = stated if is_score or stated == UNFINISHED else ""
    if not is_true and stated.strip("*? "):  # Such as 1/2-0.
        game.set_tag("OriginalResult", stated)


def _refusal(game: AnyGame, text: str, error: MoveError) -> str:
    number = game.number_after(game.history.current)
    if isinstance(error, IllegalMoveError):
        return f"{number} {text} is illegal ({error.reason})"
    if isinstance(error, AmbiguousMoveError):
        return f"{number} {AmbiguousMoveError(text, error.candidates)}"
    return f"at move {number.rstrip('.')}, {error.reason}"
