"""Whatever has led to a state, the screen shows what a new one would."""

from random import Random

import pytest

from tests.tui.screen.driving import running
from tui.screen.game_screen import GameScreen

KEYS = ("tab", "shift+tab") * 4 + ("ctrl+u", "ctrl+r", ",", ".", "home", "end", "escape")
KEYS += ("left", "right", "up", "down", "enter", "enter", "4", "5")
LINES = ("new friend", "new record", "flip", "comment A note.", "result 1-0", "edit", "udno")
SIZES = ((80, 24), (80, 23), (120, 40), (44, 32), (20, 6))


def picture_of(ui):
    """Return each row of the screen, as its runs of text with their styles."""
    return [list(strip.simplify()) for strip in ui.app.screen._compositor.render_strips()]


async def fresh_paint(ui):
    """Return the picture on a new screen that is given the same cursor, line and messages."""
    old, new = ui.app.game_screen, GameScreen(ui.controller, ui.app._capabilities)
    await ui.app.push_screen(new)
    await ui.settle()
    new.pane._presented, new._status._told_at = old.pane._presented, old._status._told_at
    new.move_line.value = old.move_line.value
    new.move_line.finish(is_refused=True)
    for name in ("selection", "_refused"):
        setattr(new.move_line, name, getattr(old.move_line, name))
    new.show(old.view)
    await ui.settle()
    picture = picture_of(ui)
    await ui.app.pop_screen()
    return picture


async def test_a_pane_that_was_hidden_is_painted_again(saves):
    async with running(saves, "chess") as ui:
        await ui.type("e4\ne5\n")
        for key in ("tab", "shift+tab"):
            await ui.keys(key)
        await ui.type("new human\n")
        assert not ui.says("[e5]")


@pytest.mark.parametrize("seed", range(4))
async def test_after_any_keys_tabs_and_resizes_the_screen_is_as_a_fresh_one(saves, time, seed):
    random = Random(seed)
    async with running(saves, "chess", time=time) as ui:
        for name in ("othello", "connect-four"):
            await ui.enter(f"new {name} friend")
        for step in range(60):
            kind = random.random()
            if kind < 0.1:
                await ui.pilot.resize_terminal(*random.choice(SIZES))
            elif kind < 0.5:
                await ui.enter(random.choice(ui.game.legal_moves() * 2 + list(LINES)))
            else:
                await ui.keys(random.choice(KEYS))
            if len(ui.app.screen_stack) > 1:
                await ui.keys("enter")
            await ui.settle()
            if step % 3 == 2:
                assert picture_of(ui) == await fresh_paint(ui), step
