"""The server's folder: whose it is, and what becomes of each guest's."""

import json
import os
import pwd
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from engines import load
from tests.tui.pseudo_terminal import PARLOUR, Terminal

needs_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as two users")


def parlour(words, home):
    command = [*PARLOUR, *words.split(), "--home", home]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def remove_as_the_first_release_did(server, name):
    register = json.loads((path := server.home / "guests.json").read_text())
    del register["guests"][name]
    path.write_text(json.dumps(register))


@pytest.mark.parametrize("is_by_first_release", [False, True])
def test_a_removed_guests_games_are_kept_and_do_not_go_to_the_next_of_that_name(
    server, is_by_first_release
):
    for number in range(2):
        lines = ("open", "new human", "4", f"comment secret {number}", "save diary")
        told = server.talk(server.invite("dan"), *lines, keys=[f"dan{number}"]).stdout
        assert "secret 0" not in told or not number
        assert told.count("diary") == 1
        if is_by_first_release:
            remove_as_the_first_release_did(server, "dan")
        else:
            assert f"{server.home}/removed/dan-" in server.guests("remove", "dan")
    server.enrol("dan")
    files = [path for path in (server.home / "guests").rglob("*") if path.is_file()]
    assert not [path for path in files if b"secret" in path.read_bytes()]
    diaries = sorted(server.home.glob("removed/dan-*/saves/diary.json"))
    assert [re.findall("secret .", each.read_text()) for each in diaries] == [
        ["secret 0"],
        ["secret 1"],
    ]


def test_a_removed_guests_seat_does_not_go_to_the_next_of_that_name(server):
    server.enrol("dan")
    with Terminal("host", "chess", "--with", "dan", "--second") as ann:
        ann.wait_for("Waiting for dan")
        server.talk("dan", "join", "e4")
        ann.wait_for("e4")
        server.guests("remove", "dan")
        told = server.talk(server.invite("dan"), "join", keys=["other"]).stdout
    assert "Welcome" in told and "e4" not in told


@pytest.mark.parametrize("words", ["serve --listen 127.0.0.1:0", "guests invite ben"])
@pytest.mark.parametrize("name", ["above/home", "above/home/guests.json", "above"])
def test_a_home_that_anyone_may_change_is_refused(tmp_path, words, name):
    (home := tmp_path / "above" / "home").mkdir(0o755, parents=True)
    (home / "guests.json").write_text('{"version": 1, "guests": {}}')
    (tmp_path / name).chmod(0o777)
    done = parlour(words, home)
    assert done.returncode == 1 and f"{tmp_path / name}: " in done.stderr and "chmod" in done.stderr
    assert not (home / "host-key").exists()


@pytest.fixture
def others_folder(monkeypatch):
    """A folder of another account's, which unlike `tmp_path` that account can reach."""
    folder, account = Path(tempfile.mkdtemp(dir="/tmp")), pwd.getpwnam("daemon")
    os.chown(folder, account.pw_uid, account.pw_gid)
    monkeypatch.setenv("PARLOUR_TABLES", str(folder / "tables"))
    yield folder
    shutil.rmtree(folder)


@needs_root
def test_another_users_home_is_not_served(others_folder):
    done = parlour("serve --listen 127.0.0.1:0", others_folder)
    assert done.returncode == 1 and "it belongs to daemon" in done.stderr


@needs_root
def test_root_leaves_nothing_in_a_home_that_its_owner_cannot_use(others_folder):
    for words in ("guests invite ben", "guests invite cat", "guests remove cat"):
        done = parlour(words, others_folder / "home")
        assert (done.returncode, done.stderr) == (0, "")
    assert (others_folder / "home" / "host-key").exists()
    assert {path.owner() for path in others_folder.rglob("*")} == {"daemon"}


def test_a_lock_file_that_the_server_cannot_open_blocks_no_enrolment(server):
    (server.home / "guests.lock").mkdir()  # Not even root can open that for writing.
    server.enrol("ben")


def fill_folder_of(server, name):
    (path := server.home / "guests" / name / "saves" / "big.pgn").touch()
    os.truncate(path, 21 << 20)


def test_with_a_full_folder_no_game_is_lost_and_the_host_is_told(with_ben):
    fill_folder_of(with_ben, "ben")
    done = with_ben.talk("ben", "game chess", "new 1", "e4", "new", "resign", "yes", "new")
    assert done.returncode == 0 and "folder is full" in done.stdout and "lost." not in done.stdout
    assert load(with_ben.home / "guests/ben/saves/.autosave/chess.jsonl").result == "0-1"
    assert f"ben's folder is full. Make room in {with_ben.home}/guests/ben/saves" in with_ben.log
    assert with_ben.guests("list") == "ben: 1 device, folder full\n"


@pytest.mark.parametrize("is_removed", [False, True])
def test_the_farewell_does_not_call_a_lost_move_saved(with_ben, is_removed):
    with with_ben.connect("ben") as ben:
        ben.send("4")
        ben.wait_for("Computer played")
        fill_folder_of(with_ben, "ben")
        with_ben.talk("ben")  # It takes the autosave over, and there is no room for a second.
        ben.send("4")
        ben.wait_for("NOT SAVED")
        if is_removed:
            with_ben.guests("remove", "ben")
        else:
            with_ben.process.terminate()
        ben.wait_for_exit()
    assert "Not all could be saved" in ben.text and "games are" not in ben.text
    assert "Some of ben's play could not be saved" in with_ben.log


def test_the_manuals_service_outlives_a_guest_who_runs_out_of_memory():
    manual = (Path(__file__).parents[3] / "docs" / "guests.md").read_text()
    assert "\nOOMPolicy=continue\n" in re.search(r"(?s)\[Service\].*\[Install\]", manual)[0]
