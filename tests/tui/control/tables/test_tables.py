"""What the players at a table are told, through the controller."""

import asyncio
import sys
from random import Random

import pytest

from engines import load
from engines.tables.log import EventType, Role
from engines.tables.referee import Offer
from tests.engines.tables.seating import move, opened, say, scribble, seen
from tests.games import FOOLS_MATE, line
from tests.tui.control.logins import take_turns
from tui.control.actions import ACTIONS
from tui.control.tables import folder_monitor
from tui.control.tables.mode import link_of
from tui.control.view.sentences import clocks


async def test_the_host_waits_and_a_bell_rings_for_the_guest_and_each_turn(log_in):
    ann, ben = log_in("ann"), log_in("ben")
    ann.type("host", "e4")
    assert "The game is waiting for a player. " in ann.told and "parlour join" in ann.told
    ben.type("join")
    assert (ann.bells, ben.bells, ann.told) == (1, 0, "")
    take_turns((ann, ben), "e4 e5 Nf3")
    assert (ann.bells, ben.bells) == (2, 2)


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere it looks often instead")
async def test_a_move_arrives_without_waiting_for_a_timer(friends):
    ann, ben = friends
    ben.has_news.clear()
    ann.run("e4")
    await asyncio.wait_for(ben.has_news.wait(), 30)
    assert line(ben.game) == "e4"


async def test_where_the_system_tells_nothing_a_move_is_seen_by_polling(log_in, time, monkeypatch):
    monkeypatch.setattr(folder_monitor, "listen", lambda *_, **__: None)
    ann, ben = log_in("ann"), log_in("ben")
    ann.type("host")
    ben.type("join")
    ann.run("e4")
    time.advance(1.5 * folder_monitor.POLL_INTERVAL)
    assert line(ben.game) == "e4"


async def test_each_player_ends_with_a_save_and_a_watcher_with_the_same_game(friends, log_in):
    (cat := log_in("cat")).type("watch", "e4")
    assert cat.told == "You are only watching."
    take_turns(friends, FOOLS_MATE)
    saved = [load(path) for login in (*friends, cat) for path in login.saves.glob("*.pgn")]
    assert [(line(game), game.result) for game in (*saved, cat.game)] == [
        ("f3 e5 g4 Qh4#", "0-1")
    ] * 3


async def test_looking_back_disturbs_nothing_and_loses_nothing(friends):
    ann, ben = friends
    take_turns(friends, "e4 e5 Nf3")
    ann.type("first", "d4")
    assert "You are looking back." in ann.told
    ben.type("Nc6")
    assert ann.game.history.current.ply == 0 and "Meanwhile, Black played Nc6." in ann.told
    assert line(load(ann.saves / ".autosave" / "chess.jsonl")) == "e4 e5 Nf3 Nc6"
    ann.type("last", "Bb5")
    assert line(ben.game) == "e4 e5 Nf3 Nc6 Bb5"


async def test_a_take_back_waits_for_the_other_side_and_keeps_the_old_move(friends):
    ann, ben = friends
    ann.type("f3", "undo", "yes")
    assert "asks for a take-back. Type undo to answer." in ben.told
    ben.type("undo", "no")
    assert "declined the take-back" in ann.told and ann.game.history.current.ply == 1
    ann.type("undo", "yes")
    ben.type("undo", "yes")
    ann.type("next", "e4")
    assert [move.notation for move in ben.game.history.start.children] == ["e4", "f3"]


async def test_a_yes_does_not_hold_for_a_position_that_came_after_the_question(friends):
    ann, ben = friends
    ben.type("draw")
    ann.type("e4")
    ben.type("yes")
    assert "moved on" in ben.told and "draw" not in ann.told


async def test_a_draw_and_then_a_rematch_with_the_score(friends):
    ann, ben = friends
    ann.type("e4", "rematch")
    assert ann.told == "Finish this game first."
    ann.type("draw", "yes")
    ben.type("draw", "yes", "rematch")
    ann.type("rematch", "yes")
    ben.type("d4")
    assert (line(ann.game), ann.game.earlier_points) == ("d4", (0.5, 0.5))
    assert load(*ann.saves.glob("*.pgn")).result == "1/2-1/2"


@pytest.mark.parametrize("word", ["tip", "threat", "analyse", "review"])
async def test_the_coach_is_off_until_the_end(friends, word):
    ann, ben = friends
    ann.type("e4", word)
    assert ann.told == "The coach is off until the game ends."
    ben.type("resign", "yes")
    ann.type("back", word)
    assert ann.controller.context.tasks.running()


async def test_analysis_that_was_on_goes_off_at_the_table(log_in):
    (ann := log_in("ann")).type("analyse", "host")
    assert not ann.coach.is_analysing


async def test_after_the_end_a_move_is_a_variation_of_ones_own(friends):
    ann, ben = friends
    take_turns(friends, FOOLS_MATE)
    ann.type("undo", "undo", "e4")
    assert (ann.game.result, ann.game.history.moves, ben.game.history.moves) == ("0-1", 5, 4)


async def test_a_tables_clock_runs_on_a_hidden_tab_and_cannot_be_paused(friends, time):
    ann, ben = friends
    ann.type("e4", "pause")
    assert "cannot be paused" in ann.told
    for login in friends:
        login.type("game othello")
    time.advance(300)
    ben.type("game chess")
    assert (ben.game.outcome.reason, clocks(ben.game)) == ("time", ["5:00", "0:00"])


async def test_trouble_with_a_log_is_shown(friends, time):
    ann, _ = friends
    scribble(ann.table.logs[Role.GUEST].file.path, b"\xff\x1b[2J\n")
    time.advance(0.5)
    assert "has a damaged line" in ann.told


async def test_the_end_is_shown_also_to_one_who_is_looking_back(friends):
    ann, ben = friends
    ann.type("e4", "back")
    ben.type("resign", "yes")
    assert ann.game.outcome.reason == "resignation"


async def test_a_rematch_does_not_change_which_game_a_question_saves(friends):
    ann, ben = friends
    take_turns(friends, FOOLS_MATE)
    ann.type("rematch", f"save {ann.workspace.document.file.name}")
    ben.type("rematch", "yes")
    ann.type("yes")
    assert load(*ann.saves.glob("*.pgn")).result == "0-1"


@pytest.mark.parametrize("seed", range(3))
async def test_whatever_a_player_types_their_game_follows_the_table(log_in, time, lobby, seed):
    random, host = Random(seed), opened(lobby, "connect-four", size="4x4", clock="0.5+1")
    leaving = ("new", "open", "quit", "host", "game", "play", "settings")
    lines = [*(word for word in ACTIONS if word not in leaving), *"1234" * 3, *["last"] * 6]
    (ben := log_in("ben")).run("join")
    for _ in range(300):
        ben.question = ""
        ben.run(random.choice(lines))
        if ben.question:
            ben.run(random.choice(["yes", "yes", "no"]))
        if random.random() < 0.3:
            move(host, random.choice("1234"))
        elif random.random() < 0.3:
            event_type = random.choice([EventType.OFFER, EventType.ACCEPT])
            say(host, event_type, random.choice(list(Offer)))
        time.advance(0.5)
        link = link_of(ben.workspace.tab)
        assert link.live.board == link.game.board
        if random.random() < 0.05:
            await asyncio.sleep(0)
    assert host.referee.round > 1 and seen(host) == seen(ben.table)
