import json
import shlex
import sys

import psutil
import pytest

from engines import load
from engines.search.computer import OutsidePlayer
from engines.services.uci import outside
from tests.games import line
from tests.tui.pseudo_terminal import PARLOUR, talk
from tui.control.new_game.levels import OUTSIDE

FAKE = """
import sys
for line in sys.stdin:
    if line.startswith("go"):
        {}
    print(dict(uci="uciok", isready="readyok").get(line.strip(), ""), flush=True)
"""


@pytest.fixture
def name_engine(write_settings):
    return lambda *command: write_settings(f"engine = {json.dumps(shlex.join(command))}")


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(outside, "THINKING_TIME", 0.01)


def engines_running():
    return [child for child in psutil.Process().children() if "uci" in child.cmdline()]


async def test_it_plays_is_started_again_after_dying_and_ends_with_the_app(start, name_engine):
    name_engine(*PARLOUR, "uci")
    await (ann := start("chess", OUTSIDE)).await_each("e4")
    assert "Engine played" in ann.situation
    (process,) = engines_running()
    process.kill()
    await ann.await_each("a3")
    assert "has died" in ann.told
    await ann.await_each("redo")
    assert len(line(ann.game).split()) == 4
    await ann.controller.close()
    assert engines_running() == []


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ((), "The settings name no engine."),
        (("/no/such/engine",), "cannot be started: no such file or directory."),
        ("sys.exit(1)", "has died."),
        ("print('bestmove e2e4')", "failed: illegal uci"),
        ("print('bestmove (none)')", "gave no move."),
        ("pass", "does not answer."),
    ],
)
async def test_a_bad_engine_gives_a_message_and_loses_nothing(
    start, name_engine, saves, monkeypatch, command, message
):
    monkeypatch.setattr(outside, "PATIENCE", 1 if "answer" in message else 30)
    if isinstance(command, str):  # What a fake engine does when it is told to go.
        (script := saves.with_name("fake.py")).write_text(FAKE.format(command))
        command = (sys.executable, str(script))
    name_engine(*command)
    await (ann := start("chess", OUTSIDE)).await_each("e4")
    assert message in ann.told
    await ann.await_each("level 1")
    assert "Computer played" in ann.situation and line(ann.game).startswith("e4 ")


@pytest.mark.parametrize("name", ["mine.pgn", "mine.json"])
def test_a_save_keeps_the_seat_but_not_the_command(saves, name_engine, name):
    name_engine("/no/such/engine")
    talk("play chess --vs engine", f"save {name}")
    assert load(saves / name).players[1] == OutsidePlayer()
    assert "/no/such" not in (saves / name).read_text()


def test_only_chess_has_outside_engines():
    assert "No outside engine plays Othello." in talk("play othello", "new engine")


@pytest.mark.parametrize("command", [(), ("stockfish",)])
async def test_a_new_game_offers_the_engine_only_if_one_is_set(start, name_engine, command):
    name_engine(*command)
    (ann := start("chess")).run("new")
    assert ("Outside engine" in ann.prompt.rows()[0][0].choices) == bool(command)
