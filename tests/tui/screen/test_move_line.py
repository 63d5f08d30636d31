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
