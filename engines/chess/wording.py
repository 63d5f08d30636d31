"""What players are told about a game of chess."""

from engines.chess import material, reasons
from engines.chess.board import ChessBoard
from engines.chess.geometry import NULL_MOVE, SQUARES, index_of
from engines.core.board import Side
from engines.core.game_type import Holdings, Wording
from engines.core.tree import GameNode, MoveNode


class ChessWording(Wording[ChessBoard]):
    """Describes moves by their pieces, captures and checks."""

    sizes = "8x8"
    position_hint = "a FEN, or a Chess960 number"
    legend = "White's pieces are in capitals."
    wins = "mates"

    def full_description(self, move: MoveNode[ChessBoard]) -> str:
        (origin, target, promotion), squares = move.move, move.before.squares
        piece = squares[origin]
        if move.move is NULL_MOVE or piece is None:
            return "no move"
        if move.notation.startswith("O-O"):
            wing = "queen" if move.notation.startswith("O-O-O") else "king"
            return f"{move.notation}: castles {wing}side"
        parts = [f"{piece.name} from {SQUARES[origin].name} to {SQUARES[target].name}"]
        for square in move.taken:
            if captured := squares[index_of(square)]:
                parts.append(f"taking the {captured.name} on {square.name}")
        if promotion and (promoted := move.board.squares[target]):
            parts.append(f"promoting to a {promoted.name}")
        return f"{move.notation}: {', '.join(parts)}"

    def reason_for(self, line: list[MoveNode[ChessBoard]]) -> str:
        return reasons.reason_for(line)

    def objection_to_passing(self, board: ChessBoard) -> str:
        return "The threat is to the king: it is in check." if board.is_check() else ""

    def remark(self, board: ChessBoard) -> str:
        return "Check." if board.is_check() else ""

    def holdings(self, position: GameNode[ChessBoard], side: Side) -> Holdings:
        captured = [
            piece
            for node in position.ancestors()
            if node.board.halfmove_clock == 0 and isinstance(node, MoveNode) and node.side is side
            for square in node.taken
            if (piece := node.before.squares[index_of(square)])
        ]
        captured.sort(key=lambda piece: (-piece.value, piece.letter))
        lead = material.lead(position.board.squares, side)
        return Holdings("".join(piece.symbol for piece in captured), f"+{lead}" if lead > 0 else "")
