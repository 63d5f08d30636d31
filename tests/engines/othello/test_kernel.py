from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.core.perft import perft
from engines.othello import OTHELLO
from engines.othello.board import PASS, OthelloBoard
from engines.othello.kernel import patterns
from engines.othello.kernel.engine import DISC, KernelEngine, packed, read_margins
from engines.search.budget import Budget
from engines.search.engine import SearchRequest
from engines.search.levels import Level
from tests.kernels import cores

WEIGHTS = patterns.read_weights()
each_core = pytest.mark.parametrize("core", cores("othello"))


def reached(empties, seed):
    random, board = Random(seed), OthelloBoard.start()
    while 64 - (board.own | board.other).bit_count() > empties and board.legal_moves():
        board = board.after(random.choice(board.legal_moves()))
    return board


def scattered(empties, seed):
    """No game need lead here. Lopsided boards are full of passes and early endings."""
    random = Random(seed)
    share = random.choice((0.05, 0.5, 0.95))
    squares = random.choices("XO", (share, 1 - share), k=64 - empties) + ["-"] * empties
    random.shuffle(squares)
    return OthelloBoard.from_text(f"{''.join(squares)} X")


def boards(most_empties):
    arguments = (st.integers(0, most_empties), st.integers(0, 2**32))
    return st.builds(reached, *arguments) | st.builds(scattered, *arguments)


@cache
def true_lead(board):
    if moves := board.legal_moves():
        return max(-true_lead(board.after(move)) for move in moves)
    return board.score()[board.turn] - board.score()[board.turn.other]


def searcher(core):
    search = core.Search(core.Evaluator(WEIGHTS), read_margins(), 10)
    search.begin(Budget())
    return search


@each_core
@given(boards(60))
def test_moves_flips_and_passes_agree_with_the_rules(core, board):
    moves = {8 * move.row + move.column: move for move in board.legal_moves() if move != PASS}
    assert core.legal(*packed(board)) == sum(1 << square for square in moves)
    for square, move in moves.items():
        assert core.after(*packed(board), square) == packed(board.after(move))
    assert core.perft(*packed(board), 3) == perft(board, 3, ended_lines_are_leaves=True)


@each_core
@given(boards(8), st.integers(-64, 64))
def test_the_solver_agrees_with_the_rules_whatever_it_guesses(core, board, guess):
    assert searcher(core).solve(*packed(board), -65, 65, guess) == true_lead(board)


@each_core
@given(boards(14))
def test_a_solved_position_is_worth_its_best_move(core, board):
    def solved(board):
        return searcher(core).solve(*packed(board), -65, 65, 0)

    scores = [-solved(board.after(move)) for move in board.legal_moves()]
    assert solved(board) == (max(scores) if scores else true_lead(board))


@each_core
@given(boards(30), st.randoms(use_true_random=False))
def test_a_stable_disc_is_never_flipped(core, board, random):
    side, (own, other) = board.turn, packed(board)
    stable = core.stable(own, own | other)
    while board.legal_moves():
        board = board.after(random.choice(board.legal_moves()))
    assert packed(board)[board.turn is not side] & stable == stable


@given(boards(60))
def test_the_evaluation_is_the_same_in_every_build_and_mirror(board):
    text = board.text()
    rows = [text[start : start + 8] for start in range(0, 64, 8)]
    images = (rows, rows[::-1], ["".join(column) for column in zip(*rows, strict=True)])
    scores = {
        searcher(core).estimate(*packed(image), 0, -65 * DISC, 65 * DISC)
        for image in (OthelloBoard.from_text("".join(each) + text[64:]) for each in images)
        for core in cores("othello")
    }
    assert len(scores) == 1


@given(boards(8).filter(lambda board: board.legal_moves()))
def test_the_engine_gives_a_move_that_earns_its_exact_score(board):
    game = OTHELLO.from_board(board)
    result = KernelEngine(board.size).think(SearchRequest(game, Level(), Random(0)))
    assert result.is_exact
    assert result.score == true_lead(board) == -true_lead(board.after(board.parse(result.move)))


def test_the_weights_stay_under_four_megabytes():
    assert patterns.WEIGHTS_FILE.stat().st_size < len(WEIGHTS) < 4_000_000
