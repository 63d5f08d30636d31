import pytest

from engines import Draw, InvalidMove, SetupError, new_game
from engines.core.board import Side
from engines.core.perft import perft
from tests.games import OTHELLO_TO_A_PASS, OTHELLO_WIPEOUT, line, played


def test_black_opens_on_one_of_four_squares():
    assert new_game("othello").legal_moves() == ["d3", "c4", "f5", "e6"]


def test_a_disc_flips_in_all_eight_directions():
    rows = "X-X-X- -OOO-- XO-OX- -OOO-- X-X-X- ------"
    game = played("othello", "c3", position=f"{rows} X")
    assert len(game.history.current.taken) == 8


def test_a_run_does_not_wrap_round_the_edge():
    assert new_game("othello", position="XXXO ---- ---- ---- X").outcome is not None


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("a1", "A disc on a1 flips nothing."),
        ("d4", "There is already a disc on d4."),
        ("k4", "There is no k4 on the 8x8 board."),
        ("pass", "Black has a move and may not pass."),
    ],
)
def test_a_refusal_says_why(move, reason):
    assert new_game("othello").attempt(move) == InvalidMove(reason)


def test_a_pass_is_automatic_and_in_the_history():
    assert line(played("othello", OTHELLO_TO_A_PASS)) == f"{OTHELLO_TO_A_PASS} pass"


def test_a_start_position_with_no_move_passes_at_once():
    assert line(new_game("othello", position="OX-- ---- ---- ---- X")) == "pass"


def test_empty_squares_go_to_the_winner():
    game = played("othello", OTHELLO_WIPEOUT)
    assert (game.board.discs(Side.FIRST), game.board.score()) == (13, (64, 0))


def test_empty_squares_are_split_in_a_draw():
    game = new_game("othello", position="XO-- ---- ---- -OOO X")
    assert game.attempt("c1") == Draw("equal discs")
    assert game.board.score() == (8, 8)


def test_the_count_of_lines_matches_the_published_one():
    assert perft(new_game("othello").board, 6) == 8200


@pytest.mark.parametrize("position", ["XO X", "-" * 65, "Z" * 64 + " X"])
def test_a_bad_position_is_refused(position):
    with pytest.raises(SetupError, match="A position is"):
        new_game("othello", position=position)
