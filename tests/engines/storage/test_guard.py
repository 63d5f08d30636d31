"""No write destroys what a user's file holds."""

import fcntl
import multiprocessing
import os
import signal

import pytest

from engines import HumanPlayer, StorageError, load, save
from engines.formats.pgn import pgn_writer
from engines.storage import appending, atomic, guard
from engines.storage.guard import Stamp, guarded
from tests.games import line, played, read, read_all

FIRST, SECOND = (pgn_writer.write(played("chess", moves)).encode() for moves in ("e4", "d4 d5"))
CLUB = FIRST + b"\n" + SECOND
ROUNDS = 20
processes = multiprocessing.get_context("spawn")


@pytest.fixture
def club(tmp_path):
    (tmp_path / "club.pgn").write_bytes(CLUB)
    return tmp_path / "club.pgn"


def names_beside(path):
    return sorted(each.name for each in path.parent.iterdir())


def append_in_step(path, name, barrier):
    for number in range(ROUNDS):
        game = played("chess", "c4", HumanPlayer(f"{name} {number}"))
        barrier.wait(60)
        appending.append(game, path)


def test_twenty_rounds_of_two_processes_appending_at_once_lose_nothing(club):
    barrier, names = processes.Barrier(2), ("Ann", "Ben")
    copies = [processes.Process(target=append_in_step, args=(club, n, barrier)) for n in names]
    for copy in copies:
        copy.start()
    for copy in copies:
        copy.join()
    assert [copy.exitcode for copy in copies] == [0, 0]
    assert club.read_bytes().startswith(CLUB)
    added = sorted(game.players[0].name for game in read_all(club.read_bytes())[2:])
    assert added == sorted(f"{name} {number}" for name in names for number in range(ROUNDS))


@pytest.mark.parametrize(
    "tail",
    [
        b"",
        b"\x1a",
        b"\r\n\x1a",
        b"\x00" * 300,
        b"\n-- \nAnn Smith\nSent from my phone\n",
        b"\nRegards,\nAnn\n",
        b"\nSent from my phone\x1a",
    ],
)
def test_a_game_is_added_after_whatever_the_file_ends_in(club, tail):
    club.write_bytes(CLUB + tail)
    appending.append(played("chess", "c4"), club)
    assert club.read_bytes().startswith(CLUB + tail)
    assert list(map(line, read_all(club.read_bytes()))) == ["e4", "d4 d5", "c4"]


@pytest.mark.parametrize(
    "garble",
    [
        lambda text: b"\n",
        lambda text: text.replace("c4", "c3").encode(),
        lambda text: 2 * text.encode(),
    ],
)
def test_an_append_that_does_not_read_back_leaves_the_file_alone(club, monkeypatch, garble):
    monkeypatch.setattr(appending.GameFile, "encode", lambda file, text: garble(text))
    with pytest.raises(StorageError, match="could not be read back"):
        appending.append(played("chess", "c4"), club)
    assert (club.read_bytes(), names_beside(club)) == (CLUB, ["club.pgn"])


@pytest.mark.parametrize("write", [save, appending.append])
@pytest.mark.parametrize("name", ["club.pgn", "link.pgn"])
def test_a_read_only_file_is_refused(club, write, name):
    club.chmod(0o444)
    club.with_name("link.pgn").symlink_to(club)
    with pytest.raises(StorageError, match="read-only"):
        write(played("chess", "c4"), club.with_name(name))
    assert club.read_bytes() == CLUB


def test_a_pipe_is_not_replaced(tmp_path):
    os.mkfifo(path := tmp_path / "pipe.pgn")
    with pytest.raises(StorageError, match="not an ordinary file"):
        save(played("chess"), path)
    assert path.is_fifo()


@pytest.mark.parametrize("old", [CLUB, FIRST + b"\0" + SECOND, b"\x89PNG", FIRST + b"My notes."])
def test_saving_keeps_a_copy_of_what_may_be_more_than_one_game(club, old):
    club.write_bytes(old)
    save(played("chess", "c4"), club)
    assert (line(load(club)), club.with_name("club.pgn~").read_bytes()) == ("c4", old)


def test_a_copy_does_not_destroy_an_earlier_one(club):
    save(played("chess", "c4"), club)
    club.write_bytes(CLUB + CLUB)
    save(played("chess", "c4"), club)
    assert {path.read_bytes() for path in club.parent.glob("*~")} == {CLUB, CLUB + CLUB}


@pytest.mark.parametrize("name", ["a.pgn", "a.json", "a.txt"])
def test_saving_over_a_save_leaves_nothing_else(tmp_path, name):
    for moves in ("e4", "e4 e5"):
        save(played("chess", moves), tmp_path / name)
    assert names_beside(tmp_path / name) == [name]


@pytest.mark.parametrize("name", ["club.pgn", "new.pgn"])
def test_a_file_that_changes_during_the_write_is_left_alone(club, name):
    path = club.with_name(name)
    with pytest.raises(StorageError, match="changed"), guarded(path, Stamp.of(path)):
        path.write_bytes(b"Theirs")
    assert path.read_bytes() == b"Theirs"


def test_a_file_that_stays_locked_is_refused(club, monkeypatch):
    monkeypatch.setattr(guard, "LOCK_PATIENCE", 0)
    with club.open("rb") as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        with pytest.raises(StorageError, match="another program"):
            save(played("chess"), club)
    assert club.read_bytes() == CLUB


def die_while_writing(path):
    with guarded(path):
        os.kill(os.getpid(), signal.SIGKILL)


def test_a_write_clears_the_temporary_files_of_the_dead_but_not_of_the_living(club):
    (victim := processes.Process(target=die_while_writing, args=(club,))).start()
    victim.join()
    assert len(names_beside(club)) == 2
    with atomic.atomic_write(club.with_name("slow.txt")):
        save(played("chess"), club.with_name("quick.pgn"))
    assert names_beside(club) == ["club.pgn", "quick.pgn", "slow.txt"]


def test_a_game_is_added_in_the_code_page_that_was_named(club):
    club.write_bytes(old := CLUB.replace(b'"White"', '"Иван"'.encode("cp1251")))
    appending.append(played("chess", "c4", HumanPlayer("Пётр")), club, "cp1251")
    assert '"Пётр"' in club.read_bytes().removeprefix(old).decode("cp1251")


def test_saving_over_another_game_keeps_a_copy_of_that(tmp_path):
    for moves in ("e4", "d4"):
        save(played("chess", moves), tmp_path / "a.pgn")
    assert line(load(tmp_path / "a.pgn~")) == "e4"


@pytest.mark.parametrize("name", ["a.pgn", "a.json"])
@pytest.mark.parametrize("command", ["[%cal Gg1f3]", "[%csl Rd4]", "[%emt 0:00:03]"])
def test_saving_over_another_programs_commands_keeps_a_copy_of_them(tmp_path, name, command):
    path = tmp_path / name
    for moves in (f"1. e4 {{{command}}} *", f"1. e4 {{{command} Words.}} e5 *"):
        save(read(moves), path)
    assert names_beside(path) == [name]
    save(read("1. e4 {Words.} e5 2. Nf3 *"), path)
    assert command in (tmp_path / f"{name}~").read_text()


@pytest.mark.parametrize(
    ("name", "encoding", "added_as"), [("Иван", "cp1251", "utf-8"), ("Zoë", "cp1252", "cp1252")]
)
def test_windows_1252_is_added_only_to_a_file_that_looks_it(club, name, encoding, added_as):
    club.write_bytes(old := CLUB.replace(b'"White"', f'"{name}"'.encode(encoding)))
    appending.append(played("chess", "c4", HumanPlayer("Müller")), club)
    assert "Müller".encode(added_as) in club.read_bytes().removeprefix(old)
