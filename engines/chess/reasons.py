"""What a move of chess wins or loses, as far as the rules can show it."""

from collections import Counter
from typing import NamedTuple

from engines.chess.geometry import SQUARES
from engines.chess.material import lead
from engines.chess.pieces import Piece, Queen, attacker
from engines.chess.tactics import Line, tactics_in, takes_hanging_piece, victim
from engines.core.board import Side, Square
from engines.core.reason import Reason
from engines.core.tree import MoveNode

MAX_COMBINATION_LENGTH = 12  # Plies. What happens later in a line is too uncertain to tell.
_MORE_THAN_A_PAWN = 2
_NUMBERS = ("two", "three", "four", "five", "six")


class Gain(NamedTuple):
    """The material that a side wins, in pawns, and the moves that it takes."""

    amount: int = 0
    line: Line = ()


def reason_for(line: Line) -> Reason | None:
    """Return what the first move of a good line does, such as "wins a rook by a fork"."""
    first = line[0]
    if _mates(line, first.side):
        return Reason(f"mates in {(len(line) + 1) // 2}", line, _mated_king(line))
    # What the other side has just taken is only being paid back.
    last = first.parent if isinstance(first.parent, MoveNode) else None
    owed = lost.value if last and (lost := victim(last)) else 0
    takes_back = last and first.taken and last.taken == first.taken
    gain = _gain(line, first.side)
    if gain.amount > (owed if takes_back else 0):
        return _material_reason(gain.line, first.side)
    if takes_back:
        return Reason("takes back", line[:1])
    if first.before.castling(first.move):
        return Reason("castles", line[:1])
    if first.before.is_check():
        return Reason("gets out of check", line[:1])
    return Reason("gives check", line[:1]) if first.board.is_check() else None


def reason_against(line: Line, better: Line) -> Reason | None:
    """Return what the first move of a line allows, unless the better line gives as much away."""
    side = line[0].side
    if _mates(line, side.other):
        return Reason(f"allows mate in {len(line) // 2}", line, _mated_king(line))
    if (outcome := line[-1].board.outcome()) and outcome.winner is None:
        return Reason(f"allows a draw by {outcome.reason}", line)
    loss = _gain(line, side.other)
    if loss.amount <= _gain(better, side.other).amount:
        return None
    misses_more = _mates(better, side) or _gain(better, side).amount > loss.amount
    if misses_more and loss.amount < _MORE_THAN_A_PAWN:
        return None
    return _material_reason(loss.line, side.other)


def _mates(line: Line, side: Side) -> bool:
    outcome = line[-1].board.outcome() if line else None
    return outcome is not None and outcome.winner is side


def _mated_king(line: Line) -> tuple[Square]:
    end = line[-1].board
    return (SQUARES[end.kings[end.turn]],)


def _gain(line: Line, side: Side) -> Gain:
    """Return the first gain that a side keeps for the rest of a line. A mere pawn comes last."""
    start = lead(line[0].before.squares, side) if line else 0
    gains = [
        Gain(lead(line[length - 1].board.squares, side) - start, line[:length])
        for length in range(1, min(len(line), MAX_COMBINATION_LENGTH) + 1)
        if _is_settled(line, length, side)
    ]
    for least in (_MORE_THAN_A_PAWN, 1):
        for index, gain in enumerate(gains):
            if all(later.amount >= least for later in gains[index:]):
                return gain
    return Gain()


def _is_settled(line: Line, length: int, side: Side) -> bool:
    """Whether material can be counted after some moves of a line, with no exchange half done."""
    last, rest = line[length - 1], line[length:]
    if not rest:
        return attacker(last.board.squares, last.move.target, last.side.other) is None
    if rest[0].side is side:
        return not (rest[0].taken or last.board.is_check())
    return not (rest[0].taken or rest[0].move.promotion)


def _material_reason(line: Line, winner: Side) -> Reason:
    """Return who takes what in a line and by which tactics, as said of its first move."""
    is_good = line[0].side is winner
    attack = line if is_good else line[1:]
    won, paid = (
        Counter(type(piece) for move in line if move.side is side and (piece := victim(move)))
        for side in (winner, winner.other)
    )
    if promotions := [node.move for node in attack[::2] if node.move.promotion]:
        promoted = Piece.of(promotions[0].promotion, winner)
        claim = f"promotes to a {promoted.name}" if is_good else "lets a pawn promote"
        return Reason(claim, line, (SQUARES[promotions[0].target],))
    tactics = dict(list(tactics_in(attack).items())[:2])
    prey = victim(attack[0])
    is_sacrifice = not is_good and line[0].taken == attack[0].taken
    hanging = type(prey) if prey and takes_hanging_piece(attack[0]) and not is_sacrifice else None
    spoils = _listed(won - paid, hanging)
    claim = f"{'wins' if is_good else 'loses'} {spoils or 'material'}"
    if price := _listed(paid - won):
        claim += f" for {price}"
    if tactics:
        claim += f" {'by' if is_good else 'to'} {' and '.join(tactics)}"
    squares = [SQUARES[each] for found in tactics.values() for each in found]
    captures = [square for move in attack[::2] for square in move.taken]
    return Reason(claim, line, tuple(squares or captures))


def _listed(pieces: Counter[type[Piece]], hanging: type[Piece] | None = None) -> str:
    """Return some pieces in words, such as "a hanging rook and two pawns"."""
    names = []
    for kind in sorted(pieces, key=lambda kind: (-kind.value, kind.name)):
        count = pieces[kind]
        if kind is hanging:
            names.append(f"{'the' if kind is Queen else 'a'} hanging {kind.name}")
            count -= 1
        if count == 1:
            names.append("the queen" if kind is Queen else f"a {kind.name}")
        elif count:
            names.append(f"{_NUMBERS[count - 2]} {kind.name}s")
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
