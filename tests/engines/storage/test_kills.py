"""SIGKILL before any step that changes the disk loses no game."""

import subprocess
import sys

from engines.storage.folder import SavesFolder
from engines.storage.trash import Trash

GAMES = b'[Event "One"]\n\n1. e4 e5 *\n\n[Event "Two"]\n\n1. d4 d5 *\n'
# Each child dies at a later step than the one before, so the slow imports are done only once.
SCRIPT = """
import os, shutil, signal, sys
from itertools import count
from pathlib import Path
from engines import load
from engines.storage.folder import SavesFolder
from engines.storage.guard import Stamp
from engines.storage.in_place import Place
from engines.storage.trash import Trash

def run(saves, last_step):
    steps, club = count(), saves.path / "club.pgn"
    (game := load(club)).attempt("Nf3")
    def kill(event, _):
        if event.startswith(("open", "os.")) and event != "os.kill" and next(steps) == last_step:
            os.kill(os.getpid(), signal.SIGKILL)
    sys.addaudithook(kill)
    {action}

for step in count():
    saves = SavesFolder(Path(shutil.copytree("saves", str(step))))
    if not (child := os.fork()):
        run(saves, step)
        os._exit(0)
    if (status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) != -signal.SIGKILL:
        sys.exit(status)
"""


def after_each_kill(tmp_path, action):
    """Return the saves folder as each kill has left it, and last as the whole action does."""
    (tmp_path / "saves/kept").mkdir(parents=True, exist_ok=True)
    for name in ("club.pgn", "kept/club.pgn"):
        (tmp_path / "saves" / name).write_bytes(GAMES)
    subprocess.run([sys.executable, "-c", SCRIPT.format(action=action)], cwd=tmp_path, check=True)
    folders = sorted(tmp_path.glob("[0-9]*"), key=lambda path: int(path.name))
    assert len(folders) > 5
    return folders


def test_a_file_that_is_saved_in_place_is_the_old_one_or_the_whole_new_one(tmp_path):
    folders = after_each_kill(tmp_path, "Place(club, 1, Stamp.of(club)).save(game, print)")
    *earlier, saved = ((folder / "club.pgn").read_bytes() for folder in folders)
    assert b"Nf3" in saved and set(earlier) == {GAMES, saved}


def test_a_game_that_is_being_removed_or_restored_can_be_had_back(tmp_path):
    action = (
        "(trash := Trash(saves)).remove([club, saves.kept / 'club.pgn'], ['id@1']); "
        "trash.restore(*trash.removals())"
    )
    for folder in after_each_kill(tmp_path, action):
        trash = Trash(SavesFolder(folder))
        for removal in trash.removals():
            trash.restore(removal)
        whole = [path for path in folder.rglob("club*") if path.read_bytes() == GAMES]
        assert len(whole) == 2 and not trash.marks()
