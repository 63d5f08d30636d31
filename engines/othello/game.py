"""Othello's steps in the life of a game."""

from collections.abc import Iterable

from engines.board import Size, Square
from engines.dialect import Dialect, run_together
from engines.game import Game
from engines.history import MoveCommand
from engines.othello.board import PASS, SIDE_NAMES, SIZES, STANDARD_SIZE, OthelloBoard
from engines.othello.evaluation import OthelloEvaluation

_DIALECTS = (run_together("[a-z](?:10|[0-9])|pass|pa|ps|--"),)


class OthelloGame(Game[OthelloBoard]):
    name = "othello"
    title = "Othello"
    side_names = SIDE_NAMES
    standard_size = STANDARD_SIZE
    sizes = SIZES
    sizes_in_words = "4x4, 6x6, 8x8 or 10x10"
    position_hint = "a board string and the side to move"
    position_pattern = (
        r"(?:(?:[-XO*.xo]{4,100}\s+){1,10}"
        r"|(?=[-X*.x]{0,99}[Oo])(?:SQUARE{100}|SQUARE{64}|SQUARE{36}|SQUARE{16}))[XO*xo](?![-\w*.])"
    ).replace("SQUARE", "[-XO*.xo]")
    legend = "X is Black and O is White."
    values_legend = "W4 wins by 4 discs, L4 loses, D draws; +4 is an estimate."
    evaluation = OthelloEvaluation()
    kernel_package = "engines.othello.kernel"
    first_row_on_top = True
    is_told_by_its_moves = True
    ended_lines_are_leaves = True

    @classmethod
    def _set_up(cls, size: Size | None, position: str) -> OthelloBoard:
        if position:
            return OthelloBoard.from_text(position)
        return OthelloBoard.start(size or STANDARD_SIZE)

    @classmethod
    def dialects(cls, text: str) -> Iterable[Dialect]:
        return _DIALECTS

    def forced_move(self, board: OthelloBoard) -> Square | None:
        return PASS if board.legal_moves() == [PASS] else None

    def in_words(self, command: MoveCommand[OthelloBoard]) -> str:
        return f"{command.notation}, flipping {len(command.taken)}"

    def spelt_out(self, command: MoveCommand[OthelloBoard]) -> str:
        flipped = ", ".join(square.name for square in command.taken)
        return f"{command.notation}, flipping {flipped}"

    def reason_for(self, line: list[MoveCommand[OthelloBoard]]) -> str:
        if {*line[0].move} <= {0, self.board.size.columns - 1}:
            return "takes a corner"
        return "leaves no reply" if line[0].board.legal_moves() == [PASS] else ""
