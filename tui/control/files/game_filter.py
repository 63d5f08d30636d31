"""What the words that are typed over a list of games ask for."""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple, Self

from engines.core.board import MoveError
from engines.core.game import AnyGame, AnyGameType
from engines.core.openings import MAX_PLIES, Opening
from engines.core.text import folded

_SHORTEST_NAME = 3  # A shorter word would begin too many openings' names.
_MOVE_NUMBER = re.compile(r"(?<!\S)[0-9]{1,2}\.+(?=\s*[^\W\d])")


class Beginning(NamedTuple):
    """How a game begins. Finding that out takes far longer than reading its tags."""

    moves: str = ""  # Their codes, each with a space after it.
    opening: str = ""  # The words by which its opening can be found.

    @classmethod
    def of(cls, game: AnyGame | None) -> Self:
        if not game or game.start_position:
            return cls()
        line = game.history.main_line()[:MAX_PLIES]
        opening = game.type.openings.opening_at(line[-1]) if game.type.openings and line else None
        return cls(
            "".join(f"{move.code} " for move in line), _words_for(opening) if opening else ""
        )


class GameFilter:
    """Looks for words in a game's tags and its opening's name, and for moves at its start."""

    def __init__(self, typed: str, sample: AnyGame | None = None) -> None:
        """`sample` is a game of the file. It shows how moves and openings are written there."""
        self._moves, words = _split_off_moves(typed, sample) if sample else ("", typed.split())
        self._words = list(map(folded, words))
        self._numbers = typed.split() if re.fullmatch("[0-9 ]+", typed) else []
        names = _all_opening_words(sample.type) if sample else ""
        self._in_openings = {
            word for word in self._words if len(word) >= _SHORTEST_NAME and f" {word}" in names
        }

    def fits(self, tags: str, beginning: Callable[[], Beginning]) -> bool:
        """Whether a game fits. Its `beginning` is asked for only if its tags do not settle that."""
        tags = folded(tags) if self._words else tags
        if self._numbers and all(number in tags for number in self._numbers):
            return True  # They may be columns, but also a year or the game's number.
        missing = {word for word in self._words if word not in tags}
        if not missing <= self._in_openings:
            return False
        if not (missing or self._moves):
            return True
        moves, opening = beginning()
        return moves.startswith(self._moves) and all(f" {word}" in opening for word in missing)


def _split_off_moves(typed: str, sample: AnyGame) -> tuple[str, list[str]]:
    """Return the words that are a game's first moves, as `Beginning` has them, and the others."""
    board, codes, others = sample.type.start_board(sample.board.size), list[str](), []
    dialect = next(iter(sample.type.notation.dialects(typed)))
    for word in _MOVE_NUMBER.sub("", typed).split():
        after, spelled = board, []
        try:
            for text in () if word.isalpha() else dialect.moves_in(word):
                spelled.append(after.code(move := after.parse(text)))
                after = after.after(move)
        except MoveError:
            spelled = []
        if spelled:
            board, codes = after, codes + spelled
        else:
            others.append(word)
    return "".join(f"{code} " for code in codes[:MAX_PLIES]), others


@cache
def _words_for(opening: Opening) -> str:
    """Return a name and its code, in each way that they may be typed."""
    name = folded(opening.name)
    respelled = name.replace("defense", "defence").replace("'", "").replace("-", " ")
    return f" {name} {respelled} {opening.eco.lower()}"


@cache
def _all_opening_words(game_type: AnyGameType) -> str:
    return "".join(map(_words_for, game_type.openings.openings)) if game_type.openings else ""
