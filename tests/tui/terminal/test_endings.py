"""Every way for a session to end or pause."""

import os
import shlex
import signal
import sys
import termios
import time

import psutil
import pytest

from engines import load
from tests.games import line
from tests.tui.pseudo_terminal import PARLOUR, Terminal, copies_running, program, wait_until

FRIENDS = ("play", "chess", "--vs", "human")
STRONG = ("play", "chess", "--vs", "8")


def autosaved(saves):
    return line(load(saves / ".autosave" / "chess.jsonl"))


def set_the_computer_thinking(terminal, saves):
    terminal.wait_for("You to move")
    terminal.send("a3\r")
    terminal.wait_for("thinking")
    wait_until(lambda: len(copies_running(saves)) == 2)


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM])
def test_a_signal_saves_restores_the_terminal_and_leaves_no_child(saves, number):
    with Terminal(*STRONG) as terminal:
        set_the_computer_thinking(terminal, saves)
        assert not terminal.is_restored
        terminal.process.send_signal(number)
        assert terminal.wait_for_exit() == 128 + number
        assert terminal.is_restored
        assert copies_running(saves) == []
    assert autosaved(saves).startswith("a3")


@pytest.mark.parametrize("keys", ["q\r", "\x11", "\x03", "n\x03", "n\r\x03"])
def test_quitting_restores_the_terminal(keys):
    with Terminal(*FRIENDS) as terminal:
        terminal.wait_for("White to move")
        terminal.send(keys)
        assert terminal.wait_for_exit() == 0
        assert terminal.is_restored


@pytest.mark.parametrize("mode", [(), ("--plain",)])
@pytest.mark.parametrize("trap", ["", "trap '' HUP;"])
def test_it_ends_when_the_terminal_vanishes_also_with_sighup_ignored(saves, trap, mode):
    command = ("sh", "-c", f'{trap} exec "$@"', "sh", *PARLOUR)
    with Terminal(*STRONG, *mode, command=command) as terminal:
        terminal.wait_for("White to move" if mode else "You to move")
        terminal.send("a3\r")
        terminal.wait_for("played a3")
        terminal.hang_up()
        wait_until(lambda: terminal.process.poll() is not None)
        assert copies_running(saves) == []
    assert autosaved(saves).startswith("a3")
    assert not (saves / "parlour.log").exists()


def test_the_worker_does_not_outlive_sigkill(saves):
    with Terminal(*STRONG) as terminal:
        set_the_computer_thinking(terminal, saves)
    wait_until(lambda: not copies_running(saves))


def test_sigkill_loses_no_answer_of_a_drill(tmp_path):
    (lines := tmp_path / "lines.pgn").write_text("1. e4 e5 2. Nf3 Nc6 3. Bc4 *")
    with Terminal(*FRIENDS) as terminal:
        terminal.wait_for("White to move")
        terminal.send(f"train repertoire {lines}\r")
        terminal.wait_for("To go: 3 new.")
        terminal.send("e4\rd4\r")
        terminal.wait_for("d4 is not in your repertoire")
    with Terminal(*FRIENDS) as terminal:
        terminal.wait_for("White to move")
        terminal.send("train repertoire\r")
        terminal.wait_for("To go: 1 new.")


def test_a_frozen_link_holds_up_neither_moves_nor_sigterm(saves):
    with Terminal(*FRIENDS) as terminal:
        terminal.wait_for("White to move")
        name = psutil.Process(terminal.process.pid).terminal()
        with os.fdopen(os.open(name, os.O_RDWR | os.O_NOCTTY), "rb") as far_end:
            termios.tcflow(far_end, termios.TCOOFF)
            terminal.wait_for_quiet()  # What was already on its way.
            terminal.send("e4\re5\r")
            wait_until(lambda: autosaved(saves) == "e4 e5")
            assert not terminal.read()
            termios.tcflow(far_end, termios.TCOON)
            terminal.wait_for("1. e4 [e5]")
            termios.tcflow(far_end, termios.TCOOFF)
            terminal.process.terminate()
            assert terminal.wait_for_exit() == 128 + signal.SIGTERM


@pytest.fixture
def suspended(saves):
    """A shell in which a game has been started, and then put aside with Ctrl+Z."""
    with Terminal(command=(program("bash"), "--norc", "-i"), PS1="ready>", HISTFILE="") as shell:
        shell.wait_for("ready>")
        shell.send(shlex.join((*PARLOUR, *FRIENDS)) + "\n")
        shell.wait_for("White to move")
        shell.send("e4\r\x1a")
        shell.wait_for("Stopped")
        yield shell
    wait_until(lambda: not copies_running(saves))


@pytest.mark.parametrize("back", ["fg\n", "bg; sleep 0.3; fg\n"])
def test_ctrl_z_suspends_and_fg_redraws(suspended, back):
    assert not suspended.screen.cursor.hidden
    assert "Moves" not in suspended.text and "Type fg to come back." in suspended.text
    suspended.send(back)
    suspended.wait_for("1. [e4]")
    suspended.send("e5\r")
    suspended.wait_for("1. e4 [e5]")


def test_a_suspended_game_can_be_killed(suspended, saves):
    suspended.send("kill %1\n")
    wait_until(lambda: not copies_running(saves))
    assert autosaved(saves) == "e4"


def test_ctrl_z_does_not_freeze_a_session_that_has_no_shell():
    with Terminal(*FRIENDS) as terminal:
        terminal.wait_for("White to move")
        terminal.send("\x1a")
        terminal.wait_until(lambda: terminal.output.count(b"\x1b[?1049h") == 2)
        terminal.send("e4\r")
        terminal.wait_for("1. [e4]")


@pytest.mark.parametrize("mode", [(), ("--plain",)])
@pytest.mark.parametrize(
    ("broken", "keys"),
    [("Game.undo", "undo\r"), ("History.forward", "replay\r")],
)
def test_a_fault_saves_first_and_says_where_the_game_is(saves, broken, keys, mode):
    script = (
        "import sys, tui.cli; from engines import Game;"
        "from engines.core.history import History;"
        f"{broken} = lambda self: 1 / 0; sys.exit(tui.cli.main())"
    )
    with Terminal(*FRIENDS, *mode, command=(sys.executable, "-c", script)) as terminal:
        terminal.wait_for("White to move")
        terminal.send(f"e4\r{keys}")
        assert terminal.wait_for_exit() == 70
        assert mode or terminal.is_restored
        assert f"Your games are saved in {saves}.".encode() in terminal.output
        assert b"Traceback" not in terminal.output
    assert "ZeroDivisionError" in (saves / "parlour.log").read_text()
    assert autosaved(saves) == "e4"


@pytest.mark.parametrize(
    ("keys", "shown"),
    [("4", "[4]"), ("4und", "undo: ")]
    + [(f"4{keys}", "Esc") for keys in ("/", "new\r", "comment\r", "open\r", "\x10")],
)
def test_nothing_is_sent_while_nobody_acts(keys, shown):
    with Terminal("play", "connect-four", "--vs", "human") as terminal:
        terminal.wait_for("Red to move")
        terminal.send(keys)
        terminal.wait_for(shown)
        terminal.wait_for_quiet(0.4)
        assert terminal.read(1.1) == b""


def test_a_link_that_thaws_after_the_end_still_restores_the_terminal():
    with Terminal("play", "connect-four") as terminal:
        terminal.wait_for("You to move")
        for _ in range(40):  # Unread, these redraws fill the link.
            terminal.send("\x0c")
            time.sleep(0.06)
        terminal.process.terminate()
        wait_until(lambda: terminal.process.poll() is not None)
        terminal.wait_for_exit()
        assert terminal.is_restored
