"""PGN for other programs."""

import io
from random import Random

import chess.pgn
import pytest

from engines import AIPlayer, HumanPlayer, Side
from engines.core.annotations import MarginLost, MoveReview, Verdict
from engines.formats.export import cleaned
from engines.formats.pgn import pgn_writer
from tests.games import line, move_tree, played, random_command, read, their_tree

REVIEWED = """[ParlourPlayers "human 3"] [ParlourPoints "1 0"] [TimeControl "300+3"] [Board "2"]
1. e4 { [%clk 0:05:03] [%cal Ge2e4] Mine. } f6 $4
{ [%parlour-review blunder 0.70 e7e5] [%eval 1.20] Why? } ( 1... e5 { [%parlour-suggested] } ) *"""


def exported(game):
    text = pgn_writer.write(cleaned(game))
    assert "parlour" not in text.lower()
    return text


def test_notes_clocks_and_evaluations_stay_and_a_verdict_is_put_in_words():
    theirs = chess.pgn.read_game(io.StringIO(exported(read(REVIEWED))))
    e4, f6 = theirs.mainline()
    assert (theirs.headers["Board"], theirs.headers["TimeControl"]) == ("2", "300+3")
    assert (e4.clock(), len(e4.arrows()), f6.eval().white().score(), f6.nags) == (303, 1, 120, {4})
    assert "Why? Blunder. Best was e5." in " ".join(str(theirs).split())
    assert [each.san() for each in e4.variations] == ["f6", "e5"]


def test_the_discs_that_a_fault_lost_are_told():
    game = played("othello", "f5 f4")
    review = MoveReview(Verdict.MISTAKE, 0.6, "d6", MarginLost(4, is_exact=False))
    game.history.annotate(game.history.end, review=review)
    comment = read(exported(game)).history.end.annotations.comment
    assert comment == "Mistake. It lost about 4 discs. Best was d6."


def test_what_was_tried_after_a_resignation_is_a_variation():
    game = played("chess", "e4 e5", HumanPlayer("Ann"), AIPlayer())
    game.resign(Side.FIRST)
    game.is_record = game.undo()
    game.attempt("Nf3")
    assert exported(game).endswith("1. e4 e5 ( 1... e5 2. Nf3 ) 0-1\n")


@pytest.mark.parametrize("seed", range(20))
def test_any_tree_keeps_its_main_line_and_python_chess_reads_the_same(seed):
    game, random = played("chess", "e4 e5 Nf3"), Random(seed)
    for _ in range(30):
        game.history.execute(random_command(game, random))
    game.history.go_to(game.history.start)
    text = exported(game)
    again = read(text)
    assert again.result == game.result
    if line(game):  # Else it ended before its first move, and PGN has no variation without one.
        assert line(again) == line(game)
    assert again.history.moves >= game.history.moves
    assert their_tree(chess.pgn.read_game(io.StringIO(text))) == move_tree(again)
