"""The Othello engine that drives the kernel."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from engines.core.board import Square
from engines.othello.board import OthelloBoard
from engines.othello.evaluation import OthelloEvaluation
from engines.othello.kernel.patterns import read_weights
from engines.search.deepening import Choice, Searcher, deepen
from engines.search.engine import Engine, SearchRequest, SearchResult
from engines.search.kernels import load_core
from engines.search.levels import MAX_DEPTH, Level

if TYPE_CHECKING:
    from engines.othello.kernel import core as core
else:
    core = load_core(__package__)

MARGINS_FILE = Path(__file__).with_name("margins.json")
DISC = OthelloEvaluation.unit  # What one disc is worth in an estimate.
SCORE_LIMIT = 65 * DISC  # No estimate is as great.
TABLE_BITS = 20  # 64 MB.
ENDGAME_LEAP = 10  # This close to the end, one more ply costs about as much as all the rest.


class KernelEngine(Engine):
    """Deepens the midgame search, then searches selectively to the end, then solves exactly."""

    levels: ClassVar[dict[int, Level]] = {
        4: Level(depth=2, policy_weight=50, temperature=0.6),
        5: Level(depth=4, policy_weight=22, temperature=0.7),
        6: Level(depth=7, eval_noise=40),
        7: Level(depth=12, nodes=5_000_000, eval_noise=20),
        8: Level(nodes=15_000_000, eval_noise=6),
    }
    base_nodes = 500_000

    @cached_property
    def _search(self) -> "core.Search":
        return core.Search(_evaluator(), read_margins(), TABLE_BITS)

    def forget(self) -> None:
        vars(self).pop("_search", None)

    def think(self, request: SearchRequest) -> SearchResult:
        board, level, budget = request.game.board, request.level, request.budget()
        search, moves = self._search, request.moves
        search.begin(budget)
        children = {move: packed(board.after(move)) for move in moves}
        empties = board.empties

        def result(choice: Choice, is_exact: bool = False) -> SearchResult:
            return SearchResult(
                board.code(choice.move), choice.score, is_exact, search.nodes, choice.depth
            )

        leap = ENDGAME_LEAP if level.depth == MAX_DEPTH else 0
        midgame = _MidgameSearcher(search, children, empties, leap)
        likely = deepen(midgame, request.biases(), level, budget)
        if not (likely.is_best and midgame.is_exhaustive(likely.depth)):
            return result(likely)
        moves.sort(key=lambda move: move != likely.move)
        endgame = _EndgameSearcher(search, children, round(likely.score / DISC))
        proved = deepen(endgame, dict.fromkeys(moves, 0), Level(depth=1), budget)
        if proved.is_best:
            return result(proved, is_exact=True)._replace(depth=empties)
        likely.move = proved.move
        return result(likely)


@dataclass
class _RootSearcher(Searcher):
    """A searcher below the moves of one position."""

    search: "core.Search"
    children: dict[Square, tuple[int, int]]  # The board after each move.

    @property
    def nodes(self) -> int:
        return self.search.nodes


@dataclass
class _MidgameSearcher(_RootSearcher):
    """Estimates to a depth or, once that is within `leap` plies of the end, to the end."""

    empties: int
    leap: int
    aspiration_window = 2 * DISC

    def score(self, move: Square, depth: int, alpha: int, beta: int) -> int:
        below = self.empties if self.is_exhaustive(depth) else depth - 1
        alpha, beta = max(alpha, -SCORE_LIMIT), min(beta, SCORE_LIMIT)
        return -self.search.estimate(*self.children[move], below, -beta, -alpha)

    def is_exhaustive(self, depth: int) -> bool:
        return depth + self.leap >= self.empties


@dataclass
class _EndgameSearcher(_RootSearcher):
    """Solves each move exactly, in discs, starting from a guess at the score."""

    guess: int

    def score(self, move: Square, depth: int, alpha: int, beta: int) -> int:
        return -self.search.solve(*self.children[move], -beta, -alpha, -self.guess)


def packed(board: OthelloBoard) -> tuple[int, int]:
    """Return both sides' discs, without the spare bit that the rules keep after each row."""
    own, other = (
        sum((discs >> 9 * row & 0xFF) << 8 * row for row in range(8))
        for discs in (board.own, board.other)
    )
    return own, other


@cache
def _evaluator() -> "core.Evaluator":
    return core.Evaluator(read_weights())


@cache
def read_margins() -> dict[str, int]:
    """Return the margins of ProbCut, and the bonus for the side to move."""
    return dict(json.loads(MARGINS_FILE.read_text()))
