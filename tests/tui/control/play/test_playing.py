"""Playing at one keyboard, against a friend or the computer."""

import asyncio
import os
import signal

import pytest

from engines.chess.pieces import Knight
from tests.games import FOOLS_MATE, OTHELLO_TO_A_PASS, line
from tui.control.services import replay


@pytest.fixture
async def ann(start):
    return start("connect-four", level=1)


async def test_a_pass_is_announced(start):
    (ann := start("othello")).run(*OTHELLO_TO_A_PASS.split())
    assert "Black had no move and passed." in ann.situation


@pytest.mark.usefixtures("tables_folder")
async def test_replay_runs_to_the_end_and_pauses(start, time):
    (ann := start("chess")).run(*FOOLS_MATE.split(), "replay", "replay")
    time.advance(4 * replay.STEP)
    assert ann.game.history.current.ply == 0
    ann.run("replay")
    time.advance(4.5 * replay.STEP)
    assert ann.game.outcome and not time.timers


async def test_undo_works_while_the_computer_thinks(ann):
    with ann.slow_computer():
        ann.run("4", "5")
        await asyncio.sleep(0)
        assert (ann.told, ann.view.players[1].activity) == (
            "It is the computer's turn.",
            "thinking",
        )
        ann.run("undo")
    await ann.controller.settled()
    assert (line(ann.game), ann.game.history.current.ply) == ("4", 0)


async def test_repeating_an_undone_move_brings_back_its_reply(ann):
    await ann.await_each("4")
    reply = ann.game.history.current
    ann.run("undo", "4")
    assert ann.game.history.current is reply and ann.view.players[1].activity == ""


async def test_the_computer_does_not_move_while_you_look_back(ann):
    await ann.await_each("4", "back")
    assert (ann.game.history.current.ply, ann.game.history.moves) == (1, 2)


async def test_a_dead_computer_is_announced_and_replaced(ann):
    await ann.await_each("4")
    os.kill(ann.controller.context.search.pid, signal.SIGKILL)
    await ann.await_each("1")
    assert "process died" in ann.told and ann.game.history.current.ply == 4


async def test_undoing_a_resignation_made_out_of_turn_lets_the_computer_reply(ann):
    ann.run("4", "resign", "yes")
    assert ann.game.result == "0-1"
    await ann.await_each("undo")
    assert (ann.game.history.current.ply, ann.game.result) == (2, "*")


async def test_redo_asks_the_computer_where_a_variation_ends_on_its_turn(ann):
    ann.run("4", "undo", "3", "undo", "next", "variation")
    await ann.await_each("redo")
    assert line(ann.game).startswith("4 ")


async def test_a_draw_is_agreed_between_friends_and_declined_by_the_computer(start):
    (ann := start("chess")).run("draw", "yes")
    assert "Draw by agreement." in ann.situation
    ann.run("game othello", "draw", "yes")
    assert ann.told == "Computer declined the draw."


async def test_a_repetition_is_pointed_out_and_claimed(start):
    (ann := start("chess")).run(*["Nf3", "Nf6", "Ng1", "Ng8"] * 2)
    assert "can be claimed" in ann.situation
    ann.run("draw", "yes")
    assert "Draw by threefold repetition." in ann.situation


async def test_a_disagreement_with_python_chess_is_shown_and_logged(start, monkeypatch):
    ann = start("chess")
    monkeypatch.setattr(Knight, "moves", lambda *_: [])
    ann.run("e4")
    assert "python-chess disagrees" in ann.told and line(ann.game) == "e4"
    assert ann.game.board.text() in (ann.saves / "parlour.log").read_text()
