from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines import AIPlayer, new_game
from engines.connect_four import CONNECT_FOUR
from engines.connect_four.board import STANDARD_SIZE, ConnectFourBoard
from engines.connect_four.kernel.engine import KernelEngine
from engines.core.perft import perft
from engines.search.budget import INFINITY, Budget
from engines.search.engine import Engine, SearchRequest
from engines.search.levels import Level
from tests.kernels import cores

SIZES = [size for size in CONNECT_FOUR.rules.sizes if CONNECT_FOUR.evaluation.has_kernel(size)]
SEEDS = st.integers(0, 2**32)


def position(size, empties, seed):
    """A random unfinished game. Wins are put off for as long as there is another move."""
    random, board = Random(seed), ConnectFourBoard.set_up(size)
    while board.empties > empties:
        children = [board.after(move) for move in board.legal_moves()]
        if not (going_on := [child for child in children if child.legal_moves()]):
            break
        calm = [c for c in going_on if all(c.after(m).legal_moves() for m in c.legal_moves())]
        board = random.choice(calm or going_on)
    return board


@cache
def true_score(board):
    if outcome := board.outcome():
        return 0 if outcome.winner is None else -(1 + board.empties // 2)
    return max(-true_score(board.after(move)) for move in board.legal_moves())


def request(board, level=None, **options):
    game = new_game("connect-four", size=str(board.size), position=board.played)
    return SearchRequest(game, level or Level(), Random(0), **options)


@pytest.mark.parametrize("core", cores("connect_four"))
@given(st.sampled_from(SIZES), st.integers(1, 50), SEEDS)
def test_perft_agrees_with_the_rules(core, size, empties, seed):
    board = position(size, empties, seed)
    assert core.perft(*size, board.own, board.other, 3) == perft(board, 3)


@pytest.mark.parametrize("core", cores("connect_four"))
@given(st.sampled_from(SIZES), st.integers(1, 11), SEEDS)
def test_every_bound_holds_for_the_score_that_the_rules_give(core, size, empties, seed):
    board, solver = position(size, empties, seed), core.Solver(*size)
    if board.empties <= 11:
        solver.begin(Budget())
        score = true_score(board)
        assert solver.bound(board.own, board.other, score) == score
        assert solver.bound(board.own, board.other, score + 1) == score


@given(st.sampled_from(SIZES), st.integers(1, 10), SEEDS)
def test_the_engines_agree_on_the_score_and_give_a_move_that_earns_it(size, empties, seed):
    board = position(size, empties, seed)
    if board.empties <= 10:
        solved = KernelEngine(size).think(request(board))
        looked_into = KernelEngine(size).think(request(board, Level(depth=12)))
        for result in (solved, looked_into, Engine(size).think(request(board))):
            assert result.is_exact
            assert result.score == true_score(board) == -true_score(board.after(int(result.move)))
            assert result.plies_to_end == solved.plies_to_end


@given(st.sampled_from(SIZES), st.integers(10, 40), SEEDS)
def test_the_kernel_evaluates_as_plain_python_does(size, empties, seed):
    board, lookahead = position(size, empties, seed), cores("connect_four")[-1].Lookahead(*size)
    lookahead.begin(Budget())
    score = lookahead.score(board.own, board.other, 0, -INFINITY, INFINITY)
    assert abs(score) > 20_000 or score == CONNECT_FOUR.evaluation.score(board)


@settings(max_examples=15)
@given(SEEDS)
def test_the_book_agrees_with_the_solver(seed):
    board = position(STANDARD_SIZE, 30, seed)
    with_book, without = (KernelEngine(STANDARD_SIZE, uses_book=uses) for uses in (True, False))
    assert with_book.solve(board, Budget())[0] == without.solve(board, Budget())[0]


@settings(max_examples=25)
@given(st.sampled_from([29, 30]), SEEDS)
def test_at_the_end_of_the_book_the_move_earns_the_score(empties, seed):
    board = position(STANDARD_SIZE, empties, seed)
    result = KernelEngine(STANDARD_SIZE).think(request(board))
    without_book = KernelEngine(STANDARD_SIZE, uses_book=False)
    assert result.score == without_book.solve(board, Budget())[0]
    assert result.score == without_book.think(request(board, among=[int(result.move)])).score


def test_the_first_moves_have_their_known_values():
    board, engine = ConnectFourBoard.set_up(), KernelEngine(STANDARD_SIZE)
    scores = [engine.think(request(board, among=[column])).score for column in range(1, 8)]
    assert scores == [-2, -1, 0, 1, 0, -1, -2]


def test_a_position_too_hard_for_its_budget_still_gets_a_sound_move():
    board = ConnectFourBoard.set_up(position="3344")
    engine = KernelEngine(STANDARD_SIZE, uses_book=False)
    result = engine.think(request(ConnectFourBoard.set_up(position="334"), Level(nodes=100_000)))
    assert not result.is_exact
    assert result.nodes < 105_000
    assert engine.think(request(board, Level(nodes=100_000))).move in ("2", "5")


@pytest.mark.parametrize("level", [1, 5, 7])
def test_moving_first_level_eight_wins(level):
    game = new_game("connect-four", AIPlayer(level=8), AIPlayer(level=level))
    while not game.outcome:
        game.attempt(game.player_to_move.choose_move(game, seed=level))
    assert game.result == "1-0"
