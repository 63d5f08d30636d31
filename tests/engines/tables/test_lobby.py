import fcntl
import os
import stat
import subprocess
import sys

import pytest

from engines import SetupError, Side, StorageError
from engines.tables import lobby as lobby_module
from engines.tables.lobby import Lobby
from engines.tables.log import Role
from engines.tables.users import User
from tests.engines.tables.seating import move, opened, path_of, say, scribble, seen

SOMEONE_ELSE = "daemon"  # An account that Linux and macOS both have.
JOINER = """
import os, pathlib, sys, time
from engines import StorageError
from engines.tables.lobby import Lobby
from engines.tables.users import User

tables, folder = [], pathlib.Path(sys.argv[1])
print(flush=True)
for name in sys.stdin:
    tables.append(Lobby(folder, User(os.geteuid()), time.time).table(name.strip()))
    try:
        print(tables[-1].sit(), flush=True)
    except StorageError:
        print(False, flush=True)
"""


def test_logs_can_be_read_by_all_and_written_by_their_owner_whatever_the_umask(seated, tables):
    umask = os.umask(0o077)
    try:
        seated()
    finally:
        os.umask(umask)
    assert [stat.S_IMODE(path.stat().st_mode) for path in tables.iterdir()] == [0o644, 0o644]
    assert stat.S_IMODE(tables.stat().st_mode) == 0o1777


def test_a_folder_where_others_could_replace_our_files_is_refused(lobby, tables, time):
    tables.chmod(0o777)
    with pytest.raises(StorageError, match="others could replace your files"):
        Lobby(tables, User(os.geteuid()), time.time_of_day)


def test_a_kept_seat_is_refused_to_anyone_else(lobby):
    host = opened(lobby, kept_for=SOMEONE_ELSE)
    with pytest.raises(StorageError, match=f"is kept for {SOMEONE_ELSE}"):
        lobby.to_join(host.name).sit()


def test_a_guests_log_that_someone_else_made_is_ignored_at_a_kept_table(lobby, tables):
    host = opened(lobby, kept_for=SOMEONE_ELSE)
    forged = tables / f"parlour-{host.id}.guest-0"
    scribble(forged, {"do": "resign", "what": "", "at": 1, "heard": ""})
    assert (seen(host), host.trouble) == ("*", "")
    assert not host.referee.game.players[Side.SECOND].is_seated


def test_a_seat_cannot_be_kept_for_a_user_who_does_not_exist(lobby):
    with pytest.raises(SetupError, match="There is no user 'no such'"):
        opened(lobby, kept_for="no such")


@pytest.mark.parametrize("is_kept", [False, True])
def test_of_those_who_join_at_once_one_gets_the_seat(lobby, is_kept):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    command = [sys.executable, "-c", JOINER, lobby.folder]
    with subprocess.Popen(command, **pipes) as one, subprocess.Popen(command, **pipes) as two:
        for joiner in (one, two):
            joiner.stdout.readline()
        hosts = [opened(lobby)]
        for _ in range(30):
            hosts.append(opened(lobby, kept_for=hosts[0].logs[0].user * is_kept))
            for joiner in (one, two):
                print(hosts[-1].name, file=joiner.stdin)
            assert sorted(joiner.stdout.readline() for joiner in (one, two)) == [
                "False\n",
                "True\n",
            ]


def test_a_seat_shows_as_away_until_its_owner_joins_again(lobby, seated):
    host, guest = seated()
    move(host, "e4")
    guest.close()
    assert not host.is_there(Role.GUEST)
    guest = lobby.to_join()
    assert guest.sit()
    move(guest, "e5")
    assert (host.is_there(Role.GUEST), seen(host)) == (True, "e4 e5 *")


def test_the_last_to_sit_has_the_seat_and_the_old_terminal_stands_up(lobby, seated):
    frozen, guest = seated()
    host = lobby.table(frozen.name)
    assert host.take_back_seat(insists=True)
    move(host, "e4")
    assert (seen(frozen), frozen.role) == ("e4 *", None)
    host.refresh()
    assert guest.is_there(Role.HOST)


def test_a_reader_who_holds_the_lock_cannot_keep_the_owner_out(lobby, seated):
    host, guest = seated()
    with path_of(host).open() as meddler:
        host.close()
        fcntl.flock(meddler, fcntl.LOCK_EX)
        host = lobby.table(guest.name)
        assert host.take_back_seat(insists=True)
        move(host, "e4")
    assert seen(guest) == "e4 *"


def test_join_needs_a_name_only_when_several_tables_are_open(lobby, seated):
    with pytest.raises(StorageError, match="No table is open to you"):
        lobby.to_join()
    finished = seated()
    say(finished[0], "resign")
    finished[1].close()
    first = opened(lobby, "othello")
    assert lobby.to_join().name == first.name
    second = opened(lobby, "connect-four")
    with pytest.raises(StorageError, match=f"Name one: {first.name} or {second.name}"):
        lobby.to_join()


@pytest.mark.parametrize("name", ["missing", "../etc", "a" * 500, "\x1b[2J", "a\0"])
def test_a_name_that_is_no_table_is_refused(lobby, name):
    with pytest.raises(StorageError, match="There is no table"):
        lobby.to_join(name)


def test_hosting_again_replaces_a_table_that_nobody_is_at(lobby):
    opened(lobby).close()
    host = opened(lobby, clock="3+0")
    assert [table.id for table in lobby.tables()] == [host.id]


def test_old_tables_are_tidied_unless_someone_is_sitting_there(lobby, seated, tables, time):
    (tables / "parlour-notes.txt").touch()
    kept = set(map(path_of, in_use := seated())) | {tables / "parlour-notes.txt"}
    for table in seated("othello"):
        table.close()
    for path in tables.iterdir():
        os.utime(path, (time.time_of_day(),) * 2)
    time.advance(lobby_module.LOG_LIFETIME - 1)
    lobby.to_join(in_use[0].name)
    assert len(list(tables.iterdir())) == 5
    time.advance(2)
    lobby.to_join(in_use[0].name)
    assert set(tables.iterdir()) == kept


def test_a_host_who_is_waiting_comes_before_a_game_that_both_have_left(lobby, seated):
    for table in seated():
        table.close()
    waiting = opened(lobby)
    assert lobby.to_join().name == waiting.name


def test_no_table_is_opened_for_a_game_that_is_over(lobby):
    with pytest.raises(SetupError, match="game is over"):
        opened(lobby, position="7k/5Q2/6K1/8/8/8/8/8 b - - 0 1")
