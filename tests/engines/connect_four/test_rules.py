import pytest

from engines import Draw, InvalidMove, SetupError, Side, new_game
from tests.games import played


@pytest.mark.parametrize(
    ("moves", "four"),
    [
        ("1212121", "a1 a2 a3 a4"),
        ("1122334", "a1 b1 c1 d1"),
        ("12233434464", "a1 b2 c3 d4"),
        ("76655454424", "d4 e3 f2 g1"),
        ("112244553", "a1 b1 c1 d1 e1"),
    ],
)
def test_a_line_in_any_direction_wins(moves, four):
    board = played("connect-four", " ".join(moves)).board
    assert board.outcome().winner is Side.FIRST
    assert sorted(square.name for square in board.winning_squares()) == four.split()


def test_a_line_does_not_wrap_from_the_top_of_one_column_to_the_next():
    assert played("connect-four", "2 1 2 1 1 3 1", size="4x4").outcome is None


def test_a_full_board_is_a_draw():
    game = new_game("connect-four", size="4x4", position="121221213434434")
    assert game.attempt("3") == Draw("a full board")


def test_the_last_disc_can_still_win():
    board = new_game("connect-four", size="4x4", position="2314421113432243").board
    assert not board.landings()
    assert board.outcome().winner is Side.SECOND


@pytest.mark.parametrize("column", ["0", "8"])
def test_a_column_off_the_board_is_refused(column):
    reason = f"There is no column {column}: they run from 1 to 7."
    assert new_game("connect-four").attempt(column) == InvalidMove(reason)


def test_the_order_of_moves_does_not_tell_positions_apart():
    assert played("connect-four", "1 2 3").board == played("connect-four", "3 2 1").board


def test_a_start_position_is_checked_move_by_move():
    with pytest.raises(SetupError, match=r"Move 7 .* column 1 is full"):
        new_game("connect-four", position="1111111")
