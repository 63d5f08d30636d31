"""Two copies on one saves folder, and a folder that takes nothing."""

import errno
import re
from pathlib import Path

import pytest

from engines import load
from tests.games import line
from tests.tui.pseudo_terminal import PARLOUR, Terminal
from tests.tui.screen.driving import running

FRIENDS = ("play", "chess", "--vs", "human")


def test_the_newest_copy_resumes_and_the_older_goes_on_in_a_game_of_its_own(saves):
    with Terminal(*FRIENDS) as older:
        older.send("e4\r")
        older.wait_for("[e4]")
        with Terminal() as newer:
            newer.send("e5\r")
            newer.wait_for("1. e4 [e5]")
            older.send("c5\r")
            older.wait_for("Another Parlour has this game now")
            older.send("d4\rquit\r")
            assert older.wait_for_exit() == 0
    assert line(load(saves / ".autosave" / "chess.jsonl")) == "e4 e5"
    assert [line(load(path)) for path in (saves / "kept").iterdir()] == ["e4 c5 d4"]


def test_when_files_cannot_grow_a_warning_stays_up_and_the_old_save_is_whole(saves):
    with Terminal(*FRIENDS) as terminal:
        terminal.send("e4\r")
        terminal.wait_for("[e4]")
    with Terminal(command=("sh", "-c", 'ulimit -f 0; exec "$@"', "sh", *PARLOUR)) as terminal:
        terminal.send("e5\rNf3\r")
        terminal.wait_for("2. [Nf3]")
        terminal.wait_for_quiet()
        assert "Not saved: file too large" in terminal.text
        assert "NOT SAVED" in terminal.text
        terminal.send("quit\r")
        terminal.wait_for("same?")  # The path before it decides where the question wraps.
        terminal.send("y\r")
        assert terminal.wait_for_exit() == 0
    assert line(load(saves / ".autosave" / "chess.jsonl")) == "e4"


def test_a_game_that_the_folder_would_not_take_is_left_among_the_temporary_files(saves):
    saves.write_text("A file, where the folder should be.")
    with Terminal(*FRIENDS) as terminal:
        terminal.send("e4\r")
        terminal.wait_for("[e4]")
        terminal.process.terminate()
        terminal.wait_for_exit()
        rescued = re.search(r"so it is in (\S+)\.", terminal.output.decode())[1]
    assert line(load(rescued)) == "e4"


@pytest.mark.parametrize(
    ("number", "cause"),
    [(errno.ENOSPC, "no space left on device"), (errno.EROFS, "read-only file system")],
)
async def test_the_warning_goes_once_saving_works_again(saves, monkeypatch, number, cause):
    def refuse(path, mode="r", *arguments, real=Path.open, **options):
        if "x" in mode:
            raise OSError(number, cause.capitalize())
        return real(path, mode, *arguments, **options)

    async with running(saves) as driver:
        with monkeypatch.context() as disk:
            disk.setattr(Path, "open", refuse)
            await driver.enter("game chess", "new human", "e4", "e5", "save mine")
            assert driver.says(f"Not saved: {cause}")
        await driver.enter("Nf3")
        assert not driver.says("Not saved")
        assert line(load(saves / ".autosave" / "chess.jsonl")) == "e4 e5 Nf3"
