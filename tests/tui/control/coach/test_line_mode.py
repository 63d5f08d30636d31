import pytest

from tests.games import SCHOLARS_MATE, line, tree
from tests.puzzles import written


def marked(login):
    drawings = login.view.board.drawings
    return {(each.brush, *(square.name for square in each.squares)) for each in drawings}


@pytest.fixture
async def at_blunder(start):
    await (ann := start("chess")).await_each(*SCHOLARS_MATE.split(), "review", "goto 3...")
    return ann


async def test_a_marked_move_says_why_and_marks_the_squares(at_blunder):
    assert at_blunder.situation == "Nf6 allows mate in 1: 4. Qxf7#."
    assert marked(at_blunder) == {("green", "h5", "f7"), ("red", "e8")}


async def test_the_line_is_stepped_through_and_the_game_is_left_alone(at_blunder):
    ann, before, here = at_blunder, tree(at_blunder.game), at_blunder.game.history.current
    ann.run("why", "next")
    assert ann.view.board.board.outcome().reason == "checkmate"
    ann.run("back", "back", "back", "back")
    assert ann.view.board.board == here.before
    ann.run("d6")
    assert "the coach's line" in ann.told
    ann.run("stop")
    assert (tree(ann.game), ann.view.board.position) == (before, here)


@pytest.mark.parametrize(("moves", "word"), [("3344", "tip"), ("334", "threat")])
async def test_a_tips_line_is_stepped_through_to_its_end(start, moves, word):
    await (ann := start("connect-four")).await_each(*moves, word, "why", "last")
    assert ann.view.board.board.outcome() and ann.view.board.shows_threats
    ann.run("why")
    assert line(ann.game) == " ".join(moves) and ann.view.board.position is ann.game.history.end


async def test_a_tip_is_forgotten_with_its_position(start):
    await (ann := start("connect-four")).await_each(*"3344", "tip", "1", "why")
    assert "the line behind a tip" in ann.told
    assert not marked(ann) and not ann.view.board.shows_threats


async def test_a_wrong_try_says_why_and_its_line_leads_back_to_the_exercise(at_blunder):
    await (ann := at_blunder).await_each("retry", "a6")
    assert ann.told == "No: a6 is a blunder too. It allows mate in 1: 4. Qxf7#. Try another."
    await ann.await_each("why", "last", "stop", "g6")
    assert ann.told.startswith("Yes: g6")


async def test_another_word_ends_the_line_and_the_exercise_beneath_it(at_blunder):
    await (ann := at_blunder).await_each("retry", "a6", "why", "goto 1")
    assert ann.view.board.position is ann.game.history.main_line()[0]


async def test_a_wrong_try_in_a_puzzle_says_why_but_not_what_is_right(log_in, tmp_path):
    path = written(tmp_path, "3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - bm Rxd8#;")
    await (ann := log_in("ann")).await_each(f"train {path}", "h3")
    assert ann.told.startswith("No: h3 is not it. It loses a hanging rook: 1... Rxd1+. Try")
    ann.run("why", "last", "stop")
    assert ann.told.startswith("White to move")
