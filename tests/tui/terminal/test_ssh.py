"""One player, through OpenSSH."""

import signal

from engines import load
from tests.games import line
from tests.tui.pseudo_terminal import copies_running, wait_until


def play_until_the_computer_thinks(terminal, saves):
    """Gives the moves that were on the screen."""
    terminal.wait_for("You to move")
    terminal.send("a3\r")
    terminal.wait_for("Computer played")
    terminal.send("level 8\rh3\r")
    terminal.wait_until(lambda: "[h3]" in terminal.text and "thinking" in terminal.text)
    assert len(copies_running(saves)) == 2
    reply = terminal.text.split("a3")[1].split()[0]
    return f"1. a3 {reply}"


def test_a_killed_client_leaves_no_process_and_the_game_whole(connect, saves):
    with connect("play", "chess", "--vs", "1") as first:
        opening = play_until_the_computer_thinks(first, saves)
    wait_until(lambda: not copies_running(saves))
    with connect() as second:
        second.wait_for(opening)
        second.wait_for("2. h3 [")
        second.send("q\r")
        assert second.wait_for_exit() == 0
        assert second.is_restored


def test_behind_a_frozen_client_the_old_copy_lives_on_and_harms_nothing(connect, saves):
    with connect("play", "chess", "--vs", "1") as first:
        opening = play_until_the_computer_thinks(first, saves)
        first.process.send_signal(signal.SIGSTOP)
        old_copy = copies_running(saves)[0]
        with connect() as second:
            second.wait_for(opening)
            second.wait_for("2. h3 [")
            second.send("level 1\rRa2\r")
            second.wait_for("3. Ra2 [")
            assert old_copy.is_running()
            latest = line(load(saves / ".autosave" / "chess.jsonl"))
            second.send("quit\r")
            assert second.wait_for_exit() == 0
    wait_until(lambda: not copies_running(saves))
    assert line(load(saves / ".autosave" / "chess.jsonl")) == latest
    with connect() as third:
        third.wait_for(opening)
        third.wait_for("3. Ra2 [")
