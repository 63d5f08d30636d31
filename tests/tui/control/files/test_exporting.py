"""Writing the games that a list shows as one PGN."""

import asyncio
import os
from pathlib import Path

import pytest

from engines import save
from engines.formats.gamefile import GameFile
from tests.games import line, played

CLUB = (
    '[White "Ann"]\n[Black "Réti"]\n[Result "1-0"]\n\n1. d4 d5 2. c4 {Bold.} e6 1-0\n\n'
    '[White "Ben"]\n[Black "Ann"]\n[Result "1-0"]\n\n1. e4 e5 1-0\n\n'
    '[White "Ann"]\n[Black "Cat"]\n[Result "*"]\n\n1. Ke2 *\n\n'
    '[White "Cat"]\n[Black "Ann"]\n[Result "0-1"]\n\n1. c4 e6 2. d4 d5 0-1\n\n'
)


@pytest.fixture
def ann(log_in, tmp_path):
    (tmp_path / "club.pgn").write_bytes(CLUB.replace("\n", "\r\n").encode("cp1252"))
    login = log_in("ann").tame_computer()
    login.run(f"open {tmp_path}/club.pgn")
    return login


def export(login, typed, name="out"):
    pick = login.prompt
    pick.narrow(typed)
    login.controller.perform(lambda: login.controller.export_list(pick, name))


def lines_in(path):
    file = GameFile.open(path)
    return [line(file.load(entry)) for entry in file]


async def test_the_filtered_games_are_written_in_utf_8_with_their_comments(ann):
    export(ann, "d4 d5 c4 e6")
    await ann.controller.settled()
    assert lines_in(ann.saves / "out.pgn") == ["d4 d5 c4 e6", "c4 e6 d4 d5"]
    written = (ann.saves / "out.pgn").read_bytes().decode()
    assert "Réti" in written and "Bold." in written and "\r" not in written
    assert "Wrote 2 games to out.pgn." in ann.told


async def test_a_bad_game_is_named_and_left_out(ann):
    export(ann, "white:ann")
    await ann.controller.settled()
    assert lines_in(ann.saves / "out.pgn") == ["d4 d5 c4 e6"]
    assert "Left out 1." in ann.told and "Ke2 is illegal" in ann.told


@pytest.mark.parametrize("typed", ["nobody", "white:ann black:cat"])
async def test_without_a_game_no_file_is_written(ann, typed):
    export(ann, typed)
    await ann.controller.settled()
    assert not (ann.saves / "out.pgn").exists() and "Wrote" not in ann.told


async def test_a_file_is_replaced_only_after_a_yes_and_is_kept(ann):
    ann.saves.mkdir(exist_ok=True)
    save(played("chess", "h4"), out := ann.saves / "out.pgn")
    export(ann, "ben")
    await ann.controller.settled()
    assert ann.question == "Replace out.pgn?" and lines_in(out) == ["h4"]
    await ann.await_each("yes")
    assert lines_in(out) == ["e4 e5"] and lines_in(*ann.saves.glob("kept/out*")) == ["h4"]


async def test_a_file_that_changed_after_the_question_is_left_alone(ann):
    ann.saves.mkdir(exist_ok=True)
    save(played("chess", "h4"), out := ann.saves / "out.pgn")
    export(ann, "ben")
    save(played("chess", "a4"), out)
    await ann.await_each("yes")
    assert lines_in(out) == ["a4"] and "changed meanwhile" in ann.told


async def test_a_long_list_is_written_whole_whatever_is_typed_meanwhile(ann, tmp_path):
    (tmp_path / "long.pgn").write_text(CLUB * 1500)
    ann.run(f"open {tmp_path}/long.pgn")
    export(ann, "ben")
    await asyncio.sleep(0)
    assert not (ann.saves / "out.pgn").exists()
    ann.prompt.narrow("cat")
    await ann.controller.settled()
    assert (ann.saves / "out.pgn").read_text().count('[White "Ben"]') == 1500


async def test_quitting_meanwhile_leaves_no_part_of_a_file(ann):
    export(ann, "")
    await asyncio.sleep(0)
    await ann.controller.close()
    assert not [path for path in ann.saves.iterdir() if path.is_file()]


async def test_your_own_games_are_written_without_parlours_tags(ann):
    ann.run("new human", "e4", "save one.json", "new level 1", "resign", "yes")
    save(played("othello", "f5"), ann.saves / "discs.pgn")
    (ann.saves / "club.pgn").write_text(CLUB)
    ann.run("open")
    export(ann, "")
    await ann.controller.settled()
    assert sorted(lines_in(ann.saves / "out.pgn")) == ["", "e4", "f5"]
    assert "parlour" not in (ann.saves / "out.pgn").read_text().lower()
    assert "club.pgn: it holds several games" in ann.told


async def test_a_guest_cannot_export_beyond_their_room(visit):
    Path("saves/club.pgn").write_text(CLUB.replace("Bold.", "Bold. " * 10_000) * 10)
    Path("saves/big.bin").touch()
    os.truncate("saves/big.bin", 19 << 20)
    (ben := visit()).run("open club.pgn")
    export(ben, "")
    await ben.controller.settled()
    assert "A guest is limited" in ben.told and not Path("saves/out.pgn").exists()
    export(ben, "ben")
    await ben.controller.settled()
    assert lines_in(Path("saves/out.pgn")) == ["e4 e5"] * 10
