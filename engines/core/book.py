"""An opening book: a few main lines, so that the computer's openings are varied and sound."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import product
from typing import Any

from engines.core.board import Board


class Book:
    """The moves to play in the positions of some lines. They are read when first asked for."""

    def __init__(
        self,
        start: Callable[[], Board[Any]],
        lines: str,
        orientations: Sequence[Callable[[str], str]] = (str,),
    ) -> None:
        """Each of `orientations` turns a move of the lines into its mirror image."""
        self._start, self._lines, self._orientations = start, lines, orientations

    def moves_in(self, board: Board[Any]) -> list[Any]:
        """Return the book's moves in a position, each once for every line that plays it."""
        return self._by_position.get(board, [])

    @cached_property
    def _by_position(self) -> dict[Board[Any], list[Any]]:
        known = defaultdict(list)
        for oriented, line in product(self._orientations, self._lines.strip().splitlines()):
            board = self._start()
            for text in line.split():
                move = board.parse(oriented(text))
                known[board].append(move)
                board = board.after(move)
        return known
