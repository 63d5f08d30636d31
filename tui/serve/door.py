"""Finding out which guest a connection is, if it is any."""

import logging
from collections.abc import Callable

import asyncssh

from engines.formats.errors import StorageError
from tui.serve import keys
from tui.serve.backlog import Backlog
from tui.serve.home import Home
from tui.serve.register import is_code

log = logging.getLogger("parlour")  # It is never given a login, which may be a code.

_ADVICE = (
    "An invitation works once, for 24 hours, and needs an SSH key. "
    "If you have none, run ssh-keygen.\n"
)


class Door(asyncssh.SSHServer):
    """Logs one connection in by its key. The base class refuses every kind of forwarding."""

    def __init__(
        self,
        home: Home,
        on_open: Callable[["Door"], None],
        on_close: Callable[["Door"], None],
    ) -> None:
        self.guest: str | None = None  # Once a key has been proved.
        self.key = ""
        self.has_enrolled = False
        self._home = home
        self._on_open = on_open
        self._on_close = on_close
        self._login = ""

    def turn_away(self, reason: str) -> None:
        """End the connection. OpenSSH shows the reason."""
        self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, reason)

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self.address = str((conn.get_extra_info("peername") or ["nowhere"])[0])
        self.backlog = Backlog(conn, self._on_drop)
        self._on_open(self)

    def connection_lost(self, exc: Exception | None) -> None:
        if not self.guest:
            log.info("%s was not let in.", self.address)
        self._on_close(self)

    def begin_auth(self, username: str) -> bool:
        if is_code(username):
            self._connection.send_auth_banner(_ADVICE)
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Whether a key would be let in. It may only be offered, so no code is spent here."""
        self._login, self.key = username, keys.as_text(key)
        return bool(self._ask(self._home.register.guest_for))

    def auth_completed(self) -> None:
        """Admit the guest. The client has now proved that it holds the last key that it offered."""
        if self._login == self._connection.get_extra_info("username"):
            self.guest = self._ask(self._home.admit)
        if not self.guest:
            self.turn_away("That invitation is no longer open.")
        elif is_code(self._login):
            self.has_enrolled = True
            log.info("%s enrolled a key.", self.guest)

    def _on_drop(self) -> None:
        log.warning("%s was dropped for not taking what was sent.", self.guest or self.address)

    def _ask(self, question: Callable[[str, str], str | None]) -> str | None:
        try:
            return question(self._login, self.key)
        except StorageError as error:
            log.error("Nobody can be let in. %s", error)
            return None
