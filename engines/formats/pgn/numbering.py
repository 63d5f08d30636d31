"""Checking a main line's move numbers, which show up moves that are lost or out of order."""

from typing import Any, NamedTuple

from engines.core.game import AnyGame
from engines.core.tree import GameNode

_USUAL = {ply: f"{ply // 2 + 1}{'...' if ply % 2 else '.'}" for ply in range(600)}


class Slip(NamedTuple):
    """A move number that was not the one due."""

    number: str
    due: str
    after: GameNode[Any]
    offset: int


class Numbering:
    """Checks move numbers. It forgives a wrong one if the next is right."""

    def __init__(self, game: AnyGame) -> None:
        self.slip: Slip | None = None
        self._game = game
        self._turn = int(game.history.start.board.turn)
        # From a set position, writers count from anywhere.
        self._first: int | None = None if "FEN" in game.tags else 1
        self._singly = 1  # How many moves from the start had a number each: 1. e4 2. e5
        self._usual = _USUAL if self._first else {}  # Only for speed.

    def accepts(self, token: str, here: GameNode[Any], offset: int) -> bool:
        """Check the number of the move after `here`. Returns False for two wrong in a row."""
        if token == self._usual.get(here.ply) or self._is_single_count(token, here):
            self.slip = None
            return True
        number = int(token.replace("…", ".").partition(".")[0].rstrip(":"))
        pairs, is_second = divmod(self._turn + here.ply, 2)
        if self._first is None:
            if is_second:
                return True
            self._first = number - pairs
        is_single = number - 1 == here.ply == self._singly
        self._singly += is_single
        if (is_single or number == self._first + pairs) and (is_second or ".." not in token):
            self.slip = None
        elif self.slip:
            return False
        else:
            due = f"{self._first + pairs}{'...' if is_second else '.'}"
            self.slip = Slip(token.strip(), due, here, offset)
        return True

    def _is_single_count(self, token: str, here: GameNode[Any]) -> bool:
        """Whether a number is the one due for players who count single moves, as in Othello."""
        game = self._game
        return game.type.notation.counts_single_moves and token == game.number_after(here)
