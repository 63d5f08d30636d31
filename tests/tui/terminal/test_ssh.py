"""Through OpenSSH's own server and client, on a loopback port with throw-away keys."""

import os
import shlex
import signal
import socket
import subprocess
from pathlib import Path

import pytest

from engines import load
from tests.games import line
from tests.tui.pseudo_terminal import PARLOUR, Terminal, copies_running, program, wait_until


@pytest.fixture
def connect(tmp_path, saves):
    sshd, ssh, keygen = map(program, ("sshd", "ssh", "ssh-keygen"))
    for key in ("host", "user"):
        subprocess.run([keygen, "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / key], check=True)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    (tmp_path / "known").write_text(f"[127.0.0.1]:{port} {(tmp_path / 'host.pub').read_text()}")
    (tmp_path / "sshd_config").write_text(
        f"ListenAddress 127.0.0.1:{port}\n"
        f"HostKey {tmp_path}/host\n"
        f"AuthorizedKeysFile {tmp_path}/user.pub\n"
        "AuthenticationMethods publickey\nStrictModes no\nPidFile none\nPermitUserRC no\n"
    )
    if os.geteuid() == 0:
        Path("/run/sshd").mkdir(exist_ok=True)  # Run as root, it insists on this empty folder.
    log = tmp_path / "sshd.log"
    client = (ssh, "-t", "-F", "/dev/null", "-p", str(port), "-i", tmp_path / "user")
    options = ("BatchMode=yes", "IdentitiesOnly=yes", f"UserKnownHostsFile={tmp_path}/known")
    passed = [f"{name}={os.environ[name]}" for name in ("PARLOUR_SAVES", "XDG_CONFIG_HOME", "LANG")]

    def connect(*arguments):
        remote = shlex.join(("exec", "env", *passed, *PARLOUR, *arguments))
        return Terminal(*(f"-o{each}" for each in options), "127.0.0.1", remote, command=client)

    with subprocess.Popen([sshd, "-D", "-f", tmp_path / "sshd_config", "-E", log]) as server:
        try:
            wait_until(lambda: log.exists() and "listening" in log.read_text())
            yield connect
        finally:
            server.terminate()


def play_until_the_computer_thinks(terminal, saves):
    """Gives the moves that were on the screen."""
    terminal.wait_for("White to move")
    terminal.send("/a3\r")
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
        second.send("q")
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
            second.send("/level 1\rRa2\r")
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
