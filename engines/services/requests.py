"""What the app can ask of the worker. Each request knows how it is answered, in that process."""

import pickle
from base64 import b64decode, b64encode
from itertools import islice
from random import Random
from typing import Any, NamedTuple, Protocol, Self, TypeVar

from engines.catalog import GAMES
from engines.core.board import Size
from engines.core.game import AnyGame
from engines.core.tree import GameNode, MoveNode
from engines.formats.rebuilding import add_move
from engines.search import analysis
from engines.search.budget import BudgetExhaustedError, Stop
from engines.search.computer import AIPlayer
from engines.search.engine import REPETITION_PLIES, SearchResult

T_co = TypeVar("T_co", covariant=True)

PING = b"\n"  # The worker echoes an empty line, also while it searches.


class Request(Protocol[T_co]):
    """A piece of work for the worker."""

    def answer(self, stop: Stop) -> T_co:
        """Do the work, or as much of it as comes before `stop` says so."""


class RecentPlay(NamedTuple):
    """A position, as an earlier one and the moves since: enough of its past to see repetitions."""

    game_name: str
    size: Size
    origin: str
    moves: tuple[str, ...]

    @classmethod
    def up_to(cls, game: AnyGame, position: GameNode[Any]) -> Self:
        *recent, origin = islice(position.ancestors(), REPETITION_PLIES)
        moves = tuple(node.code for node in reversed(recent) if isinstance(node, MoveNode))
        return cls(game.name, game.board.size, origin.board.text(), moves)

    def replayed(self) -> AnyGame:
        game = GAMES[self.game_name].new_game(size=self.size, position=self.origin)
        for move in self.moves:
            add_move(game, move)
        return game


class ChooseMove(NamedTuple):
    """Asks for the move that a level plays."""

    play: RecentPlay
    level: int
    seconds: float

    def answer(self, stop: Stop) -> list[SearchResult]:
        return [AIPlayer(level=self.level).think(self.play.replayed(), self.seconds, stop=stop)]


class Analyse(NamedTuple):
    """Asks for the best moves and their scores."""

    play: RecentPlay
    wanted: analysis.AnalysisRequest

    def answer(self, stop: Stop) -> list[SearchResult]:
        return analysis.answer(self.play.replayed(), self.wanted, stop)


class Compose(NamedTuple):
    """Asks for a new puzzle's position, solution and difficulty. A stopped search gives none."""

    game_name: str
    difficulty: int

    def answer(self, stop: Stop) -> list[tuple[str, list[str], int]]:
        from engines.puzzles.composer import compose  # The first move comes sooner without it.

        try:
            puzzle = compose(GAMES[self.game_name], self.difficulty, Random(), stop)
        except BudgetExhaustedError:
            return []
        return [(puzzle.position, puzzle.solution, puzzle.difficulty)]


def to_line(message: object) -> bytes:
    """Return a message as one line for the pipe between the app and its worker."""
    return b64encode(pickle.dumps(message)) + b"\n"


def from_line(line: bytes) -> Any:
    """Return the message in a line. Pickle is safe here: both ends of the pipes are one program."""
    return pickle.loads(b64decode(line))
