"""The six kinds of piece. Each knows how it moves; none knows about check.

There is one stateless object for each kind and side, shared by every board.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import ClassVar

from engines.chess.geometry import DIAGONAL, STRAIGHT, WHITE, Move, Step, ray
from engines.core.board import Side

PROMOTIONS = "QRBN"


@cache
def _rays(steps: tuple[Step, ...], reach: int) -> list[list[list[tuple[int, Move]]]]:
    """Return, for each origin and direction, the squares on the way and the move to each."""
    return [
        [
            [(target, Move(origin, target)) for target in line]
            for step in steps
            if (line := ray(origin, step, reach))
        ]
        for origin in range(64)
    ]


@cache
def _paths(steps: tuple[Step, ...], reach: int) -> list[dict[int, tuple[int, ...]]]:
    """Return, for each origin and target, the squares that must be empty for an attack."""
    return [
        {
            target: line[:distance]
            for line in (ray(origin, step, reach) for step in steps)
            for distance, target in enumerate(line)
        }
        for origin in range(64)
    ]


class Piece:
    """One kind of piece of one side. It is a Strategy: a position asks it for its moves."""

    letter: ClassVar[str]
    name: ClassVar[str]
    value: ClassVar[int]  # In pawns, as players count.
    reach: ClassVar[int] = 1
    steps: tuple[Step, ...]

    def __init__(self, side: Side) -> None:
        self.side = side
        self.symbol = self.letter if side is WHITE else self.letter.lower()
        self._rays = _rays(self.steps, self.reach)
        self.paths = _paths(self.steps, self.reach)

    @staticmethod
    def of(letter: str, side: Side) -> Piece:
        """Return the piece for a capital letter. It is a static Factory Method, of Flyweights."""
        return _PIECES[side][letter]

    def moves(self, squares: Squares, origin: int, en_passant: int | None) -> list[Move]:
        """Return the pseudo-legal moves from `origin`, which may leave the king in check."""
        moves = []
        for line in self._rays[origin]:
            for target, move in line:
                occupant = squares[target]
                if occupant is None:
                    moves.append(move)
                    continue
                if occupant.side is not self.side:
                    moves.append(move)
                break
        return moves

    def origins(self, squares: Squares, target: int, en_passant: int | None) -> list[int]:
        """Return the squares from which a piece of this kind and side can move to `target`."""
        occupant = squares[target]
        if occupant is not None and occupant.side is self.side:
            return []
        paths, origins = self.paths[target], []  # Only a pawn's paths are not symmetric.
        for origin in paths:
            if squares[origin] is self and is_clear(squares, paths[origin]):
                origins.append(origin)
        return origins

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.side.name})"

    def __reduce__(self) -> tuple[object, ...]:
        return Piece.of, (self.letter, self.side)  # A copied board must share the same pieces.


Squares = Sequence[Piece | None]
Army = list[tuple[int, Piece]]


class Knight(Piece):
    """A knight jumps two squares one way and one the other."""

    letter, name, value = "N", "knight", 3
    steps = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Bishop(Piece):
    """A bishop slides along the diagonals."""

    letter, name, value = "B", "bishop", 3
    steps, reach = DIAGONAL, 7


class Rook(Piece):
    """A rook slides along ranks and files."""

    letter, name, value = "R", "rook", 5
    steps, reach = STRAIGHT, 7


class Queen(Piece):
    """A queen slides in all eight directions."""

    letter, name, value = "Q", "queen", 9
    steps, reach = STRAIGHT + DIAGONAL, 7


class King(Piece):
    """A king steps one square. Castling is the position's business."""

    letter, name, value = "K", "king", 0
    steps = STRAIGHT + DIAGONAL


class Pawn(Piece):
    """A pawn, the one piece that does not move the way it attacks."""

    letter, name, value = "P", "pawn", 1

    def __init__(self, side: Side) -> None:
        ahead = 1 if side is WHITE else -1
        self.steps = ((-1, ahead), (1, ahead))
        self.forward = 8 * ahead
        self.start_rank, self.last_rank = (1, 7) if side is WHITE else (6, 0)
        super().__init__(side)
        self._advances = [
            [
                (target, Move(origin, target))
                for target in ray(origin, (0, ahead), 2 if origin // 8 == self.start_rank else 1)
            ]
            for origin in range(64)
        ]

    def moves(self, squares: Squares, origin: int, en_passant: int | None) -> list[Move]:
        moves = []
        for target, move in self._advances[origin]:
            if squares[target] is not None:
                break
            moves.append(move)
        for ((target, move),) in self._rays[origin]:
            occupant = squares[target]
            if target == en_passant or (occupant is not None and occupant.side is not self.side):
                moves.append(move)
        if (origin + self.forward) // 8 == self.last_rank:
            return [Move(origin, move.target, letter) for move in moves for letter in PROMOTIONS]
        return moves

    def origins(self, squares: Squares, target: int, en_passant: int | None) -> list[int]:
        behind = target - self.forward
        if not 8 <= behind < 56:
            return []
        occupant = squares[target]
        if occupant is None and target != en_passant:
            is_double = squares[behind] is None and (behind - self.forward) // 8 == self.start_rank
            origin = behind - self.forward if is_double else behind
            return [origin] if squares[origin] is self else []
        if occupant is not None and occupant.side is self.side:
            return []
        beside = (behind - 1, behind + 1)
        return [at for at in beside if squares[at] is self and target in self.paths[at]]


_PIECES = [
    {kind.letter: kind(side) for kind in (Pawn, Knight, Bishop, Rook, Queen, King)} for side in Side
]


# From each square, the lines along which some piece could attack it.
_ATTACK_LINES = [
    [line for kind in (Queen, Knight) for step in kind.steps if (line := ray(at, step, kind.reach))]
    for at in range(64)
]


def is_clear(squares: Squares, path: Sequence[int]) -> bool:
    for square in path:  # noqa: SIM110 - A generator here would slow every move.
        if squares[square] is not None:
            return False
    return True


def armies(squares: Squares) -> tuple[Army, Army]:
    """Return White's pieces and Black's, each with its square."""
    both: tuple[Army, Army] = ([], [])
    for origin, piece in enumerate(squares):
        if piece is not None:
            both[piece.side].append((origin, piece))
    return both


def attacker(squares: Squares, target: int, side: Side) -> int | None:
    """Return the square of one of `side`'s pieces that attacks `target`, if any does."""
    for line in _ATTACK_LINES[target]:
        for origin in line:
            piece = squares[origin]
            if piece is not None:
                if piece.side is side and target in piece.paths[origin]:
                    return origin
                break
    return None
