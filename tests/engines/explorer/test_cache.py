import asyncio
import os
import signal
import subprocess
import sys
from random import Random

import pytest

from engines import StorageError
from engines.explorer import index as index_module
from engines.explorer import scanning
from engines.explorer.background import build_in_background
from engines.explorer.game_filter import GameFilter
from engines.explorer.index import Index
from tests.engines.explorer.helpers import answer, built, pgn
from tests.games import played

ALL = (30, {"e2e4": (20, 20, 0, 0), "d2d4": (10, 10, 0, 0)})
KILLED_WHILE_WRITING = """
import os, signal, sys
from pathlib import Path
from engines.explorer import index, scanning
scanning.MAX_GAMES = 7
steps = index.Index([Path(sys.argv[1])], Path(sys.argv[2])).build()
next(steps)
os.fsync = lambda _: os.kill(os.getpid(), signal.SIGKILL)
next(steps)
"""
WALLED_IN = """
import asyncio
from pathlib import Path
from engines.explorer.background import build_in_background
from engines.explorer.index import Index
from tui.serve import sandbox
sandbox.enclose(Path.cwd().parent, Path.cwd(), Path.cwd())
index = Index([Path("club.pgn")], Path("cache"))
asyncio.run(build_in_background(index, lambda: None))
print(index.games)
"""


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(scanning, "MAX_GAMES", 7)


@pytest.fixture
def club(tmp_path):
    (tmp_path / "club.pgn").write_text(10 * (2 * pgn("1. e4") + pgn("1. d4")))
    return tmp_path / "club.pgn"


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "cache"


def test_a_second_opening_reads_no_game(club, cache, monkeypatch):
    built(club, cache=cache)
    monkeypatch.setattr(scanning, "GameFile", None)
    assert answer(built(club, cache=cache), played("chess")) == ALL


def test_a_change_is_noticed_though_it_keeps_the_size_and_the_date(club, cache):
    index, before = built(club, cache=cache), club.stat()
    club.write_text(club.read_text().replace("d4", "c4"))
    os.utime(club, ns=(before.st_atime_ns, before.st_mtime_ns))
    index.refresh()
    assert not index.games
    assert answer(built(club, cache=cache), played("chess"))[1].keys() == {"e2e4", "c2c4"}


def test_what_is_indexed_so_far_answers_and_is_not_read_again(club, cache):
    index = Index([club], cache)
    next(index.build())
    assert 0 < index.progress < 1 and answer(index, played("chess"))[0] == index.games > 0
    resumed = Index([club], cache)
    assert resumed.games == index.games
    list(resumed.build())
    assert answer(resumed, played("chess")) == ALL and resumed.place_of(30) == (club, 30)


def test_damage_never_gives_a_wrong_answer_from_a_complete_index(club, cache):
    random, noticed = Random(26), 0
    for _ in range(40):
        built(club, cache=cache)
        path = random.choice(sorted(cache.glob("*/[0-9]*")))
        data = path.read_bytes()
        at = random.randrange(len(data))
        path.write_bytes(data[:at] + random.choice([b"", random.randbytes(99) + data[at + 99 :]]))
        index = Index([club], cache)
        found = answer(index, played("chess"), GameFilter("club"))
        noticed += not index.is_complete
        while not index.is_complete:
            list(index.build())
            found = answer(index, played("chess"), GameFilter("club"))
        assert found == ALL
    assert noticed > 10


def test_a_build_that_is_killed_is_taken_up_where_it_stopped(club, cache):
    done = subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING, club, cache])
    assert done.returncode == -signal.SIGKILL and 0 < Index([club], cache).games <= 7
    assert answer(built(club, cache=cache), played("chess")) == ALL
    assert not list(cache.glob("*/.*"))


def test_a_second_copy_follows_the_first_and_takes_over(club, cache, monkeypatch):
    monkeypatch.setattr(index_module, "_PATIENCE", 0)
    first, second = Index([club], cache), Index([club], cache)
    leading, following = first.build(), second.build()
    for steps in (leading, leading, following, following):
        next(steps)
    assert 0 < second.games == first.games < 30
    leading.close()
    list(following)
    first.refresh()
    assert answer(first, played("chess")) == answer(second, played("chess")) == ALL


def test_the_oldest_indexes_make_room(club, cache, monkeypatch):
    monkeypatch.setattr(index_module, "MAX_INDEXES", 2)
    for copies in range(1, 5):
        built(*copies * [club], cache=cache)
    assert len(list(cache.iterdir())) == 2


async def test_two_children_build_one_index_in_the_background(club, cache):
    indexes, heard = [Index([club], cache), Index([club], cache)], []
    await asyncio.gather(*(build_in_background(each, lambda: heard.append(1)) for each in indexes))
    assert heard and [answer(each, played("chess")) for each in indexes] == [ALL, ALL]


async def test_a_cache_that_cannot_be_written_is_told(club):
    with pytest.raises(StorageError, match="cannot be kept: not a directory"):
        await build_in_background(Index([club], club / "cache"), lambda: None)


def test_a_guest_indexes_inside_the_wall(club):
    command = [sys.executable, "-c", WALLED_IN]
    assert subprocess.check_output(command, cwd=club.parent, text=True) == "30\n"
