"""Reading a WTHOR file, the French Othello federation's database. Its records are little-endian.

    header  16 bytes: date written (4), games (4), names (2), year (2), board width, 3 more
    game    68 bytes: tournament, Black, White (2 each), Black's discs, one more, 60 moves

A move is 10 * row + column, both from 1. The names are in WTHOR.JOU and WTHOR.TRN, beside the file
or in its zip.
"""

import struct
from collections.abc import Iterator

from engines.core.board import Square
from engines.core.game import AnyGame
from engines.core.text import one_line
from engines.formats.errors import StorageError
from engines.formats.format import Format
from engines.formats.member import Neighbours
from engines.formats.pgn import header
from engines.formats.rebuilding import add_move, conclude, with_partial_game
from engines.formats.source import Entry, Source
from engines.othello import OTHELLO

HEADER = struct.Struct("<4BIHHB3x")
GAME = struct.Struct("<3HBx60s")
_PLAYER_BYTES, _TOURNAMENT_BYTES = 20, 26


class WthorFormat(Format):
    """Reads each record of a WTHOR file as a game of Othello."""

    is_text = False

    def __init__(self, head: bytes, neighbours: Neighbours) -> None:
        *_, self._count, names, self._year, width = HEADER.unpack_from(head)
        if names and not self._count:
            raise StorageError("this WTHOR file holds names, not games: open a .wtb file")
        if width == 10:
            raise StorageError("Parlour reads WTHOR files of 8x8 games only")
        self._players = _names(neighbours, "wthor.jou", _PLAYER_BYTES)
        self._tournaments = _names(neighbours, "wthor.trn", _TOURNAMENT_BYTES)

    def entries(self, source: Source) -> Iterator[Entry]:
        number, start = 1, HEADER.size
        while (raw := source.read(start, GAME.size)) or number <= self._count or source.fault:
            if len(raw) < GAME.size:
                fault = source.fault or f"the file is cut off: it promises {self._count}"
                yield Entry(number, 0, start, "", fault)
                return
            yield Entry(number, 0, start, raw)
            number, start = number + 1, start + GAME.size

    def tags(self, raw: str) -> dict[str, str]:
        tournament, black, white, discs, _ = GAME.unpack(raw.encode("latin-1"))
        return {
            "Event": self._tournaments.get(tournament, f"Tournament {tournament}"),
            "Date": str(self._year),
            "Black": self._players.get(black, f"Player {black}"),
            "White": self._players.get(white, f"Player {white}"),
            "Result": f"{discs}-{64 - discs}" if discs <= 64 else "*",
        }

    def read(self, raw: str) -> AnyGame:
        tags = self.tags(raw)
        game = header.set_up(OTHELLO, tags)
        with with_partial_game(game):
            for move in GAME.unpack(raw.encode("latin-1"))[-1].rstrip(b"\0"):
                row, column = divmod(move, 10)
                add_move(game, Square(column - 1, row - 1).name)
        conclude(game, tags["Result"])
        return game


def _names(neighbours: Neighbours, file_name: str, width: int) -> dict[int, str]:
    text = neighbours(file_name, HEADER.size + width * 0x10000).decode("latin-1")
    starts = range(HEADER.size, len(text), width)
    names = (text[start : start + width].partition("\0")[0] for start in starts)
    return dict(enumerate(map(one_line, names)))
