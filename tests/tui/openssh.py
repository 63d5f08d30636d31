"""OpenSSH's own server and client, on a loopback port with throw-away keys."""

import os
import shlex
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.tui.pseudo_terminal import program, wait_until


@contextmanager
def running_sshd(folder, commons):
    """Yields the command that runs some words on the server, as a user or else as ourselves."""
    sshd, client, keygen = map(program, ("sshd", "ssh", "ssh-keygen"))
    for key in ("host", "user"):
        subprocess.run([keygen, "-q", "-t", "ed25519", "-N", "", "-f", folder / key], check=True)
    Path(shutil.copy(folder / "user.pub", commons / "authorized")).chmod(0o644)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    (folder / "known").write_text(f"[127.0.0.1]:{port} {(folder / 'host.pub').read_text()}")
    (folder / "sshd_config").write_text(
        f"ListenAddress 127.0.0.1:{port}\n"
        f"HostKey {folder}/host\n"
        f"AuthorizedKeysFile {commons}/authorized\n"
        "AuthenticationMethods publickey\nStrictModes no\nPidFile none\nPermitUserRC no\n"
    )
    if os.geteuid() == 0:
        Path("/run/sshd").mkdir(exist_ok=True)  # Run as root, it insists on this empty folder.
    log = folder / "sshd.log"
    options = ("BatchMode=yes", "IdentitiesOnly=yes", f"UserKnownHostsFile={folder}/known")
    command = (client, "-t", "-F", "/dev/null", "-p", str(port), "-i", folder / "user")

    def ssh(*words, user=None, **environment):
        settings = (f"{name}={value}" for name, value in environment.items())
        remote = shlex.join(("exec", "env", "LANG=C.UTF-8", *settings, *map(str, words)))
        target = f"{user}@127.0.0.1" if user else "127.0.0.1"
        return (*command, *(f"-o{each}" for each in options), target, remote)

    with subprocess.Popen([sshd, "-D", "-f", folder / "sshd_config", "-E", log]) as server:
        try:
            wait_until(lambda: log.exists() and "listening" in log.read_text())
            yield ssh
        finally:
            server.terminate()
