"""Naming a game's opening by its positions, so that transpositions count.

A table is written as an outline. Each line gives some moves that go on from the line above that is
indented less, and then any name. A name that begins with a colon is a variation in that line's
family. An ECO code may stand before the name.

    e4 c5 | B20 Sicilian Defense
      Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3
        a6 | B90 : Najdorf Variation
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from engines.core.board import Board
from engines.core.tree import GameNode

MAX_PLIES = 24  # No later position is looked up.

_LINE = re.compile(
    r"^(?P<indent> *)(?P<moves>[^|\n]+)(?:\| (?:(?P<eco>[A-E]\d\d) )?(?P<name>.+))?$", re.MULTILINE
)


class Opening(NamedTuple):
    """The name of an opening and, in chess, its code in the Encyclopaedia of Chess Openings."""

    name: str
    eco: str = ""

    @property
    def family(self) -> str:
        """The name without its variation, such as `Sicilian Defense`."""
        return self.name.partition(":")[0]


class _Line(NamedTuple):
    depth: int
    moves: list[str]
    opening: Opening | None


class OpeningTable:
    """The named positions of one kind of game. They are worked out when first asked for."""

    def __init__(
        self,
        start: Callable[[], Board[Any]],
        outline: str,
        orientations: Sequence[Callable[[str], str]] = (str,),
    ) -> None:
        """Each of `orientations` turns a move of the outline into its mirror image."""
        self._start, self._outline, self._orientations = start, outline, orientations

    @cached_property
    def openings(self) -> list[Opening]:
        """Every opening in the table."""
        return [line.opening for line in self._lines() if line.opening]

    def opening_at(self, position: GameNode[Any]) -> Opening | None:
        """Return the opening of the last named position on the way to this one."""
        early = (node for node in position.ancestors() if 0 < node.ply <= MAX_PLIES)
        return next(filter(None, (self.by_position.get(node.board) for node in early)), None)

    @cached_property
    def by_position(self) -> dict[Board[Any], Opening]:
        """The opening of each named position, in every orientation."""
        named = {}
        for oriented in self._orientations:
            boards = [self._start()]
            for depth, moves, opening in self._lines():
                board = boards[depth]
                for move in moves:
                    board = board.after(board.parse(oriented(move)))
                boards[depth + 1 :] = [board]
                if opening:
                    named[board] = opening
        return named

    def _lines(self) -> Iterator[_Line]:
        families = [""]
        for line in _LINE.finditer(self._outline):
            depth, name = len(line["indent"]) // 2, line["name"] or ""
            whole_name = families[depth] + name if name.startswith(":") else name
            opening = Opening(whole_name, line["eco"] or "")
            families[depth + 1 :] = [opening.family or families[depth]]
            yield _Line(depth, line["moves"].split(), opening if name else None)
