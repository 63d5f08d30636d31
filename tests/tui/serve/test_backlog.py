"""Clients that do not take what they are sent."""

import asyncio

import asyncssh
import pytest

from tests.tui.serve.serving import Serving, guests_running
from tui.serve.backlog import MAX_BACKLOG, Backlog

PLENTY = 64 << 20
# It writes until it has been kept waiting, and notes how far it got.
CHATTERING = f"""
import os, pathlib, select, sys
sys.stdin.readline()
sent = 0
while sent < {PLENTY} and select.select([], [1], [], 1)[1]:
    sent += os.write(1, bytes(4096))
pathlib.Path("note").write_text(str(sent))
os.rename("note", "sent")
"""


@pytest.mark.parametrize("is_changing_keys", [False, True])
async def test_a_guest_who_promises_a_huge_window_and_reads_nothing_is_made_to_wait(
    tmp_path, is_changing_keys
):
    with Serving(tmp_path, guests_running(CHATTERING)) as server:
        options = {"username": server.invite("ben"), "client_keys": [server.key("ben")]}
        options |= {"known_hosts": None, "agent_path": None, "config": []}
        async with asyncssh.connect("127.0.0.1", server.port, **options) as client:
            process = await client.create_process(window=(1 << 32) - 1, encoding=None)
            client._transport.pause_reading()
            process.stdin.write(b"\n")
            if is_changing_keys:
                client._send_kexinit()
            while not (note := server.home / "guests/ben/sent").exists():
                await asyncio.sleep(0.02)
            client.abort()
    assert int(note.read_text()) < PLENTY // 4  # The kernel's buffers take some megabytes.
    assert "dropped" not in server.log and "Traceback" not in server.log


async def test_a_client_for_whom_too_much_is_queued_all_the_same_is_dropped():
    accepted, drops = asyncio.Queue(), []

    class Open(asyncssh.SSHServer):
        def begin_auth(self, username):
            return False

    keys = [asyncssh.generate_private_key("ssh-ed25519")]
    listening = asyncssh.listen(
        "127.0.0.1", 0, server_factory=Open, server_host_keys=keys, acceptor=accepted.put_nowait
    )
    options = {"known_hosts": None, "client_keys": None, "agent_path": None, "config": []}
    async with listening as server, asyncssh.connect("127.0.0.1", server.get_port(), **options):
        connection = await accepted.get()
        backlog, sizes = Backlog(connection, lambda: drops.append("dropped")), []
        for _ in range(PLENTY >> 14):  # Nothing is awaited, so the client reads none of it.
            connection.send_debug("x" * (1 << 14))
            sizes.append(backlog.size)
    assert drops == ["dropped"] and MAX_BACKLOG // 2 < max(sizes) <= MAX_BACKLOG
