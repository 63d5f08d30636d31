from tests.games import line
from tests.tui.screen.driving import running


async def test_the_arrows_step_through_a_finished_game_until_enter(saves):
    async with running(saves, "connect-four") as ui:
        await ui.type("12131u\n35151")
        assert ui.game.outcome and ui.says("←→ step")
        await ui.keys("left", "left", "left", "left", "right")
        assert ui.game.history.current.ply == 6 and not ui.presenter.shows_cursor
        await ui.keys("left", "down")
        assert ui.game.history.current.notation == "1"
        await ui.keys("up")
        assert ui.game.history.current.notation == "3"
        await ui.keys("enter", "left")
        assert ui.presenter.shows_cursor and ui.game.history.current.ply == 5
        assert line(ui.game) == "1 2 1 3 3 5 1 5 1"


async def test_the_footer_shows_the_step_keys_while_looking_back(saves):
    async with running(saves, "connect-four") as ui:
        await ui.type("45")
        assert not ui.says("step")
        await ui.type(",")
        assert ui.says(",. step")
