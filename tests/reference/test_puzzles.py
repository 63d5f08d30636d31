"""Whole files of real puzzles, solved by way of the controller."""

import csv
import re

import chess
import pytest

from tests.tui.control.logins import Login

pytestmark = pytest.mark.reference

# In these positions of Win At Chess, Stockfish finds `some_other_move` within about half a pawn of
# an answer, so it may rightly be accepted. Each of these moves loses several pawns' worth.
WRONG_IN_WIN_AT_CHESS = {
    41: "f7b7",
    43: "a3c5",
    74: "c5b4",
    89: "b8b3",
    189: "e4a4",
    230: "b7b8",
    294: "d4b5",
}


@pytest.fixture
async def ann(saves, time):
    yield (login := Login(saves, time))
    await login.controller.close()


async def solve(ann, answer, wrong):
    if wrong:
        await ann.await_each(wrong)
        assert ann.told.startswith("No") and not ann.view.ending, (ann.view.facts, wrong)
    await ann.await_each(*answer)
    assert ann.view.ending.is_win, ann.view.facts
    await ann.await_each("next")


def some_other_move(board, right):
    """The first move that is not among the right ones, and does not mate."""
    for move in sorted(set(board.legal_moves) - set(right), key=str):
        board.push(move)
        is_mate = board.is_checkmate()
        board.pop()
        if not is_mate:
            return move.uci()
    return None


@pytest.mark.timeout(1800)
async def test_every_lichess_puzzle(ann, data):
    path = data / "chess" / "tactics" / "lichess-puzzles-1000.csv"
    await ann.await_each(f"train {path}")
    for row in csv.DictReader(path.read_text().splitlines()):
        board, (lead_in, *moves) = chess.Board(row["FEN"]), row["Moves"].split()
        board.push_uci(lead_in)
        await solve(ann, moves[::2], some_other_move(board, [chess.Move.from_uci(moves[0])]))
    assert ann.told.startswith("That was the last puzzle")


@pytest.mark.timeout(900)
async def test_all_of_win_at_chess(ann, data):
    path = data / "chess" / "tactics" / "win_at_chess_test.epd"
    await ann.await_each(f"train {path}")
    for number, row in enumerate(path.read_text().splitlines(), 1):
        board, operations = chess.Board.from_epd(row)
        wrong = WRONG_IN_WIN_AT_CHESS.get(number) or some_other_move(board, operations["bm"])
        await solve(ann, [operations["bm"][-1].uci()], wrong)
    assert ann.told.startswith("That was the last puzzle")


async def test_the_first_ffo_endgames(ann, data):
    path = data / "othello" / "ffo" / "fforum-1-19.obf"
    await ann.await_each(f"train {path}")
    for row in path.read_text().splitlines():
        (best, top), *others = re.findall(r"(\w\d):([-+]\d+)", row)
        await solve(ann, [best], next(move for move, score in others if score != top))
    assert ann.told.startswith("That was the last puzzle")


async def test_a_real_study(ann, data):
    (path,) = (data / "chess" / "pgn" / "pychess").glob("lichess_study_*")
    await ann.await_each(f"train {path}")
    assert "line 1: the side to move loses" in ann.told  # Its introduction is no puzzle.
    await ann.await_each("c3")
    assert ann.told.startswith("Yes: c3. Opponent played e1=Q.")
