import os
from random import Random

import chess
import pytest

from engines import new_game
from engines.chess.board import ChessBoard
from engines.chess.pieces import Knight
from tests.games import played

GAMES = int(os.environ.get("PARLOUR_RANDOM_GAMES", "30"))
REASONS = {
    "CHECKMATE": "checkmate",
    "STALEMATE": "stalemate",
    "INSUFFICIENT_MATERIAL": "insufficient material",
    "SEVENTYFIVE_MOVES": "the seventy-five-move rule",
    "FIVEFOLD_REPETITION": "fivefold repetition",
}


def fen_of(board):
    """One side's Chess960 rights are written by file, or they would pass for left-over ones."""
    sides = [side for side in chess.COLORS if board.has_castling_rights(side)]
    return board.fen(shredder=len(sides) == 1 and board.has_chess960_castling_rights())


@pytest.mark.parametrize("seed", range(GAMES))
def test_a_random_game_equals_python_chess_at_every_ply(seed):
    random = Random(seed)
    if seed % 2:
        number = random.randrange(960)
        game, theirs = (
            new_game("chess", position=f"chess960 {number}"),
            chess.Board.from_chess960_pos(number),
        )
    else:
        game, theirs = new_game("chess"), chess.Board()
    while True:
        board, ending = game.board, theirs.outcome()
        spellings = {board.code(move): board.notation(move) for move in board.legal_moves()}
        assert spellings == {move.uci(): theirs.san(move) for move in theirs.legal_moves}
        assert board.text() == fen_of(theirs)
        outcome = game.outcome and (game.outcome.result, game.outcome.reason)
        assert outcome == (ending and (ending.result(), REASONS[ending.termination.name]))
        if ending:
            break
        code = random.choice(sorted(spellings))
        game.attempt(spellings[code])
        theirs.push_uci(code)


def test_the_cross_check_is_silent_when_all_is_well():
    assert played("chess", "e4 a6 e5 d5").cross_check() is None


def test_the_cross_check_fires_on_a_broken_piece(monkeypatch):
    monkeypatch.setattr(Knight, "moves", lambda *_: [])
    game = played("chess", "e4")
    assert (
        game.cross_check()
        == f"python-chess disagrees about b8a6 b8c6 g8f6 g8h6 in {game.board.text()}"
    )


def test_the_cross_check_fires_on_a_move_carried_out_wrongly(monkeypatch):
    monkeypatch.setattr(ChessBoard, "_victim_square", lambda self, move: move.target)
    assert "python-chess reaches" in played("chess", "e4 a6 e5 d5 exd6").cross_check()
