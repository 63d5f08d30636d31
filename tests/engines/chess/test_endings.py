import asyncio
from itertools import count
from random import Random
from zipfile import ZipFile

import pytest

from engines import AIPlayer, new_game
from engines.chess.board import ChessBoard
from engines.chess.kernel import endings
from engines.chess.kernel.engine import KernelEngine
from engines.coach.judgement import judge
from engines.core.annotations import Verdict
from engines.search.analysis import AnalysisRequest, answer
from engines.search.budget import WIN, Budget, BudgetExhaustedError
from engines.search.engine import SearchRequest
from engines.search.levels import Level
from tests.chess_endings import before_en_passant, random_board
from tests.games import play, played
from tests.kernels import cores

BISHOP_AND_KNIGHT = "8/8/8/4k3/8/8/8/KBN5 w - -"


def analysed(position):
    return answer(new_game("chess", position=position), AnalysisRequest(effort=0.3))[0]


def check_against_its_moves(board):
    """A position's result and distance are those of its best move, by the rules in Python."""
    found = endings.probe(board)
    assert found.result == endings.result(board)
    if not found.moves:
        assert found[:2] == ((-1, 0) if board.is_check() else (0, None))
    elif found.result:
        after = endings.probe(board.after(found.moves[0]))
        assert after[:2] == (-found.result, found.plies - 1)


@pytest.mark.parametrize("letters", ["Q", "R", "P", "BN", "Qr", "Rn"])
def test_each_result_and_distance_follows_from_the_moves(letters):
    random = Random(0)
    for _ in range(60):
        check_against_its_moves(random_board(random, letters))


@pytest.mark.parametrize("letters", ["Pp", "PP", "Rp", "BP", "Np", "NN", "Qq"])
def test_each_shipped_result_is_that_of_the_best_move(letters):
    random = Random(0)
    for board in (random_board(random, letters) for _ in range(100)):
        results = [-endings.result(board.after(move)) for move in board.legal_moves()]
        assert endings.result(board) == max(results, default=-board.is_check())


def test_a_double_step_is_judged_with_the_capture_en_passant():
    random = Random(0)
    for board, _ in (before_en_passant(random) for _ in range(200)):
        results = [-endings.result(board.after(move)) for move in board.legal_moves()]
        assert endings.result(board) == max(results)
    position = "8/8/8/8/Pp6/8/8/K6k b - {}"
    assert endings.result(ChessBoard.from_fen(position.format("-"))) == -1
    assert endings.result(ChessBoard.from_fen(position.format("a3"))) == 0


@pytest.mark.parametrize("core", cores("chess"))
@pytest.mark.parametrize("position", ["8/8/8/8/8/8/1P6/K6k w - -", "8/8/8/8/8/8/1R6/K6k w - -"])
def test_the_shipped_results_are_those_that_the_solver_finds(core, position):
    squares = endings.letters(ChessBoard.from_fen(position))
    number, results = core.Solver(1 << 24).packed_results(squares, Budget())
    assert results == ZipFile(endings.RESULTS_FILE).read(str(number))


def test_the_shipped_results_take_under_six_megabytes():
    assert endings.RESULTS_FILE.stat().st_size < 6_000_000


@pytest.mark.parametrize("room", [0, 1 << 24])
def test_a_solver_that_is_stopped_or_short_of_room_comes_to_the_same_score(room):
    squares = endings.letters(ChessBoard.from_fen("7K/8/8/8/8/8/2k5/R7 w - -"))
    expected = endings.core.Solver(1 << 24).score(squares, 0, Budget())
    solver, checks, stops = endings.core.Solver(room), count(), 0
    budget = Budget(stop=lambda: stops < 8 and next(checks) % 3 == 2)
    while True:
        try:
            assert solver.score(squares, 0, budget) == expected > 0
            break
        except BudgetExhaustedError:
            stops += 1
    assert stops == 8


def test_a_position_with_five_men_or_a_right_to_castle_is_refused():
    for position in ("4k3/8/8/8/8/8/8/4K2R w K -", "4k3/8/8/8/8/8/PPP5/4K3 w - -"):
        board = ChessBoard.from_fen(position)
        assert not endings.is_covered(board)
        with pytest.raises(ValueError, match="not in the tables"):
            endings.probe(board)
        assert analysed(position).score > 300


@pytest.mark.parametrize("position", [BISHOP_AND_KNIGHT, "8/8/8/4k3/4r3/8/8/KQ6 w - -"])
def test_level_8_mates_in_just_the_moves_that_analysis_names(position):
    game, expected = new_game("chess", position=position), analysed(position)
    while not game.outcome:
        game.attempt(AIPlayer(level=8).choose_move(game))
    assert game.outcome.reason == "checkmate"
    assert 50 < game.history.current.ply == expected.plies_to_end < 100
    assert expected.score == WIN - expected.plies_to_end
    line = " ".join((expected.move, *expected.line))
    assert played("chess", line, position=position).outcome.reason == "checkmate"


def test_level_7_has_no_tables():
    assert not AIPlayer(level=7).think(new_game("chess", position=BISHOP_AND_KNIGHT)).is_exact


@pytest.mark.parametrize(
    "position",
    [
        "8/8/8/4k3/8/8/8/KNN5 w - -",
        "7k/8/8/7P/8/8/4B3/K7 w - -",
        "8/8/4k3/8/4K3/4P3/8/8 w - -",
        "7K/4Q3/8/8/8/8/2p5/1k6 w - -",
    ],
)
def test_analysis_proves_a_drawn_ending(position):
    assert analysed(position)[1:3] == (0, True)


def test_in_a_draw_it_keeps_its_men():
    game = new_game("chess", position="8/8/8/4k3/4b3/8/8/K5R1 w - -")
    for _ in range(12):
        game.attempt(AIPlayer(level=8).choose_move(game))
    assert "R" in game.board.text()


def test_a_mate_that_the_fifty_moves_cut_off_is_no_win():
    plies = analysed(BISHOP_AND_KNIGHT).plies_to_end
    assert analysed(f"{BISHOP_AND_KNIGHT} {100 - plies} 80").is_exact
    assert analysed(f"{BISHOP_AND_KNIGHT} {101 - plies} 80").score == 0


def test_it_moves_a_pawn_when_the_quickest_mate_would_run_out_of_moves():
    position = "k7/8/8/8/8/8/6P1/6K1 w - -"
    slow = "8/8/8/8/8/k7/4P3/4K3 w - -"
    assert analysed(f"{position} 99 80").move.startswith("g2")
    assert not analysed(slow).move.startswith("e2")
    assert not analysed(f"{slow} 99 80").is_exact


def test_with_no_time_to_solve_an_ending_it_still_keeps_the_win():
    game = new_game("chess", position="8/8/8/8/3k4/8/1P4P1/K7 w - -")
    stops = iter([True])
    request = SearchRequest(game, Level(depth=4), Random(0), lambda: next(stops, False))
    result = KernelEngine(game.board.size).think(request)
    assert not result.is_exact
    assert result.chances > 0.95
    assert endings.result(play(game, result.move).board) == -1


def test_the_search_sees_which_captures_lead_to_a_won_ending():
    assert analysed("8/8/8/3k4/8/8/r7/KNN5 w - -").score == 0
    assert analysed("8/8/8/3k4/8/8/r7/KBB5 w - -").chances > 0.95


def test_a_review_calls_a_win_let_go_a_blunder():
    async def ask(game, node, request):
        return answer(game.type.from_board(node.board), request)

    game = played("chess", "e3", position="8/8/4k3/8/8/3K4/4P3/8 w - -")
    judgement = asyncio.run(judge(game, game.history.current, ask))
    assert (judgement.verdict, judgement.played.score) == (Verdict.BLUNDER, 0)


@pytest.mark.parametrize(
    "position",
    ["7k/8/8/7P/7P/8/4B2P/K7 w - -", "8/8/8/p7/p7/8/8/1K5k w - -"],
)
def test_a_bare_king_in_the_corner_draws_against_rooks_pawns_and_the_wrong_bishop(position):
    game = new_game("chess", position=position)
    assert analysed(position).score == game.type.evaluation.score(game.board) == 0


@pytest.mark.parametrize(
    "position", ["7k/8/8/7P/7P/4B3/8/K7 w - -", "7k/8/8/7P/6P1/8/4B3/K7 w - -"]
)
def test_the_right_bishop_or_a_knights_pawn_wins(position):
    game = new_game("chess", position=position)
    assert min(analysed(position).score, game.type.evaluation.score(game.board)) > 300


@pytest.mark.parametrize(
    "position",
    [
        "8/8/4k3/4p3/8/8/8/KNN5 w - -",
        "8/8/4k3/4r3/8/8/8/KRB5 w - -",
        "4k3/8/r7/3KP3/8/8/8/7R w - -",
        "7k/p7/8/7P/7P/8/4B3/K7 w - -",
    ],
)
def test_the_well_known_draws_of_five_men_and_more_look_level(position):
    assert abs(analysed(position).score) < 70
