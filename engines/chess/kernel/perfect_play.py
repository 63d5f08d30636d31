"""Answers a search from the tables of endings, which know nothing of a game's earlier moves."""

from collections import Counter
from itertools import islice

from engines.chess.board import ChessBoard
from engines.chess.game import FIFTY_MOVES
from engines.chess.kernel import endings
from engines.chess.pieces import Pawn
from engines.core.game import AnyGame
from engines.search.budget import WIN, Budget, BudgetExhaustedError
from engines.search.engine import REPETITION_PLIES, SearchRequest, SearchResult

_PLIES_OF_A_DRAW = 3  # How much of a drawn line is given.
_SHARE_OF_TIME = 0.75  # The rest is left for a search, in case the ending is not solved by then.


def answer(request: SearchRequest) -> SearchResult | None:
    """Return the exact answer to a request, or None if it must be left to the search."""
    if not endings.is_covered(request.game.board):
        return None
    budget = Budget(seconds=request.level.seconds * _SHARE_OF_TIME, stop=request.stop)
    try:
        return _best_line(request, budget)
    except BudgetExhaustedError:
        return None


def _best_line(request: SearchRequest, budget: Budget) -> SearchResult | None:
    """Return the best move and its line, or None if a draw by rule may come before the mate."""
    board, among = request.game.board, request.moves
    result, plies, _ = endings.probe(board, among, budget)
    codes, clocks = list[str](), list[int]()
    for _ply in range(plies or _PLIES_OF_A_DRAW):
        move = endings.best_move(board, among, budget)
        codes.append(board.code(move))
        board, among = board.after(move), []
        clocks.append(board.halfmove_clock)
        if not result and board.outcome():
            break
    score, line = result * (WIN - (plies or 0)), tuple(codes[1:])
    exact = SearchResult(codes[0], score, True, depth=len(codes), plies_to_end=plies, line=line)
    if not result or plies == 1:
        return exact
    if max(clocks[:-1]) >= FIFTY_MOVES:
        # The mate comes too late, though it is still the best try.
        too_late = exact._replace(score=0, is_exact=False, plies_to_end=None)
        return None if _can_restart_the_count(request.game.board) else too_late
    return None if _is_near_a_third_repetition(request.game) else exact


def _can_restart_the_count(board: ChessBoard) -> bool:
    """Whether there is a pawn to move, or each side has something to take."""
    men = [man for man in board.squares if man and man.value]
    return any(type(man) is Pawn for man in men) or len({man.side for man in men}) == 2


def _is_near_a_third_repetition(game: AnyGame) -> bool:
    """Whether a move, or the reply to it, could bring a position about for the third time."""
    earlier = islice(game.history.current.ancestors(), REPETITION_PLIES)
    seen = Counter(node.board for node in earlier)
    if max(seen.values()) < 2:
        return False
    children = [game.board.after(move) for move in game.board.legal_moves()]
    grandchildren = [child.after(move) for child in children for move in child.legal_moves()]
    return any(seen[board] >= 2 for board in children + grandchildren)
