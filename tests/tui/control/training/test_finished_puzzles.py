import pytest

from engines.formats.json import json_save
from tests.puzzles import EPD, OBF, PONS, QUEEN_HANGS, STUDY, written

WINS_A_QUEEN = f"{QUEEN_HANGS} bm exd5;"


@pytest.mark.parametrize("answer", ["3", "6", "solution"])
async def test_a_puzzle_of_connect_four_ends_with_its_four(train, answer):
    await (ann := await train(PONS)).await_each(answer)
    assert ann.view.board.board.outcome().reason == "four in a row" and ann.view.ending


@pytest.mark.parametrize("answer", ["a6", "solution"])
async def test_a_puzzle_of_othello_is_played_to_the_last_disc(train, answer):
    await (ann := await train(OBF)).await_each(answer)
    assert ann.view.board.board.outcome() and ann.told.endswith("You won by 38 to 26.")


async def test_the_notes_of_a_study_show_after_the_answer(train):
    await (ann := await train(STUDY)).await_each("Re8")
    assert "And now" not in repr(ann.view)
    await ann.await_each("Rxe8")
    assert "Step back to read the notes." in ann.told
    await ann.await_each("back", "back", "comment")
    assert "And now Rxe8 mates." in repr(ann.view) and "And now Rxe8 mates." in ann.prompt.text
    start = ann.workspace.mode.game.history.start
    assert [move.code for move in start.next_moves] == ["e2e8", "h2h3"]


async def test_a_puzzle_can_be_analysed_once_it_is_over(train):
    await (ann := await train(WINS_A_QUEEN)).await_each("analyse")
    assert ann.told.startswith("Solve the puzzle first") and not ann.view.analysis
    await ann.await_each("exd5", "first", "analyse")
    assert ann.view.analysis.first_sides_chances > 0.9
    await ann.await_each("h3")
    assert ann.view.analysis.first_sides_chances < 0.5 and not ann.view.ending


@pytest.mark.parametrize("way_out", [("stop",), ("skip", "stop"), ("skip", "skip")])
async def test_the_analysis_of_a_puzzle_is_no_help_in_the_game_under_it(start, tmp_path, way_out):
    await (ann := start("chess", level=1)).await_each("e4")
    before = json_save.write(ann.game)
    await ann.await_each(f"train {written(tmp_path, WINS_A_QUEEN, EPD)}", "exd5", "analyse")
    await ann.await_each(*way_out)
    assert (ann.view.analysis, json_save.write(ann.game)) == (None, before)


async def test_the_analysis_ends_with_the_last_puzzle_of_a_file(train):
    await (ann := await train(WINS_A_QUEEN)).await_each("exd5", "analyse", "skip")
    assert "That was the last puzzle" in ann.told and not ann.view.analysis
