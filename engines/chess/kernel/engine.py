"""Chess by the kernel."""

import json
from contextlib import suppress
from functools import cache, cached_property
from itertools import islice, product, takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from engines.chess import openings
from engines.chess.board import ChessBoard
from engines.chess.game import FIFTY_MOVES
from engines.chess.geometry import NULL_MOVE, Move
from engines.game import AnyGame
from engines.history import Command, MoveCommand
from engines.search.budget import DECIDED, WIN, Budget, SpentError
from engines.search.deepening import Choice, Searcher, deepen
from engines.search.engine import REMEMBERED_PLIES, Engine, Request, Thought, thought_of
from engines.search.kernels import load_core
from engines.search.levels import Level

if TYPE_CHECKING:
    from engines.chess.kernel import core
else:
    core = load_core(__package__)

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
TABLE_BITS = 20  # 64 MB.
_BUCKETS_IN_A_MEGABYTE = 1 << 14
NODES_FOR_MATE_IN_THREE = 500_000  # A search with fewer looks only for a mate in two first.
MOST_NODES_FOR_MATES = 1_000_000  # Besides the budget. They are cheap, and seldom so many.
_FEW_MEN = 4
_KINDS = ("", "N", "B", "R", "Q")


class KernelEngine(Engine):
    levels: ClassVar[dict[int, Level]] = {
        4: Level(depth=3, nodes=3_000, blur=70),
        5: Level(depth=5, nodes=8_000, blur=40),
        6: Level(nodes=16_000, blur=20),
        7: Level(nodes=100_000, blur=8),
        8: Level(nodes=1_500_000, blur=2),
    }
    glance = 100_000
    _table_bits = TABLE_BITS

    @cached_property
    def _search(self) -> "core.Search":
        return core.Search(read_weights(), self._table_bits)

    def forget(self) -> None:
        vars(self).pop("_search", None)

    def resize_table(self, megabytes: int) -> None:
        bits = (megabytes * _BUCKETS_IN_A_MEGABYTE).bit_length() - 1
        self._search, self._table_bits = core.Search(read_weights(), bits), bits

    def think(self, request: Request) -> Thought:
        game, level, budget, search = request.game, request.level, request.budget(), self._search
        if level.blur and not request.among and (known := openings.moves_in(game.board)):
            return Thought(game.board.code(request.random.choice(known)), 0)
        _replay(search, game.history.current)
        search.begin(Budget(MOST_NODES_FOR_MATES, level.seconds / 4, request.stop))
        if mate := _short_mate(search, request):
            return mate
        search.begin(budget)
        if sum(piece is not None for piece in game.board.squares) <= _FEW_MEN:
            level = level._replace(blur=0)  # It would drown the small steps towards a mate.

        def thought(choice: Choice) -> Thought:
            line = search.line_after(packed(choice.move), choice.depth)
            return _thought(game, choice, line, search.nodes)

        searcher, report = _Searcher(search), request.reporter(thought)
        return thought(deepen(searcher, request.moves, level, budget, request.random, report))


def _short_mate(search: "core.Search", request: Request) -> Thought | None:
    level = request.level
    longest = min(5 if level.nodes >= NODES_FOR_MATE_IN_THREE else 3, level.depth)
    if request.game.board.quiet_plies + longest >= FIFTY_MOVES:
        return None
    with suppress(SpentError):
        for plies, move in product(range(1, longest + 1, 2), request.moves):
            if (line := search.mate_after(packed(move), plies)) is not None:
                choice = Choice(move, WIN - plies, plies, is_best=True)
                return _thought(request.game, choice, line, search.nodes)
    return None


def _thought(game: AnyGame, choice: Choice, line: list[int], nodes: int) -> Thought:
    board, codes = game.board.after(choice.move), []
    for move in map(unpacked, line):
        codes.append(board.code(move))
        board = board.after(move)
    thought = thought_of(game, choice, nodes, is_exact=abs(choice.score) > DECIDED)
    return thought._replace(line=tuple(codes))


class _Searcher(Searcher):
    window = 14
    rounds_after_proof = 10

    def __init__(self, search: "core.Search") -> None:
        self._search = search

    @property
    def nodes(self) -> int:
        return self._search.nodes

    def score(self, move: Move, depth: int, alpha: int, beta: int) -> int:
        return self._search.score(packed(move), depth, alpha, beta)


def packed(move: Move) -> int:
    return move.origin | move.target << 6 | _KINDS.index(move.promotion) << 12


def unpacked(move: int) -> Move:
    return Move(move & 63, move >> 6 & 63, _KINDS[move >> 12])


def set_up(search: "core.Search", board: ChessBoard) -> None:
    search.set_up(
        "".join(piece.symbol if piece else "." for piece in board.squares),
        board.turn,
        sum(1 << rook for rook in board.castling_rooks),
        -1 if board.en_passant is None else board.en_passant,
        min(board.quiet_plies, REMEMBERED_PLIES),
    )


def _replay(search: "core.Search", here: Command[Any]) -> None:
    """Give the kernel the position, by way of those that could still be repeated."""
    steps = islice(here.lineage(), min(here.board.quiet_plies, REMEMBERED_PLIES))
    moves = [step for step in steps if isinstance(step, MoveCommand)]
    moves = list(takewhile(lambda step: step.move is not NULL_MOVE, moves))
    set_up(search, moves[-1].before if moves else here.board)
    for step in reversed(moves):
        search.push(packed(step.move))


@cache
def read_weights() -> list[tuple[int, int]]:
    terms = json.loads(WEIGHTS_FILE.read_text())
    return [pair for halves in terms.values() for pair in zip(*halves, strict=True)]
