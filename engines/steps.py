"""All that a kind of game supplies to `Game`. Only what has no default must be given."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar, Generic, NamedTuple

from engines.board import Outcome, Side, Size, Square
from engines.dialect import Dialect
from engines.history import B, Command, History, MoveCommand
from engines.search.alphabeta import Evaluation


class DrawClaim(NamedTuple):
    reason: str
    move: str | None = None  # The move that the claim rests on, if it is yet to be made.


class Steps(ABC, Generic[B]):
    name: ClassVar[str]  # On the command line and in saves.
    title: ClassVar[str]
    side_names: ClassVar[tuple[str, str]]
    standard_size: ClassVar[Size]
    sizes: ClassVar[tuple[Size, ...]]
    sizes_in_words: ClassVar[str]  # Completes "it is played on".
    position_hint: ClassVar[str]  # What a start position looks like.
    legend: ClassVar[str]  # How to read the board's symbols.
    evaluation: ClassVar[Evaluation[Any]]

    values_legend: ClassVar[str] = ""  # How to read the values that analysis puts on the board.
    kernel_package: ClassVar[str] = ""  # Holds a compiled `core`, and the `engine` that drives it.
    position_pattern: ClassVar[str] = ""  # Finds a position that stands alone in a text.
    variants: ClassVar[tuple[str, ...]] = ()  # Names that serve as a start position.
    save_suffix: ClassVar[str] = ".json"
    moves_run_together: ClassVar[bool] = True  # As in f5d6c3, when written as bare text.
    is_told_by_its_moves: ClassVar[bool] = False  # Else a text has to name the game.
    first_row_on_top: ClassVar[bool] = False
    has_outside_engines: ClassVar[bool] = False
    is_solvable: ClassVar[bool] = True  # Whether a search can hope to reach every ending.
    has_gravity: ClassVar[bool] = False  # Then a flipped board is seen from behind.
    ended_lines_are_leaves: ClassVar[bool] = False  # How its published perft tables count.

    history: History[B]

    # The rules.

    @classmethod
    @abstractmethod
    def _set_up(cls, size: Size | None, position: str) -> B: ...

    def _judge(self, command: Command[B]) -> Outcome | None:
        return command.board.outcome()

    def _plies_before_start(self) -> int:
        return int(self.history.start.board.turn)

    def forced_move(self, board: B) -> Any | None:
        """A move that is made for the player, such as a pass."""
        return None

    def draw_claim(self) -> DrawClaim | None:
        """A draw that the side to move may have without asking."""
        return None

    def can_win(self, side: Side) -> bool:
        """Whether a side has the means to, however badly the other plays."""
        return True

    def audit(self) -> str | None:
        """What an independent referee finds wrong with the current position."""
        return None

    # Files and searches.

    @classmethod
    @abstractmethod
    def dialects(cls, text: str) -> Iterable[Dialect]:
        """The ways in which the moves of `text` might be written, the likeliest first."""

    def recorded_move(self, board: B, text: str) -> Any:
        """Like `Board.parse`, but for a file, which may hold moves that no player may make."""
        return board.parse(text)

    @classmethod
    def has_kernel(cls, size: Size) -> bool:
        return bool(cls.kernel_package) and size == cls.standard_size

    # Words.

    def move_name(self, command: MoveCommand[B]) -> str:
        """A move as it stands in a sentence."""
        return command.notation

    def in_words(self, command: MoveCommand[B]) -> str:
        """A move as it is told, after "played"."""
        return self.move_name(command)

    def spelt_out(self, command: MoveCommand[B]) -> str:
        """Like `in_words`, with all that someone who cannot see the board would miss."""
        return self.in_words(command)

    def remark(self) -> str:
        """What a player should be told about the current position, such as check."""
        return ""

    def reason_for(self, line: list[MoveCommand[B]]) -> str:
        """What the first move of a good line does, if the rules show it: "takes a corner"."""
        return ""

    def objection_to_passing(self) -> str:
        """Why it makes no sense to ask what the other side would do, if it were its turn."""
        return ""

    def column_name(self, column: int) -> str:
        return Square(column, 0).name[0]
