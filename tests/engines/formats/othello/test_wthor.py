import struct

import pytest

from engines import StorageError, load
from tests.games import line, read_all


def wthor(games=1):
    header = struct.pack("<4BIHHB3x", 20, 24, 3, 9, games, 0, 2024, 8)
    return header + struct.pack("<3HBx60s", 0, 0, 1, 40, bytes([56, 64, 33]))


def test_wthor_takes_its_names_from_the_files_beside_it(tmp_path):
    (tmp_path / "a.wtb").write_bytes(wthor())
    assert load(tmp_path / "a.wtb").players[1].name == "Player 1"
    (tmp_path / "WTHOR.JOU").write_bytes(
        bytes(16) + b"Ann".ljust(20, b"\0") + b"Ren\xe9".ljust(20, b"\0")
    )
    game = load(tmp_path / "a.wtb")
    assert (line(game), game.players[1].name, game.result) == ("f5 d6 c3", "René", "1-0")
    with pytest.raises(StorageError, match="cut off"):
        read_all(wthor(games=2))
