import io

import chess.pgn
import pytest

from engines import AIPlayer, HumanPlayer, Side, StorageError
from engines.formats.pgn.pgn_writer import write
from tests.games import ANNOTATED, line, move_tree, play, played, read, read_all, state, their_tree


def theirs(text):
    game = chess.pgn.read_game(io.StringIO(text))
    assert not game.errors
    return game


def test_export_format_is_unchanged_by_a_round_trip():
    assert write(read(ANNOTATED)) == ANNOTATED


def test_python_chess_reads_the_same_tree():
    game = read(ANNOTATED)
    assert their_tree(theirs(write(game))) == move_tree(game)


def test_a_game_being_played_keeps_its_players_score_and_view():
    game = played("chess", "e4 e5 Nf3", HumanPlayer("Ann"), AIPlayer("Max", 5))
    game.earlier_points = (1.5, 2.0)
    game.undo()
    assert state(read(write(game))) == state(game)


def test_a_file_from_elsewhere_is_a_record():
    assert read(ANNOTATED).is_record


def test_other_programs_see_only_what_was_played_before_a_resignation():
    game = played("chess", "e4 e5")
    game.undo()
    game.resign(Side.SECOND)
    assert [move.uci() for move in theirs(write(game)).mainline_moves()] == ["e2e4"]
    assert state(read(write(game))) == state(game)


@pytest.mark.parametrize(
    "position", ["chess960 0", "chess960 518", "8/8/8/8/8/k7/7p/K7 b - - 3 40"]
)
def test_a_start_position_survives(position):
    game = played("chess", position=position)
    play(game, game.legal_moves()[0])
    assert read(write(game)).start_position == game.start_position
    assert theirs(write(game)).end().board().fen() == game.board.text()


@pytest.mark.parametrize(
    "comment", ["a } b", "50 % of it " * 30, "(no variation) ; $1 1-0", '[Event "x"] ' * 20, "{ {"]
)
def test_any_comment_survives_without_changing_the_moves(comment):
    game = played("chess", "e4 e5")
    game.history.annotate(game.history.current.parent, comment=comment.strip())
    assert state(read(write(game))) == state(game)
    assert their_tree(theirs(write(game))) == move_tree(game)


def test_a_game_that_ran_on_past_a_fivefold_repetition_loads_whole():
    assert line(read("Nf3 Nf6 Ng1 Ng8 " * 5 + "e4 *")).endswith("Ng8 e4")


def test_a_thousand_nested_variations_need_no_recursion():
    game = read("1. e4 " + "( 1. d4 " * 1000 + ")" * 1000 + " *")
    assert len(read(write(game)).history.start.children) == 1001


def test_games_are_read_one_after_another():
    assert [line(game) for game in read_all(ANNOTATED + "\n" + ANNOTATED)] == ["e4 e5 Nf3"] * 2


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        (
            "1. e4 e5\n2. Qxh7 *",
            "line 4, game 1: 2. Qxh7 is illegal (the queen on d1 cannot reach h7).",
        ),
        ("1. e4 (1. e5) *", "line 3, game 1: 1. e5 is illegal"),
        ("1. Nf3 a6 2. d4 a5 3. Nd2 *", "3. Nd2 is ambiguous: Nbd2 or Nfd2?"),
        ("1. e4 e5 2. Bx", "'Bx' is not a move"),
        ("1. e4 {oh\n\n2. d4 *", "line 3, game 1: a comment is opened here and never closed."),
        ("1. e4 (1. d4\nd5 *", "line 3, game 1: a variation is opened here and never closed."),
        ("1. e4 ) *", "never opened"),
        ("( 1. e4 ) *", "before any move"),
        ("1. e4 $999 *", "$999"),
        ('[White "An', "cut off"),
    ],
)
def test_an_error_gives_the_place_and_the_cause(moves, message):
    with pytest.raises(StorageError) as caught:
        read(f'[Event "x"]\n\n{moves}', "club.pgn")
    assert str(caught.value).startswith("club.pgn, line ")
    assert message in str(caught.value)
