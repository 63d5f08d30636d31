"""Bounding what the server has queued for one client.

SSH's flow control rests on the client's word. One that promises a huge window and then does not
read, or that asks without taking the answers, would make asyncssh queue without end.
"""

import asyncio
from collections.abc import Callable
from typing import Any

import asyncssh

CHUNK = 16 * 1024  # Bytes. A few of these are all that the server holds for a guest.
MAX_BACKLOG = 1 << 20
_CONGESTED = 4 * CHUNK
_PAUSE = 0.02  # Seconds between looks at a congested link.


class Backlog:
    """The bytes that wait to be sent. Above `MAX_BACKLOG`, the connection is dropped.

    asyncssh has no public way to see its queues, so this class alone reaches into it.
    """

    def __init__(
        self, connection: asyncssh.SSHServerConnection, on_drop: Callable[[], None]
    ) -> None:
        self._connection = connection
        self._on_drop = on_drop
        self._send_packet = connection.send_packet
        connection.send_packet = self._send_within_limit  # type: ignore[method-assign]

    @property
    def size(self) -> int:
        if not (transport := self._connection._transport):
            return 0
        held_for_new_keys = len(self._connection._deferred_packets) * CHUNK
        return transport.get_write_buffer_size() + held_for_new_keys

    async def until_short(self) -> None:
        """Wait until the client has taken most of it, or has gone."""
        while self.size > _CONGESTED:
            await asyncio.sleep(_PAUSE)

    def _send_within_limit(self, *packet: Any, **options: Any) -> None:
        self._send_packet(*packet, **options)
        if self.size > MAX_BACKLOG:
            self._connection.abort()
            self._on_drop()
