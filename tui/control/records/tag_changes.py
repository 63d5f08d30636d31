"""Checking and changing what is known about a game: its players, its tags and its result.

Each function checks first, and returns the change to make, so that a form can check all its fields.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from engines.core.board import UNFINISHED, WINNERS, Outcome, Side
from engines.core.commands import DeleteLine
from engines.core.game import AnyGame
from engines.core.text import either, one_line, quoted
from engines.core.tree import EndNode
from engines.formats.pgn.standard_tags import DATE_TAGS, standard_date
from engines.formats.rebuilding import outcome_of, record_result
from engines.formats.tags import (
    ORIGINAL,
    OWN_PREFIX,
    STANDARD_NAMES,
    TIME_CONTROL,
    UNKNOWN,
    is_tag_name,
)
from tui.control.actions import RefusedError, require

Change = Callable[[], object]

RESULTS = (UNFINISHED, *WINNERS)
MAX_LENGTH = 255  # Of a tag's name or value, as in the PGN standard.
_SET_UP_TAGS = ("FEN", "SetUp", "Variant", "Size")
_DAYS_AGO = {"today": 0, "yesterday": 1}


def tag_named(game: AnyGame, typed: str) -> str:
    """Return a tag's name as the game or the standard spells it, or raise `RefusedError`."""
    typed = typed.removesuffix(":")
    is_name = is_tag_name(typed) and len(typed) <= MAX_LENGTH
    require(is_name, f"{quoted(typed)} is not a name for a tag, such as Event.")
    names = (*game.tags, *game.type.side_names, *STANDARD_NAMES.values())
    name = next((each for each in names if each.lower() == typed.lower()), typed)
    require(name not in _SET_UP_TAGS, f"{name} belongs to the start position, and stays as it is.")
    is_own = name.lower().startswith(OWN_PREFIX.lower())
    require(not is_own, f"{name} is one of Parlour's own tags.")
    require(game.is_record or name != TIME_CONTROL, "The clock is set when a game is begun.")
    return name


def tag_change(game: AnyGame, name: str, value: str) -> Change:
    """Return the change that sets a tag or, with no value, removes it."""
    require(len(value) <= MAX_LENGTH, f"{name} is limited to {MAX_LENGTH} characters.")
    value = one_line(value)
    if name == "Result":
        return result_change(game, value or UNFINISHED)
    if name in game.type.side_names:
        side = Side(game.type.side_names.index(name))
        return partial(game.seat, side, replace(game.players[side], name=value or UNKNOWN))
    if value and name in DATE_TAGS:
        value = _checked_date(value)
    if value and name.endswith("Elo"):
        is_rating = re.fullmatch("[0-9]{1,4}", value)
        require(is_rating, f"{quoted(value)} is not a rating, such as 1850.")
    return partial(_set_tag, game, name, value)


def result_change(game: AnyGame, stated: str) -> Change:
    """Return the change that gives the main line a result, or with `*` takes it away."""
    outcome = outcome_of(stated)
    is_known = outcome and _is_possible(game, stated)
    require(is_known or stated == UNFINISHED, f"A result is {either([*WINNERS, UNFINISHED])}.")
    last = game.history.end.before_ending
    shown = game.outcome_at(last)
    if shown and not (outcome and outcome.winner is shown.winner):
        raise RefusedError(f"The board shows the result: {shown.result}, by {shown.reason}.")
    require(
        outcome or len(last.children) < 2,
        "What was tried after the last move would become the game. Promote or delete it first.",
    )
    return partial(_set_result, game, outcome, stated)


def _is_possible(game: AnyGame, stated: str) -> bool:
    """Whether a result is one of the usual three, or a score that the game could have."""
    if not re.search("[0-9]{2}|(?<![/.,])[2-9]", stated):
        return True
    (columns, rows), total = game.board.size, sum(map(int, re.findall("[0-9]+", stated)))
    return game.type.evaluation.has_margins and total <= columns * rows


def _set_tag(game: AnyGame, name: str, value: str) -> None:
    game.remove_tag(ORIGINAL + name)
    if value:
        game.set_tag(name, value)
    else:
        game.remove_tag(name)


def _set_result(game: AnyGame, outcome: Outcome | None, stated: str) -> None:
    history, end = game.history, game.history.end
    if game.result != (outcome.result if outcome else UNFINISHED):
        is_at_end, last = history.current is end, end.before_ending
        if isinstance(end, EndNode):
            history.execute(DeleteLine(end))
        if outcome and (last.children or not game.outcome_at(last)):
            history.add(EndNode(last, outcome), place=0)
        history.go_to(history.end if is_at_end else history.current)
    game.remove_tag(f"{ORIGINAL}Result")
    record_result(game, stated if outcome else "")


def _checked_date(text: str) -> str:
    """Return a date as PGN writes it, or raise `RefusedError` if it is unclear or impossible."""
    if text.lower() in _DAYS_AGO:
        return f"{date.today() - timedelta(_DAYS_AGO[text.lower()]):%Y.%m.%d}"
    written, is_whole = standard_date(text)
    require(is_whole, f"{quoted(text)} is not a clear date. Write it like 2024-03-09.")
    try:
        date(*map(int, written.replace("????", "2000").replace("??", "1").split(".")))
    except ValueError:
        raise RefusedError(f"There is no such day as {quoted(text)}.") from None
    return written
