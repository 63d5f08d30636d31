"""Connect Four's steps in the life of a game."""

import re
from collections.abc import Iterable

from engines.board import Size
from engines.connect_four.board import STANDARD_SIZE, ConnectFourBoard
from engines.connect_four.evaluation import ConnectFourEvaluation
from engines.dialect import Dialect, run_together
from engines.game import Game
from engines.history import MoveCommand

_DIGITS = run_together("[0-9]", has_bare_numbers=False)
_LETTERS = run_together("[a-i]")
_SQUARES = run_together("[a-i][1-9]")


class ConnectFourGame(Game[ConnectFourBoard]):
    name = "connect-four"
    title = "Connect Four"
    side_names = ("Red", "Yellow")
    standard_size = STANDARD_SIZE
    sizes = tuple(Size(columns, rows) for columns in range(4, 10) for rows in range(4, 10))
    sizes_in_words = "4 to 9 columns and 4 to 9 rows"
    position_hint = "the columns played, such as 4453"
    legend = "X is Red and O is Yellow."
    values_legend = "W3 wins in 3 moves, L3 loses, D draws; +3 is an estimate."
    evaluation = ConnectFourEvaluation()
    has_gravity = True
    is_told_by_its_moves = True
    kernel_package = "engines.connect_four.kernel"

    @classmethod
    def has_kernel(cls, size: Size) -> bool:
        return size.columns * (size.rows + 1) <= 64

    @classmethod
    def _set_up(cls, size: Size | None, position: str) -> ConnectFourBoard:
        return ConnectFourBoard.set_up(size or STANDARD_SIZE, position)

    @classmethod
    def dialects(cls, text: str) -> Iterable[Dialect]:
        return _DIGITS, _SQUARES if re.search("[a-iA-I][1-8]", text) else _LETTERS

    def _plies_before_start(self) -> int:
        return len(self.history.start.board.played)

    def move_name(self, command: MoveCommand[ConnectFourBoard]) -> str:
        return f"column {command.move}"

    def spelt_out(self, command: MoveCommand[ConnectFourBoard]) -> str:
        landing = command.before.landing(command.move)
        assert landing
        return f"{self.in_words(command)}, row {landing.row + 1}"

    def reason_for(self, line: list[MoveCommand[ConnectFourBoard]]) -> str:
        def wins(board: ConnectFourBoard) -> list[int]:
            return [move for move in board.legal_moves() if board.after(move).winning_squares()]

        after = line[0].board
        if line[0].move in wins(line[0].before.passed()):
            return "blocks four"
        if (replies := after.legal_moves()) and all(wins(after.after(move)) for move in replies):
            return "makes four next move, whatever the reply"
        return "threatens four" if replies and wins(after.passed()) else ""

    def column_name(self, column: int) -> str:
        return str(column + 1)
