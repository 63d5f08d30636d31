"""What players are told about a game of chess."""

from engines.chess import material, reasons
from engines.chess.board import ChessBoard
from engines.chess.geometry import NULL_MOVE, SQUARES
from engines.chess.tactics import Line, victim
from engines.core.board import Side, Square
from engines.core.game_type import Holdings, Lesson, Wording
from engines.core.reason import Reason
from engines.core.tree import GameNode, MoveNode


class ChessWording(Wording[ChessBoard]):
    """Describes moves by their pieces, captures and checks."""

    sizes = "8x8"
    position_hint = "a FEN, or a Chess960 number"
    legend = "White's pieces are in capitals."
    to_win = "mate"
    first_move = ("e4, Nf3", "Type a move or any word here, then Enter")
    lesson = Lesson(
        (
            "Aim: attack the other king so that it has no escape: checkmate. Never leave your own "
            "king attacked. White goes first.",
            "The king (K) steps one square. A rook (R) slides straight, a bishop (B) diagonally, "
            "the queen (Q) either way. A knight (N) jumps in an L. Each captures where it lands.",
            "A pawn steps forward, by two at first if it likes, and captures diagonally. It may at "
            "once take a pawn that went past it by two. On the last rank it is promoted.",
            "To castle (O-O), an unmoved king goes two squares towards an unmoved rook, which hops "
            "over it: never out of or through check.",
            "No move but no check is a draw, as are three repetitions, or 50 moves with no capture "
            "or pawn move.",
        ),
        example="e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7",
        caption="Checkmate: the bishop guards the queen on f7.",
    )

    def intention(self, move: MoveNode[ChessBoard]) -> str:
        (origin, target, promotion), name = move.move, move.notation.rstrip("+#")
        piece = move.before.squares[origin]
        if piece is None or name.startswith("O-O"):
            return f"{name}: castle {'queen' if name == 'O-O-O' else 'king'}side"
        way = "takes on" if move.taken else "to"
        promoted = move.board.squares[target] if promotion else None
        then = f", and becomes a {promoted.name}" if promoted else ""
        return f"{name}: {piece.name} {way} {SQUARES[target].name}{then}"

    def full_description(self, move: MoveNode[ChessBoard]) -> str:
        origin, target, promotion = move.move
        piece = move.before.squares[origin]
        if move.move is NULL_MOVE or piece is None:
            return "no move"
        if move.notation.startswith("O-O"):
            wing = "queen" if move.notation.startswith("O-O-O") else "king"
            return f"{move.notation}: castles {wing}side"
        parts = [f"{piece.name} from {SQUARES[origin].name} to {SQUARES[target].name}"]
        if captured := victim(move):
            parts.append(f"taking the {captured.name} on {move.taken[0].name}")
        if promotion and (promoted := move.board.squares[target]):
            parts.append(f"promoting to a {promoted.name}")
        return f"{move.notation}: {', '.join(parts)}"

    def line_name(self, line: Line) -> str:
        names = [
            move.notation if move.side else f"{move.before.move_number}. {move.notation}"
            for move in line
        ]
        number = [f"{line[0].before.move_number}..."] if line[0].side else []
        return " ".join(number + names)

    def squares_of(self, move: MoveNode[ChessBoard]) -> tuple[Square, ...]:
        return SQUARES[move.move.origin], SQUARES[move.move.target]

    def reason_for(self, line: Line) -> Reason | None:
        return reasons.reason_for(line)

    def reason_against(self, line: Line, better: Line) -> Reason | None:
        return reasons.reason_against(line, better)

    def nudge(self, move: MoveNode[ChessBoard]) -> str:
        piece = move.before.squares[move.move.origin]
        assert piece
        return f"the {piece.name} on {SQUARES[move.move.origin].name}"

    def objection_to_passing(self, board: ChessBoard) -> str:
        return "The threat is to the king: it is in check." if board.is_check() else ""

    def remark(self, board: ChessBoard) -> str:
        return "Check." if board.is_check() else ""

    def holdings(self, position: GameNode[ChessBoard], side: Side) -> Holdings:
        captured = [
            piece
            for node in position.ancestors()
            if node.board.halfmove_clock == 0 and isinstance(node, MoveNode) and node.side is side
            if (piece := victim(node))
        ]
        captured.sort(key=lambda piece: (-piece.value, piece.letter))
        lead = material.lead(position.board.squares, side)
        return Holdings("".join(piece.symbol for piece in captured), f"+{lead}" if lead > 0 else "")
