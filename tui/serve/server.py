"""Listening for guests, and keeping to the limits on their number."""

import asyncio
import os
import signal
from collections.abc import Sized
from pathlib import Path

import asyncssh

from engines.formats.errors import StorageError, from_system
from tui.serve import keys, sandbox
from tui.serve.address import Address
from tui.serve.backlog import CHUNK
from tui.serve.door import Door, log
from tui.serve.home import Home
from tui.serve.visit import Channel, Visit, tell
from tui.terminal.signals import status_of

MAX_VISITS = 16
MAX_VISITS_OF_A_GUEST = 2
MAX_WAITING = 32  # Connections that are not playing.
MAX_WAIT = 30  # The seconds that each of those gets.
_KEEPALIVE = 30  # Seconds. After three without an answer, a link is taken for dead.
_LAST_WAIT = 2  # Seconds for the guests to take their last bytes.


class Server:
    """Gives each guest who logs in a `Visit`, and nothing else that SSH can do."""

    def __init__(self, home: Home, tables: Path) -> None:
        self._home = home
        self._tables = tables
        self._visits: dict[Door, Visit] = {}  # The oldest first.
        self._waiting: dict[Door, asyncio.TimerHandle] = {}  # The oldest first, too.
        self._doors: set[Door] = set()
        self._has_changed = asyncio.Event()
        self._is_stopping = False
        # Each guest's process reads the lifeline. The other end closes when this process dies.
        self._lifeline, self._held_end = os.pipe()

    async def run(self, address: Address) -> None:
        """Serve until a signal says to stop. Raises `StorageError` if it cannot begin."""
        loop, must_stop = asyncio.get_running_loop(), asyncio.Event()
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            if signal.getsignal(number) is not signal.SIG_IGN:  # As nohup leaves SIGHUP.
                loop.add_signal_handler(number, must_stop.set)
        with self._home.serving() as bell:
            listener = await self._listen(address)
            loop.add_reader(bell, self._on_bell, bell)
            await must_stop.wait()
            loop.remove_reader(bell)
            listener.close()
            await self._stop()

    async def _listen(self, address: Address) -> asyncssh.SSHAcceptor:
        key = keys.host_key(self._home)
        try:
            listener = await asyncssh.listen(
                *address,
                server_factory=lambda: Door(self._home, self._on_open, self._on_close),
                server_host_keys=[key],
                process_factory=self._receive,
                max_startups=None,  # It refuses at random. `_keep_waiting` makes room instead.
                max_sessions=1,
                window=4 * CHUNK,
                encoding=None,
                line_editor=False,
                agent_forwarding=False,
                x11_forwarding=False,
                gss_host=None,
                config=[],
                keepalive_interval=_KEEPALIVE,
            )
        except (OSError, ValueError) as error:
            raise from_system(error, str(address)) from None
        address = address._replace(port=listener.get_port())
        self._home.note_address(address)
        if weakness := sandbox.weakness(self._home.path, self._tables):
            log.warning("%s, so only Parlour's own checks keep guests in their folders.", weakness)
        log.info("Listening on %s. The host key is %s", address, key.get_fingerprint())
        return listener

    async def _stop(self) -> None:
        self._is_stopping = True
        for door in list(self._waiting):
            door.turn_away("The server is stopping.")
        for visit in self._visits.values():
            visit.end("The server has stopped.")
        await self._until_none_of(self._visits)
        await asyncio.wait(
            [asyncio.create_task(self._until_none_of(self._doors))], timeout=_LAST_WAIT
        )
        log.info("Stopped.")

    async def _until_none_of(self, things: Sized) -> None:
        while len(things):
            self._has_changed.clear()
            await self._has_changed.wait()

    # Connections.

    def _on_open(self, door: Door) -> None:
        self._doors.add(door)
        self._keep_waiting(door)

    def _on_close(self, door: Door) -> None:
        self._doors.discard(door)
        self._stop_waiting(door)
        self._has_changed.set()

    def _keep_waiting(self, door: Door) -> None:
        """Give a connection time to begin playing. If too many wait, the oldest is turned away."""
        if len(self._waiting) >= MAX_WAITING:
            oldest = next(iter(self._waiting))
            self._stop_waiting(oldest)
            oldest.turn_away("Too many are waiting to log in. Try again.")
        reason = f"A guest has {MAX_WAIT} seconds to log in and begin."
        self._waiting[door] = asyncio.get_running_loop().call_later(
            MAX_WAIT, door.turn_away, reason
        )

    def _stop_waiting(self, door: Door) -> None:
        if timer := self._waiting.pop(door, None):
            timer.cancel()

    def _on_bell(self, bell: int) -> None:
        """End the visits of whoever has been removed."""
        os.read(bell, CHUNK)
        for visit in self._visits.values():
            if not self._is_welcome(visit):
                visit.end("Your host has removed you.")

    def _is_welcome(self, visit: Visit) -> bool:
        try:
            return bool(self._home.register.guest_for(visit.guest, visit.key))
        except StorageError as error:
            log.error("%s", error)
            return False

    # Visits.

    async def _receive(self, channel: Channel) -> None:
        door = channel.get_extra_info("connection").get_owner()
        status = 1
        if isinstance(door, Door) and door.guest:
            visit = Visit(door.guest, door.key, channel, door.backlog)
            if objection := self._objection(door, visit, channel):
                log.info("%s was refused. %s", visit.guest, objection)
                tell(channel, objection)
            else:
                status = await self._host(door, visit, channel)
        channel.exit(status)

    def _objection(self, door: Door, visit: Visit, channel: Channel) -> str:
        """Return why a visit may not begin, or "" if it may."""
        if channel.command is not None or channel.subsystem is not None:
            return "This is Parlour. It runs no commands, and takes no files."
        if self._is_stopping or door in self._visits or not self._is_welcome(visit):
            return "You cannot come in now."
        staying = self._staying()
        if len(staying) >= MAX_VISITS and not any(each.guest == visit.guest for each in staying):
            return f"The server is full: it takes {MAX_VISITS} connections. Try again later."
        return ""

    def _staying(self) -> list[Visit]:
        """Return the visits that have not been told to end."""
        return [visit for visit in self._visits.values() if not visit.farewell]

    def _make_way_for(self, guest: str) -> None:
        """End a guest's oldest visit, if they or the server are at the limit."""
        staying = self._staying()
        own = [each for each in staying if each.guest == guest]
        if len(own) >= MAX_VISITS_OF_A_GUEST:
            limit = f"A guest may have {MAX_VISITS_OF_A_GUEST} connections"
        elif len(staying) >= MAX_VISITS:
            limit = f"The server takes {MAX_VISITS} connections"
        else:
            return
        own[0].end(f"{limit}, so your newest has replaced this one.")

    async def _host(self, door: Door, visit: Visit, channel: Channel) -> int:
        self._make_way_for(visit.guest)
        self._stop_waiting(door)
        self._visits[door] = visit
        log.info("%s came from %s.", visit.guest, door.address)
        self._warn_if_full(visit.guest)
        # Behind a router or a relay, only the guest knows the address that leads here.
        way_back = f"From now on, come as {visit.guest}: put that in the code's place."
        news = f"Welcome. {way_back}" if door.has_enrolled else ""
        channel.channel.set_write_buffer_limits(CHUNK)
        try:
            folder = self._home.prepare_for(visit.guest, self._tables)
            status = await visit.run(folder, self._lifeline, news)
        except OSError as error:
            log.error("%s could not be served: %s", visit.guest, error)
            visit.end("Parlour could not be started. Please tell your host.")
            status = 1
        finally:
            del self._visits[door]
            self._has_changed.set()
        log.info("%s left. %s", visit.guest, visit.farewell)
        if status == os.EX_IOERR:
            log.error("Some of %s's play could not be saved.", visit.guest)
        self._warn_if_full(visit.guest)
        if last_words := _farewell(visit, status) or (news and way_back):
            tell(channel, last_words)
        if door in self._doors:
            self._keep_waiting(door)
        return status

    def _warn_if_full(self, guest: str) -> None:
        if not self._home.has_room(guest):
            folder = self._home.folder_of(guest) / "saves"
            log.warning("%s's folder is full. Make room in %s", guest, folder)


def _farewell(visit: Visit, status: int) -> str:
    """Return why the server ended a visit, and as much as the exit status proves of the games."""
    if status == os.EX_IOERR:
        return f"{visit.farewell} Not all could be saved. Your host has been told.".lstrip()
    if visit.farewell and status in (0, status_of(signal.SIGTERM)):
        return f"{visit.farewell} Your games are saved."
    return visit.farewell
