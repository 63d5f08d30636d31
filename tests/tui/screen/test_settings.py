import pytest

from tests.games import line
from tests.tui.screen.driving import running
from tui.cli.profile import settings_file


async def test_what_the_dialog_sets_takes_effect_and_persists(saves):
    async with running(saves, "chess") as driver:
        await driver.type("/settings\n\tl\t \t\t \t\tz\n\x1b")
        assert driver.says("z undo")
    async with running(saves) as driver:
        await driver.type("\n")
        assert driver.says("R N B Q K B N R")
        assert driver.says("<P>")
        assert not driver.says("•")
        await driver.keys("up", "up", "enter", "ctrl+u")
        assert driver.says("[e4]")
        await driver.type("z")
        assert driver.says("White to move")


async def test_a_key_that_cannot_be_given_keeps_the_dialog_open(saves):
    async with running(saves) as driver:
        await driver.type("/settings\n\t\t\t\t\t\tzz\n")
        assert driver.says("'zz' is not a key that can be given a job.")
    assert not settings_file().exists()


async def test_a_key_with_a_new_job_loses_its_old_one(saves, write_settings):
    write_settings('[keys]\nleft = "a"\nright = "d"\nnext-game = "g"\ntype = ":"\n')
    async with running(saves, "connect-four") as driver:
        await driver.type("dd\na\n?")
        assert driver.says("Down, Up, ad")
        await driver.type("\x1b:goto 1\n\x1b")
        assert (line(driver.game), driver.game.history.current.ply) == ("6 5", 1)


async def test_a_bad_line_is_named_on_the_first_screen(saves, write_settings):
    write_settings('theme = "lines"\npieces = 3\n')
    async with running(saves) as driver:
        assert driver.says("settings.toml, line 2: pieces may be")
        assert driver.says("┼")


async def test_settings_that_cannot_be_written_still_take_effect(saves):
    settings_file().parent.parent.write_text("A file, where the folder should be.")
    async with running(saves) as driver:
        await driver.type("/settings\nl\n")
        assert driver.says("not a directory")
        assert driver.says("┼")


@pytest.mark.parametrize("typed", ["undo", "take back"])
async def test_the_palette_runs_what_was_typed_in_one_burst(saves, typed):
    async with running(saves, "connect-four") as driver:
        await driver.keys("4", "ctrl+p", *typed, "enter", "5")
        assert line(driver.game) == "5"
