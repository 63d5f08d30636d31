"""What a host offers. It is the first line of their log."""

import os
from typing import NamedTuple, Self

from engines.catalog import new_game
from engines.core.board import SetupError, Side
from engines.core.clock import Clock, TimeControl
from engines.core.game import AnyGame
from engines.core.players import EmptySeat, Player
from engines.formats.errors import StorageError
from engines.formats.json import json_save
from engines.formats.json.json_save import field
from engines.tables.users import Signature, User, guest_in

VERSION = 2  # The logs of version 1 have no talk, and are otherwise the same.


class Terms(NamedTuple):
    """The game, start and clock of a table, and who may take its free seat."""

    game: str
    size: str
    start: str
    clock: str  # As in PGN, or empty.
    host_side: Side
    kept_for: User | None
    version: int = VERSION

    @classmethod
    def of(cls, game: AnyGame, kept_for: User | None) -> Self:
        """Return the terms for a game, whose empty seat is the guest's."""
        host_side = Side(not game.players[Side.FIRST].is_seated)
        clock = game.clock.control.in_seconds() if game.clock else ""
        return cls(game.name, str(game.board.size), game.start_position, clock, host_side, kept_for)

    @classmethod
    def parse(cls, line: bytes) -> Self:
        document = json_save.parse(line.decode(errors="replace"))
        if not 1 <= (version := field(document, "table", int)) <= VERSION:
            raise StorageError("another version of Parlour opened this table")
        game, size, start, clock = (field(document, key, str) for key in cls._fields[:4])
        kept_for = None
        if document.get("kept_for") is not None:
            kept_for = User(
                field(document, "kept_for", int), guest_in(document.get("kept_for_guest"))
            )
        host_side = Side(field(document, "host_side", int) > 0)
        terms = cls(game, size, start, clock, host_side, kept_for, version)
        try:
            # A start such as "chess960" would be drawn afresh by each reader.
            if terms.set_up(EmptySeat(), EmptySeat()).start_position != start:
                raise SetupError("The start position is not spelt out.")
        except SetupError as error:
            raise StorageError(str(error)) from None
        return terms

    def line(self, host: Signature) -> bytes:
        """Return the terms as a line of the log, with a salt that makes its digests unique."""
        uid, guest = self.kept_for or (None, "")
        fields = self._asdict() | {"kept_for": uid} | ({"kept_for_guest": guest} if guest else {})
        version, salt = fields.pop("version"), os.urandom(8).hex()
        return json_save.dump({"table": version, **fields, "salt": salt, **host}).encode()

    def set_up(self, host: Player, guest: Player) -> AnyGame:
        first, second = (host, guest) if self.host_side is Side.FIRST else (guest, host)
        game = new_game(self.game, first, second, size=self.size, position=self.start)
        game.clock = Clock(TimeControl.parse(self.clock, unit=1)) if self.clock else None
        return game
