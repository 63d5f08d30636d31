"""The rules of chess: which of the pieces' moves are legal, and what follows from one."""

from dataclasses import dataclass, field, replace
from typing import Self

from engines.chess import material
from engines.chess.castling import Castling, castling_between
from engines.chess.geometry import (
    BLACK,
    HOME_RANKS,
    NULL_MOVE,
    SIZE,
    SQUARES,
    WHITE,
    Move,
    index_of,
)
from engines.chess.pieces import Army, King, Pawn, Piece, armies, attacker, is_clear
from engines.core.board import Outcome, Side, Size, Square

SEVENTY_FIVE_MOVES = 150  # In plies.


@dataclass(frozen=True, slots=True)
class Position:
    """An immutable position. Two are equal when the repetition rule calls them the same."""

    squares: tuple[Piece | None, ...]
    turn: Side
    castling_rooks: frozenset[int]
    en_passant: int | None  # Set only when the capture is legal.
    kings: tuple[int, int] = field(compare=False)
    halfmove_clock: int = field(compare=False)  # Plies since the last capture or pawn move.
    move_number: int = field(compare=False)
    chess960: bool = field(compare=False)

    @property
    def size(self) -> Size:
        return SIZE

    def legal_moves(self) -> list[Move]:
        squares, king, en_passant = self.squares, self.kings[self.turn], self.en_passant
        both = armies(squares)
        enemies = both[self.turn.other]
        evasions, pins = self._checks_and_pins(enemies)
        legal: list[Move] = []
        for origin, piece in both[self.turn]:
            moves = piece.moves(squares, origin, en_passant)
            if origin == king:
                moves = self._king_moves(moves, enemies)
            elif en_passant is not None and type(piece) is Pawn:
                # Two pawns leave their squares at once, which no pin foresees.
                moves = [move for move in moves if self.threat_after(move) is None]
            else:
                if evasions is not None:
                    moves = [move for move in moves if move.target in evasions]
                if origin in pins:
                    moves = [move for move in moves if move.target in pins[origin]]
            legal += moves
        return legal

    def after(self, move: Move) -> Self:
        if move is NULL_MOVE:
            return self.passed()
        origin, target, _ = move
        turn, kings, rooks = self.turn, self.kings, self.castling_rooks
        piece, castling = self.squares[origin], None
        if type(piece) is King:
            castling = self.castling(move)
            king = castling.king_target if castling else target
            kings = (king, kings[BLACK]) if turn is WHITE else (kings[WHITE], king)
            rooks = rooks and rooks.difference(HOME_RANKS[turn])
        if rooks and (origin in rooks or target in rooks):
            rooks = rooks - {origin, target}
        is_pawn = type(piece) is Pawn
        is_capture = self.squares[target] is not None and not castling
        board = type(self)(
            tuple(self._moved(move, castling)),
            turn.other,
            rooks,
            None,
            kings,
            0 if is_pawn or is_capture else self.halfmove_clock + 1,
            self.move_number + turn,
            self.chess960,
        )
        if is_pawn and abs(target - origin) == 16:
            return board._allowing_en_passant((origin + target) // 2)
        return board

    def passed(self) -> Self:
        return replace(
            self,
            turn=self.turn.other,
            en_passant=None,
            halfmove_clock=self.halfmove_clock + 1,
            move_number=self.move_number + self.turn,
        )

    def outcome(self) -> Outcome | None:
        has_no_move = not self.legal_moves()
        if has_no_move and self.is_check():
            return Outcome(self.turn.other, "checkmate")
        if material.is_dead(self.squares):
            return Outcome(None, "insufficient material")
        if has_no_move:
            return Outcome(None, "stalemate")
        if self.halfmove_clock >= SEVENTY_FIVE_MOVES:
            return Outcome(None, "the seventy-five-move rule")
        return None

    def taken(self, move: Move) -> tuple[Square, ...]:
        victim = self._victim_square(move)
        piece = self.squares[victim]
        is_capture = piece and piece.side is not self.turn and move is not NULL_MOVE
        return (SQUARES[victim],) if is_capture else ()

    def symbol_at(self, square: Square) -> str:
        piece = self.squares[index_of(square)]
        return piece.symbol if piece else ""

    def is_check(self) -> bool:
        return attacker(self.squares, self.kings[self.turn], self.turn.other) is not None

    def castlings(self) -> list[Castling]:
        """Return the castling rights of the side to move, whether or not they can be used now."""
        king, home = self.kings[self.turn], HOME_RANKS[self.turn]
        return [castling_between(king, rook) for rook in self.castling_rooks if rook in home]

    def castling(self, move: Move) -> Castling | None:
        """Return the castling that `move` stands for, if it is one."""
        origin, target, _ = move
        if origin == self.kings[self.turn] and target in self.castling_rooks:
            return castling_between(origin, target) if target in HOME_RANKS[self.turn] else None
        return None

    def threat_after(self, move: Move) -> int | None:
        """Return the square of a piece that checks the mover after `move`. It must not castle."""
        squares, king = self._moved(move, None), self.kings[self.turn]
        if move.origin == king:
            king = move.target
        return attacker(squares, king, self.turn.other)

    def _checks_and_pins(self, enemies: Army) -> tuple[set[int] | None, dict[int, set[int]]]:
        """Return the squares that answer every check (None if not in check), and each pin line."""
        king = self.kings[self.turn]
        evasions, pins = None, {}
        for origin, enemy in enemies:
            path = enemy.paths[origin].get(king)
            if path is None:
                continue
            line = {origin, *path}
            blockers = [square for square in path if self.squares[square] is not None]
            if not blockers:
                evasions = line if evasions is None else evasions & line
            elif len(blockers) == 1:
                pins[blockers[0]] = line
        return evasions, pins

    def _king_moves(self, steps: list[Move], enemies: Army) -> list[Move]:
        lifted = list(self.squares)
        lifted[self.kings[self.turn]] = None  # The king must not shield the squares behind it.
        moves = []
        for move in steps:
            target = move.target
            for origin, enemy in enemies:
                if target in (paths := enemy.paths[origin]) and is_clear(lifted, paths[target]):
                    break
            else:
                moves.append(move)
        if self.castling_rooks:
            for castling in self.castlings():
                if castling.obstacle(self.squares, self.turn.other) is None:
                    moves.append(Move(castling.king, castling.rook))
        return moves

    def _moved(self, move: Move, castling: Castling | None) -> list[Piece | None]:
        origin, target, promotion = move
        squares = list(self.squares)
        piece, squares[origin] = squares[origin], None
        if castling:
            rook, squares[target] = squares[target], None
            squares[castling.king_target], squares[castling.rook_target] = piece, rook
            return squares
        if target == self.en_passant:
            squares[self._victim_square(move)] = None
        squares[target] = Piece.of(promotion, self.turn) if promotion else piece
        return squares

    def _victim_square(self, move: Move) -> int:
        piece = self.squares[move.origin]
        if move.target == self.en_passant and isinstance(piece, Pawn):
            return move.target - piece.forward
        return move.target

    def _allowing_en_passant(self, target: int) -> Self:
        """Return this board with an en passant square, if a pawn could legally capture there."""
        origins = Piece.of("P", self.turn).origins(self.squares, target, target)
        if not origins:
            return self
        board = replace(self, en_passant=target)
        is_usable = any(board.threat_after(Move(origin, target)) is None for origin in origins)
        return board if is_usable else self
