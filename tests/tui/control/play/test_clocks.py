"""Time passes here only when a test says so."""

import pytest

from engines.search.engine import SearchResult


@pytest.fixture
async def ann(start):
    (ann := start("connect-four", clock="5+3")).run("4")
    return ann


@pytest.mark.usefixtures("tables_folder")
async def test_a_loss_on_time_comes_by_itself_and_can_be_undone(ann, time):
    time.advance(300)
    assert "Red won by time." in ann.situation and ann.dials == ["5:03", "0:00"]
    assert not time.timers
    ann.run("undo")
    time.advance(1000)
    assert ann.dials == ["5:03", "5:00"]
    ann.run("3")
    time.advance(10)
    assert (ann.game.result, ann.dials) == ("*", ["4:53", "5:03"])


async def test_a_move_that_comes_too_late_does_not_count(ann, time):
    time.jump(301)
    ann.run("4")
    assert (ann.game.result, ann.game.history.moves) == ("1-0", 1)


async def test_pause_stops_the_clock_until_it_is_asked_again_or_a_move_is_made(ann, time):
    ann.run("pause")
    time.advance(1000)
    assert ann.told == "The clock is paused. Type pause to go on."
    ann.run("pause")
    time.advance(10)
    ann.run("pause", "4")
    time.advance(20)
    assert ann.dials == ["4:43", "4:53"]


async def test_a_hidden_tab_and_a_look_back_cost_no_time_and_gain_none(ann, time):
    for away, back in (("game chess", "game connect-four"), ("back", "next")):
        time.advance(10)
        ann.run(away)
        time.advance(1000)
        ann.run(back)
    assert ann.dials == ["5:03", "4:40"]


async def test_time_does_not_run_while_the_game_is_closed(ann, log_in, time):
    time.advance(40)
    await ann.controller.close()
    time.advance(1000)
    ann = log_in("ann", lambda workspace: None)
    time.advance(1000)
    assert ann.dials == ["5:03", "4:20"] and "The clock is paused." in ann.told


async def test_the_computer_waits_while_the_clock_is_paused(start):
    (ann := start("connect-four", level=1, clock="5+3")).run("4")
    await ann.await_each("pause")
    assert ann.game.history.moves == 1
    await ann.await_each("pause")
    assert ann.game.history.moves == 2


async def test_the_computer_loses_on_time_like_anyone(start, time):
    (ann := start("connect-four", level=1, clock="5+3")).run("4")
    time.jump(301)
    await ann.controller.settled()
    assert "You won by time." in ann.situation


async def test_short_of_time_the_computer_thinks_less(start, time):
    ann = start("chess", level=8, clock="1+0")
    client, results = ann.controller.context.search, []

    async def noting(request, exchange=client._exchange):
        results.extend(await exchange(request))
        return results

    client._exchange = noting
    ann.run("a3")
    time.jump(59.9)
    await ann.controller.settled()
    assert ann.game.history.moves == 2
    assert SearchResult(*results[0]).nodes < 150_000  # Of 1,500,000.


async def test_a_record_shows_its_clocks_and_never_runs_them(log_in, time):
    ann = log_in("ann")
    ann.controller.open_paste('[TimeControl "60+0"]\n\n1. e4 {[%clk 0:00:58]} e5 *')
    time.advance(1000)
    assert (ann.game.result, ann.dials) == ("*", ["0:58", "1:00"])


async def test_a_pause_ends_with_the_game_so_that_undo_finds_the_computer_awake(start):
    (ann := start("connect-four", level=1, clock="5+3")).run("4", "pause", "resign", "yes")
    await ann.await_each("undo")
    assert ann.game.history.moves == 2
