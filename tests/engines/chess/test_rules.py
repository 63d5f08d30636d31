import pytest

from engines import Draw, InvalidMove, SetupError, new_game
from engines.chess import chess960
from tests.games import line, play, played

CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "


def at(position, moves=""):
    return played("chess", moves, position=position)


def test_en_passant_is_illegal_when_it_exposes_the_king():
    assert "bxc6" not in at("8/2p5/8/KP5r/8/8/8/7k b - -", "c5").legal_moves()


def test_en_passant_can_capture_a_checking_pawn():
    assert "exd3" in at("8/8/8/2k5/4p3/8/3P4/4K3 w - -", "d4").legal_moves()


def test_en_passant_lapses_after_one_move():
    assert "exd6" not in played("chess", "e4 a6 e5 d5 a3 a5").legal_moves()


def test_castling_moves_both_pieces():
    assert at(CASTLES, "O-O O-O-O").board.text() == "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2"


def test_a_captured_rook_takes_its_castling_right_with_it():
    assert at(CASTLES, "Rxh8").board.text().split()[2] == "Qq"


def test_in_chess960_the_castling_rook_may_be_what_shields_the_king():
    assert "O-O-O" not in at("7k/8/8/8/8/8/8/qR1K4 w B -").legal_moves()


def test_in_chess960_the_king_may_castle_without_moving():
    game = at("k7/8/8/8/8/8/8/6KR w H -", "O-O")
    assert (game.board.text()[:18], game.history.current.code) == ("k7/8/8/8/8/8/8/5RK", "g1h1")


def test_a_pawn_promotes_to_any_of_four_pieces():
    moves = at("8/4P3/8/8/8/k7/8/K7 w - -").legal_moves()
    assert [move for move in moves if "=" in move] == ["e8=Q", "e8=R", "e8=B", "e8=N"]


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        ("7k/8/6K1/8/8/8/8/5Q2 w - -", "Qf7", "stalemate"),
        ("7k/8/8/8/8/8/r7/KN6 w - -", "Kxa2", "insufficient material"),
        ("1b5k/8/8/8/8/8/r7/K1B5 w - -", "Kxa2", "insufficient material"),
        ("7k/8/8/8/8/8/8/KR6 w - - 149 90", "Rb2", "the seventy-five-move rule"),
    ],
)
def test_draws_that_need_no_claim(position, move, reason):
    assert at(position).attempt(move) == Draw(reason)


def test_bishops_of_both_shades_can_still_mate():
    assert at("2b4k/8/8/8/8/8/8/K1B5 w - -").outcome is None


def test_mate_outranks_the_seventy_five_move_rule():
    assert at("7k/8/6K1/8/8/8/8/R7 w - - 149 90", "Ra8").outcome.reason == "checkmate"


def test_threefold_repetition_is_claimed_and_fivefold_is_not():
    game = played("chess", SHUFFLE)
    assert game.claim_draw() == InvalidMove("There is no draw to claim.")
    assert play(game, SHUFFLE).draw_claim() == ("threefold repetition", None)
    assert play(game, SHUFFLE).outcome is None
    assert play(game, SHUFFLE).outcome.reason == "fivefold repetition"


def test_a_draw_is_claimed_with_the_move_that_brings_it():
    game = played("chess", SHUFFLE + "Nf3 Nf6 Ng1")
    assert game.claim_draw() == Draw("threefold repetition")
    assert line(game).endswith("Ng1 Ng8")


def test_positions_differ_when_castling_rights_do():
    assert at(CASTLES, "Rb1 Rb8 Ra1 Ra8 " * 2).draw_claim() is None


def test_fifty_moves_are_claimed():
    assert at("7k/8/8/8/8/8/8/KR6 w - - 100 90").claim_draw() == Draw("the fifty-move rule")


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("8/8/8/8/8/8/8/K7 w - -", "Black has no kings"),
        ("k6R/8/8/8/8/8/8/K7 w - -", "Black is in check but not to move"),
        ("k6P/8/8/8/8/8/8/K7 w - -", "pawn on rank 8"),
        ("k7/8/8/8/8/8/K7 w - -", "8 ranks, not 7"),
        ("k8/8/8/8/8/8/8/K7 w - -", "9 squares"),
        ("k7/8/8/8/8/8/8/K7 x - -", "side to move"),
        ("k7/8/8/8/8/8/8/K7 w Z -", "castling"),
        ("k7/8/8/8/8/8/8/K7 w - z9", "en passant"),
        ("k7/8/8/8/8/8/8/K7 w - - -1 1", "move count"),
        ("chess960 960", "0 to 959"),
    ],
)
def test_an_unplayable_position_is_refused(position, cause):
    with pytest.raises(SetupError, match=cause):
        at(position)


def test_a_position_that_cannot_arise_but_can_be_played_is_accepted():
    assert at("B6b/8/8/8/2K5/5k2/8/b6B b - - 0 1").legal_moves()


def test_chess960_positions_are_distinct_and_518_is_the_standard_one():
    assert len({chess960.start_fen(number) for number in range(960)}) == 960
    assert new_game("chess", position="chess960 518").board.text() == new_game("chess").board.text()


@pytest.mark.parametrize(
    ("ranks", "given", "kept"),
    [
        ("r5k1/8/8/8/8/8/8/R5K1", "KQkq", "-"),
        ("r5k1/8/8/8/8/8/8/R5K1", "Qq", "-"),
        ("2kr3r/8/8/8/8/8/8/2KR3R", "KQkq", "-"),
        ("r3k2r/8/8/8/8/8/8/R4K1R", "KQkq", "kq"),
        ("r3k2r/8/8/8/8/8/8/1R2K2R", "KQkq", "Kkq"),
        ("r3kr2/8/8/8/8/8/8/R3K2R", "KQkq", "KQq"),
        ("4k3/8/8/8/8/8/8/2KR3R", "K", "-"),
        ("4k3/8/8/8/8/8/8/R4K1R", "KQkq", "-"),
        ("r2k4/8/8/8/8/8/8/4K2R", "Kq", "K"),
        ("3k3r/8/8/8/8/8/8/R4K1R", "KQk", "-"),
        ("4k3/8/8/8/8/8/8/R4K1R", "KQ", "-"),
        ("4k3/8/8/8/8/8/8/4K1R1", "K", "-"),
        ("r2k4/8/8/8/8/8/8/4K3", "q", "-"),
        ("4k1r1/8/8/8/8/8/8/4K2R", "Kk", "K"),
    ],
)
def test_castling_rights_that_are_left_over_are_dropped(ranks, given, kept):
    assert at(f"{ranks} w {given} - 0 1").start_position == f"{ranks} w {kept} - 0 1"


@pytest.mark.parametrize(
    "position",
    [
        *(f"chess960 {number}" for number in range(0, 960, 37)),
        "rkrbbnnq/8/8/8/8/8/8/QNNBBRKR w KQkq -",
        "chess960 4k3/8/8/8/8/8/8/R4K1R w KQ -",
        "1r3k2/8/8/8/8/8/8/5K1R w Kq -",
        "chess960 r5k1/8/8/8/8/8/8/R5K1 w KQkq -",
        "chess960 r2k3r/8/8/8/8/8/8/R4K1R w KQkq -",
    ],
)
def test_the_text_of_a_chess960_position_keeps_its_castling_rights(position):
    board = at(position).board
    assert board.castling_rooks and at(board.text()).board == board
