"""What a kind of game is: its rules, its notation, its evaluation and its wording.

A game subclasses each part, and overrides only the defaults that do not suit it.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from engines.core.annotations import MarginLost
from engines.core.board import B, SetupError, Side, Size, Square
from engines.core.dialect import Dialect
from engines.core.evaluation import Evaluation
from engines.core.openings import OpeningTable
from engines.core.players import Player
from engines.core.reason import Reason
from engines.core.setup import PositionEditor
from engines.core.text import counted
from engines.core.tree import GameNode, MoveNode

G = TypeVar("G", covariant=True)


class GameRules(ABC, Generic[B]):
    """How a game is set up. The rules of play are its `Board`, and the hooks of its `Game`."""

    standard_size: ClassVar[Size]
    sizes: ClassVar[tuple[Size, ...]]
    variants: ClassVar[tuple[str, ...]] = ()  # Names that serve as a start position.
    ended_lines_are_leaves: ClassVar[bool] = False  # How its published perft tables count.
    random_start_plies: ClassVar[int] = 4  # How far into the game a random start is.

    @abstractmethod
    def create_board(self, size: Size | None, position: str) -> B:
        """Make a start board, or raise `SetupError`. This is a Factory Method."""

    def position_of(self, start: B) -> str:
        """Return the `position` from which `create_board` makes a board. It is "" for the usual."""
        return "" if start.text() == self.create_board(start.size, "").text() else start.text()

    def is_regular_start(self, start: B) -> bool:
        """Whether the rules begin a game on a board, so that nobody has chosen it for an edge."""
        return not self.position_of(start)

    def plies_before(self, start: B) -> int:
        """Return how many plies are counted as played before a start board, for move numbers."""
        return int(start.turn)

    def moves_before(self, start: B) -> int:
        """Return the same count without passes, for those who number single moves."""
        return self.plies_before(start)


class Notation(ABC, Generic[B]):
    """How a game's moves and positions are written down, beyond what its `Board` parses."""

    position_pattern: ClassVar[str] = ""  # Finds a position that stands alone in a text.
    save_suffix: ClassVar[str] = ".json"
    moves_run_together: ClassVar[bool] = True  # As in f5d6c3, when written as bare text.
    is_told_by_its_moves: ClassVar[bool] = False  # Else a text has to name the game.
    counts_single_moves: ClassVar[bool] = False  # Whether move numbers count plies, as in Othello.
    first_row_on_top: ClassVar[bool] = False
    has_gravity: ClassVar[bool] = False  # Then a flipped board is seen from behind.
    faces_the_player: ClassVar[bool] = False  # Whether the second side sees it turned round.

    @abstractmethod
    def dialects(self, text: str) -> Iterable[Dialect]:
        """Return the ways in which the moves of `text` might be written, the likeliest first."""

    def recorded_move(self, board: B, text: str) -> Any:
        """Parse a move from a file, which may hold moves that no player may make."""
        return board.parse(text)

    def column_name(self, column: int) -> str:
        return Square(column, 0).name[0]

    def rows_from_top(self, size: Size, *, is_flipped: bool) -> range:
        """Return the rows in the order in which a diagram shows them."""
        is_upside_down = is_flipped and not self.has_gravity
        return range(size.rows)[:: 1 if self.first_row_on_top != is_upside_down else -1]


class Holdings(NamedTuple):
    """What a side has to show for its play so far."""

    captured: str = ""  # The symbols of the pieces that it has taken.
    note: str = ""  # Such as "+3".
    score: int | None = None  # In a game that is won by the higher count.


class Lesson(NamedTuple):
    """How a game is played, in no more than a page."""

    paragraphs: tuple[str, ...]
    example: str = ""  # The moves that lead to the position of its diagram.
    caption: str = ""


class Wording(Generic[B]):
    """What players are told about a game and its moves."""

    sizes: ClassVar[str]  # Completes "it is played on".
    position_hint: ClassVar[str]  # What a start position looks like.
    legend: ClassVar[str]  # How to read the symbols of a board in text.
    lesson: ClassVar[Lesson]
    first_move: ClassVar[tuple[str, str]]  # An example of one, and how it is played.
    values_legend: ClassVar[str] = ""  # How to read the values that analysis puts on the board.
    to_win: ClassVar[str] = "win"  # As in "win in 3".
    margin_unit: ClassVar[str] = "point"  # What a game is won by, if that matters.

    def move_name(self, move: MoveNode[B]) -> str:
        """Name a move as it stands in a sentence: "column 4"."""
        return move.notation

    def intention(self, move: MoveNode[B]) -> str:
        """Say what a move will do, without giving away a check: "Nf3: knight to f3"."""
        return self.move_name(move)

    def summary(self, move: MoveNode[B]) -> str:
        """Describe a move as it is told after "played": "d3, flipping 2"."""
        return self.move_name(move)

    def full_description(self, move: MoveNode[B]) -> str:
        """Describe a move with all that someone who cannot see the board would miss."""
        return self.summary(move)

    def remark(self, board: B) -> str:
        """Return what the side to move should be told about a position, such as check."""
        return ""

    def line_name(self, line: Sequence[MoveNode[B]]) -> str:
        """Name the moves that follow another, as they stand in a sentence: "then f5 d6"."""
        return f"then {' '.join(move.notation for move in line)}"

    def squares_of(self, move: MoveNode[B]) -> tuple[Square, ...]:
        """Return the squares that show a move on the board. The last is where it arrives."""
        return ()

    def reason_for(self, line: Sequence[MoveNode[B]]) -> Reason | None:
        """Return what the first move of a good line does, if the rules show it.

        A reason that gains something has squares. A line ends the game only if that is forced.
        """
        return None

    def reason_against(
        self, line: Sequence[MoveNode[B]], better: Sequence[MoveNode[B]]
    ) -> Reason | None:
        """Return what the first move of a line allows. It never names the better line."""
        return None

    def threats(self, board: B) -> str:
        """Return in words the threats that the coach marks on a board, if it marks any."""
        return ""

    def objection_to_passing(self, board: B) -> str:
        """Return why `threat` cannot be asked here, such as a check, or "" if it can."""
        return ""

    def holdings(self, position: GameNode[B], side: Side) -> Holdings:
        """Return what a side has captured or scored up to a position."""
        return Holdings()

    def amount(self, count: int) -> str:
        """Return a margin such as "4 discs"."""
        return counted(count, self.margin_unit)

    def margin(self, lost: MarginLost) -> str:
        """Return an amount such as "4 discs", or "about 4 discs" if it is an estimate."""
        return self.amount(lost.amount) if lost.is_exact else f"about {self.amount(lost.amount)}"

    def nudge(self, move: MoveNode[B]) -> str:
        """Say where to look for a move, without giving it away: "the knight on f3"."""
        return "every move in turn"

    def progress(self, board: B) -> str:
        """Return how far the game has come, if its players count that."""
        return ""


@dataclass(frozen=True, eq=False)
class GameType(Generic[G]):
    """One kind of game. Each game's folder exports one, and the catalog lists them."""

    name: str  # On the command line and in saves.
    title: str
    side_names: tuple[str, str]
    game_class: Callable[..., G]  # `Game`, or a subclass that overrides its hooks.
    rules: GameRules[Any]
    notation: Notation[Any]
    evaluation: Evaluation[Any]
    wording: Wording[Any]
    engine_protocol: str = ""  # The protocol by which other programs' engines play it, if any.
    openings: OpeningTable | None = None
    editor: PositionEditor | None = None

    def start_board(self, size: Size | None = None, position: str = "") -> Any:
        """Return the board for a size and a position, or raise `SetupError`."""
        if size and size not in self.rules.sizes:
            raise SetupError(f"{self.title} is played on {self.wording.sizes}, not {size}.")
        board = self.rules.create_board(size, position.strip())
        if size and board.size != size:
            raise SetupError(f"The position is {board.size}, not {size}.")
        return board

    def new_game(
        self,
        first: Player | None = None,
        second: Player | None = None,
        *,
        size: Size | None = None,
        position: str = "",
    ) -> G:
        """Return a game with no moves, not even a forced one."""
        return self.from_board(self.start_board(size, position), first, second)

    def from_board(
        self, board: Any, first: Player | None = None, second: Player | None = None
    ) -> G:
        """Return a game that starts from a board."""
        return self.game_class(self, board, first, second)
