from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines import AIPlayer, new_game
from engines.chess import book
from engines.chess.board import ChessBoard
from engines.chess.kernel.engine import KernelEngine, packed, read_margins, read_weights, set_up
from engines.core.perft import perft
from engines.search.engine import SearchRequest
from engines.search.levels import Level
from engines.services.uci.best_lines import best_lines
from tests.games import played
from tests.kernels import cores

STARTS = st.builds("chess960 {}".format, st.integers(0, 959)) | st.sampled_from(
    [
        "",
        "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq -",
        "rk5r/pP4Pp/8/8/8/8/Pp4pP/1R3KR1 w GBha -",
        "7b/2p1p1p1/8/KP1P1P1r/R1p1p2k/8/1P1P1P2/8 w - -",
    ]
)


def think(game, **limit):
    return KernelEngine(game.board.size).think(SearchRequest(game, Level(**limit), Random(0)))


def random_boards(start, seed, plies=60):
    random, board = Random(seed), new_game("chess", position=start).board
    while plies and (moves := board.legal_moves()):
        yield board, (move := random.choice(moves))
        board, plies = board.after(move), plies - 1


@pytest.mark.parametrize("core", cores("chess"))
@given(STARTS, st.integers(0, 2**32))
def test_the_kernel_follows_a_game_with_the_moves_that_the_rules_allow(core, start, seed):
    followed, fresh = (
        core.Search(read_weights(), read_margins(), 1),
        core.Search(read_weights(), read_margins(), 1),
    )
    set_up(followed, new_game("chess", position=start).board)
    for board, move in random_boards(start, seed):
        set_up(fresh, board)
        legal = sorted(map(packed, board.legal_moves()))
        assert sorted(followed.legal_moves()) == sorted(fresh.legal_moves()) == legal
        assert followed.evaluate() == fresh.evaluate()
        followed.push(packed(move))
    assert fresh.perft(2) == perft(board, 2)


@given(STARTS, st.integers(0, 2**32))
def test_the_evaluation_is_the_same_for_either_colour(start, seed):
    *_, (board, _) = random_boards(start, seed, plies=30)
    ranks, turn, *_ = board.text().split()
    mirror = f"{'/'.join(ranks.swapcase().split('/')[::-1])} {'w' if turn == 'b' else 'b'} - -"
    search, scores = cores("chess")[-1].Search(read_weights(), read_margins(), 1), set()
    for position in (board, ChessBoard.from_fen(mirror)):
        set_up(search, position)
        scores.add(search.evaluate())
    assert len(scores) == 1


@pytest.mark.parametrize(
    "position",
    ["8/8/8/4k3/8/8/8/KQ6 w - -", "8/8/8/4k3/8/8/8/KR6 w - -", "7r/8/8/8/3K4/8/8/k7 b - -"],
)
@pytest.mark.parametrize("level", [5, 7])
def test_it_mates_a_lone_king_within_the_fifty_moves(position, level):
    game = new_game("chess", position=position)
    winner = game.board.turn
    while not game.outcome and game.history.current.ply < 100:
        player = AIPlayer(level=level if game.board.turn is winner else 6)
        game.attempt(player.choose_move(game, seed=0))
    assert (game.outcome.winner, game.outcome.reason) == (winner, "checkmate")


def test_a_queen_down_it_takes_a_third_repetition():
    game = played("chess", "Nf3 Qd7 Ng1 Qd8 Nf3 Qd7 Ng1", position="3qk3/8/8/8/8/8/8/4K1N1 w - -")
    assert think(game, depth=8).move != "d7d8"
    game = played("chess", "Qd7 Nf3 Qd8 Ng1 Qd7 Nf3 Qd8", position="3qk3/8/8/8/8/8/8/4K1N1 b - -")
    assert think(game, depth=8)[:2] == ("f3g1", 0)


def test_it_knows_that_the_fifty_moves_run_out_and_that_mate_comes_first():
    assert think(new_game("chess", position="8/8/8/4k3/8/8/8/KR6 w - - 99 80"), depth=8).score == 0
    assert think(new_game("chess", position="7k/8/6K1/8/8/8/8/R7 w - - 99 80"), depth=8).mate == 1


def test_it_promotes_to_a_rook_where_a_queen_would_stalemate():
    assert think(new_game("chess", position="8/5P1k/5K2/8/8/8/8/8 w - -"), depth=8).move == "f7f8r"


def test_it_castles_in_chess960_as_the_rules_write_it():
    game = new_game("chess", position="4rkr1/4p1p1/8/8/8/8/8/1K5R w H -")
    assert think(game, depth=6).mate == 1
    lines = list(
        best_lines(KernelEngine(game.board.size), SearchRequest(game, Level(3), Random()), 2)
    )
    assert {line.move for line in lines[-1]} == {"b1h1", "h1f1"}


def test_the_line_that_it_expects_can_be_played():
    game = played("chess", "e4 e5 Nf3 Nc6")
    result = think(game, depth=9)
    assert len(result.line) >= 4
    assert played("chess", " ".join(("e4 e5 Nf3 Nc6", result.move, *result.line)))


@pytest.mark.parametrize("line", book.LINES.strip().splitlines())
def test_no_opening_leaves_either_side_much_worse_off(line):
    assert abs(think(played("chess", line), nodes=60_000).score) < 120


def test_a_beginner_leaves_pieces_hanging():
    def rescues(level):
        game = played("chess", "d3 d5 Nc3 d4")
        moves = (AIPlayer(level=level).choose_move(game, seed=seed) for seed in range(20))
        return sum(move.startswith("c3") for move in moves)

    assert rescues(1) < 15
    assert rescues(3) == 20


def test_looking_for_mates_among_many_moves_leaves_the_search_its_budget():
    fen = "r4rk1/ppp5/2nPb3/4p1bp/4q1p1/1P1N2P1/PB2BP1P/1R1Q1RK1 b - - 0 19"
    result = AIPlayer(level=4).think(new_game("chess", position=fen), seed=0)
    assert result.depth > 0
    assert result.move != "e4e2"
