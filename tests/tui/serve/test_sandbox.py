"""What the kernel keeps from a guest's process."""

import bz2
import ctypes
import gzip
import sys
import zipfile

import pytest

from engines import save
from tests.games import played
from tests.tui.serve.serving import Serving, guests_running
from tui.serve import landlock, sandbox

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

WITHOUT_PATH_CHECK = """
import sys, tui.guest
from engines.storage.confined import ConfinedFolder, SavesFolder
ConfinedFolder.locate, ConfinedFolder.may_reach = SavesFolder.locate, SavesFolder.may_reach
{}
sys.exit(tui.guest.main(*sys.argv[1:]))
"""
# It is confined as any guest is, and then tries each line that it is sent in the place of the app.
TRYING = """
import os, socket, subprocess, sys, tui.guest
def run(session, first_action):
    for line in sys.stdin:
        try:
            exec(line)
            print("done")
        except Exception as error:
            print(type(error).__name__)
    return 0
tui.guest.Session.run = run
sys.exit(tui.guest.main(*sys.argv[1:]))
"""


def kernels_landlock():
    """The kernel is asked directly, so that no fault of Parlour's can skip a test."""
    return ctypes.CDLL(None).syscall(444, None, 0, 1) if sys.platform == "linux" else 0


needs_landlock = pytest.mark.skipif(kernels_landlock() < 1, reason="the kernel has no Landlock")


def prying(tmp_path, setup=""):
    """What ben is told of the host key and of cat's save, with Parlour's path check off."""
    with Serving(tmp_path, guests_running(WITHOUT_PATH_CHECK.format(setup))) as server:
        server.enrol("ben")
        server.enrol("cat")
        save(played("chess", "e4"), server.home / "guests/cat/saves/diary.json")
        paths = (server.home / "host-key", "../cat/saves/diary.json")
        return [server.talk("ben", f"open {path}").stdout for path in paths]


@needs_landlock
@pytest.mark.parametrize("is_among_code", [False, True])
def test_without_the_path_check_the_host_key_and_others_saves_stay_unread(
    tmp_path, monkeypatch, is_among_code
):
    if is_among_code:
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert ["permission denied" in told for told in prying(tmp_path)] == [True, True]


def test_with_neither_the_path_check_nor_landlock_they_would_be_read(tmp_path):
    key, diary = prying(tmp_path, "tui.guest.sandbox.landlock.version = lambda: 0")
    assert "host-key, line" in key and "Opened diary.json" in diary


@needs_landlock
def test_a_guests_process_and_its_children_can_touch_nothing_else_of_the_servers(tmp_path):
    with Serving(tmp_path, guests_running(TRYING)) as server:
        tries = {
            "open('saves/mine', 'w')": "done",
            "open('../../guests.json')": "PermissionError",
            "open('../../guests.json', 'a')": "PermissionError",
            "os.listdir('..')": "PermissionError",
            "os.link('../../host-key', 'saves/key')": "OSError",
            "os.symlink('../../guests.json', 'link')": "PermissionError",
            f"open('{tmp_path}/outside', 'w')": "PermissionError",
            "open(f'/proc/{os.getppid()}/environ')": "PermissionError",
            "subprocess.check_call([sys.executable, '-c', ''])": "done",
            "subprocess.check_call([sys.executable, '-c', 'open(\"../../host-key\")'])": (
                "CalledProcessError"
            ),
        }
        if kernels_landlock() >= 6:
            tries[f"socket.create_connection(('127.0.0.1', {server.port}))"] = "PermissionError"
            tries["os.kill(os.getppid(), 0)"] = "PermissionError"
        answers = server.talk(server.invite("ben"), *tries, keys=["ben"]).stdout.splitlines()
    assert dict(zip(tries, answers, strict=False)) == tries


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_a_guests_process_is_limited_to_a_gigabyte(tmp_path):
    with Serving(tmp_path, guests_running(TRYING)) as server:
        done = server.talk(server.invite("ben"), "bytes(1 << 29)", "bytes(1 << 30)", keys=["ben"])
    assert done.stdout.split()[:2] == ["done", "MemoryError"]


def test_engines_saves_puzzles_and_stats_work_in_the_sandbox(with_ben):
    lines = ["level 8", "4", "game othello", "level 8", "f5", "game chess", "level 8", "a3"]
    lines += ["resign", "yes", "save mine", "stats", "theme slate", "train"]
    done = with_ben.talk("ben", *lines)
    folder = with_ben.home / "guests" / "ben"
    assert done.returncode == 0 and not (folder / "parlour.log").read_text()
    assert done.stdout.count("Computer played") == 3 and "Saved as mine.pgn" in done.stdout
    assert "Level 8: 0 won, 0 drawn, 1 lost" in done.stdout
    assert "Puzzle" in done.stdout and "slate" in (folder / "settings.toml").read_text()
    (index,) = folder.rglob("*.sqlite*")
    assert b"finished" in index.read_bytes()


def test_compressed_files_open_in_the_sandbox(with_ben):
    saves, pgn = with_ben.home / "guests/ben/saves", b"1. e4 e5 *\n"
    for suffix, module in {"gz": gzip, "bz2": bz2, "zst": zstd}.items():
        (saves / f"game.pgn.{suffix}").write_bytes(module.compress(pgn))
    with zipfile.ZipFile(saves / "game.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("game.pgn", pgn)
    names = [path.name for path in saves.glob("game.*")]
    told = with_ben.talk("ben", *(f"open {name}" for name in names)).stdout
    assert [f"Opened {name}" in told for name in names] == [True] * 4


def test_the_host_is_told_when_the_kernel_cannot_guard_the_home(tmp_path, monkeypatch):
    monkeypatch.setenv("PARLOUR_TABLES", str(tmp_path))
    with Serving(tmp_path) as server:
        assert "only Parlour's own checks keep guests in their folders" in server.log
    monkeypatch.setattr(landlock, "version", lambda: 0)
    assert "no Landlock" in sandbox.weakness(tmp_path / "home", tmp_path / "tables")
