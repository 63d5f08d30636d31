"""What every game's board has in common."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple, Protocol, Self, TypeVar

from engines.core.text import either, quoted, sentence

M = TypeVar("M")

UNFINISHED = "*"
PASS_CODE = "pass"


class Side(IntEnum):
    """Who moves first or second. Each game has its own names for the two."""

    FIRST = 0
    SECOND = 1

    other: Side  # An attribute, not a property: the rules ask for it in their inner loops.

    def chances(self, known: float, *, of: Side) -> float:
        """Return this side's expected score, given that of one of the two sides."""
        return known if of is self else 1 - known


Side.FIRST.other, Side.SECOND.other = Side.SECOND, Side.FIRST


class SetupError(ValueError):
    """A size or start position that cannot be played."""


class MoveError(ValueError):
    """A refused move. `reason` is a clause, so that it fits inside longer messages."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return sentence(self.reason)


class MalformedMoveError(MoveError):
    """The text is not a move in this game."""


class IllegalMoveError(MoveError):
    """The text is a move, but the rules forbid it here."""


class AmbiguousMoveError(MoveError):
    """The text fits more than one legal move."""

    def __init__(self, text: str, candidates: list[str]) -> None:
        super().__init__(f"{text} is ambiguous: {either(candidates)}?")
        self.candidates = candidates

    def __str__(self) -> str:
        return self.reason  # It begins with the move, whose case matters.


class Size(NamedTuple):
    """The dimensions of a board, written as columns by rows: `7x6`."""

    columns: int
    rows: int

    @classmethod
    def parse(cls, text: str) -> Size:
        match = re.fullmatch(r"\s*([0-9]{1,3})\s*[x×]\s*([0-9]{1,3})\s*", text, re.IGNORECASE)
        if not match:
            raise SetupError(f"{quoted(text)} is not a size. Write columns x rows, as in 7x6.")
        return cls(int(match[1]), int(match[2]))

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}"


class Square(NamedTuple):
    """A place on any board, counted from 0: `Square(4, 3)` is e4."""

    column: int
    row: int

    @classmethod
    def parse(cls, text: str, size: Size) -> Square:
        match = re.fullmatch(r"([a-zA-Z])([0-9]{1,2})", text)
        if not match:
            raise MalformedMoveError(f"{quoted(text)} is not a square, such as d3")
        square = cls(ord(match[1].lower()) - ord("a"), int(match[2]) - 1)
        if not square.is_on(size):
            raise IllegalMoveError(f"there is no {square.name} on the {size} board")
        return square

    @property
    def name(self) -> str:
        return f"{chr(ord('a') + self.column)}{self.row + 1}"

    def is_on(self, size: Size) -> bool:
        return 0 <= self.column < size.columns and 0 <= self.row < size.rows


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended. A draw has no winner; `reason` completes "won by" or "drawn by"."""

    winner: Side | None
    reason: str

    @property
    def result(self) -> str:
        return next(result for result, winner in WINNERS.items() if winner is self.winner)


WINNERS = {"1-0": Side.FIRST, "0-1": Side.SECOND, "1/2-1/2": None}


class Board(Protocol[M]):
    """An immutable, hashable position with moves of type `M`.

    Boards are equal when they are the same position, however they were reached.
    """

    @property
    def turn(self) -> Side: ...

    @property
    def size(self) -> Size: ...

    def legal_moves(self) -> Sequence[M]:
        """Return every move that the pieces allow. A board with none has an outcome."""

    def after(self, move: M) -> Self:
        """Return the board after a move that is known to be legal. Nothing is checked."""

    def passed(self) -> Self:
        """Return the same position with the other side to move, whatever the rules say."""

    def outcome(self) -> Outcome | None:
        """Return how the game has ended, as far as this position alone can tell."""

    def parse(self, text: str) -> M:
        """Return the legal move that `text` names, or raise a `MoveError` that says why not.

        On a board with no legal move, the reason is that the game is over.
        """

    def notation(self, move: M) -> str:
        """Return a legal move as people write it."""

    def code(self, move: M) -> str:
        """Return a move as programs write it."""

    def taken(self, move: M) -> tuple[Square, ...]:
        """Return where a legal move captures or flips."""

    def symbol_at(self, square: Square) -> str:
        """Return one letter for what stands on a square, or "" for nothing."""

    def text(self) -> str:
        """Return the position as one line, from which the game can set it up again."""


B = TypeVar("B", bound=Board[Any])
