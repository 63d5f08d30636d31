import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor

import pytest

from engines import AIPlayer, HumanPlayer, save
from engines.progress import index
from engines.progress.index import GameIndex
from engines.storage.folder import SavesFolder
from tests.games import FOOLS_MATE, SCHOLARS_MATE, played


def older(moves, level=3):
    """A game as the first release saved it, without the tags of a result."""
    game = played("chess", moves, HumanPlayer("You"), AIPlayer(level=level))
    game.tags["Date"] = "2026.01.02"
    return game


@pytest.fixture
def totals(saves):
    saves.mkdir()
    save(older(FOOLS_MATE), saves / "lost.pgn")
    save(older(SCHOLARS_MATE), saves / "won.json")
    return lambda: GameIndex(SavesFolder(saves), "ann").statistics("chess").totals


def test_older_saves_count_once_where_they_show_who_played(saves, totals):
    save(older(FOOLS_MATE), saves / "lost again.json")
    save(older("e4"), saves / "unfinished.json")
    save(played("chess", FOOLS_MATE), saves / "friends.json")
    (saves / "foreign.pgn").write_text('[White "ann"]\n[Black "Computer"]\n\n1. e4 1-0')
    (saves / os.fsdecode(b"damaged\xff.json")).write_text('{"format": "parlour", "version"')
    assert totals() == [1, 0, 1]


@pytest.mark.parametrize("suffix", ["pgn", "json"])
def test_an_older_save_from_a_table_counts_for_the_login_that_it_names(saves, totals, suffix):
    game = played("chess", FOOLS_MATE, HumanPlayer("ben"), HumanPlayer("ann"))
    game.tags["ParlourTable"], game.is_record = "ben 0123abcd 1", True
    save(game, saves / f"table.{suffix}")
    assert totals() == [2, 0, 1]


def test_the_index_follows_the_files(saves, totals, monkeypatch):
    monkeypatch.setattr(index, "_SETTLING_TIME", 0)
    monkeypatch.setattr(index, "_FEW_FILES", 0)
    os.utime(saves, (0, 0))
    assert totals() == [1, 0, 1]
    (saves / "finished" / "2026-01").mkdir(parents=True)
    (saves / "won.json").rename(saves / "finished" / "2026-01" / "won.json")
    (saves / "lost.pgn").unlink()
    assert totals() == [1, 0, 0]
    shutil.rmtree(saves / "finished")
    assert totals() == [0, 0, 0]


@pytest.mark.parametrize("start", [0, 100, 4096, 8192, 20_000])
def test_a_damaged_index_is_built_again(saves, totals, start):
    totals()
    (path,) = saves.rglob("*.sqlite")
    with path.open("r+b") as file:
        file.seek(start)
        file.write(b"damage" * 2_000)
    assert totals() == totals() == [1, 0, 1]


def test_an_index_that_another_copy_holds_is_done_without(saves, totals, monkeypatch):
    monkeypatch.setattr(index, "_PATIENCE", 0)
    totals()
    other = sqlite3.connect(*saves.rglob("*.sqlite"), isolation_level=None)
    other.execute("BEGIN EXCLUSIVE")
    assert totals() == [1, 0, 1]
    other.close()


def test_many_copies_may_build_it_at_once(totals):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda _: totals(), range(8))) == [[1, 0, 1]] * 8


def test_a_file_that_is_written_over_in_place_is_read_again(saves, totals):
    os.utime(saves, (0, 0))
    totals()
    (saves / "won.json").write_text("")
    assert totals() == [0, 0, 1]
