import os

import pytest

from engines import StorageError
from engines.tables.lobby import LOG_LIFETIME, MAX_LOGS_OF_A_GUEST, Lobby
from engines.tables.users import User
from tests.engines.tables.seating import opened

OUR_ACCOUNT, ANOTHER_ACCOUNT = os.geteuid(), os.geteuid() + 1


@pytest.fixture
def lobby_of(tables, time):
    return lambda guest, uid=OUR_ACCOUNT: Lobby(tables, User(uid, guest), time.time_of_day)


def test_a_guest_cannot_find_the_table_of_a_login_who_is_a_stranger_to_their_server(
    lobby, lobby_of, tables
):
    table, ben = opened(lobby), lobby_of("ben", ANOTHER_ACCOUNT)
    (tables / "parlour-broken.host").write_text("{\n")
    (tables / "parlour-broken.host").chmod(0o644)
    assert not list(ben.tables())
    for find in (ben.to_join, ben.to_watch):
        with pytest.raises(StorageError, match=r"^No table is open( to you)?\.$"):
            find()
        for name in (table.name, "broken"):
            with pytest.raises(StorageError, match="There is no table"):
                find(name)
    assert lobby_of("", ANOTHER_ACCOUNT).to_watch().id == table.id


def test_a_guest_finds_the_tables_of_their_own_server(lobby, lobby_of):
    ids = {opened(lobby).id, opened(lobby_of("cat"), "othello").id}
    assert {table.id for table in lobby_of("ben").tables()} == ids


def test_a_guest_finds_any_logins_table_that_is_kept_for_them(lobby, lobby_of, monkeypatch):
    monkeypatch.setattr(lobby, "user_named", lambda name: User(ANOTHER_ACCOUNT, name))
    table = opened(lobby, kept_for="ben")
    assert lobby_of("ben", ANOTHER_ACCOUNT).to_join().id == table.id


@pytest.mark.parametrize("other", ["cat", ""])
def test_old_logs_are_tidied_only_by_the_guest_who_wrote_them(lobby_of, tables, time, other):
    ben = lobby_of("ben")
    host = opened(ben)
    (guest := ben.table(host.name)).sit()
    host.close()
    guest.close()
    logs = set(tables.iterdir())
    time.advance(LOG_LIFETIME + 60)
    waiting = opened(lobby_of(other), "othello")
    lobby_of(other).to_join(waiting.name)
    assert logs < set(tables.iterdir())
    ben.to_join(waiting.name)
    assert not logs & set(tables.iterdir())


def test_a_guest_who_plays_both_seats_cannot_pile_up_logs(lobby_of, tables):
    ben = lobby_of("ben")
    for _ in range(2 * MAX_LOGS_OF_A_GUEST):
        host = opened(ben)
        (guest := ben.to_join(host.name)).sit()
        host.close()
        guest.close()
    assert MAX_LOGS_OF_A_GUEST <= len(list(tables.iterdir())) <= MAX_LOGS_OF_A_GUEST + 1
