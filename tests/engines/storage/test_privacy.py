import os
import stat

import pytest

from engines.storage.autosave import Autosave
from engines.storage.folder import SavesFolder
from engines.storage.guard import ABSENT
from engines.storage.snapshot import Snapshot
from tests.games import played

FIRST_WRITES = {
    "save": lambda folder: folder.save(played("chess", "e4"), folder.path / "a.pgn", ABSENT),
    "keep": lambda folder: folder.keep(Snapshot.of(played("chess", "e4"))),
    "remember": lambda folder: folder.memory.remember(tab="chess"),
    "resume": lambda folder: Autosave(folder, "chess").resume(),
}


@pytest.fixture(autouse=True)
def open_umask():
    umask = os.umask(0)
    yield
    os.umask(umask)


@pytest.mark.parametrize("how", FIRST_WRITES)
def test_a_new_saves_folder_is_private_however_it_comes_to_be_made(tmp_path, how):
    FIRST_WRITES[how](folder := SavesFolder(tmp_path / "new" / "saves"))
    assert stat.S_IMODE(folder.path.stat().st_mode) == 0o700


@pytest.mark.parametrize("how", FIRST_WRITES)
def test_a_saves_folder_that_is_there_keeps_its_permissions(saves, how):
    saves.mkdir(0o755)
    FIRST_WRITES[how](SavesFolder(saves))
    assert stat.S_IMODE(saves.stat().st_mode) == 0o755
