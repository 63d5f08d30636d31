"""Finding new puzzles in games that the engine plays, rather badly, against itself."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from engines.core.board import SetupError
from engines.core.game import AnyGame, AnyGameType
from engines.puzzles.ladder import EASIEST, HARDEST
from engines.search import kernels
from engines.search.budget import BudgetExhaustedError, Stop, never
from engines.search.computer import book_move
from engines.search.engine import SearchRequest, SearchResult
from engines.search.levels import Level

_PLAYERS = [Level(depth, nodes=3_000, eval_noise=80) for depth in (2, 3, 4, 5)]
_OPENING_PLIES, _MAX_PLIES = 10, 120
_LONGEST_SOLUTION = 7  # In plies.
_LEAST_CHOICES = 3


class Composition(NamedTuple):
    """A new puzzle, as `parlour puzzles` prints it."""

    position: str
    solution: list[str]
    difficulty: int


def compose(
    game_type: AnyGameType, difficulty: int, random: Random, stop: Stop = never
) -> Composition:
    """Return a puzzle of that difficulty. Raises `BudgetExhaustedError` if it is stopped."""
    kind = EndgameComposer if game_type.evaluation.is_solvable else TacticsComposer
    return kind(game_type, random, stop).compose(difficulty)


def check_composable(game_type: AnyGameType) -> None:
    """Raise `SetupError` if the search that is installed is too weak to vouch for a puzzle."""
    if kernels.is_missing(game_type.new_game()):
        raise SetupError(f"New puzzles need the compiled search. {kernels.ADVICE}")


class Composer(ABC):
    """Tries one promising position after another: a Template Method with two steps left open."""

    effort: float  # For the searches that vouch for a move, in the engine's base nodes.

    def __init__(self, game_type: AnyGameType, random: Random, stop: Stop) -> None:
        self._type, self._random, self._stop = game_type, random, stop
        self._engine = kernels.engine_for(game_type.new_game())
        self._engine.forget()  # So that a seed alone decides the puzzle.

    def compose(self, wanted: int) -> Composition:
        while True:
            for game in self._candidates(wanted):
                has_choice = len(game.board.legal_moves()) >= _LEAST_CHOICES
                if has_choice and (solution := self._solution(game.board)):
                    return Composition(game.board.text(), solution, wanted)

    @abstractmethod
    def _candidates(self, wanted: int) -> Iterator[AnyGame]:
        """Play a game, and yield it at each position that may be a puzzle of that difficulty."""

    @abstractmethod
    def _stands_out(self, best: SearchResult, second: SearchResult) -> bool:
        """Whether a move wins, and the next best does not."""

    def _solution(self, board: Any) -> list[str]:
        """Return the line for as long as the solver has only one winning move."""
        game, solver = self._type.from_board(board), board.turn
        line = list[str]()
        while len(line) < _LONGEST_SOLUTION and (only := self._only_move(game)):
            game.attempt(only)
            line = [move.code for move in game.history.main_line() if not move.is_pass]
            if game.outcome or game.board.turn is solver:  # A pass would break the alternation.
                break
            game.attempt(self._search(game, self.effort / 2).move)
            if game.outcome or game.board.turn is not solver:
                break
        return line

    def _only_move(self, game: AnyGame) -> str | None:
        """Return the best move, if it stands out to a quick search and to a longer one."""
        board = game.board
        for effort in (self.effort / 8, self.effort):
            best = self._search(game, effort)
            others = [each for each in board.legal_moves() if board.code(each) != best.move]
            if not (others and self._stands_out(best, self._search(game, effort, others))):
                return None
        return best.move

    def _game(self) -> Iterator[AnyGame]:
        """Play a game at a weak level, and yield it before each move."""
        game, level = self._type.new_game(), self._random.choice(_PLAYERS)
        while not game.outcome and game.history.end.ply < _MAX_PLIES:
            yield game
            self._play(game, level)

    def _play(self, game: AnyGame, level: Level) -> None:
        request = SearchRequest(game, level, self._random)
        game.attempt(book_move(game, self._random) or self._think(request).move)

    def _search(self, game: AnyGame, effort: float, among: Sequence[Any] = ()) -> SearchResult:
        level = Level(nodes=effort * self._engine.base_nodes)
        return self._think(SearchRequest(game, level, Random(0), among=among))

    def _think(self, request: SearchRequest) -> SearchResult:
        result = self._engine.think(request._replace(stop=self._stop))
        if self._stop():
            raise BudgetExhaustedError
        return result


class EndgameComposer(Composer):
    """Finds the only winning move, in a game that can be solved. A far-off win is harder."""

    effort = 4

    def _candidates(self, wanted: int) -> Iterator[AnyGame]:
        boards = [game.board for game in self._game()][_OPENING_PLIES:]
        for game in map(self._type.from_board, reversed(boards)):
            result = self._search(game, 1)
            plies = result.plies_to_end or result.depth
            if not result.is_exact or plies > 2 * wanted + 6:
                return
            if result.score > 0 and (plies - 1) // 2 == wanted and not self._is_threatened(game):
                yield game

    def _stands_out(self, best: SearchResult, second: SearchResult) -> bool:
        return best.is_exact and second.is_exact and best.score > 0 >= second.score

    def _is_threatened(self, game: AnyGame) -> bool:
        """Whether the other side is about to win, so that the answer would be a mere block."""
        if self._type.evaluation.has_margins:
            return False
        return self._search(self._type.from_board(game.board.passed()), 0.001).mate == 1


class TacticsComposer(Composer):
    """Finds what punishes a blunder. A point that takes a deeper search to see is harder."""

    effort = 0.8
    _TIPPED, _WINNING, _DECIDED = 80, 200, 400  # Centipawns.
    _HASTY = Level(depth=1, eval_noise=300)
    # The effort that each hasty move is looked at with, by difficulty: enough to see that deep.
    _SCANS = (0.004, 0.004, 0.004, 0.004, 0.006, 0.008, 0.012, 0.02)
    _LAST_PLY = 90
    _LEEWAY = 1  # In plies. The depth is a rough measure, and one exact depth is rare.

    def _candidates(self, wanted: int) -> Iterator[AnyGame]:
        """Play hasty moves, and take back any that tips the game. Yield it after each blunder."""
        game = next(islice(self._game(), _OPENING_PLIES, None), self._type.new_game())
        scan = self._SCANS[wanted - EASIEST]
        sound = self._search(game, scan)
        while game.history.current.ply < self._LAST_PLY and abs(sound.score) < self._DECIDED:
            self._play(game, self._HASTY)
            if game.outcome:
                return
            reply = self._search(game, scan)
            if reply.score < self._TIPPED:
                sound = reply
                continue
            if reply.score >= self._WINNING and sound.score > -self._TIPPED:
                difficulty = min(self._depth_to_see(game, reply) - 1, HARDEST)
                if difficulty >= EASIEST and abs(difficulty - wanted) <= self._LEEWAY:
                    yield game
            game.history.back()
            game.attempt(sound.move)
            if game.outcome:
                return
            sound = self._search(game, scan)

    def _depth_to_see(self, game: AnyGame, best: SearchResult) -> int:
        """Return the least depth at which a search with no help from its table finds the win."""
        if best.mate:
            return 2 * best.mate
        found: list[SearchResult] = []
        self._engine.forget()
        self._think(SearchRequest(game, Level(best.depth), Random(0), on_result=found.append))
        missed = (each for each in found if each.score < self._WINNING or each.move != best.move)
        return 1 + max((each.depth for each in missed), default=0)

    def _stands_out(self, best: SearchResult, second: SearchResult) -> bool:
        wins = best.score > 0 if best.is_exact else best.score >= self._WINNING
        # Where we give the next best even half a pawn, Stockfish often sees it win.
        return wins and second.score <= 0
