import os
import signal
import subprocess
from contextlib import ExitStack, suppress

import psutil
import pytest

from engines import load
from tests.games import SCHOLARS_MATE, line
from tests.tui.pseudo_terminal import Terminal, wait_until
from tests.tui.serve.serving import Serving, changed


def test_two_guests_play_while_a_login_watches_and_both_links_fail(server, saves):
    with ExitStack() as stack:
        ben, cat = (
            stack.enter_context(server.connect(server.invite(name), keys=[name]))
            for name in ("ben", "cat")
        )
        ben.wait_for("From now on, come as ben")
        ben.send("\thost with cat\r")
        cat.wait_for("ben invites you to Chess. Type join ben")
        cat.send("join ben\r")
        ben.wait_for("cat")
        ann = stack.enter_context(Terminal("watch"))
        players = [ben, cat]
        for ply, move in enumerate(SCHOLARS_MATE.split()):
            if ply == 2:
                ben.process.kill()
                cat.wait_for("ben is away")
                players[0] = stack.enter_context(server.connect("ben"))
            if ply == 5:
                cat.process.send_signal(signal.SIGSTOP)
                players[1] = stack.enter_context(server.connect("cat"))
                players[1].wait_for("You have a seat here")
                players[1].send("join\r")
                cat.process.send_signal(signal.SIGCONT)
                cat.wait_for("another terminal")
            players[ply % 2].wait_for("(you) to move")
            players[ply % 2].send(f"{move}\r")
            for each in (*players, ann):
                each.wait_for(f"[{move}")
        for each in (*players, ann):
            each.wait_for("by checkmate")
    folders = (*server.home.glob("guests/*/saves"), saves)
    games = [load(folder / ".autosave" / "chess.jsonl") for folder in folders]
    assert [line(game) for game in games] == [f"{SCHOLARS_MATE}#"] * 3


def test_a_login_keeps_a_seat_for_a_guest_who_sees_it_on_arriving(with_ben):
    with Terminal("host", "othello", "--with", "ben") as ann:
        ann.wait_for("Waiting for ben")
        told = with_ben.talk("ben", "join").stdout
        assert "invites you to Othello" in told and "Othello: " in told
        ann.wait_for("ben is away")


def test_the_windows_size_and_the_locale_are_passed_on(with_ben):
    with with_ben.connect("ben", size=(400, 120), LANG="C") as ben:
        ben.wait_for("window is limited to 300x100")
        assert ben.output.isascii()
        ben.resize(20, 10)
        ben.wait_for("Parlour needs")


def test_a_guests_newest_connection_replaces_the_oldest(with_ben):
    with (
        with_ben.connect("ben") as first,
        with_ben.connect("ben") as second,
        with_ben.connect("ben"),
    ):
        first.wait_for_exit()
        assert first.is_restored and "may have 2 connections" in first.text
        assert second.process.poll() is None


def test_a_full_server_says_so(tmp_path):
    with Serving(tmp_path, changed(MAX_VISITS=1)) as server:
        server.enrol("ben")
        server.enrol("cat")
        with server.connect("ben"):
            assert "The server is full" in server.talk("cat").stdout


def test_a_long_paste_is_refused_and_play_goes_on(with_ben):
    with with_ben.connect("ben") as ben:
        ben.send(b"\x1b[200~" + b"4 " * 40_000 + b"\x1b[201~")
        ben.wait_for("A paste is limited to 64 KB")
        ben.send("4")
        ben.wait_for("Computer played")


@pytest.mark.parametrize(("option", "keys"), [("-tt", b"flip\r"), ("-tt", b"f"), ("-T", b"help\n")])
def test_a_guest_who_floods_and_never_reads_holds_up_nobody(with_ben, option, keys):
    with_ben.enrol("cat")
    server = psutil.Process(with_ben.process.pid)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(with_ben.ssh("ben", option), bufsize=0, **pipes) as flood:
        flood.stdout.read(1)
        (app,) = server.children()
        before = [each.memory_info().rss for each in (server, app)]
        os.set_blocking(flood.stdin.fileno(), False)
        with with_ben.connect("cat") as cat:
            for plies in range(1, 7):
                sent = sum(flood.stdin.write(keys * 4096) or 0 for _ in range(5_000))
                cat.send("new human\r" if plies == 1 else str(plies))
                cat.wait_for(f"[{plies}]" if plies > 1 else "Yellow")
        after = [each.memory_info().rss for each in (server, app)]
        flood.kill()
    assert sent < 1 << 20 and after[0] - before[0] < 2 << 20 and after[1] < 2 * before[1]
    wait_until(lambda: not with_ben.children)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT, signal.SIGKILL])
def test_ending_the_server_loses_no_move_and_leaves_no_process(with_ben, number):
    with_ben.enrol("cat")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        with_ben.connect("ben") as ben,
        subprocess.Popen(with_ben.ssh("cat", "-T"), **pipes) as cat,
    ):
        print("game othello\nhost\nf5", file=cat.stdin, flush=True)  # Its move waits for ever.
        ben.wait_for("cat is waiting to play Othello")
        ben.send("4")
        ben.wait_for("Computer played")
        children = with_ben.children
        with_ben.process.send_signal(number)
        ben.wait_for_exit()
        assert number == signal.SIGKILL or (ben.is_restored and "has stopped" in ben.text)
    wait_until(lambda: not any(map(is_alive, children)))
    assert len(children) == 3
    assert load(with_ben.home / "guests/ben/saves/.autosave/connect-four.jsonl").history.moves == 2


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def test_a_guests_terminal_is_restored_if_their_process_is_killed(with_ben):
    with with_ben.connect("ben") as ben:
        with_ben.children[0].kill()
        assert ben.wait_for_exit() == 128 + signal.SIGKILL and ben.is_restored


def test_ctrl_z_cannot_strand_a_guest(with_ben):
    with with_ben.connect("ben") as ben:
        ben.send("\x1a")
        ben.wait_until(lambda: ben.output.count(b"\x1b[?1049h") == 2)
        ben.send("\x11")
        assert ben.wait_for_exit() == 0
