"""Tables on the screen, on the command line and in plain mode."""

import subprocess
from random import Random

import pytest

from engines import load
from engines.tables.log import Deed
from engines.tables.referee import Offer
from tests.engines.tables.seating import move, opened, say, seen
from tests.games import line
from tests.tui.driving import running
from tests.tui.pseudo_terminal import PARLOUR, talk, wait_until
from tui.control.actions import ACTIONS


async def test_the_new_game_dialog_opens_a_table(saves, time, lobby):
    async with running(saves, "othello", time=time) as ui:
        await ui.type("na\n")
        assert ui.says("Waiting for someone to run: parlour join")
        guest = lobby.to_join()
        guest.sit()
        move(guest, "f5")
        time.advance(1)
        assert line(ui.game) == "f5"


async def test_the_dialog_stays_open_to_mend_the_name_of_a_user_who_does_not_exist(saves, time):
    async with running(saves, "othello", time=time) as ui:
        await ui.type("na\tno-such\n")
        assert ui.says("There is no user 'no-such'") and ui.says("New game of")


async def test_the_dialog_lists_open_tables_and_joins_one(saves, time, lobby):
    host = opened(lobby, "connect-four", size="5x4")
    async with running(saves, "chess", time=time) as ui:
        await ui.type("n")
        assert ui.says(f"Join {host.name}: Connect Four 5x4")
        await ui.keys("up", "enter", "tab")
        move(host, "3")
        time.advance(1)
        await ui.settle()
        assert ui.says("Connect Four*")
        await ui.keys("shift+tab", "2")
        assert seen(host) == "3 2 *"


@pytest.mark.parametrize("seed", range(3))
async def test_whatever_a_player_types_their_game_follows_the_table(saves, time, lobby, seed):
    random, host = Random(seed), opened(lobby, "connect-four", size="4x4", clock="0.5+1")
    leaving = ("new", "open", "quit", "host", "game", "play", "settings")
    lines = [*(word for word in ACTIONS if word not in leaving), *"1234" * 3, *["last"] * 6]
    async with running(saves, time=time) as ui:
        ui.app.confirm = lambda _, *answers: random.choice(answers)()
        for name in ("show_page", "show_help", "ask_comment", "ask_save_name", "offer_copy"):
            setattr(ui.app, name, lambda *_: None)
        ui.app.commands.run("join")
        for _ in range(300):
            ui.app.commands.run(random.choice(lines))
            if random.random() < 0.3:
                move(host, random.choice("1234"))
            elif random.random() < 0.3:
                say(host, random.choice([Deed.OFFER, Deed.ACCEPT]), random.choice(list(Offer)))
            time.advance(0.5)
            sitting = ui.controller.tab.sitting
            assert sitting.live.board == sitting.game.board
            if random.random() < 0.05:
                await ui.pilot.pause(0)
        assert host.referee.round > 1 and seen(host) == seen(sitting.table)


def test_two_scripts_play_each_other_by_waiting_for_their_turns(tables, tmp_path):
    (tmp_path / "script").write_text("f3\ng4\nh3\n")
    command = [*PARLOUR, "host", "chess", "--saves", tmp_path / "host"]
    with (
        (tmp_path / "script").open() as script,
        subprocess.Popen(command, stdin=script, stdout=subprocess.PIPE, text=True) as host,
    ):
        wait_until(lambda: list(tables.glob("*.host")))
        said = talk("join", "e5", "resign", "Qh4")
        assert "Black is here. White to move." in host.communicate()[0]
    said = said.removesuffix("White is away.\n")  # The host may be the first to leave.
    assert "White played g4" in said and said.endswith("Black won by checkmate.\n")
    assert line(load(*(tmp_path / "host").glob("*.pgn"))) == "f3 e5 g4 Qh4#"


def test_plain_mode_tells_the_clocks_with_each_move():
    said = talk("play chess --vs human --clock 5+3", "e4", "pause")
    assert "Black to move. White 5:03, Black 5:00." in said
    assert said.endswith("The clock is paused. Type pause to go on.\n")


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("join", 1, "No table is open to you."),
        ("watch nowhere", 1, "There is no table 'nowhere'"),
        ("host chess --with no-such", 1, "There is no user 'no-such'"),
        ("host chess --clock soon", 2, "'soon' is not a clock."),
        ("play chess --clock 0+0", 2, "A clock starts with a second"),
    ],
)
def test_what_cannot_be_had_is_one_line_and_opens_no_screen(arguments, status, words):
    done = subprocess.run([*PARLOUR, *arguments.split()], input="", capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (status, "", 1)
    assert words in done.stderr
