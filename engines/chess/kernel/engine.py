"""The chess engine that drives the kernel."""

import json
import math
from contextlib import suppress
from functools import cache, cached_property
from itertools import islice, product, takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from engines.chess.board import ChessBoard
from engines.chess.game import FIFTY_MOVES
from engines.chess.geometry import NULL_MOVE, Move
from engines.chess.kernel import endings, perfect_play
from engines.core.game import AnyGame
from engines.core.tree import GameNode, MoveNode
from engines.search.budget import DECIDED, WIN, Budget, BudgetExhaustedError
from engines.search.deepening import Choice, Searcher, deepen
from engines.search.engine import REPETITION_PLIES, Engine, SearchRequest, SearchResult, result_of
from engines.search.kernels import load_core
from engines.search.levels import MAX_DEPTH, Level

if TYPE_CHECKING:
    from engines.chess.kernel import core as core
else:
    core = load_core(__package__)

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
MARGINS_FILE = Path(__file__).with_name("margins.json")
TABLE_BITS = 20  # 64 MB.
_WEAK_TABLE_BITS = 12  # 256 KB, which is room enough for a weak level's few thousand nodes.
_BUCKETS_IN_A_MEGABYTE = 1 << 14
# A search with less than these looks only for a mate in two first.
NODES_FOR_MATE_IN_THREE, SECONDS_FOR_MATE_IN_THREE = 500_000, 0.5
MAX_NODES_FOR_MATES = 1_000_000  # These cheap nodes are not counted in the budget.
_FEW_MEN = 4
_KINDS = ("", "N", "B", "R", "Q")


class KernelEngine(Engine):
    """Looks for a short mate, or else searches with the kernel."""

    levels: ClassVar[dict[int, Level]] = {
        3: Level(depth=2, policy_weight=140, temperature=0.2),
        4: Level(depth=5, nodes=3_000, policy_weight=32, temperature=0.4),
        5: Level(nodes=8_000, policy_weight=18, temperature=0.4),
        6: Level(nodes=32_000, eval_noise=16),
        7: Level(nodes=180_000, eval_noise=8),
        8: Level(nodes=1_500_000, eval_noise=2),
    }
    base_nodes = 100_000
    _table_bits = TABLE_BITS

    @cached_property
    def _search(self) -> "core.Search":
        return _new_search(self._table_bits)

    def forget(self) -> None:
        vars(self).pop("_search", None)

    def resize_table(self, megabytes: int) -> None:
        bits = (megabytes * _BUCKETS_IN_A_MEGABYTE).bit_length() - 1
        self._search = _new_search(bits)
        self._table_bits = bits

    def think(self, request: SearchRequest) -> SearchResult:
        game, level, budget = request.game, request.level, request.budget()
        search = _new_search(_WEAK_TABLE_BITS) if level.policy_weight else self._search
        _replay(search, game.history.current)
        is_full_strength = _handicaps(level) in (Level(), _handicaps(self.levels[8]))
        search.read_slice = endings.read_slice if is_full_strength else None
        if is_full_strength and (perfect := perfect_play.answer(request)):
            return perfect
        search.begin(Budget(MAX_NODES_FOR_MATES, level.seconds / 4, request.stop))
        if mate := _short_mate(search, request):
            return mate
        search.begin(budget)
        if sum(piece is not None for piece in game.board.squares) <= _FEW_MEN:
            level = level.unbiased()  # Any bias would drown the small steps to a mate.

        def result(choice: Choice) -> SearchResult:
            line = search.line_after(packed(choice.move), choice.depth)
            return _result(game, choice, line, search.nodes)

        biases = request._replace(level=level).biases()
        return result(deepen(_Searcher(search), biases, level, budget, request.reporter(result)))


def _new_search(table_bits: int) -> "core.Search":
    return core.Search(read_weights(), read_margins(), table_bits)


def _handicaps(level: Level) -> Level:
    """Return a level without its limits."""
    return level._replace(depth=MAX_DEPTH, nodes=math.inf, seconds=math.inf)


def _short_mate(search: "core.Search", request: SearchRequest) -> SearchResult | None:
    level = request.level
    is_long = level.nodes >= NODES_FOR_MATE_IN_THREE and level.seconds >= SECONDS_FOR_MATE_IN_THREE
    longest = min(5 if is_long else 3, level.depth)
    if request.game.board.halfmove_clock + longest >= FIFTY_MOVES:
        return None
    with suppress(BudgetExhaustedError):
        for plies, move in product(range(1, longest + 1, 2), request.moves):
            if (line := search.mate_after(packed(move), plies)) is not None:
                choice = Choice(move, WIN - plies, plies, is_best=True)
                return _result(request.game, choice, line, search.nodes)
    return None


def _result(game: AnyGame, choice: Choice, line: list[int], nodes: int) -> SearchResult:
    board, codes = game.board.after(choice.move), []
    for move in map(unpacked, line):
        codes.append(board.code(move))
        board = board.after(move)
    result = result_of(game, choice, nodes, is_exact=abs(choice.score) > DECIDED)
    return result._replace(line=tuple(codes))


class _Searcher(Searcher):
    """Lets `deepen` search with the kernel, which takes its moves packed."""

    aspiration_window = 14
    depth_after_proof = 10

    def __init__(self, search: "core.Search") -> None:
        self._search = search

    @property
    def nodes(self) -> int:
        return self._search.nodes

    def score(self, move: Move, depth: int, alpha: int, beta: int) -> int:
        return self._search.score(packed(move), depth, alpha, beta)


def packed(move: Move) -> int:
    """Return a move as the kernel's sixteen bits."""
    return move.origin | move.target << 6 | _KINDS.index(move.promotion) << 12


def unpacked(move: int) -> Move:
    """Return the move that the kernel's sixteen bits stand for."""
    return Move(move & 63, move >> 6 & 63, _KINDS[move >> 12])


def set_up(search: "core.Search", board: ChessBoard) -> None:
    """Give the kernel a position, with none of its past."""
    search.set_up(
        endings.letters(board),
        board.turn,
        sum(1 << rook for rook in board.castling_rooks),
        -1 if board.en_passant is None else board.en_passant,
        min(board.halfmove_clock, REPETITION_PLIES),
    )


def _replay(search: "core.Search", here: GameNode[Any]) -> None:
    """Give the kernel a position, by way of the earlier ones that could still be repeated."""
    nodes = islice(here.ancestors(), min(here.board.halfmove_clock, REPETITION_PLIES))
    moves = [node for node in nodes if isinstance(node, MoveNode)]
    moves = list(takewhile(lambda node: node.move is not NULL_MOVE, moves))
    set_up(search, moves[-1].before if moves else here.board)
    for node in reversed(moves):
        search.push(packed(node.move))


@cache
def read_weights() -> list[tuple[int, int]]:
    """Return each term's weight in the middlegame and in the endgame."""
    terms = json.loads(WEIGHTS_FILE.read_text())
    return [pair for halves in terms.values() for pair in zip(*halves, strict=True)]


@cache
def read_margins() -> dict[str, int]:
    """Return the margins by which the search prunes and reduces."""
    return dict(json.loads(MARGINS_FILE.read_text()))
