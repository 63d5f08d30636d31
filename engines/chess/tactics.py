"""The tactics by which a line of chess wins material.

Each finder is given the line from one of the winner's moves on. It returns the squares of its
tactic if that move makes one and the line profits from it, and else nothing.
"""

from collections.abc import Callable, Iterator, Sequence

from engines.chess.board import ChessBoard
from engines.chess.geometry import index_of
from engines.chess.pieces import King, Pawn, Piece, armies, attacker, is_clear
from engines.core.board import Side
from engines.core.tree import MoveNode

Line = Sequence[MoveNode[ChessBoard]]
Found = tuple[int, ...]


def tactics_in(line: Line) -> dict[str, Found]:
    """Return each tactic that the side to move uses in a line, with its squares, earliest first."""
    found: dict[str, Found] = {}
    for start in range(0, len(line), 2):
        for name, finder in _FINDERS.items():
            if name not in found and (squares := finder(line[start:])):
                found[name] = squares
    return found


def victim(move: MoveNode[ChessBoard]) -> Piece | None:
    """Return the piece that a move captures."""
    return move.before.squares[index_of(move.taken[0])] if move.taken else None


def takes_hanging_piece(move: MoveNode[ChessBoard]) -> bool:
    """Whether a move captures a piece, other than a pawn, that nothing defends."""
    taken = victim(move)
    if not taken or isinstance(taken, Pawn):
        return False
    return attacker(move.board.squares, move.move.target, taken.side) is None


def _fork(line: Line) -> Found:
    """One piece attacks two that matter, and one of them falls."""
    board, origin = line[0].board, line[0].move.target
    prey = [
        square
        for square, piece in armies(board.squares)[board.turn]
        if not isinstance(piece, Pawn) and _threatens(board, origin, square)
    ]
    return (origin, *prey) if prey[1:] and any(_falls(each, line) for each in prey) else ()


def _pin(line: Line) -> Found:
    """A piece shields a greater one, so that it falls, or cannot take the piece that has moved."""
    board, arrival = line[0].board, line[0].move.target
    for origin, front, back in _lined_up(board, line[0].side):
        if _worth(board, back) <= _worth(board, front) or not _is_prey(board, origin, back):
            continue
        is_tied = arrival != origin and _attacks(board, front, arrival)
        flight = next((move.move.target for move in line[1:2] if move.move.origin == front), front)
        if _leaves_line(board, origin, back, flight):
            is_used = any(move.move[:2] == (origin, back) for move in line[2:3])
        else:
            is_used = _falls(front, line) or (is_tied and flight != arrival)
        if is_used:
            return origin, front, back
    return ()


def _skewer(line: Line) -> Found:
    """A piece is attacked and steps aside, and a lesser one behind it is taken."""
    if len(line) < 3:
        return ()
    board = line[0].board
    for origin, front, back in _lined_up(board, line[0].side):
        is_driven_off = line[1].move.origin == front and line[2].move[:2] == (origin, back)
        if is_driven_off and _worth(board, front) >= _worth(board, back):
            return origin, front, back
    return ()


def _discovered_attack(line: Line) -> Found:
    """A move opens another piece's line to the king, or to a piece that it then takes."""
    board, (vacated, arrival, _) = line[0].board, line[0].move
    both = armies(board.squares)
    for origin, piece in both[line[0].side]:
        for square, prey in both[board.turn]:
            is_opened = origin != arrival and vacated in piece.paths[origin].get(square, ())
            is_taken = any(move.move[:2] == (origin, square) for move in line[2:3])
            if is_opened and _attacks(board, origin, square) and (is_taken or type(prey) is King):
                return origin, square
    return ()


def _trap(line: Line) -> Found:
    """A piece is attacked, is no safer on any square that it can go to, and falls."""
    board = line[0].board
    if board.is_check():
        return ()
    for square, piece in armies(board.squares)[board.turn]:
        if piece.value > Pawn.value and _falls(square, line) and _is_in_danger(board, square):
            flights = [move for move in board.legal_moves() if move.origin == square]
            if flights and all(
                _worth(board, move.target) < piece.value
                and _is_in_danger(board.after(move), move.target)
                for move in flights
            ):
                return (square,)
    return ()


_FINDERS: dict[str, Callable[[Line], Found]] = {
    "a fork": _fork,
    "a skewer": _skewer,
    "a discovered attack": _discovered_attack,
    "a pin": _pin,
    "a trap": _trap,
}


def _lined_up(board: ChessBoard, side: Side) -> Iterator[tuple[int, int, int]]:
    """Yield the squares of each piece of a side, an enemy that it attacks, and one behind that."""
    both = armies(board.squares)
    enemies = dict(both[side.other])
    for origin, piece in both[side]:
        for back in enemies:
            between = [each for each in piece.paths[origin].get(back, ()) if board.squares[each]]
            if len(between) == 1 and between[0] in enemies:
                yield origin, between[0], back


def _leaves_line(board: ChessBoard, origin: int, back: int, square: int) -> bool:
    """Whether a square is off the line from an attacker to the piece at its end."""
    piece = board.squares[origin]
    assert piece
    return square not in (origin, *piece.paths[origin][back])


def _falls(square: int, line: Line) -> bool:
    """Whether the piece on a square is taken within two more moves, wherever it goes."""
    for reply, move in zip(line[1:5:2], line[2:5:2], strict=False):
        square = reply.move.target if reply.move.origin == square else square
        if move.move.target == square:
            return True
    return False


def _worth(board: ChessBoard, square: int) -> int:
    piece = board.squares[square]
    return 100 if isinstance(piece, King) else piece.value if piece else 0


def _attacks(board: ChessBoard, origin: int, target: int) -> bool:
    piece = board.squares[origin]
    path = piece.paths[origin].get(target) if piece else None
    return path is not None and is_clear(board.squares, path)


def _is_prey(board: ChessBoard, origin: int, target: int) -> bool:
    """Whether one piece would gain by taking another: that is worth more, or is not defended."""
    prey = board.squares[target]
    assert prey
    is_loose = attacker(board.squares, target, prey.side) is None
    return is_loose or _worth(board, target) > _worth(board, origin)


def _threatens(board: ChessBoard, origin: int, target: int) -> bool:
    return _attacks(board, origin, target) and _is_prey(board, origin, target)


def _is_in_danger(board: ChessBoard, square: int) -> bool:
    piece = board.squares[square]
    assert piece
    return any(_threatens(board, at, square) for at, _ in armies(board.squares)[piece.side.other])
