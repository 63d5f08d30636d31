"""Connect Four as a kind of game."""

import re
from collections.abc import Iterable, Sequence

from engines.connect_four import reasons
from engines.connect_four.board import SIDE_NAMES, STANDARD_SIZE, ConnectFourBoard
from engines.connect_four.evaluation import ConnectFourEvaluation
from engines.core.board import Side, Size, Square
from engines.core.dialect import Dialect, run_together
from engines.core.game import Game
from engines.core.game_type import GameRules, GameType, Lesson, Notation, Wording
from engines.core.reason import Reason
from engines.core.tree import MoveNode

_DIGITS = run_together("[0-9]", has_bare_numbers=False)
_LETTERS = run_together("[a-i]")
_SQUARES = run_together("[a-i][1-9]")


class ConnectFourRules(GameRules[ConnectFourBoard]):
    """The starts of Connect Four: 4 to 9 columns and rows, with any discs already played."""

    standard_size = STANDARD_SIZE
    sizes = tuple(Size(columns, rows) for columns in range(4, 10) for rows in range(4, 10))

    def create_board(self, size: Size | None, position: str) -> ConnectFourBoard:
        return ConnectFourBoard.set_up(size or STANDARD_SIZE, position)

    def plies_before(self, start: ConnectFourBoard) -> int:
        return len(start.played)


class ConnectFourNotation(Notation[ConnectFourBoard]):
    """Moves are columns: digits, letters, or the squares where the discs land."""

    has_gravity = True
    is_told_by_its_moves = True

    def dialects(self, text: str) -> Iterable[Dialect]:
        return _DIGITS, _SQUARES if re.search("[a-iA-I][1-8]", text) else _LETTERS

    def column_name(self, column: int) -> str:
        return str(column + 1)


class ConnectFourWording(Wording[ConnectFourBoard]):
    """Describes moves by their columns, threats and blocks."""

    sizes = "4 to 9 columns and 4 to 9 rows"
    position_hint = "the columns played, such as 4453"
    legend = "X is Red and O is Yellow."
    values_legend = "W3 wins in 3 moves, L3 loses, D draws; +3 is an estimate."
    first_move = ("4", "A digit drops a disc. A word needs Enter")
    lesson = Lesson(
        (
            "Aim: be the first to have four of your discs in a line: across, up and down, or "
            "diagonally.",
            "Red goes first. Take turns to drop a disc into any column that has room. It falls to "
            "the lowest empty place.",
            "If the rack fills up with no line of four, the game is drawn.",
            "The middle column is part of the most lines.",
        ),
        example="2 3 3 4 4 5 4 5 6 5 5",
        caption="Red has won on a diagonal.",
    )

    def move_name(self, move: MoveNode[ConnectFourBoard]) -> str:
        return f"column {move.move}"

    def intention(self, move: MoveNode[ConnectFourBoard]) -> str:
        return f"{move.move}: drop a disc in {self.move_name(move)}"

    def full_description(self, move: MoveNode[ConnectFourBoard]) -> str:
        return f"{self.summary(move)}, row {reasons.landing_of(move).row + 1}"

    def nudge(self, move: MoveNode[ConnectFourBoard]) -> str:
        return f"the {'odd' if move.move % 2 else 'even'} columns"

    def line_name(self, line: Sequence[MoveNode[ConnectFourBoard]]) -> str:
        columns = " ".join(move.notation for move in line)
        return f"then {'columns' if line[1:] else 'column'} {columns}"

    def squares_of(self, move: MoveNode[ConnectFourBoard]) -> tuple[Square, ...]:
        return (reasons.landing_of(move),)

    def reason_for(self, line: reasons.Line) -> Reason | None:
        return reasons.reason_for(line)

    def reason_against(self, line: reasons.Line, better: reasons.Line) -> Reason | None:
        return reasons.reason_against(line)

    def threats(self, board: ConnectFourBoard) -> str:
        return " ".join(
            f"{SIDE_NAMES[side]} has a threat {reasons.place_of(square)}."
            for side in Side
            for square in sorted(board.threats(side))
            if not board.outcome()
        )


CONNECT_FOUR = GameType(
    name="connect-four",
    title="Connect Four",
    side_names=SIDE_NAMES,
    game_class=Game[ConnectFourBoard],
    rules=ConnectFourRules(),
    notation=ConnectFourNotation(),
    evaluation=ConnectFourEvaluation(),
    wording=ConnectFourWording(),
)
