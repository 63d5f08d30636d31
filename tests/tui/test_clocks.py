"""Time passes here only when a test says so."""

from tests.tui.driving import running
from tui.control.lineup import Seat
from tui.control.words import clocks


def timed(saves, time, name="connect-four", clock="5+3", **setup):
    return running(saves, name, time=time, clock=clock, **setup)


async def test_the_clock_starts_with_the_first_move_and_ticks_on_the_screen(saves, time):
    async with timed(saves, time) as ui:
        time.advance(100)
        assert not time.timers
        await ui.type("4")
        time.advance(61)
        await ui.settle()
        assert ui.says("Red 5:03") and ui.says("Yellow 3:59")


async def test_a_tick_repaints_the_one_line_with_the_running_clock(saves, time):
    async with timed(saves, time) as ui:
        await ui.type("4")
        painted = []
        ui.app.game_screen._paint = lambda x, y, line: painted.append("".join(s.text for s in line))
        time.advance(3)
        assert [line.split()[-2:] for line in painted] == [["Yellow", f"4:5{n}"] for n in (9, 8, 7)]


async def test_a_loss_on_time_comes_by_itself_and_can_be_undone(saves, time):
    async with timed(saves, time) as ui:
        await ui.type("4")
        time.advance(300)
        await ui.settle()
        assert ui.says("Red won by time.") and clocks(ui.game) == ["5:03", "0:00"]
        assert not time.timers
        await ui.type("u")
        time.advance(1000)
        assert clocks(ui.game) == ["5:03", "5:00"]
        await ui.type("3")
        time.advance(10)
        assert (ui.game.result, clocks(ui.game)) == ("*", ["4:53", "5:03"])


async def test_a_move_that_comes_too_late_does_not_count(saves, time):
    async with timed(saves, time) as ui:
        await ui.type("4")
        time.jump(301)
        await ui.type("4")
        assert (ui.game.result, ui.game.history.moves) == ("1-0", 1)


async def test_pause_stops_the_clock_until_it_is_asked_again_or_a_move_is_made(saves, time):
    async with timed(saves, time) as ui:
        await ui.type("4b")
        time.advance(1000)
        assert ui.says("The clock is paused. Press b to go on.")
        await ui.enter("pause")
        time.advance(10)
        await ui.type("b4")
        time.advance(20)
        assert clocks(ui.game) == ["4:43", "4:53"]


async def test_a_hidden_tab_and_a_look_back_cost_no_time_and_gain_none(saves, time):
    async with timed(saves, time) as ui:
        await ui.type("4")
        for away, back in (("tab", "shift+tab"), (",", ".")):
            time.advance(10)
            await ui.keys(away)
            time.advance(1000)
            await ui.keys(back)
        assert clocks(ui.game) == ["5:03", "4:40"]


async def test_time_does_not_run_while_the_game_is_closed(saves, time):
    async with timed(saves, time) as ui:
        await ui.type("4")
        time.advance(40)
    time.advance(1000)
    async with running(saves, time=time) as ui:
        time.advance(1000)
        assert ui.says("Yellow 4:20") and ui.says("The clock is paused.")


async def test_the_computer_waits_while_the_clock_is_paused(saves, time):
    async with timed(saves, time, seats=(Seat(), Seat(1))) as ui:
        ui.app.commands.run("4")
        ui.app.commands.run("pause")
        await ui.reply()
        assert ui.game.history.moves == 1
        await ui.type("b")
        await ui.reply()
        assert ui.game.history.moves == 2


async def test_the_computer_loses_on_time_like_anyone(saves, time):
    async with timed(saves, time, seats=(Seat(), Seat(1))) as ui:
        ui.app.commands.run("4")
        time.jump(301)
        await ui.reply()
        assert ui.says("You won by time.")


async def test_short_of_time_the_computer_thinks_less(saves, time):
    async with timed(saves, time, "chess", "1+0", seats=(Seat(), Seat(8))) as ui:
        client, thoughts = ui.controller.opponent.client, []

        async def noting(request, exchange=client._exchange):
            thoughts.extend(await exchange(request))
            return thoughts

        client._exchange = noting
        ui.app.commands.run("a3")
        time.jump(59.9)
        await ui.reply()
        assert ui.game.history.moves == 2 and thoughts[0].nodes < 150_000  # Of 1,500,000.


async def test_the_dialog_and_the_new_command_set_a_clock_and_offer_it_again(saves, time):
    async with running(saves, "othello", time=time) as ui:
        await ui.keys("n", "up", "up", "up", *"3+x", "enter")
        assert ui.says("'3+x' is not a clock.")
        await ui.keys("backspace", "2", "enter")
        for how, expected in (("6x6", ["3:00"]), ("1+0", ["1:00"]), ("clock 2", ["2:00"])):
            await ui.enter(f"new {how}")
            assert clocks(ui.game)[:1] == expected
        await ui.enter("new clock off")
        assert not ui.game.clock


async def test_a_record_shows_its_clocks_and_never_runs_them(saves, time):
    async with running(saves, time=time) as ui:
        ui.controller.open_paste('[TimeControl "60+0"]\n\n1. e4 {[%clk 0:00:58]} e5 *')
        time.advance(1000)
        assert (ui.game.result, clocks(ui.game)) == ("*", ["0:58", "1:00"])


async def test_a_pause_ends_with_the_game_so_that_undo_finds_the_computer_awake(saves, time):
    async with timed(saves, time, seats=(Seat(), Seat(1))) as ui:
        for line in ("4", "pause"):
            ui.app.commands.run(line)
        await ui.type("xyu")
        await ui.reply()
        assert ui.game.history.moves == 2
