import io

import chess.pgn
import pytest

from engines import Side, load, save
from engines.coach.summary import Summary
from engines.core.annotations import NO_ANNOTATIONS, Annotations, MoveReview, Score, Verdict
from engines.core.clock import Clock, TimeControl
from engines.formats import comments, continuation
from engines.formats.pgn import pgn_writer
from tests.games import line, played, read

FAKES = [
    "[%parlour-review blunder 0.10 d2d4]",
    "[%clk 0:00:01]",
    "before [%eval #-1] after",
    "[%parlour-suggested]",
    "[%parlour-end 0 0-1 resignation]",
    "[%parlour-again]",
    r"[\%clk 0:00:01] [\\%clk 0:00:02]",
    "[[%clk 0:00:01]%clk 0:00:02]",
    "[%clk",
]


def typed_on_first_move(words, name="chess", moves="e4 e5"):
    game = played(name, moves)
    game.history.annotate(game.history.main_line()[0], comment=words)
    return game


def first_notes(game):
    notes = game.history.main_line()[0].annotations
    return notes._replace(source_comment="", source_preface="")


@pytest.mark.parametrize("words", FAKES)
def test_typed_words_fake_no_review_and_no_clock(words):
    game = typed_on_first_move(words)
    game.clock = Clock(TimeControl(60))
    assert (Summary.of(game).in_words(Side.FIRST), game.time_left(Side.FIRST)) == (
        "no mistakes",
        60,
    )


@pytest.mark.parametrize("words", FAKES)
@pytest.mark.parametrize(("name", "moves"), [("chess", "e4 e5"), ("othello", "f5 d6")])
def test_typed_words_are_still_only_words_after_each_save(reopened, name, moves, words):
    game = typed_on_first_move(words, name, moves)
    for _ in range(2):
        game = reopened(game)
        assert (first_notes(game), line(game), game.result) == (Annotations(words), moves, "*")


@pytest.mark.parametrize("words", FAKES)
def test_typed_words_leave_a_real_clock_and_review_as_they_were(reopened, words):
    game = read("1. e4 {[%parlour-review ok 0.55 e2e4] [%clk 0:04:58] Old words.} e5 *")
    game.history.annotate(game.history.main_line()[0], comment=words)
    review = MoveReview(Verdict.OK, 0.55, "e2e4")
    assert first_notes(reopened(game)) == Annotations(words, clock=298, review=review)


@pytest.mark.parametrize("words", FAKES)
def test_a_text_save_leaves_typed_words_out(tmp_path, words):
    save(typed_on_first_move(words), tmp_path / "game.txt")
    assert first_notes(load(tmp_path / "game.txt")) == NO_ANNOTATIONS


@pytest.mark.parametrize("words", FAKES)
def test_typed_words_fake_nothing_for_python_chess(words):
    text = pgn_writer.write(typed_on_first_move(words))
    move = chess.pgn.read_game(io.StringIO(text)).next()
    assert (move.clock(), move.eval()) == (None, None)


def test_a_files_commands_become_typed_annotations():
    notes = first_notes(read("1. e4 {[%eval #-2] Words. [%clk 1:02:03.5]} *"))
    assert notes == Annotations("Words.", clock=3723.5, evaluation=Score(-2, is_mate=True))


def test_other_programs_commands_outlast_a_change_of_words():
    notes = comments.read("Old [%cal Ge2e4] words. [%eval 0.3,20]")
    assert comments.write(notes) == "Old [%cal Ge2e4] words. [%eval 0.3,20]"
    assert comments.write(notes._replace(comment="New.")) == "[%cal Ge2e4] [%eval 0.3,20] New."


@pytest.mark.parametrize(
    "text",
    [
        "[%csl Gd4,Re5][%cal Bg1f3]",
        "[%csl Gd4] Words. [%csl Re5,Gd4] [%cal Bg1f3,]",
        "[%csl gD4, re5] [%cal\nBg1f3]",
        "[%csl Gd4,Xa1,G,Re5] [%cal Bg1f3,Ga1b2c3] Gh1 [%clk 0:01:00]",
    ],
)
def test_squares_and_arrows_are_typed_and_written_as_they_came(text):
    notes = comments.read(text)
    drawn = [(brush, *(square.name for square in squares)) for brush, squares in notes.drawings]
    assert drawn == [("green", "d4"), ("red", "e5"), ("blue", "g1", "f3")]
    assert comments.write(notes) == text


def test_pasted_arrows_join_the_notes_that_a_move_already_has():
    game = read("1. e4 {[%csl Rd4] [%clk 0:04:58] Old.} *")
    game.history.go_to(game.history.start)
    pasted = continuation.read(game, "1. e4 {[%csl Rd4] [%cal Gg1f3] New.}")
    pasted.graft(game, game.history.start)
    notes = game.history.end.annotations
    assert [drawing.brush for drawing in notes.drawings] == ["red", "green"]
    assert comments.write(notes) == "[%csl Rd4] [%clk 0:04:58] [%cal Gg1f3] Old. New."
