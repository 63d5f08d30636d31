from random import Random

import pytest

from engines.chess import material
from engines.chess.board import ChessBoard
from engines.chess.game_type import CHESS
from engines.chess.kernel import endings
from engines.core.board import Side
from engines.core.tree import MoveNode
from engines.puzzles.endgames.course import COURSE, Goal
from engines.puzzles.endgames.reasons import reason_for
from engines.puzzles.endgames.referee import Referee
from engines.puzzles.endgames.starts import start_of
from tests.endgames import ask, played_out, referee_at

BY_SLUG = {each.slug: each for each in COURSE}
IN_THE_TABLES = [each.slug for each in COURSE if len(each.layout.split()) <= endings.MAX_MEN]


async def ruling_on(slug, fen, *moves):
    """Play all but the last move, and rule on that."""
    game, referee = referee_at(BY_SLUG[slug], ChessBoard.from_fen(fen))
    for move in moves[:-1]:
        game.attempt(move)
    return await referee.rule_on(MoveNode(game.history.current, game.board.parse(moves[-1])))


@pytest.mark.parametrize("slug", BY_SLUG)
def test_starts_vary_in_place_and_colour_and_follow_from_the_seed(slug):
    boards = [start_of(BY_SLUG[slug], Random(seed)) for seed in range(30)]
    assert len(set(boards)) >= 8
    assert {board.turn for board in boards} == set(Side)
    assert start_of(BY_SLUG[slug], Random(0)) == boards[0]


@pytest.mark.parametrize("slug", IN_THE_TABLES)
async def test_the_best_moves_complete_an_ending(slug):
    endgame = BY_SLUG[slug]
    game, how = await played_out(endgame, start_of(endgame, Random(0)))
    assert how
    assert (how == "by checkmate") == (endgame.goal is Goal.WIN)
    assert endgame.goal is Goal.HOLD or game.history.end.ply >= 5


@pytest.mark.parametrize("slug", ["opposition", "king-against-pawn", "rook-against-pawn"])
async def test_a_move_stands_exactly_if_it_keeps_the_result(slug):
    board = start_of(BY_SLUG[slug], Random(1))
    for move in board.legal_moves():
        ruling = await ruling_on(slug, board.text(), board.code(move))
        assert ruling.stands == (-endings.result(board.after(move)) == endings.result(board))


@pytest.mark.parametrize(
    ("slug", "fen", "moves", "claim"),
    [
        ("queen", "7k/8/8/6Q1/8/8/8/K7 w", "Qg6", "draws by stalemate"),
        ("queen", "7k/8/8/6Q1/8/8/8/K7 w", "Qg8+", "loses the queen"),
        ("rook", "8/8/8/4k3/8/8/8/KR6 w - - 90 60", "Rb4", "allows a draw by the fifty-move rule"),
        (
            "rook",
            "8/8/8/4k3/8/8/8/KR6 w",
            "Rb2 Ke4 Rb1 Ke5 Rb2 Ke4 Rb1",
            "allows a draw by threefold repetition",
        ),
        ("connected-pawns", "8/4k3/8/4P3/5P2/8/8/3K4 w", "e6", "loses a pawn"),
        ("outflanking", "8/7k/3p4/3P4/5K2/8/8/8 w", "Kg4", "gives Black the opposition"),
        ("square", "8/8/8/6P1/4k3/8/8/1K6 b", "Ke3", "lets the pawn promote"),
        ("lucena", "1K6/1P1k4/8/8/8/8/r7/2R5 w", "Rc6", "loses the rook"),
        ("philidor", "8/8/8/8/3k4/4p2R/r7/4K3 w", "Rh2", "loses the rook"),
    ],
)
async def test_a_fault_is_given_its_nearest_cause(slug, fen, moves, claim):
    ruling = await ruling_on(slug, fen, *moves.split())
    assert not ruling.stands
    assert reason_for(ruling, BY_SLUG[slug].goal).claim == claim


@pytest.mark.parametrize(
    ("slug", "fen", "move", "stands"),
    [
        ("lucena", "1K6/1P1k4/8/8/8/8/r7/2R5 w", "Rd1+", True),
        ("lucena", "1K6/1P1k4/8/8/8/8/r7/2R5 w", "Rc3", True),
        ("philidor", "8/8/8/8/3k4/4p2R/r7/4K3 w", "Rh8", True),
        ("philidor", "8/8/8/8/3k4/4p2R/r7/4K3 w", "Rg3", False),
        ("philidor", "8/8/8/8/3pk3/6R1/1r6/3K4 w", "Rg7", True),
        ("philidor", "8/7R/8/8/3p4/3k4/1r6/3K4 w", "Ke1", False),
    ],
)
async def test_with_five_men_a_slow_move_stands_and_a_losing_one_does_not(slug, fen, move, stands):
    assert (await ruling_on(slug, fen, move)).stands == stands


async def test_a_mate_on_the_fiftieth_move_stands():
    assert (await ruling_on("rook", "7k/8/6K1/8/8/8/8/R7 w - - 99 60", "Ra8#")).stands


async def test_the_computer_keeps_its_pawn_and_pushes_it_to_the_end():
    board = ChessBoard.from_fen("8/4k3/8/3KP3/8/8/8/8 b")
    game, how = await played_out(BY_SLUG["king-against-pawn"], board)
    assert (how, material.lead(game.board.squares, Side.FIRST)) == ("by stalemate", 1)


async def test_the_queen_does_not_give_stalemate_while_it_has_a_try():
    ruling = await ruling_on("bishops-pawn", "1K6/2P5/1q6/8/8/7k/8/8 w", "Ka8")
    assert not ruling.line[-1].board.outcome()


async def test_the_turn_to_retry_is_the_one_before_the_result_went():
    board = ChessBoard.from_fen("8/7k/3p4/3P4/5K2/8/8/8 w")
    game, referee = referee_at(BY_SLUG["outflanking"], board)
    for move in ("Kf5", "Kg7", "Kg4", "Kf6", "Kf4", "Kg6"):
        game.attempt(move)
    assert (await referee.turn_to_retry(game.history.current)).ply == 2


async def test_a_result_that_is_only_in_doubt_takes_no_move_back():
    async def in_doubt(game, position, request):
        return [found._replace(score=-200) for found in await ask(game, position, request)]

    game = CHESS.from_board(ChessBoard.from_fen("8/8/8/8/3pk3/6R1/1r6/3K4 w"))
    for move in ("Rh3", "Ra2"):
        game.attempt(move)
    here = game.history.current
    assert await Referee(game, Goal.HOLD, in_doubt).turn_to_retry(here) is here


def test_stepping_in_front_of_the_bishops_pawn_loses_from_every_start():
    for seed in range(10):
        board = start_of(BY_SLUG["bishops-pawn"], Random(seed))
        losing = [move for move in board.legal_moves() if endings.result(board.after(move))]
        assert [board.notation(move)[1] for move in losing] in (["c"], ["f"])
