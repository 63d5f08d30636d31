"""Layouts only. What the app does is asserted elsewhere."""

import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from engines.tables.users import login_name
from tests.engines.tables.seating import move, opened, say
from tests.puzzles import LICHESS, written
from tests.tui.screen.driving import OVER_SSH, Driver, app_with
from tui.control.lineup import Seat

SEATS = (Seat(name="Ann"), Seat(name="Ben"))
EXAMPLES = Path(__file__).parents[3] / "saves"
SCREENS = {
    "connect-four": ("connect-four", "445362", (80, 24)),
    "connect-four-won": ("connect-four", "44556u3126", (80, 24)),
    "chess": ("chess", "/e4\nd5\nexd5\nc6\nundo\nQxd5\nNc3\nQe5\n\x1bjl\n", (80, 24)),
    "othello": ("othello", "/f5\nd6\nc3\nd3\nc4\n", (80, 24)),
    "chess-large": ("chess", "/e4\ne5\n\x1bjll\n", (120, 40)),
    "othello-narrow": ("othello", "/f5\nd6\n\x1b", (44, 32)),
    "new-game": ("chess", "n", (80, 24)),
    "help": ("chess", "?", (80, 24)),
    "help-large": ("chess", "?", (120, 40)),
    "rules": ("othello", "/rules\n", (80, 24)),
    "levels": ("chess", "/level\n", (80, 24)),
    "chess-stepping": ("chess", "/f3\ne5\ng4\nQh4\n\x1bh", (80, 24)),
    "details": ("chess", "o\ni", (80, 24)),
    "editor": ("chess", "E/clear\nKe1 Rh1 Pd4\n\x1b", (80, 24)),
    "editor-othello": ("othello", "E\n", (80, 24)),
    "picker-game": ("chess", "/open many.pgn\n\n\x1b..", (80, 24)),
    "resign": ("chess", "x", (80, 24)),
    "comment": ("chess", "/e4\ncomment The usual first move.\n\x1bc", (80, 24)),
    "copy": ("othello", "/f5\nd6\nc3\n\x1by", (80, 24)),
    "record": ("chess", "o\n/goto 16\n\x1b", (80, 24)),
    "settings": ("chess", "/settings\n", (80, 24)),
    "picker": ("chess", "/open many.pgn\n", (80, 24)),
    "chess-no-colour": ("chess", "/e4\nd5\n\x1bkk\n", (80, 24)),
    "connect-four-no-colour": ("connect-four", "445362", (80, 24)),
    "connect-four-analysis": ("connect-four", "4453at", (80, 24)),
    "othello-analysis": ("othello", "/f5\nd6\nc3\n\x1ba", (80, 24)),
    "chess-analysis": ("chess", "/e4\ne5\nNf3\nQh4\n\x1ba", (80, 24)),
    "review": ("connect-four", "4453627172w|m", (80, 24)),
    "review-no-colour": ("connect-four", "4453627172w|m", (80, 24)),
    "puzzle": ("chess", "/train puzzles.csv\n\x1b", (80, 24)),
    "puzzle-solved": ("chess", "/train puzzles.csv\nRe8\nRxe8\n\x1b", (80, 24)),
    "stats": ("othello", "/new level 2\n\x1bxy/new level 4\n\x1bxyS", (80, 24)),
    "clock": ("chess", "/new 5+3\ne4\ne5\n\x1b", (80, 24)),
    "clock-narrow": ("othello", "/new 5+3\nf5\n\x1bb", (44, 32)),
    "table-waiting": ("connect-four", "/host 3+2\n\x1b", (80, 24)),
    "table-offer": ("chess", "/join\n\x1b", (80, 24)),
    "table-list": ("othello", "n", (80, 24)),
    "save": ("chess", "sour game", (80, 24)),
    "open": ("chess", "o", (80, 24)),
    "promotion": ("chess", "/a4\nb5\nab5\nh6\nb6\nh5\nba7\nh4\n\x1bhhhhkkkkk\nlk\n", (80, 24)),
}


@pytest.fixture
def everyone_is_ann(monkeypatch):
    monkeypatch.setattr("pwd.getpwuid", lambda uid: SimpleNamespace(pw_name="ann"))
    login_name.cache_clear()
    yield
    login_name.cache_clear()


@pytest.mark.parametrize("screen", SCREENS)
def test_layout(snap_compare, saves, screen, time, lobby, everyone_is_ann):
    name, keys, window = SCREENS[screen]
    if screen in ("table-offer", "table-list"):
        host = opened(lobby, clock="5+3")
    saves.mkdir()
    for age, example in enumerate(sorted(EXAMPLES.glob("example-*"))):
        os.utime(shutil.copy(example, saves), (-age, -age))
    if screen.startswith("picker"):
        (saves / "many.pgn").write_text((EXAMPLES / "example-chess.pgn").read_text() * 3)
    if screen.startswith("puzzle"):
        written(saves, LICHESS, name="puzzles.csv")
    capabilities = OVER_SSH._replace(colours=0 if screen.endswith("no-colour") else 256)

    async def press_keys(pilot):
        driver = Driver(pilot)
        driver.controller.context.coach.analysis_efforts = (8,)
        for burst in keys.split("|"):
            await driver.type(burst)
            await driver.controller.settled()
        if screen == "table-offer":
            move(host, "e4")
            say(host, "offer", "draw")
            time.advance(12)
        await driver.settle()

    app = app_with(saves, name, SEATS, capabilities, time)
    assert snap_compare(app, run_before=press_keys, terminal_size=window)
