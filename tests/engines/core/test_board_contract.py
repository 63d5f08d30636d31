"""What must hold for every game on every size."""

import copy
from random import Random

import pytest

from engines.catalog import GAMES
from engines.core.board import MalformedMoveError, MoveError, SetupError, Size, Square

SETUPS = [(game_type, size) for game_type in GAMES.values() for size in game_type.rules.sizes]
pytestmark = pytest.mark.parametrize(
    ("game_type", "size"), SETUPS, ids=[f"{game_type.name}-{size}" for game_type, size in SETUPS]
)


def random_game(game_type, size, seed=1):
    """Each board of a game with the move played on it; the last has None."""
    board, random = game_type.start_board(size), Random(seed)
    while not board.outcome():
        move = random.choice(board.legal_moves())
        yield board, move
        board = board.after(move)
    yield board, None


def test_every_legal_move_reads_back_from_both_its_spellings(game_type, size):
    for board, _ in random_game(game_type, size):
        for move in board.legal_moves():
            assert board.parse(board.notation(move)) == board.parse(board.code(move)) == move


def test_a_position_is_set_up_again_from_its_text(game_type, size):
    for board, _ in random_game(game_type, size):
        again = game_type.start_board(size, board.text())
        assert (again, hash(again), again.text()) == (board, hash(board), board.text())


def test_a_move_passes_the_turn_and_leaves_the_old_board_alone(game_type, size):
    for board, move in list(random_game(game_type, size))[:-1]:
        before = board.text()
        assert board.after(move).turn is board.turn.other
        assert board.text() == before


def test_only_taken_squares_lose_an_enemy_piece(game_type, size):
    squares = [Square(column, row) for column in range(size.columns) for row in range(size.rows)]
    for board, move in list(random_game(game_type, size))[:-1]:
        after = board.after(move)
        for square in board.taken(move):
            assert "" != board.symbol_at(square) != after.symbol_at(square)
        assert sum(board.symbol_at(at) != after.symbol_at(at) for at in squares) <= 4 + len(
            board.taken(move)
        )


def test_a_board_without_moves_has_an_outcome_and_refuses_every_move(game_type, size):
    *_, (before, move), (last, _) = random_game(game_type, size)
    assert last.outcome().result in ("1-0", "0-1", "1/2-1/2")
    if not last.legal_moves():
        with pytest.raises(MoveError, match="game is over"):
            last.parse(before.code(move))


@pytest.mark.parametrize("text", ["", "hello", "٣", "²", "a" * 5000, "\x1b[2J"])
def test_nonsense_is_malformed(game_type, size, text):
    with pytest.raises(MalformedMoveError) as caught:
        game_type.start_board(size).parse(text)
    assert str(caught.value).isprintable() and len(str(caught.value)) < 120


def test_a_board_cannot_be_changed(game_type, size):
    board = game_type.start_board(size)
    with pytest.raises((AttributeError, TypeError)):
        board.turn = board.turn.other
    assert copy.copy(board) == board


def test_an_unlisted_size_is_refused(game_type, size):
    with pytest.raises(SetupError, match=f"not {size.columns + 10}x"):
        game_type.start_board(Size(size.columns + 10, size.rows))
