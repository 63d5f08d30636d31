import os

import pytest

from engines import HumanPlayer, load, save
from engines.formats.json import json_save
from tests.games import FOOLS_MATE, line, played, state
from tests.tui.screen.driving import running


async def test_the_save_dialog_writes_the_games_usual_format(saves):
    async with running(saves, "chess") as ui:
        await ui.enter("e4")
        await ui.type("s\nmine\n\ts\nmine\n")
        assert (line(load(saves / "mine.pgn")), load(saves / "mine.json").name) == ("e4", "othello")


async def test_overwriting_asks_first(saves):
    async with running(saves, "connect-four") as ui:
        await ui.type("4s\na\n5s\na\nn\n")
        assert line(load(saves / "a.json")) == "4"
        assert ui.says("Save as")  # Declining goes back to the name.
        await ui.type("\ny\n")
        assert line(load(saves / "a.json")) == "4 5"


async def test_the_open_dialog_lists_players_date_result_and_a_preview(saves):
    saves.mkdir()
    game = played("chess", FOOLS_MATE, HumanPlayer("Ann"), HumanPlayer("Ben"))
    game.set_tag("Date", "2024.03.09")
    save(game, saves / "quick.pgn")
    async with running(saves) as ui:
        await ui.type("o\n")
        assert all(map(ui.says, ("quick.pgn: Ann - Ben 0-1", "2 moves", "♛")))
        await ui.type("\n")
        game.is_record = True
        assert state(ui.game) == state(game)


async def test_the_open_dialog_reaches_other_folders(saves, tmp_path):
    (tmp_path / "club").mkdir()
    save(played("othello", "f5"), tmp_path / "club/one.json")
    save(played("othello", "d3"), tmp_path / "club/two.json")
    async with running(saves) as ui:
        await ui.type("o\n..\nclu\none\n")
        assert line(ui.game) == "f5"
        await ui.type(f"o\n{tmp_path}/club/two.json\n")
        assert line(ui.game) == "d3"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (json_save.write(played("chess", "d4 d5"))[:-20].encode(), "cut off"),
        (b'{"name": "left-pad"}', "not a Parlour save"),
        (b"1. e4 e5 2. Ke3 *", "2. Ke3 is illegal"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a"),
        (b"", "empty"),
    ],
)
async def test_a_bad_file_names_the_cause_and_leaves_the_game(saves, content, cause):
    async with running(saves, "chess") as ui:
        (saves / "bad.pgn").write_bytes(content)
        await ui.enter("e4")
        before = state(ui.game)
        await ui.type("/open bad\n")
        assert ui.says(cause) and state(ui.game) == before
        await ui.type("\x1b\x1b\x1b\x1bo\nbad\n")
        assert ui.says(cause) and state(ui.game) == before


async def test_a_replaced_game_is_kept(saves):
    async with running(saves, "connect-four") as ui:
        await ui.type("445n\n\n")
        assert [line(load(path)) for path in (saves / "kept").iterdir()] == ["4 4 5"]
        assert line(ui.game) == ""


async def test_the_app_resumes_where_it_was_left(saves):
    async with running(saves, "othello") as ui:
        await ui.enter("f5", "d6", "undo", "f6", "back")
        left = state(ui.game)
    async with running(saves) as ui:
        assert state(ui.game) == left


async def test_an_unreadable_autosave_is_announced(saves):
    (saves / ".autosave").mkdir(parents=True)
    (saves / ".autosave/connect-four.jsonl").write_text("junk")
    async with running(saves) as ui:
        assert ui.says("could not be resumed") and ui.says("kept/")


async def test_the_open_dialog_finds_a_player_in_a_large_folder_by_itself(saves):
    saves.mkdir()
    save(played("chess", "d4", HumanPlayer("Quentin")), saves / "oldest.pgn")
    os.utime(saves / "oldest.pgn", (0, 0))
    for number in range(500):
        (saves / f"{number}.txt").write_text("1. e4 e5")
    async with running(saves) as ui:
        await ui.type("o\nquentin")
        while not ui.says("oldest.pgn"):
            await ui.settle()


async def test_delete_edits_the_filter_while_it_can_and_else_removes_the_game(saves):
    saves.mkdir()
    save(played("chess", "e4"), saves / "quick.pgn")
    async with running(saves) as ui:
        await ui.type("o\nquickz")
        await ui.keys("left", "delete")
        assert ui.says("quick.pgn") and (saves / "quick.pgn").exists()
        await ui.keys("f2")
        await ui.type("quicker\n")
        await ui.keys("delete")
        assert ui.says("In the trash: 1. quicker.pgn") and not list(saves.glob("*.pgn"))


async def test_ctrl_s_in_a_list_exports_the_games_that_it_shows(saves):
    saves.mkdir()
    save(played("chess", "e4"), saves / "king.pgn")
    save(played("chess", "d4"), saves / "queen.pgn")
    async with running(saves) as ui:
        await ui.type("o\nking.p")
        assert ui.says("Ctrl+S exports")
        await ui.keys("ctrl+s", "enter")
        while not ui.says("Wrote 1 game to games.pgn."):
            await ui.settle()
        assert "1. e4" in (saves / "games.pgn").read_text()
