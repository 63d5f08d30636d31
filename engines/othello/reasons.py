"""What a move of Othello gains or gives up, as far as the rules can show it."""

from collections.abc import Sequence
from itertools import product

from engines.core.board import Side, Square
from engines.core.reason import Reason
from engines.core.text import counted
from engines.core.tree import MoveNode
from engines.othello.board import PASS, SIDE_NAMES, OthelloBoard

Line = Sequence[MoveNode[OthelloBoard]]

# Chosen by judgement.
_HORIZON = 6  # Plies. What happens later in a line is seldom the first move's doing.
_EDGE_DISCS = 3  # So many more discs on an edge are worth telling,
_MOVES = 2  # and so many more moves.
_SMALL_REGION = 6


def reason_for(line: Line) -> Reason | None:
    """Return what the first move of a good line does, such as "takes a corner"."""
    first, other = line[0], SIDE_NAMES[line[0].side.other]
    if corners := _corners_taken(line, first.side):
        square, length = next(iter(corners.items()))
        if length == 1:
            return Reason("takes a corner", line[:1], (square,))
        return Reason("wins a corner", line[:length], (square,), f"at {square.name}")
    if first.board.legal_moves() == [PASS]:
        return Reason("leaves no reply", line[:1])
    region = _region(first.before, first.move)
    if len(region) % 2 and region[1:] and (length := _last_move_in(region, line, first.side)):
        claim = "gets the last move in an odd region"
        return Reason(claim, line[:length], region, _size_of(region))
    own, theirs = _moves(first.board, first.side), _moves(first.board, first.side.other)
    if len(own) - len(theirs) >= _MOVES:
        claim = f"leaves {other} {counted(len(theirs), 'move')} to {_count(first.side, own)}"
        return Reason(claim, line[:1], theirs)
    return None


def reason_against(line: Line, better: Line) -> Reason | None:
    """Return what the first move of a line gives up, and the better line does not."""
    if not (line[1:] and better):
        return None
    return next(filter(None, (finder(line, better) for finder in _FINDERS)), None)


def _corner_given(line: Line, better: Line) -> Reason | None:
    other = line[0].side.other
    for square, length in _corners_taken(line, other).items():
        if square not in _corners_taken(better, other):
            return Reason("gives up a corner", line[:length], (square,), f"at {square.name}")
    return None


def _parity_given(line: Line, better: Line) -> Reason | None:
    other, region = line[0].side.other, _region(line[0].before, line[0].move)
    length = _last_move_in(region, line, other)
    if len(region) % 2 or not length or _last_move_in(region, better, other):
        return None
    claim = f"gives {SIDE_NAMES[other]} the last move in an even region"
    return Reason(claim, line[:length], region, _size_of(region))


def _edge_given(line: Line, better: Line) -> Reason | None:
    length = min(len(line), len(better), _HORIZON)
    return _edge_between(line[:length], better[length - 1].board)


def _edge_between(line: Line, other_end: OthelloBoard) -> Reason | None:
    """Return an edge that the other side holds after a line, but not before it or otherwise."""
    other, boards = line[0].side.other, (line[-1].board, line[0].before, other_end)
    for edge in _edges(line[0].board):
        held, *otherwise = (
            tuple(square for square in edge if board.symbol_at(square) == "XO"[other])
            for board in boards
        )
        if 2 * len(held) >= len(edge) and len(held) - max(map(len, otherwise)) >= _EDGE_DISCS:
            place = f"from {edge[0].name} to {edge[-1].name}"
            return Reason("gives up the edge", line, held, place)
    return None


def _mobility_given(line: Line, better: Line) -> Reason | None:
    """Return a reason if a line leaves the mover short of moves, and the better one does not."""
    side = line[0].side
    for length in range(2, min(len(line), len(better), _HORIZON) + 1):
        (own, theirs), (own_else, theirs_else) = (
            [_moves(each[length - 1].board, mover) for mover in (side, side.other)]
            for each in (line, better)
        )
        lack = len(theirs) - len(own)
        if lack > 0 and lack - (len(theirs_else) - len(own_else)) >= _MOVES:
            left = f"{SIDE_NAMES[side]} {counted(len(own), 'move')}"
            return Reason(f"leaves {left} to {_count(side.other, theirs)}", line[:length], own)
    return None


def _square_opened(line: Line, better: Line) -> Reason | None:
    """Return a reason if the reply was not legal before the move, nor after the better one."""
    other, reply = line[0].side.other, line[1].move
    closed = (line[0].before, better[0].board)
    if reply == PASS or any(reply in _moves(board, other) for board in closed):
        return None
    claim = f"opens a move for {SIDE_NAMES[other]}"
    return Reason(claim, line[:2], (reply,), f"at {reply.name}")


def _more_replies_given(line: Line, better: Line) -> Reason | None:
    """Return a reason if a move allows clearly more replies than the better one."""
    other = line[0].side.other
    given, least = (_moves(each[0].board, other) for each in (line, better))
    if len(given) - len(least) < _MOVES:
        return None
    claim = f"gives {SIDE_NAMES[other]} {len(given)} moves instead of {len(least)}"
    return Reason(claim, line[:1], given)


def _last_move_given(line: Line, better: Line) -> Reason | None:
    other, ends = line[0].side.other, (line[-1], better[-1])
    if all(end.board.outcome() for end in ends) and ends[0].side is other is not ends[1].side:
        return Reason(f"gives {SIDE_NAMES[other]} the last move of the game", line, (ends[0].move,))
    return None


def _final_edge_given(line: Line, better: Line) -> Reason | None:
    if line[-1].board.outcome() and better[-1].board.outcome():
        return _edge_between(line, better[-1].board)
    return None


_FINDERS = (  # The plainest cause comes first.
    _corner_given,
    _parity_given,
    _edge_given,
    _mobility_given,
    _more_replies_given,
    _square_opened,
    _last_move_given,
    _final_edge_given,
)


def _moves(board: OthelloBoard, side: Side) -> tuple[Square, ...]:
    """Return where a side could place a disc, if it were its turn."""
    moves = (board if board.turn is side else board.passed()).legal_moves()
    return tuple(move for move in moves if move != PASS)


def _count(side: Side, moves: tuple[Square, ...]) -> str:
    return f"{SIDE_NAMES[side]}'s {len(moves)}"


def _corners_taken(line: Line, side: Side) -> dict[Square, int]:
    """Return the corners that a side soon takes, each with the length of the line up to it."""
    return {
        move.move: length
        for length, move in enumerate(line[:_HORIZON], 1)
        if move.side is side and {*move.move} <= {0, move.board.size.columns - 1}
    }


def _edges(board: OthelloBoard) -> list[list[Square]]:
    along = range(board.size.columns)
    rows = [[Square(each, end) for each in along] for end in (0, along[-1])]
    return rows + [[Square(row, column) for column, row in edge] for edge in rows]


def _region(board: OthelloBoard, start: Square) -> tuple[Square, ...]:
    """Return the empty squares that are joined to one, or none if there are too many to count."""
    region = [start] if start != PASS else []
    for column, row in region:
        for right, down in product((-1, 0, 1), repeat=2):
            near = Square(column + right, row + down)
            if near.is_on(board.size) and not board.symbol_at(near) and near not in region:
                region.append(near)
        if len(region) > _SMALL_REGION:
            return ()
    return tuple(region)


def _last_move_in(region: tuple[Square, ...], line: Line, side: Side) -> int:
    """Return the length of a line up to where a side fills a region, or 0 if it does not."""
    lengths = [length for length, move in enumerate(line, 1) if move.move in region]
    is_filled = region and len(lengths) == len(region)
    return lengths[-1] if is_filled and line[lengths[-1] - 1].side is side else 0


def _size_of(region: tuple[Square, ...]) -> str:
    return f"of {len(region)} squares"
