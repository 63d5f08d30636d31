"""Layouts only. What the app does is asserted elsewhere."""

import os
import shutil
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import pytest

from engines.tables.users import login_name
from tests.engines.tables.seating import move, opened, say
from tests.games import OTHELLO_WIPEOUT, SCHOLARS_MATE
from tests.puzzles import LICHESS, written
from tests.tui.screen.driving import OVER_SSH, Driver, app_with
from tui.control.coach.coach import Coach
from tui.control.new_game.game_setup import Seat

SEATS = (Seat(name="Ann"), Seat(name="Ben"))
EXAMPLES = Path(__file__).parents[3] / "saves"
STUDY = """[Event "A lesson"]

1. e4 e5 2. Nf3 Nc6 3. Bc4 { The bishop eyes f7. [%csl Rf7][%cal Gf3g5,Bd2d4] } Bc5 *
"""
CLUB = "".join(
    f'[Event "Club"]\n\n1. d4 {reply} {result}\n\n' * games
    for reply, counts in {"Nf6": (5, 4, 3), "d5": (2, 3, 0), "f5": (1, 0, 2)}.items()
    for result, games in zip(("1-0", "1/2-1/2", "0-1"), counts, strict=True)
)
SCREENS = {
    "connect-four": ("connect-four", "445362", (80, 24)),
    "connect-four-won": ("connect-four", "44556u\n312", (80, 24)),
    "chess": ("chess", "e4\nd5\nexd5\nc6\nundo\nQxd5\nNc3\nQe5\n↓→\n", (80, 24)),
    "othello": ("othello", "f5\nd6\nc3\nd3\nc4\n", (80, 24)),
    "chess-large": ("chess", "e4\ne5\n↓→→\n", (120, 40)),
    "othello-narrow": ("othello", "f5\nd6\n", (44, 32)),
    "half-typed": ("chess", "e4\ne5\nnf3", (80, 24)),
    "lost": ("chess", "new level 4\nresign\ny\n", (80, 24)),
    "new-game": ("chess", "n\n", (80, 24)),
    "new-game-narrow": ("chess", "n\n", (45, 24)),
    "help": ("chess", "?", (80, 24)),
    "help-second-page": ("chess", "?↓", (80, 24)),
    "help-large": ("chess", "?↓", (120, 40)),
    "rules": ("othello", "rules\n", (80, 24)),
    "levels": ("chess", "level\n", (80, 24)),
    "chess-stepping": ("chess", "f3\ne5\ng4\nQh4\n←", (80, 24)),
    "details": ("chess", "o\n\ndetails\n", (80, 24)),
    "editor": ("chess", "edit\nclear\nKe1 Rh1 Pd4\n", (80, 24)),
    "editor-othello": ("othello", "edit\n\n", (80, 24)),
    "picker-game": ("chess", "open many.pgn\n\n..", (80, 24)),
    "resign": ("chess", "resign\n", (80, 24)),
    "comment": ("chess", "e4\ncomment The usual first move.\ncomment\n", (80, 24)),
    "copy": ("othello", "f5\nd6\nc3\ncopy\n", (80, 24)),
    "record": ("chess", "o\n\ngoto 16\n", (80, 24)),
    "study": ("chess", "open study.pgn\ngoto 3\n", (80, 24)),
    "explorer": ("chess", "explore club.pgn\n|d4\n", (80, 24)),
    "settings": ("chess", "settings\n", (80, 24)),
    "picker": ("chess", "open many.pgn\n", (80, 24)),
    "chess-no-colour": ("chess", "e4\nd5\n↑↑\n", (80, 24)),
    "connect-four-no-colour": ("connect-four", "445362", (80, 24)),
    "connect-four-analysis": ("connect-four", "4453analyse\nt\n", (80, 24)),
    "othello-analysis": ("othello", "f5\nd6\nc3\nanalyse\n", (80, 24)),
    "chess-analysis": ("chess", "e4\ne5\nNf3\nQh4\nanalyse\n", (80, 24)),
    "review": ("connect-four", "4453627172review\n|mistake\n", (80, 24)),
    "review-no-colour": ("connect-four", "4453627172review\n|mistake\n", (80, 24)),
    "review-chess": ("chess", f"{SCHOLARS_MATE}\nreview\n|mistake\n", (80, 24)),
    "review-othello": ("othello", f"{OTHELLO_WIPEOUT}\nreview\n|mistake\n", (80, 24)),
    "puzzle": ("chess", "train puzzles.csv\n", (80, 24)),
    "puzzle-solved": ("chess", "train puzzles.csv\nRe8\nRxe8\n", (80, 24)),
    "repertoire": ("chess", "train repertoire study.pgn\n|e4\nNf3\nBc4\n", (80, 24)),
    "stats": ("othello", "new level 2\nresign\ny\nnew level 4\nresign\ny\nstats\n", (80, 24)),
    "clock": ("chess", "new 5+3\ne4\ne5\n", (80, 24)),
    "clock-narrow": ("othello", "new 5+3\nf5\npause\n", (44, 32)),
    "table-waiting": ("connect-four", "host 3+2\n", (80, 24)),
    "table-offer": ("chess", "join\n", (80, 24)),
    "table-talk": ("chess", "join\nsay Good luck, and [b]no[/b] undo this time\nsay A", (80, 24)),
    "table-list": ("othello", "n\n", (80, 24)),
    "save": ("chess", "s\nour game", (80, 24)),
    "open": ("chess", "o\n", (80, 24)),
    "promotion": ("chess", "a4 b5 ab5 h6 b6 h5 ba7 h4\n←←←←↑↑↑↑↑\n→↑\n", (80, 24)),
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
    if screen in ("table-offer", "table-talk", "table-list"):
        host = opened(lobby, clock="5+3")
    saves.mkdir()
    for age, example in enumerate(sorted(EXAMPLES.glob("example-*"))):
        saved_at = datetime(2024, 3, 9 - age, 20, 15).timestamp()  # As any time zone has it.
        os.utime(shutil.copy(example, saves), (saved_at, saved_at))
    if screen.startswith("picker"):
        (saves / "many.pgn").write_text((EXAMPLES / "example-chess.pgn").read_text() * 3)
    if screen == "explorer":
        (saves / "club.pgn").write_text(CLUB)
    if screen in ("study", "repertoire"):
        (saves / "study.pgn").write_text(STUDY)
    if screen.startswith("puzzle"):
        written(saves, LICHESS, name="puzzles.csv")
    capabilities = OVER_SSH._replace(colours=0 if screen.endswith("no-colour") else 256)

    async def press_keys(pilot):
        driver = Driver(pilot)
        driver.controller.workspace.follower(Coach).analysis_efforts = (8,)
        for burst in keys.split("|"):
            await driver.type(burst)
            await driver.controller.settled()
        if screen == "table-talk":
            say(host, "say", "We shall see")
            time.advance(1)
        if screen == "table-offer":
            move(host, "e4")
            say(host, "offer", "draw")
            time.advance(12)
        await driver.settle()

    app = app_with(saves, name, SEATS, capabilities, time)
    assert snap_compare(app, run_before=press_keys, terminal_size=window)
