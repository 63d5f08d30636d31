"""Where the server listens."""

import re
import socket
from typing import NamedTuple, Self

from engines.core.board import SetupError
from engines.core.text import quoted

_HIGHEST_PORT = 65_535


class Address(NamedTuple):
    """A host and a port. The default can be reached only from this machine."""

    host: str = "127.0.0.1"
    port: int = 2222

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `HOST:PORT`, with an IPv6 host in brackets. Raises `SetupError`."""
        host, _, port = text.strip().rpartition(":")
        if not (host and re.fullmatch("[0-9]{1,5}", port) and int(port) <= _HIGHEST_PORT):
            raise SetupError(f"{quoted(text)} is not an address. Write it like 0.0.0.0:2222.")
        return cls(host.strip("[]"), int(port))

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    def command_for(self, login: str) -> str:
        """Return what a guest types to get here."""
        host = socket.gethostname() if self.host in ("0.0.0.0", "::") else self.host
        return f"ssh -p {self.port} {login}@{host}"
