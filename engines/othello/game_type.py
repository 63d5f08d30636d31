"""Othello as a kind of game."""

from collections.abc import Iterable

from engines.core.board import Side, Size, Square
from engines.core.dialect import Dialect, run_together
from engines.core.game import Game
from engines.core.game_type import GameRules, GameType, Holdings, Lesson, Notation, Wording
from engines.core.reason import Reason
from engines.core.setup import PositionEditor, Setup
from engines.core.text import counted
from engines.core.tree import GameNode, MoveNode
from engines.othello import reasons
from engines.othello.board import PASS, SIDE_NAMES, SIZES, STANDARD_SIZE, OthelloBoard
from engines.othello.evaluation import OthelloEvaluation
from engines.othello.openings import OPENINGS

_DIALECTS = (run_together("[a-z](?:10|[0-9])|pass|pa|ps|--"),)


class OthelloGame(Game[OthelloBoard]):
    """A game in which a player who has no move passes without being asked."""

    def forced_move(self, board: OthelloBoard) -> Square | None:
        return PASS if board.legal_moves() == [PASS] else None


class OthelloRules(GameRules[OthelloBoard]):
    """The starts of Othello: the usual four discs in the centre, or any board string."""

    standard_size = STANDARD_SIZE
    sizes = SIZES
    ended_lines_are_leaves = True
    random_start_plies = 8  # As in the XOT openings.

    def create_board(self, size: Size | None, position: str) -> OthelloBoard:
        if position:
            return OthelloBoard.from_text(position)
        return OthelloBoard.start(size or STANDARD_SIZE)

    def moves_before(self, start: OthelloBoard) -> int:
        return start.moves_made


class OthelloNotation(Notation[OthelloBoard]):
    """Moves are squares, with a1 at the top left."""

    position_pattern = (
        r"(?:(?:[-XO*.xo]{4,100}\s+){1,10}"
        r"|(?=[-X*.x]{0,99}[Oo])(?:SQUARE{100}|SQUARE{64}|SQUARE{36}|SQUARE{16}))[XO*xo](?![-\w*.])"
    ).replace("SQUARE", "[-XO*.xo]")
    counts_single_moves = True
    first_row_on_top = True
    is_told_by_its_moves = True

    def dialects(self, text: str) -> Iterable[Dialect]:
        return _DIALECTS


class OthelloWording(Wording[OthelloBoard]):
    """Describes moves by their flips and corners, and counts the discs."""

    sizes = "4x4, 6x6, 8x8 or 10x10"
    position_hint = "a board string and the side to move"
    legend = "X is Black and O is White."
    margin_unit = "disc"
    values_legend = "W4 wins by 4 discs, L4 loses, D draws; +4 is an estimate."
    first_move = ("d3", "Type a square or any word here, then Enter")
    lesson = Lesson(
        (
            "Aim: have more discs than the other side when neither can move.",
            "Black goes first. Place a disc so that it traps a straight line of the other side's "
            "discs against one of yours: across, up and down, or diagonally.",
            "Every disc that it traps, in every direction, turns to your colour.",
            "A move must turn at least one disc. If you have no such move, your turn passes.",
            "A disc in a corner can never be turned.",
        ),
        example="f5",
        caption="Black's f5 trapped e5 against d5, and turned it.",
    )

    def intention(self, move: MoveNode[OthelloBoard]) -> str:
        return f"{move.notation}: place a disc, and flip {len(move.taken)}"

    def summary(self, move: MoveNode[OthelloBoard]) -> str:
        return f"{move.notation}, flipping {len(move.taken)}"

    def full_description(self, move: MoveNode[OthelloBoard]) -> str:
        flipped = ", ".join(square.name for square in move.taken)
        return f"{move.notation}, flipping {flipped}"

    def squares_of(self, move: MoveNode[OthelloBoard]) -> tuple[Square, ...]:
        return () if move.is_pass else (move.move,)

    def reason_for(self, line: reasons.Line) -> Reason | None:
        return reasons.reason_for(line)

    def reason_against(self, line: reasons.Line, better: reasons.Line) -> Reason | None:
        return reasons.reason_against(line, better)

    def nudge(self, move: MoveNode[OthelloBoard]) -> str:
        last = move.board.size.columns - 1
        corner = Square(*(last if 2 * each > last else 0 for each in move.move))
        return f"the quarter of the board that has {corner.name}"

    def holdings(self, position: GameNode[OthelloBoard], side: Side) -> Holdings:
        return Holdings(score=position.board.discs(side))

    def progress(self, board: OthelloBoard) -> str:
        return counted(board.empties, "empty square")


class OthelloEditor(PositionEditor):
    """Lets any discs stand anywhere."""

    pieces = ("X", "O")
    letters = dict.fromkeys("XxB", "X") | dict.fromkeys("OoW", "O")
    example = "Xd3 Oe3"

    def position(self, setup: Setup) -> str:
        return f"{setup.squares} {self.pieces[setup.turn]}"


OTHELLO = GameType(
    name="othello",
    title="Othello",
    side_names=SIDE_NAMES,
    game_class=OthelloGame,
    rules=OthelloRules(),
    notation=OthelloNotation(),
    evaluation=OthelloEvaluation(),
    wording=OthelloWording(),
    openings=OPENINGS,
    editor=OthelloEditor(),
)
