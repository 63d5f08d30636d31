"""`parlour serve` on a loopback port, and OpenSSH's own client with throw-away keys."""

import re
import signal
import subprocess

import psutil

from tests.tui.pseudo_terminal import PARLOUR, Terminal, program, wait_until


def _heed_interrupts():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Tests that run in the background ignore it.


class Serving:
    def __init__(self, folder, command=PARLOUR):
        self.folder, self.home, self._command = folder, folder / "home", command
        self.port = 0
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()

    def start(self):
        arguments = ("serve", "--listen", f"127.0.0.1:{self.port}", "--home", self.home)
        with (self.folder / "log").open("w") as log:
            self.process = subprocess.Popen(
                [*self._command, *arguments], stdout=log, stderr=log, preexec_fn=_heed_interrupts
            )
        wait_until(lambda: "Listening" in self.log or self.process.poll() is not None)
        self.port = int(re.search(r"on 127.0.0.1:(\d+)", self.log)[1])

    @property
    def log(self):
        return (self.folder / "log").read_text()

    @property
    def children(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def guests(self, *words):
        command = [*PARLOUR, "guests", *words, "--home", self.home]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    def invite(self, name):
        """The code in a new invitation."""
        return re.search(
            rf"^ssh -p {self.port} (\w+)@127.0.0.1$", self.guests("invite", name), re.M
        )[1]

    def key(self, name):
        if not (path := self.folder / f"{name}.key").exists():
            command = [program("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", path]
            subprocess.run(command, check=True)
        return path

    def options(self, *keys):
        known = f"UserKnownHostsFile={self.folder}/known"
        options = (
            "BatchMode=yes",
            "IdentitiesOnly=yes",
            "IdentityAgent=none",
            "SendEnv=LANG",
            known,
        )
        options += ("StrictHostKeyChecking=accept-new", "LogLevel=ERROR", f"Port={self.port}")
        options += tuple(f"IdentityFile={self.key(each)}" for each in keys)
        return ["-F", "/dev/null", *(f"-o{each}" for each in options)]

    def ssh(self, login, *options, keys=None):
        return [program("ssh"), *self.options(*(keys or [login])), *options, f"{login}@127.0.0.1"]

    def talk(self, login, *lines, keys=None, options=(), command=()):
        """A connection without a terminal, from start to end."""
        script = "".join(f"{each}\n" for each in lines)
        ssh = [*self.ssh(login, "-T", *options, keys=keys), *command]
        return subprocess.run(ssh, input=script, capture_output=True, text=True, timeout=60)

    def enrol(self, name):
        assert (
            f"Welcome. From now on, come as {name}"
            in self.talk(self.invite(name), keys=[name]).stdout
        )

    def connect(self, login, keys=None, **window):
        (terminal := Terminal(command=self.ssh(login, "-t", keys=keys), **window)).wait_for(
            "Parlour"
        )
        return terminal


def changed(**limits):
    """The command for a Parlour whose server has other limits."""
    setup = f"from tui.serve import server; vars(server).update({limits!r})"
    return _after(setup)


def guests_running(code):
    """The command for a Parlour whose server runs other code for each guest."""
    return _after(f"from tui.serve import visit; visit._COMMAND = {(*PARLOUR[:2], '-c', code)!r}")


def _after(setup):
    return (*PARLOUR[:2], "-c", f"import sys, tui.cli; {setup}; sys.exit(tui.cli.main())")
