"""The rules of chess: which of the pieces' moves are legal, and what follows from one."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import lru_cache

from engines.board import Outcome, Side, Size, Square
from engines.chess import fen, material, notation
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

SEVENTY_FIVE_MOVES = 150


@dataclass(frozen=True, slots=True)
class ChessBoard:
    """A position. Two are equal when the repetition rule calls them the same."""

    squares: tuple[Piece | None, ...]
    turn: Side
    castling_rooks: frozenset[int]
    en_passant: int | None  # Set only when the capture is legal.
    kings: tuple[int, int] = field(compare=False)
    quiet_plies: int = field(compare=False)  # Since the last capture or pawn move.
    move_number: int = field(compare=False)
    chess960: bool = field(compare=False)

    @classmethod
    @lru_cache(maxsize=16)  # Nearly every game in a file starts from the same one.
    def from_fen(cls, text: str = fen.START, *, chess960: bool = False) -> ChessBoard:
        """Set up any playable position. Chess960 is also told from the castling rights."""
        board = cls(*fen.parse(text, chess960=chess960))
        if board.en_passant is None:
            return board
        return replace(board, en_passant=None)._allowing_en_passant(board.en_passant)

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

    def after(self, move: Move) -> ChessBoard:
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
        board = ChessBoard(
            tuple(self._moved(move, castling)),
            turn.other,
            rooks,
            None,
            kings,
            0 if is_pawn or is_capture else self.quiet_plies + 1,
            self.move_number + turn,
            self.chess960,
        )
        if is_pawn and abs(target - origin) == 16:
            return board._allowing_en_passant((origin + target) // 2)
        return board

    def passed(self) -> ChessBoard:
        return replace(
            self,
            turn=self.turn.other,
            en_passant=None,
            quiet_plies=self.quiet_plies + 1,
            move_number=self.move_number + self.turn,
        )

    def outcome(self) -> Outcome | None:
        is_stuck = not self.legal_moves()
        if is_stuck and self.is_check():
            return Outcome(self.turn.other, "checkmate")
        if material.is_dead(self.squares):
            return Outcome(None, "insufficient material")
        if is_stuck:
            return Outcome(None, "stalemate")
        if self.quiet_plies >= SEVENTY_FIVE_MOVES:
            return Outcome(None, "the seventy-five-move rule")
        return None

    def parse(self, text: str) -> Move:
        return notation.parse(self, text)

    def notation(self, move: Move) -> str:
        return notation.san(self, move)

    def code(self, move: Move) -> str:
        return notation.uci(self, move)

    def taken(self, move: Move) -> tuple[Square, ...]:
        victim = self._victim_square(move)
        piece = self.squares[victim]
        return (
            (SQUARES[victim],)
            if piece and piece.side is not self.turn and move is not NULL_MOVE
            else ()
        )

    def symbol_at(self, square: Square) -> str:
        piece = self.squares[index_of(square)]
        return piece.symbol if piece else ""

    def text(self) -> str:
        return fen.write(self)

    def is_check(self) -> bool:
        return attacker(self.squares, self.kings[self.turn], self.turn.other) is not None

    def castlings(self) -> list[Castling]:
        """The rights of the side to move, whether or not they can be used now."""
        king, home = self.kings[self.turn], HOME_RANKS[self.turn]
        return [castling_between(king, rook) for rook in self.castling_rooks if rook in home]

    def castling(self, move: Move) -> Castling | None:
        """The castling that `move` stands for, if it is one."""
        origin, target, _ = move
        if origin == self.kings[self.turn] and target in self.castling_rooks:
            return castling_between(origin, target) if target in HOME_RANKS[self.turn] else None
        return None

    def threat_after(self, move: Move) -> int | None:
        """The square of a piece that could take the king after `move`, which is not castling."""
        squares, king = self._moved(move, None), self.kings[self.turn]
        if move.origin == king:
            king = move.target
        return attacker(squares, king, self.turn.other)

    def _checks_and_pins(self, enemies: Army) -> tuple[set[int] | None, dict[int, set[int]]]:
        """The squares that answer every check (None if there is none), and each pin's line."""
        king = self.kings[self.turn]
        evasions, pins = None, {}
        for origin, enemy in enemies:
            path = enemy.paths[origin].get(king)
            if path is None:
                continue
            line = {origin, *path}
            shields = [square for square in path if self.squares[square] is not None]
            if not shields:
                evasions = line if evasions is None else evasions & line
            elif len(shields) == 1:
                pins[shields[0]] = line
        return evasions, pins

    def _king_moves(self, steps: list[Move], enemies: Army) -> list[Move]:
        lifted = list(self.squares)
        lifted[self.kings[self.turn]] = None  # It cannot hide behind itself.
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

    def _allowing_en_passant(self, target: int) -> ChessBoard:
        """This board with an en passant square, if a pawn could legally capture there."""
        origins = Piece.of("P", self.turn).origins(self.squares, target, target)
        if not origins:
            return self
        board = replace(self, en_passant=target)
        is_usable = any(board.threat_after(Move(origin, target)) is None for origin in origins)
        return board if is_usable else self
