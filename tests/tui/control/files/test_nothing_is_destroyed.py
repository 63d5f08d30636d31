"""Saving, quitting and resuming while the disk changes under the app."""

import errno
import shutil
from pathlib import Path

import pytest

from engines import load
from tests.engines.storage.test_guard import CLUB
from tests.games import line, read_all
from tests.tui.control.logins import take_turns


@pytest.fixture
async def ann(log_in):
    ann = log_in("ann")
    ann.type("new human", "e4", "e5")
    return ann


@pytest.fixture
def fill_disk(monkeypatch):
    def refuse(path, mode="r", *arguments, real=Path.open, **options):
        if "x" in mode:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, mode, *arguments, **options)

    with monkeypatch.context() as disk:
        yield lambda is_full=True: disk.setattr(Path, "open", refuse) if is_full else disk.undo()


def kept(login):
    return sorted((login.saves / "kept").iterdir())


async def test_a_tables_save_spares_a_file_that_has_gained_games(friends):
    ann, ben = friends
    take_turns(friends, "e4 e5")
    ann.type("save club")
    club = ann.saves / "club.pgn"
    club.write_bytes(grown := club.read_bytes() + CLUB)
    ben.type("resign", "yes")
    assert club.read_bytes() == grown
    (other,) = set(ann.saves.glob("*.pgn")) - {club}
    assert load(other).result == "1-0" and other.name in ann.told


async def test_a_tables_save_brings_its_own_file_up_to_date(friends):
    ann, ben = friends
    ann.type("e4", "save club")
    ben.type("resign", "yes")
    assert [(path.name, load(path).result) for path in ann.saves.glob("*.*n")] == [
        ("club.pgn", "1-0")
    ]
    assert not list(ann.saves.glob("kept/*"))


async def test_a_yes_does_not_replace_a_file_that_changed_after_the_question(ann):
    ann.type("save club", "save club")
    (ann.saves / "club.pgn").write_bytes(CLUB)
    ann.type("yes")
    assert "changed" in ann.told and (ann.saves / "club.pgn").read_bytes() == CLUB


async def test_a_game_is_added_to_a_file_that_grew_after_the_question(ann):
    (club := ann.saves / "club.pgn").write_bytes(CLUB)
    ann.type("save club")
    club.write_bytes(CLUB + b"\n" + CLUB)
    ann.type("yes")
    assert list(map(line, read_all(club.read_bytes()))) == [*2 * ["e4", "d4 d5"], "e4 e5"]


async def test_a_replaced_file_that_could_not_be_read_is_kept(ann):
    (ann.saves / "club.pgn").write_bytes(old := b"\x1f\x8b" + CLUB)
    ann.type("save club", "yes")
    assert [path.read_bytes() for path in kept(ann)] == [old]
    assert "old version" in ann.told and line(load(ann.saves / "club.pgn")) == "e4 e5"


async def test_a_read_only_file_is_refused_without_a_question(ann):
    ann.type("save club")
    (ann.saves / "club.pgn").chmod(0o444)
    ann.type("save club")
    assert "read-only" in ann.told and not ann.question


@pytest.mark.parametrize("removed", ["", ".autosave", ".autosave/chess.jsonl"])
async def test_quitting_writes_again_an_autosave_that_was_removed(ann, removed):
    ann.type("game othello")
    path = ann.saves / removed
    (shutil.rmtree if path.is_dir() else Path.unlink)(path)
    await ann.controller.close()
    assert line(load(ann.saves / ".autosave/chess.jsonl")) == "e4 e5"


async def test_a_game_is_kept_if_its_folder_was_removed_and_another_copy_made_a_new_one(
    ann, log_in
):
    shutil.rmtree(ann.saves)
    log_in("ann").type("new human", "d4")
    await ann.controller.close()
    assert [line(load(path)) for path in kept(ann)] == ["e4 e5"]


async def test_quitting_asks_if_the_folder_is_gone_and_cannot_be_made(ann):
    shutil.rmtree(ann.saves)
    ann.saves.write_text("A file, where the folder was.")
    ann.type("quit")
    assert "Quit all the same?" in ann.question and not ann.has_left


@pytest.mark.parametrize("word", ["delete", "play"])
async def test_a_full_disk_refuses_no_edit_and_the_copy_is_kept_later(ann, fill_disk, word):
    ann.type("undo", "c5", "variation")
    fill_disk()
    ann.type(word)
    assert not ann.view.status.refusal and "no space" in ann.view.status.warning
    fill_disk(False)
    ann.type("first")
    assert not ann.view.status.warning and [load(path).history.moves for path in kept(ann)] == [3]


async def test_a_damaged_autosave_resumes_up_to_the_damage_and_says_so(ann, log_in):
    ann.type("Nf3", "Nc6")
    await ann.controller.close()
    path = ann.saves / ".autosave/chess.jsonl"
    path.write_bytes(path.read_bytes().replace(b'"Nf3"', b"\0\0"))
    again = log_in("ann")
    assert line(again.game) == "e4 e5"
    assert "up to" in again.told and f"kept/{kept(ann)[0].name}" in again.told


async def test_a_damaged_autosave_on_a_full_disk_is_kept_once_there_is_room(ann, log_in, fill_disk):
    await ann.controller.close()
    path = ann.saves / ".autosave/chess.jsonl"
    path.write_bytes(damaged := path.read_bytes() + b"junk\n")
    fill_disk()
    again = log_in("ann")
    again.type("Nf3")
    assert path.read_bytes() == damaged
    fill_disk(False)
    again.type("Nc6")
    assert line(load(path)) == "e4 e5 Nf3 Nc6"
    assert [each.read_bytes() for each in kept(ann)] == [damaged]


@pytest.mark.parametrize("name", ["g.pgn", "g.json", "g.txt"])
@pytest.mark.parametrize("loss", [["new human", "d4"], ["new human", "e4"], ["new human"]])
async def test_a_save_is_kept_if_its_replacement_lacks_some_of_its_moves(ann, name, loss):
    ann.run(f"save {name}")
    old = (ann.saves / name).read_bytes()
    ann.run(*loss, f"save {name}", "yes")
    assert old in [path.read_bytes() for path in kept(ann)] and "The old version is" in ann.told


@pytest.mark.parametrize("name", ["g.pgn", "g.json"])
@pytest.mark.parametrize(
    ("first", "then"),
    [
        ("comment A long note.", "comment Oops."),
        ("mark !", "mark"),
        ("tag Event Club night", "tag Event"),
        ("tag White Ann", "tag White Ben"),
        ("result 1-0", "result 0-1"),
    ],
)
async def test_a_save_is_kept_if_its_replacement_lacks_some_of_its_notes(ann, name, first, then):
    ann.run(first, f"save {name}")
    old = (ann.saves / name).read_bytes()
    ann.run(then, f"save {name}", "yes")
    assert old in [path.read_bytes() for path in kept(ann)]


async def test_a_save_is_kept_if_an_export_replaces_it(start):
    ann = start("chess", level=1)
    await ann.await_each("e4", "save g")
    old = (ann.saves / "g.pgn").read_bytes()
    ann.run("export g", "yes")
    assert [path.read_bytes() for path in kept(ann)] == [old]


@pytest.mark.parametrize("name", ["g.pgn", "g.json"])
@pytest.mark.parametrize("new", ["new human", "new human 5+3"])
async def test_no_copy_is_kept_of_a_save_that_has_only_gained(log_in, name, new):
    ann = log_in("ann")
    ann.type(new, "e4", "comment Best", f"save {name}", "comment Best by test.", "e5", "undo")
    ann.type("c5", "tag Event Club night", f"save {name}", "yes")
    ann.type("resign", "yes", f"save {name}", "yes")
    assert line(load(ann.saves / name)) == "e4 c5" and not list(ann.saves.glob("kept/*"))
