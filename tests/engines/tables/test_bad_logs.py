"""Whatever stands in a log's place gives a message, and never a crash or a hang."""

import json
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines import StorageError
from engines.tables.files import MAX_LINES
from engines.tables.log import EventType
from tests.engines.tables.seating import move, opened, path_of, scribble, seen, take_turns

RESIGN = {"do": "resign", "what": "", "at": 1, "heard": ""}


def open_to_all(path, other):
    scribble(path, RESIGN)
    path.chmod(0o666)


IMPOSTORS = {
    "symbolic link": lambda path, other: path.symlink_to(other),
    "ordinary file": lambda path, other: os.mkfifo(path),
    "an ordinary file": lambda path, other: path.mkdir(),
    "its owner alone": open_to_all,
}


@pytest.mark.parametrize("words", IMPOSTORS)
def test_a_guests_log_that_is_no_plain_file_of_its_owner_is_not_read(lobby, tables, words):
    host = opened(lobby)
    scribble(tables / "elsewhere", RESIGN)
    IMPOSTORS[words](tables / f"parlour-{host.id}.guest-0", tables / "elsewhere")
    assert seen(host) == "*" and words in host.trouble
    with pytest.raises(StorageError, match=words):
        lobby.to_join(host.name).sit()


@pytest.mark.parametrize("words", IMPOSTORS)
def test_nor_is_a_hosts_and_it_hides_no_other_table(lobby, tables, words):
    IMPOSTORS[words](tables / "parlour-odd.host", "/dev/zero")
    for name in ("odd", ""):
        with pytest.raises(StorageError, match=words):
            lobby.to_watch(name)
    host = opened(lobby)
    assert lobby.to_join().name == host.name


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"table": 3}, "another version"),
        ({"game": "go\x1b[2J"}, "There is no game"),
        ({"size": "900x900"}, "not 900x900"),
        ({"start": "chess960"}, "not spelt out"),
        ({"clock": "soon"}, "not a clock"),
        ({"kept_for": "ann"}, "whole number"),
        ({"salt": "x" * 2000}, "cut off"),
    ],
)
def test_terms_that_cannot_be_played_are_named(lobby, tables, change, words):
    terms = json.loads(opened(lobby).terms.line({})) | change
    scribble(tables / "parlour-odd.host", terms)
    (tables / "parlour-odd.host").chmod(0o644)
    with pytest.raises(StorageError, match=words) as caught:
        lobby.to_join("odd")
    assert str(caught.value).isprintable()


def test_a_half_written_line_is_told_and_its_owner_mends_it_on_return(lobby, seated):
    host, guest = seated()
    move(host, "e4")
    scribble(path_of(guest), b'{"do": "move", "what": "1 e7')
    guest.close()
    assert seen(host) == "e4 *" and "ends in a half-written line" in host.trouble
    guest = lobby.to_join()
    assert guest.sit()
    move(guest, "c5")
    assert (seen(host), host.trouble) == ("e4 c5 *", "")


@pytest.mark.parametrize(
    "grow", [lambda path: os.truncate(path, 1 << 40), lambda p: scribble(p, b"\n" * MAX_LINES)]
)
def test_an_oversized_log_is_read_only_up_to_the_limit(seated, grow):
    host, guest = tables = seated()
    take_turns(tables, "e4 e5")
    grow(path_of(guest))
    assert seen(host) == "e4 e5 *" and "is over the limit of 1 MB" in host.trouble


def test_an_illegal_move_is_told_and_the_game_goes_on(seated):
    host, guest = tables = seated()
    take_turns(tables, "e4 e8e5")
    assert seen(host) == "e4 *" and "The move 'e8e5'" in host.trouble
    move(guest, "e5")
    assert (seen(host), host.trouble) == ("e4 e5 *", "")


def test_a_log_that_is_altered_after_it_was_answered_is_found_out(lobby, seated):
    host, guest = tables = seated()
    take_turns(tables, "e4 e5 Nf3")
    path_of(guest).write_text(path_of(guest).read_text().replace("1 e5", "1 e6"))
    assert seen(host) == "e4 e5 Nf3 *"
    (watcher := lobby.to_watch()).refresh()
    assert "has been altered" in watcher.trouble


@pytest.mark.parametrize(
    ("harm", "words"), [(os.unlink, "removed"), (lambda path: os.truncate(path, 5), "cut short")]
)
def test_a_log_that_goes_takes_no_move_with_it(seated, harm, words):
    host, guest = tables = seated()
    take_turns(tables, "e4 e5")
    host.refresh()
    harm(path_of(guest))
    assert seen(host) == "e4 e5 *" and words in host.trouble


VALUES = st.none() | st.floats() | st.integers() | st.text() | st.lists(st.integers(), max_size=1)
LINES = st.binary().map(b"%s\n".__mod__) | st.fixed_dictionaries(
    {
        "do": st.sampled_from(EventType) | VALUES,
        "what": st.sampled_from(["draw", "1 \x1b", "1 \ud800", "1 0000", "1 --", "1"]) | VALUES,
        "at": st.floats(0, 1e12) | VALUES,
        "heard": st.just("") | VALUES,
    }
)


@given(st.lists(LINES | st.just(b"[" * 999 + b"\n"), max_size=6))
def test_no_line_moves_a_piece_against_the_rules_or_puts_an_escape_on_the_screen(seated, lines):
    host, guest = seated(clock="5+0")
    move(host, "e4")
    for line in lines:
        scribble(path_of(guest), line)
    assert seen(host) in ("e4 *", "e4 1-0", "1-0")
    assert host.trouble.isprintable()
    host.close()
    guest.close()


def test_nothing_is_written_to_a_log_that_has_gone(seated):
    host, _ = seated()
    path_of(host).unlink()
    with pytest.raises(StorageError, match="cannot go on"):
        move(host, "e4")
