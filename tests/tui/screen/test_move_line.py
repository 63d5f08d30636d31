from engines import new_game, save
from tests.games import line
from tests.tui.screen.driving import running


async def test_up_recalls_earlier_lines(saves):
    async with running(saves, "connect-four") as ui:
        await ui.type("/4\n/5\n")
        await ui.keys("/", "up", "up", "enter", "/", "up", "up", "down", "enter")
        assert line(ui.game) == "4 5 4 4"


async def test_right_takes_the_suggested_word_and_file(saves):
    saves.mkdir()
    save(new_game("othello"), saves / "club night.json")
    async with running(saves, "chess") as ui:
        for begun in ("ope", " cl"):
            await ui.type(begun)
            await ui.keys("right")
        await ui.type("\n")
        assert ui.says("Opened club night.json.")


async def test_ctrl_s_saves_and_f1_helps_also_while_a_line_is_typed(saves):
    async with running(saves, "chess") as ui:
        await ui.keys("ctrl+s")
        assert ui.says("Save as")
        await ui.keys("escape", "e", "f1")
        assert ui.says("Help") and ui.says("How to play Chess")


async def test_the_empty_line_asks_for_no_move_once_the_game_is_over(saves):
    async with running(saves, "connect-four") as ui:
        await ui.type("121212")
        assert ui.says("Type a move")
        await ui.type("1")
        assert ui.says("Type a word") and not ui.says("Type a move")


async def test_a_narrow_window_has_a_shorter_prompt(saves):
    async with running(saves, "chess", window=(44, 32)) as ui:
        assert ui.says("Type a move, or help.")
