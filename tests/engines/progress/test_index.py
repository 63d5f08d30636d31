import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from engines import AIPlayer, HumanPlayer, Side, save
from engines.core.scorecard import Scorecard, Strength
from engines.progress import index
from engines.progress.index import GameIndex
from engines.storage.folder import SavesFolder
from tests.games import FOOLS_MATE, SCHOLARS_MATE, played


def finished(moves, when="2026-01-02T10:00:00+00:00"):
    """A game that has ended by play against level 3."""
    game = played("chess", moves, HumanPlayer("You"), AIPlayer())
    game.scorecard = Scorecard(
        level=Strength(3),
        id=moves[:2],
        side=Side.FIRST,
        finished=datetime.fromisoformat(when),
        result=game.result,
    )
    return game


@pytest.fixture
def totals(saves):
    saves.mkdir()
    save(finished(FOOLS_MATE), saves / "lost.pgn")
    save(finished(SCHOLARS_MATE), saves / "won.json")
    return lambda: GameIndex(SavesFolder(saves)).statistics("chess").totals


def test_only_saves_that_carry_a_result_count_and_each_game_once(saves, totals):
    save(finished(FOOLS_MATE), saves / "lost again.json")
    save(played("chess", FOOLS_MATE, HumanPlayer("You"), AIPlayer()), saves / "older.json")
    save(played("chess", FOOLS_MATE), saves / "friends.json")
    (saves / "foreign.pgn").write_text('[White "ann"]\n[Black "Computer"]\n\n1. e4 1-0')
    (saves / os.fsdecode(b"damaged\xff.json")).write_text('{"format": "parlour", "version"')
    assert totals() == [1, 0, 1]


def test_games_are_ordered_by_when_they_ended_whatever_the_time_zone(saves, totals):
    save(finished(FOOLS_MATE, "2026-01-03T08:00:00+09:00"), saves / "lost.pgn")
    save(finished(SCHOLARS_MATE, "2026-01-02T20:00:00-05:00"), saves / "won.json")
    results = [each.result for each in GameIndex(SavesFolder(saves)).listing()]
    assert [(each.score, each.day) for each in results] == [(1, "2026-01-02"), (0, "2026-01-03")]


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


@pytest.mark.parametrize("damage", [b"[7, 0, 1]", b'"1, 0, 1"', b"[1, 0, 1,"])
def test_damage_that_sqlite_would_not_notice_changes_no_figure(saves, totals, damage):
    totals()
    (path,) = saves.rglob("*.sqlite")
    assert b"[1, 0, 1]" in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(b"[1, 0, 1]", damage))
    assert totals() == [1, 0, 1]


def test_an_index_that_another_program_holds_is_used_and_left(saves, totals, monkeypatch):
    totals()
    (path,) = saves.rglob("*.sqlite")
    other = sqlite3.connect(path, isolation_level=None)
    other.execute("BEGIN EXCLUSIVE")
    monkeypatch.setattr(GameIndex, "_read", None)
    assert totals() == [1, 0, 1] and path.exists()
    other.close()


def test_many_copies_may_build_it_at_once(totals):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda _: totals(), range(8))) == [[1, 0, 1]] * 8


def test_a_file_that_is_written_over_in_place_is_read_again(saves, totals):
    os.utime(saves, (0, 0))
    totals()
    (saves / "won.json").write_text("")
    assert totals() == [0, 0, 1]


def test_the_index_of_an_earlier_release_is_cleared_away(saves, totals):
    (saves / ".autosave").mkdir()
    for name in ("index-1.sqlite", "index-1.sqlite-journal", "index-99.sqlite"):
        (saves / ".autosave" / name).write_text("")
    totals()
    assert {path.name for path in saves.rglob("index-*")} == {index._NAME, "index-99.sqlite"}


def test_an_index_may_be_collected_in_another_thread(tmp_path, monkeypatch):
    faults = []
    monkeypatch.setattr("sys.unraisablehook", faults.append)
    held = [GameIndex(SavesFolder(tmp_path))]
    with ThreadPoolExecutor() as pool:
        pool.submit(held.clear).result()
    assert not faults
