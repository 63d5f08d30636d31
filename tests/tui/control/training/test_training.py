import asyncio
import re
from dataclasses import replace

import pytest

from engines.catalog import GAMES
from engines.formats.json import json_save
from tests.games import line
from tests.puzzles import (
    EPD,
    HEADING,
    LICHESS,
    OBF,
    OWN,
    PONS,
    QUEEN_HANGS,
    STUDY,
    TWO_MATES,
    written,
)
from tui.control.actions import Action
from tui.plain import narrator

HUGE_PLACE = b'{"version":1,"time":1,"game":"chess","origin":"file","mark":"solved","place":1e30}'


def is_solved(login):
    return bool(login.view.ending and login.view.ending.is_win)


async def test_a_puzzle_judges_each_try_and_plays_the_reply(train):
    ann = await train(HEADING, LICHESS, PONS)
    assert ann.told == "White to move: mate in 2."
    await ann.await_each("h3")
    assert ann.told.startswith("No: h3")
    await ann.await_each("Re8")
    assert ann.told.startswith("Yes: Re8+. Opponent played Rxe8.")
    await ann.await_each("Rxe8")
    assert (ann.view.ending.reason, ann.view.on_enter.line) == ("in the end", "skip")
    await ann.await_each("skip")
    assert (ann.view.board.game_type.name, ann.told) == ("connect-four", "Red to move: win in 2.")


@pytest.mark.parametrize(
    ("row", "move", "verdict"),
    [
        (f"{TWO_MATES} bm Rc8#;", "Re8", "Yes"),
        (f"{TWO_MATES} bm Rc8#;", "Rc7", "No"),
        (f"{QUEEN_HANGS} bm exd5;", "cxd5", "Yes"),
        (f"{QUEEN_HANGS} bm exd5;", "h3", "No"),
        (f"{QUEEN_HANGS} am cxd5;", "exd5", "Yes"),
        (f"{QUEEN_HANGS} am cxd5;", "cxd5", "No"),
        (f"{QUEEN_HANGS} am cxd5;", "h3", "No"),
        ("7k/8/6K1/8/8/8/8/R7 w - - bm Ra8#;", "Ra7", "Not quite"),
        (PONS, "3", "Yes"),
        (PONS, "6", "Yes"),
        (PONS, "1", "No"),
        (OBF, "a6", "Yes"),
        (OBF, "b7", "No"),
    ],
)
async def test_any_move_that_is_as_good_is_accepted_and_no_other(train, row, move, verdict):
    await (ann := await train(row)).await_each(move)
    assert (ann.told.partition(":")[0], is_solved(ann)) == (verdict, verdict == "Yes")


@pytest.mark.parametrize("text", [EPD, LICHESS, OWN, STUDY])
async def test_no_word_but_solution_gives_the_answer_away(log_in, tmp_path, text):
    path = written(tmp_path, text)
    ann = log_in("ann")
    await ann.await_each(f"open {written(tmp_path, STUDY, name='study.pgn')}", "review", "analyse")
    await ann.await_each(f"train {path}")
    leaving = {"solution", "skip", "stop", "train", "quit", "new", "host", "open"}
    for word in ("h3", *(each.word for each in Action if each.word not in leaving)):
        ann.prompt = None
        await ann.await_each(word)
        shown = repr(replace(ann.view, keymap=None)) + narrator.news(
            None, ann.view, ann.controller.narration()
        )
        shown += re.sub("Legal now.*", "", getattr(ann.prompt, "text", ""))
        assert not re.search("e8|Move.origin=12, target=60", re.sub("0x[0-9a-f]+", "", shown)), word
        if word == "why":
            await ann.await_each("why")  # Again, to come back from the line.
        assert ann.told.endswith(("mate in 2.", "best move.")), word
    await ann.await_each("solution")
    assert "Re8+" in ann.told and not is_solved(ann)


async def test_a_tip_is_only_a_nudge(train):
    await (ann := await train(EPD)).await_each("tip")
    assert ann.told.startswith("Tip: look at the rook on e2.") and ann.view.board.tip is None


async def test_stop_returns_to_the_game_untouched(start, time, tmp_path):
    ann = start("chess", clock="5+0")
    ann.type("e4", "e5", "Nf3", "back", "flip")
    before = json_save.write(ann.game)
    await ann.await_each(f"train {written(tmp_path, LICHESS)}", "flip", "flip", "Re8")
    ann.controller.go_to(ann.view.move_list.moves[0].position)
    time.advance(600)
    await ann.await_each("last", "resign", "solution", "first", "stop")
    assert (json_save.write(ann.game), ann.view.board.is_flipped) == (before, True)
    assert ann.view.subject is ann.game


async def test_a_file_goes_on_from_where_it_was_stopped(train):
    lines = (EPD, "nonsense", LICHESS, OWN)
    await (first := await train(*lines)).await_each("Re8", "next")
    assert first.told.startswith("Skipped puzzles.txt, line 2: this is not a puzzle.")
    await first.await_each("h3")
    assert first.view.facts == ("Puzzle 3 of puzzles.txt",)
    await first.controller.close()
    again = await train(*lines)
    assert again.view.facts == first.view.facts
    await again.await_each("skip", "skip")
    assert again.told == "That was the last puzzle of puzzles.txt."
    assert again.view.subject is again.game
    assert (await train(*lines)).view.facts == ("Puzzle 1 of puzzles.txt",)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [((), "empty"), ([f"{TWO_MATES} bm Qa1;"] * 1_000, "No puzzle was found. Skipped")],
)
async def test_a_file_without_puzzles_says_so(train, lines, cause):
    assert cause in (await train(*lines)).told


async def test_opening_a_table_of_puzzles_points_to_train(log_in, tmp_path):
    (ann := log_in("ann")).run(f"open {written(tmp_path, HEADING, LICHESS, name='all.csv')}")
    assert "type train" in ann.told


@pytest.mark.parametrize("name", GAMES)
async def test_new_puzzles_come_without_a_file(start, name):
    await (ann := start(name)).await_each("train")
    first = ann.view.board.board
    await ann.await_each("solution")
    answer = ann.workspace.mode.game.history.main_line()
    await ann.await_each("next")
    assert answer and ann.view.board.board != first and " to move: " in ann.told
    assert line(ann.game) == ""


async def test_new_puzzles_get_harder_as_they_are_solved(start):
    ann, asked = start("connect-four"), []

    async def compose(name, difficulty):
        asked.append(difficulty)
        return "112233", ["4"], difficulty

    ann.controller.context.search.compose = compose
    await ann.await_each("train", *["4", "next"] * 6, *["solution", "next"] * 4)
    assert (asked[0], max(asked), asked[-1]) == (1, 4, 1)


@pytest.mark.parametrize(
    "damage", [b"\xff\0{", b'{"version": 9}\n', b'{"version": 1}\n', b"[]", HUGE_PLACE]
)
async def test_damaged_progress_is_told_and_kept_and_stops_nothing(train, tmp_path, damage):
    (tmp_path / "ann").mkdir()
    (path := tmp_path / "ann" / "puzzles.progress").write_bytes(damage)
    ann = await train(EPD, LICHESS)
    assert ann.told.startswith("puzzles.progress, line 1: it is ")
    await ann.await_each("Re8", "stats")
    assert path.read_bytes().startswith(damage)
    assert ann.prompt.sections[0].lines == ("Puzzles: 1 of 1 solved at the first try",)


async def test_progress_that_cannot_be_written_stops_nothing(train, tmp_path):
    (tmp_path / "ann" / "puzzles.progress").mkdir(parents=True)
    await (ann := await train(EPD)).await_each("Re8")
    assert is_solved(ann) and "Your progress is not saved." in ann.told


async def test_there_is_no_training_during_a_game_at_a_table(friends, tmp_path):
    ann, _ = friends
    await ann.await_each("train")
    assert "coach is off" in ann.told
    await ann.await_each("game othello", f"train {written(tmp_path, EPD)}")
    assert "whose tab is in use" in ann.told


async def test_a_score_that_the_solver_disproves_is_a_bad_row(train):
    ann = await train("4455 3", "44556 0", PONS)
    assert ann.told.startswith("Skipped puzzles.txt, line 1: its score would be 18 on 7x6, not 3.")
    assert ann.view.facts == ("Puzzle 3 of puzzles.txt",)


async def test_stopping_while_the_next_puzzle_is_being_made_is_no_fault(start):
    ann, faults, puzzles = start("connect-four"), [], [("112233", ["4"], 1)]
    asyncio.get_running_loop().set_exception_handler(lambda _, fault: faults.append(fault))

    async def compose(name, difficulty):
        return puzzles.pop() if puzzles else await asyncio.Event().wait()

    ann.controller.context.search.compose = compose
    await ann.await_each("train")
    ann.run("skip")
    await asyncio.sleep(0)
    await ann.await_each("stop")
    assert (faults, ann.told, ann.view.subject) == ([], "", ann.game)
