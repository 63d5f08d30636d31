"""Reading one PGN game: its tags, then its moves, then how it ended."""

import re
from itertools import islice
from typing import Any

from engines.board import UNFINISHED, WINNERS, Outcome
from engines.catalog import GAMES
from engines.game import AnyGame
from engines.history import Command, EndCommand
from engines.storage.errors import StorageError
from engines.storage.pgn import header
from engines.storage.pgn.movetext import MovetextReader
from engines.text import one_line, quoted

_GAP = re.compile(r"\s*(?:(?<![^\n])%[^\n]*\s*)*")


def read_tags(text: str) -> tuple[dict[str, str], int]:
    """The tags at the head of a game, and where its moves begin."""
    pairs, end = [], 0
    while (gap := _GAP.match(text, end)) and (tag := header.TAG.match(text, gap.end())):
        pairs.append((tag[1], tag[2]))
        end = tag.end()
    return header.decoded(pairs), end


def read(text: str) -> AnyGame:
    tags, start = read_tags(text)
    if broken := re.compile(r"\s*(\[[^\n]*)").match(text, start):
        line = text.count("\n", 0, broken.start(1)) + 1
        raise StorageError(f"the tag {quoted(broken[1])} is cut off or damaged", line=line)
    game = header.set_up(header.named_kind(tags) or GAMES["chess"], tags)
    movetext = MovetextReader(game)
    movetext.read(text, start)
    _conclude(game, tags, movetext)
    return game


def _conclude(game: AnyGame, tags: dict[str, str], movetext: MovetextReader) -> None:
    history, last = game.history, game.history.current
    stated = tags.get("Result", UNFINISHED)
    result = stated if stated in WINNERS else movetext.result
    ends = movetext.ends
    if result in WINNERS and not any(place == 0 and at is history.start for at, place, _ in ends):
        reason, shown = one_line(tags.get(header.END, "")), game.outcome_at(last)
        if reason or last.children or not shown or shown.result != result:
            ends.insert(0, (last, 0, Outcome(WINNERS[result], reason)))
    for parent, place, outcome in ends:
        _add_end(game, parent, place, outcome)
    if ends:
        history.promote(history.start)  # Finds the end of the main line again.
    if "Result" in tags and (stated != UNFINISHED or result not in WINNERS):
        game.recorded_result = stated
    history.go_to(_viewed(game, tags.get(header.VIEW)))


def _add_end(game: AnyGame, parent: Command[Any], place: int, outcome: Outcome) -> None:
    game.history.add(EndCommand(parent, outcome))
    parent.children.insert(place, parent.children.pop())


def _viewed(game: AnyGame, number: str | None) -> Command[Any]:
    """Another program may have changed the moves and kept the tag, so a bad one is no error."""
    if number is None or not re.fullmatch("[0-9]{1,9}", number):
        return game.history.end
    return next(islice(game.history, int(number), None), game.history.end)
