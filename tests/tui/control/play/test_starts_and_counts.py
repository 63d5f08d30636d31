"""Random starts, rematches that keep their start, and Othello as its players count it."""

import re

import pytest

from engines import load
from engines.coach.random_start import MAX_EDGE
from engines.search.analysis import AnalysisRequest, answer
from tests.games import OTHELLO_TO_A_PASS, line


@pytest.mark.parametrize(("name", "plies"), [("othello", 8), ("chess", 6), ("connect-four", 4)])
async def test_a_random_start_is_level_and_a_rematch_keeps_it(start, name, plies):
    ann = start(name)
    await ann.await_each("new random 5+0")
    opening = line(ann.game)
    assert ann.game.history.current.ply == plies and ann.dials == ["5:00", "5:00"]
    assert abs(answer(ann.game, AnalysisRequest(8))[0].chances - 0.5) < 3 * MAX_EDGE
    ann.run(ann.game.legal_moves()[0], "rematch", "yes")
    assert line(ann.game) == opening and "paused" not in ann.told


async def test_a_rematch_keeps_the_start_that_was_played_on_from_also_after_saving(start):
    ann = start("othello")
    await ann.await_each("f5d6c3d3c4", "goto move 4", "play 1", "b3", "save it", "open it")
    ann.run("rematch", "yes")
    assert line(ann.game) == "f5 d6 c3 d3" and ann.game.players[0].is_computer


async def test_moves_are_counted_singly_and_without_passes(start):
    ann = start("othello")
    ann.run(f"{OTHELLO_TO_A_PASS} e3", "first", "goto move 9")
    assert ann.game.history.current.notation == "e3"
    assert ann.controller.narration().place.startswith("Now after 9. e3. 51 empty squares.")


async def test_analysis_of_othello_gives_its_best_line_and_depth(start):
    ann = start("othello")
    ann.coach.analysis_efforts = (1,)
    await ann.await_each("f5d6", "analyse")
    (best,) = ann.view.analysis.best_lines
    assert re.fullmatch(r"depth \d+", ann.view.analysis.progress)
    ann.run(best.moves)
    assert ann.game.history.end.ply == 7


def final_margin(board):
    """With best play, for the side to move."""
    if not (moves := board.legal_moves()):
        return board.score()[board.turn] - board.score()[board.turn.other]
    return max(-final_margin(board.after(move)) for move in moves)


async def test_a_review_counts_the_discs_that_each_move_lost(start):
    ann = start("othello", size="4x4")
    while not ann.game.outcome:
        ann.run(ann.game.legal_moves()[0])
    await ann.await_each("review", "save it")
    moves = [move for move in load(ann.saves / "it.json").history.main_line() if not move.is_pass]
    losses = [move.annotations.review.margin_lost for move in moves]
    for move, lost in zip(moves[3:], losses[3:], strict=True):
        assert lost == (final_margin(move.before) + final_margin(move.board), True)
    totals = [
        sum(lost.amount for move, lost in zip(moves, losses, strict=True) if move.side == side)
        for side in range(2)
    ]
    assert [int(each.lost.split()[0].lstrip("~")) for each in ann.view.review.faults] == totals
    assert any(totals)
    for move in moves[3:]:
        lead = final_margin(move.board) * (-1 if move.board.turn else 1)
        assert move.annotations.evaluation.value == lead
