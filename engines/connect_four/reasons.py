"""How a line of Connect Four is won or lost, as far as the rules can show it."""

from collections.abc import Sequence

from engines.connect_four.board import SIDE_NAMES, ConnectFourBoard
from engines.core.board import Side, Square
from engines.core.reason import Reason
from engines.core.tree import MoveNode

Line = Sequence[MoveNode[ConnectFourBoard]]


def reason_for(line: Line) -> Reason | None:
    """Return what the first move of a good line does, such as "blocks four"."""
    first, square = line[0], landing_of(line[0])
    if _is_won(line, first.side):
        if not line[1:]:
            return Reason("makes four", line, tuple(first.board.winning_squares()))
        return _finish(line, f"wins in {(len(line) + 1) // 2}", "by")
    if square in first.before.threats(first.side.other):
        return Reason("blocks four", line[:1], (square,))
    if open_threats := _open_threats(first.board, first.side):
        return Reason("threatens four", line[:1], open_threats)
    if made := sorted(first.board.threats(first.side) - first.before.threats(first.side)):
        return Reason("makes a threat", line[:1], (made[0],), place_of(made[0]))
    return None


def reason_against(line: Line) -> Reason | None:
    """Return what the first move of a line allows, such as "plays under Red's threat"."""
    first, winner = line[0], line[0].side.other
    column, row = landing_of(first)
    above = Square(column, row + 1)
    is_answered_above = bool(line[1:]) and landing_of(line[1]) == above
    if not _is_won(line, winner):
        if is_answered_above and above in first.board.threats(first.side):
            claim = f"lets {SIDE_NAMES[winner]} block {SIDE_NAMES[first.side]}'s threat"
            return Reason(claim, line[:2], (above,), place_of(above))
        return None
    if line[2:]:
        return _finish(line, f"loses in {len(line) // 2}", "to")
    four = tuple(sorted(line[1].board.winning_squares()))
    if is_answered_above:
        return Reason(f"plays under {SIDE_NAMES[winner]}'s threat", line, four, place_of(above))
    return Reason(f"allows four {_direction(four)}", line, four)


def landing_of(move: MoveNode[ConnectFourBoard]) -> Square:
    """Return the square on which a move's disc comes to rest."""
    square = move.before.landing(move.move)
    assert square
    return square


def parity(square: Square) -> str:
    """Return "odd" or "even" for a square's row, counted from 1 at the bottom."""
    return "even" if square.row % 2 else "odd"


def _finish(line: Line, result: str, preposition: str) -> Reason:
    """Return a result with its cause, which is why the loser's last move could not save it."""
    board, loser, last = line[-2].before, line[-2].side, landing_of(line[-1])
    open_threats = _open_threats(board, loser.other)
    if open_threats[1:]:
        return Reason(f"{result} {preposition} a double threat", line, open_threats)
    if open_threats == (last._replace(row=last.row - 1),):
        claim = f"{result} {preposition} a double threat"
        return Reason(claim, line, (*open_threats, last), f"in column {last.column + 1}")
    if not open_threats and all(
        _open_threats(board.after(move), loser.other) for move in board.legal_moves()
    ):
        claim = f"{result}, as {SIDE_NAMES[loser]} runs out of safe moves"
        return Reason(claim, line, (last,), f"under an {parity(last)} threat")
    return Reason(result, line, tuple(line[-1].board.winning_squares()))


def _is_won(line: Line, side: Side) -> bool:
    return line[-1].side is side and bool(line[-1].board.winning_squares())


def _open_threats(board: ConnectFourBoard, side: Side) -> tuple[Square, ...]:
    """Return a side's threats into which a disc can be dropped now."""
    threats = sorted(board.threats(side))
    return tuple(square for square in threats if board.landing(square.column + 1) == square)


def place_of(square: Square) -> str:
    """Return a square in words, such as "on odd row 3 of column 4"."""
    return f"on {parity(square)} row {square.row + 1} of column {square.column + 1}"


def _direction(four: tuple[Square, ...]) -> str:
    for name, (right, up) in {"across": (1, 0), "in a column": (0, 1)}.items():
        for column, row in four:
            if all((column + right * step, row + up * step) in four for step in range(4)):
                return name
    return "on a diagonal"
