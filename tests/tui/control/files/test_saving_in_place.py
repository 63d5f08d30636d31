"""A game from a file goes back to its own place there."""

import gzip

import pytest

from engines.storage.writing import save_all
from tests.games import line, played, read_all

FIRST = b'\xef\xbb\xbf[Event "One"]\n[White "Ann"]\n\n1.e4   e5 *\n\n\n'
SECOND = b'[Event "Two"]\n[White "Ben"]\n\n1. d4 {Solid} d5 *'
THIRD = b'\n\n[Event "Three"]\n[White "Ren\xe9"]\n\n1. c4 Ke2 *\n\x1a'


@pytest.fixture
def club(tmp_path):
    (path := tmp_path / "club.pgn").write_bytes(FIRST + SECOND + THIRD)
    return path


@pytest.fixture
def editing(log_in):
    def editing(path, number=2, move="Nf3"):
        (ann := log_in("ann")).run(f"open {path}")
        ann.prompt.go_to_number(number)
        ann.controller.perform(ann.prompt.choose(""))
        ann.run("last", move)
        return ann

    return editing


@pytest.mark.parametrize("end", [b"\n", b"\r\n", b"\r"])
async def test_the_other_games_keep_their_bytes_however_often_one_is_saved(editing, club, end):
    club.write_bytes(club.read_bytes().replace(b"\n", end))
    (ann := editing(club)).run("save", "yes", "Nf6", "save", "yes")
    assert ann.told == "Saved as game 2 of club.pgn." and not list(ann.saves.glob("kept/*"))
    data, first, third = club.read_bytes(), FIRST.replace(b"\n", end), THIRD.replace(b"\n", end)
    assert data.startswith(first) and data.endswith(third)
    assert list(map(line, read_all(data[len(first) : -len(third)]))) == ["d4 d5 Nf3 Nf6"]
    assert not {*b"\r\n"} & {*data.replace(end, b"")}


async def test_the_open_list_stays_right(editing, club):
    (ann := editing(club, 1)).run("tag Date 2024.03.09", "save", "yes", "games next")
    assert line(ann.game) == "d4 d5" and "game 2 of 3" in ann.told
    ann.run("last", "c4", "save", "yes", "games previous", "games")
    assert line(ann.game) == "e4 e5 Nf3" and "2024-03-09" in ann.prompt.row(0)
    assert club.read_bytes().startswith(b"\xef\xbb\xbf[") and not list(ann.saves.glob("kept/*"))


async def test_a_game_that_is_added_has_the_new_place_from_then_on(editing, club):
    club.write_bytes(FIRST + SECOND)
    (ann := editing(club)).run("save")
    ann.controller.perform(ann.prompt.others["add"])
    ann.run("Nf6", "save", "yes", "games previous")
    assert list(map(line, read_all(club.read_bytes()))) == ["e4 e5", "d4 d5", "d4 d5 Nf3 Nf6"]
    assert line(ann.game) == "d4 d5"


@pytest.mark.parametrize("number", [1, 2, 3])
async def test_a_list_of_json_saves_is_saved_in_place(editing, tmp_path, number):
    lines = ["e4 e5", "d4 d5", "c4 c5"]
    save_all([played("chess", each) for each in lines], path := tmp_path / "all.json")
    editing(path, number).run("save", "yes")
    lines[number - 1] += " Nf3"
    assert list(map(line, read_all(path.read_bytes()))) == lines


async def test_a_single_game_outside_the_saves_goes_back_there(log_in, club):
    club.write_bytes(SECOND)
    log_in("ann").run(f"open {club}", "last", "c4", "save", "yes")
    assert list(map(line, read_all(club.read_bytes()))) == ["d4 d5 c4"]


@pytest.mark.parametrize(
    ("escape", "edit"), [(b"", "comment Dull"), (b"% Seen in Hastings\n", "first")]
)
async def test_old_text_that_held_more_is_kept(editing, club, escape, edit):
    club.write_bytes(FIRST + (old := SECOND.replace(b"1. d4", escape + b"1. d4")) + THIRD)
    (ann := editing(club)).run("first", "next", edit, "save", "yes")
    assert old in [path.read_bytes() for path in ann.saves.glob("kept/*")]
    assert "old version" in ann.told


async def test_of_two_copies_the_second_is_told_that_the_file_has_changed(editing, club):
    first, second = editing(club), editing(club, move="c4")
    second.run("save")
    first.run("save", "yes")
    saved = club.read_bytes()
    second.run("yes")
    assert "has changed" in second.told and club.read_bytes() == saved and b"Nf3" in saved
    assert line(second.game) == "d4 d5 c4"


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda path: path.chmod(0o444), "read-only"),
        (lambda path: path.write_bytes(gzip.compress(path.read_bytes())), "compressed"),
        (
            lambda path: path.write_bytes((SECOND + b"\n\n" + SECOND).decode().encode("utf-16")),
            "encoding",
        ),
        (lambda path: path.write_text("e4 e5 Nc3 Nc6\nd4 d5 c4 c6\n"), "format"),
    ],
)
async def test_a_file_that_cannot_take_the_game_is_named_and_left(editing, club, spoil, reason):
    spoil(club)
    before = club.read_bytes()
    (ann := editing(club)).run("save")
    assert reason in ann.prompt.note and ann.prompt.title == "Save as"
    assert club.read_bytes() == before


async def test_a_game_that_was_read_in_part_does_not_replace_the_whole(log_in, club):
    club.write_bytes(THIRD)
    (ann := log_in("ann")).run(f"open {club}", "yes", "save")
    assert "would be lost" in ann.prompt.note and club.read_bytes() == THIRD
