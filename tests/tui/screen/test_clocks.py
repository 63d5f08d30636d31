"""Time passes here only when a test says so."""

import pytest

from tests.tui.screen.driving import running
from tui.control.view.sentences import clocks


def timed(saves, time, name="connect-four", clock="5+3", **setup):
    return running(saves, name, time=time, clock=clock, **setup)


@pytest.mark.usefixtures("tables_folder")
async def test_the_clock_starts_with_the_first_move_and_ticks_on_the_screen(saves, time):
    async with timed(saves, time) as ui:
        time.advance(100)
        assert not time.timers
        await ui.type("4")
        time.advance(61)
        await ui.settle()
        assert [row.split()[-1] for row in ui.screen().splitlines()[2:6]] == [
            "Red",
            "5:03",
            "move",
            "3:59",
        ]


async def test_the_dialog_and_the_new_command_set_a_clock_and_offer_it_again(saves, time):
    async with running(saves, "othello", time=time) as ui:
        await ui.keys("ctrl+n", "up", "up", "up", *"3+x", "enter")
        assert ui.says("'3+x' is not a clock.")
        await ui.keys("backspace", "2", "enter")
        for how, expected in (("6x6", ["3:00"]), ("1+0", ["1:00"]), ("clock 2", ["2:00"])):
            await ui.enter(f"new {how}")
            assert clocks(ui.game)[:1] == expected
        await ui.enter("new clock off")
        assert not ui.game.clock


async def test_a_tick_changes_only_the_line_with_the_running_clock(saves, time):
    async with timed(saves, time) as ui:
        await ui.type("4")
        before = ui.screen().splitlines()
        time.advance(3)
        await ui.settle()
        changed = [row for row in ui.screen().splitlines() if row not in before]
        assert [row.split()[-1] for row in changed] == ["4:57"]


async def test_the_pause_word_is_named_while_the_clock_is_paused(saves, time):
    async with timed(saves, time) as ui:
        await ui.type("4pause\n")
        assert ui.says("The clock is paused. Type pause to go on.")
