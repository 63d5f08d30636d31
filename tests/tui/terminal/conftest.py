"""OpenSSH's own server and client, on a loopback port with throw-away keys."""

import os
import shlex
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.tui.pseudo_terminal import PARLOUR, Terminal, program, wait_until


@pytest.fixture
def commons():
    """A folder that every user can read, unlike pytest's own."""
    folder = Path(tempfile.mkdtemp(prefix="parlour-test-", dir="/tmp"))
    folder.chmod(0o755)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture
def ssh(tmp_path, commons):
    """Gives the command that runs some words on the server, as a user or else as ourselves."""
    sshd, client, keygen = map(program, ("sshd", "ssh", "ssh-keygen"))
    for key in ("host", "user"):
        subprocess.run([keygen, "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / key], check=True)
    Path(shutil.copy(tmp_path / "user.pub", commons)).chmod(0o644)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    (tmp_path / "known").write_text(f"[127.0.0.1]:{port} {(tmp_path / 'host.pub').read_text()}")
    (tmp_path / "sshd_config").write_text(
        f"ListenAddress 127.0.0.1:{port}\n"
        f"HostKey {tmp_path}/host\n"
        f"AuthorizedKeysFile {commons}/user.pub\n"
        "AuthenticationMethods publickey\nStrictModes no\nPidFile none\nPermitUserRC no\n"
    )
    if os.geteuid() == 0:
        Path("/run/sshd").mkdir(exist_ok=True)  # Run as root, it insists on this empty folder.
    log = tmp_path / "sshd.log"
    options = ("BatchMode=yes", "IdentitiesOnly=yes", f"UserKnownHostsFile={tmp_path}/known")
    command = (client, "-t", "-F", "/dev/null", "-p", str(port), "-i", tmp_path / "user")

    def ssh(*words, user=None, **environment):
        settings = (f"{name}={value}" for name, value in environment.items())
        remote = shlex.join(("exec", "env", "LANG=C.UTF-8", *settings, *map(str, words)))
        target = f"{user}@127.0.0.1" if user else "127.0.0.1"
        return (*command, *(f"-o{each}" for each in options), target, remote)

    with subprocess.Popen([sshd, "-D", "-f", tmp_path / "sshd_config", "-E", log]) as server:
        try:
            wait_until(lambda: log.exists() and "listening" in log.read_text())
            yield ssh
        finally:
            server.terminate()


@pytest.fixture
def connect(ssh):
    passed = {name: os.environ[name] for name in ("PARLOUR_SAVES", "XDG_CONFIG_HOME")}
    return lambda *arguments: Terminal(command=ssh(*PARLOUR, *arguments, **passed))
