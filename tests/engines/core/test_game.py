import pytest

from engines import (
    AIPlayer,
    Draw,
    EmptySeat,
    HumanPlayer,
    InvalidMove,
    Phase,
    SetupError,
    Side,
    Success,
    Win,
    new_game,
)
from tests.games import FOOLS_MATE, OTHELLO_TO_A_PASS, line, play, played

ANN, BEN = HumanPlayer("Ann"), HumanPlayer("Ben")


def test_a_move_names_the_next_player():
    assert new_game("chess", ANN, BEN).attempt("e4") == Success(BEN)


def test_a_win_names_the_winner_and_finishes_the_game():
    game = played("chess", "f3 e5 g4", ANN, BEN)
    assert game.attempt("Qh4") == Win(BEN, "checkmate")
    assert (game.phase, game.result, game.legal_moves()) == (Phase.FINISHED, "0-1", [])
    assert game.attempt("a3") == InvalidMove("The game is over.")


def test_a_bad_move_is_a_result_and_changes_nothing():
    game = played("connect-four", "4 4 4 4 4 4")
    assert game.attempt("4") == InvalidMove("Column 4 is full.")
    assert line(game) == "4 4 4 4 4 4"


def test_a_game_waits_until_both_seats_are_taken():
    game = new_game("othello", ANN, EmptySeat())
    assert game.phase is Phase.WAITING
    assert (
        game.attempt("d3")
        == game.resign(Side.FIRST)
        == InvalidMove("The game is waiting for a player.")
    )
    game.seat(Side.SECOND, BEN)
    assert game.attempt("d3") == Success(BEN)


def test_after_a_forced_pass_the_same_player_is_next():
    game = played("othello", OTHELLO_TO_A_PASS[:-3], ANN, BEN)
    assert game.attempt("c1") == Success(BEN)
    assert line(game).endswith("c1 pass")


def test_undo_from_the_end_reopens_the_game():
    game = played("chess", FOOLS_MATE)
    assert game.undo()
    assert game.phase is Phase.IN_PROGRESS


def test_a_new_move_after_undo_is_the_main_line_and_the_old_one_stays():
    game = played("chess", "e4 e5 Nf3")
    game.undo(), game.undo()
    play(game, "c5")
    assert line(game) == "e4 c5"
    assert [move.notation for move in game.history.current.siblings] == ["c5", "e5"]


def test_in_a_record_a_new_move_is_a_variation():
    game = played("chess", "e4 e5")
    game.is_record = True
    game.undo()
    play(game, "c5")
    assert (line(game), game.history.variation_start().notation) == ("e4 e5", "c5")


def test_repeating_an_undone_move_adds_nothing():
    game = played("chess", "e4 e5")
    game.undo(), game.undo()
    play(game, "e4")
    assert (line(game), len(list(game.history))) == ("e4 e5", 3)


def test_redo_retraces_undo_inside_a_variation():
    game = played("chess", "e4 e5")
    game.is_record = True
    game.undo()
    tip = play(game, "c5 Nf3").history.current
    assert [game.undo() for _ in range(4)] == [True, True, True, False]
    assert [game.redo() for _ in range(4)] == [True, True, True, False]
    assert game.history.current is tip


def test_against_the_computer_undo_and_redo_go_from_own_turn_to_own_turn():
    game = played("chess", "e4 e5 Nf3 Nc6", ANN, AIPlayer())
    game.undo()
    assert game.history.current.notation == "e5"
    game.redo()
    assert game.history.current.notation == "Nc6"


def test_undo_with_no_earlier_turn_of_yours_does_nothing():
    game = played("chess", "e4", AIPlayer(), BEN)
    assert not game.undo()
    assert game.history.current.notation == "e4"


def test_undo_and_redo_cross_a_pass_but_a_step_stops_on_it():
    game = played("othello", OTHELLO_TO_A_PASS)
    game.undo()
    assert game.history.current.notation == "a1"
    game.redo()
    assert game.history.current.notation == "pass"
    game.history.back()
    assert game.history.current.notation == "c1"


def test_a_resignation_is_undone_like_a_move_and_stays_as_a_variation():
    game = played("chess", "e4", ANN, BEN)
    assert game.resign(Side.SECOND) == Win(ANN, "resignation")
    game.undo()
    play(game, "e5")
    assert game.result == "*"
    assert game.history.current.siblings[1].outcome.reason == "resignation"


def test_a_rematch_swaps_sides_and_carries_the_score():
    game = played("connect-four", "1 2 1 2 1 2 1", ANN, BEN, size="5x4").rematch()
    assert (game.players, game.points, str(game.board.size)) == ((BEN, ANN), (0, 1), "5x4")
    assert game.agree_draw() == Draw("agreement")
    assert game.points == (0.5, 1.5)


def test_a_rematch_does_not_seat_a_player_called_white_as_black():
    assert [player.name for player in new_game("chess").rematch().players] == ["White", "Black"]


def test_a_move_knows_what_it_took():
    assert [at.name for at in played("chess", "e4 a6 e5 d5 exd6").history.current.taken] == ["d5"]


def test_an_unknown_game_is_refused_with_the_known_ones():
    with pytest.raises(SetupError, match=r"no game 'go': choose connect-four, chess"):
        new_game("go")


def test_a_rematch_that_begins_with_a_pass_makes_it():
    assert line(new_game("othello", position="OX-- ---- ---- ---- X").rematch()) == "pass"


def test_playing_on_does_not_inherit_the_old_players_score():
    game = played("chess", FOOLS_MATE).rematch()
    assert game.taken_over(ANN, AIPlayer()).points == (0, 0)
