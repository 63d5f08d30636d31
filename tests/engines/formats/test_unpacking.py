"""Downloads open as they come."""

import bz2
import gzip
import io
import lzma
import struct
import subprocess
import tarfile
import zipfile
from random import Random

import pytest

from engines import StorageError, load, save
from engines.formats import source, unpacking
from engines.formats.gamefile import GameFile
from engines.formats.othello.wthor import GAME, HEADER
from engines.formats.unpacking import zstd
from engines.storage import appending
from tests.games import line, played
from tests.tui.pseudo_terminal import PARLOUR


def games(count):
    """Returns PGN that shrinks no more than real games do. White's name is the game's number."""
    random = Random(count)
    return "".join(
        f'[Event "{random.randbytes(150).hex()}"]\n[White "{number}"]\n\n1. e4 e5 1-0\n\n'
        for number in range(1, count + 1)
    ).encode()


def zipped(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def in_frames(data):
    """As pzstd writes: each frame follows a skippable one that gives its length."""
    frames = (zstd.compress(data[at : at + 50_001]) for at in range(0, len(data), 50_001))
    return b"".join(struct.pack("<3I", 0x184D2A50, 4, len(frame)) + frame for frame in frames)


STREAMS = {
    "gz": gzip.compress,
    "bz2": lambda data: bz2.compress(data, 1),
    "xz": lzma.compress,
    "zst": zstd.compress,
    "frames.zst": in_frames,
}
PACKERS = {**STREAMS, "zip": lambda data: zipped({"games.pgn": data})}
MANY = games(3_000)


@pytest.fixture
def put(tmp_path):
    def put(data, name="download"):
        (path := tmp_path / name).write_bytes(data)
        return path

    return put


def whites(file):
    return [file.tags(entry).get("White") or entry.fault for entry in file]


def numbers(count):
    return [str(number) for number in range(1, count + 1)]


@pytest.mark.parametrize("kind", PACKERS)
def test_any_game_of_a_download_opens_from_its_place(put, kind):
    file = GameFile.open(put(PACKERS[kind](MANY)))
    entries = list(file)
    assert whites(file) == numbers(3_000)
    for entry in (entries[-1], entries[0], entries[1_500]):
        assert file.entry_at(entry.number, entry.line, entry.start, len(entry.raw), "") == entry


@pytest.mark.parametrize("kind", PACKERS)
def test_a_download_may_come_down_a_pipe(kind):
    command = [*PARLOUR, "show", "-", "--json"]
    shown = subprocess.run(command, input=PACKERS[kind](games(3)), capture_output=True)
    assert (shown.returncode, shown.stderr, shown.stdout.count(b'"e2e4"')) == (0, b"", 3)


def test_a_download_may_be_in_any_encoding(put):
    text = '[White "Пётр"]\n\n1. e4 *'
    for encoding in ("utf-16", "cp1251"):
        game = load(put(gzip.compress(text.encode(encoding))), encoding=encoding)
        assert game.players[0].name == "Пётр"


@pytest.mark.parametrize("kind", STREAMS)
def test_a_cut_off_download_gives_its_whole_games_and_then_says_so(put, kind):
    data = STREAMS[kind](MANY)
    *whole, last = whites(GameFile.open(put(data[: len(data) // 2 + 7])))
    assert len(whole) > 1_000 and whole == numbers(len(whole))
    assert "cut off" in last


@pytest.mark.parametrize("kind", PACKERS)
def test_a_download_that_is_cut_or_damaged_anywhere_is_never_misread(put, kind):
    data = PACKERS[kind](games(2))
    for at in range(0, len(data), 7):
        for broken in (data[:at], data[:at] + bytes([data[at] ^ 0x55]) + data[at + 1 :]):
            try:
                file = GameFile.open(put(broken))
                lines = [line(file.load(entry)) for entry in file]
            except StorageError as error:
                assert error.file == "download"
            else:  # Zstandard has no checksum unless asked, so a changed byte may pass.
                assert lines == ["e4 e5"] * 2 or (kind.endswith("zst") and len(broken) > at)


def test_a_zip_gives_the_games_of_each_file_and_passes_over_the_rest(put):
    members = {
        "README.txt": "Play 1. d4 and win.",
        "notes.txt": "1. d4",
        "club/": "",
        "club/b.PGN": games(2),
        "__MACOSX/club/._b.PGN": b"\0\5\x16\7",
        "club/empty.pgn": "",
        "club/a.pgn": '[White "Zoë"]\n\n1. c4 Ke2 *'.encode("utf-16"),
        "club/c.ggf": "(;GM[Othello]PW[Ola]B[f5];)",
        "logo.png": b"\x89PNG",
    }
    file = GameFile.open(put(zipped(members), "club.zip"))
    assert whites(file) == ["1", "2", "it is empty", "Zoë", "Ola"]
    first, *_, bad, last = file
    assert (file.load(last).name, file.load(first).name) == ("othello", "chess")
    assert file.entry_at(4, bad.line, bad.start, len(bad.raw), "") == bad
    with pytest.raises(StorageError, match=r"club.zip/club/a.pgn, line 3, game 4: .*Ke2"):
        file.load(bad)


def test_wthor_finds_its_names_in_its_zip_or_beside_it(put):
    def names(width, *each):
        header = HEADER.pack(20, 24, 1, 1, 0, len(each), 0, 0)
        return header + b"".join(name.ljust(width, b"\0") for name in each)

    base = HEADER.pack(20, 24, 1, 1, 1, 0, 2024, 8) + GAME.pack(0, 0, 1, 32, bytes([56, 64]))
    put(names(26, b"Paris"), "WTHOR.TRN")
    members = {"WTH_2023.wtb": base, "WTH_2024.WTB": base, "WTHOR.JOU": names(20, b"Ann", b"Ben")}
    file = GameFile.open(put(zipped(members), "WTH.ZIP"))
    found = [
        (line(game), game.players[1].name, game.tags["Event"]) for game in map(file.load, file)
    ]
    assert found == [("f5 d6", "Ben", "Paris")] * 2


def tarred():
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w:gz") as archive:
        archive.addfile(tarfile.TarInfo("a.pgn"))
    return buffer.getvalue()


def with_password():
    data = bytearray(zipped({"a.pgn": games(1)}))
    data[data.index(b"PK\1\2") + 8] |= 1
    return bytes(data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({}), "no file of games"),
        (zipped({"a.cbh": "x", "a.cbg": "x"}), "no file of games"),
        (zipped({"a.pgn": games(1)})[:-30], "cut off"),
        (zipped({"a.pgn": games(1)}, zipfile.ZIP_BZIP2), "unusual method"),
        (with_password(), "password"),
        (gzip.compress(b""), "empty"),
        (gzip.compress(gzip.compress(games(1))), "compressed twice"),
        (tarred(), "tar archive"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_download_that_will_not_do_is_refused_with_the_cause(put, data, cause):
    with pytest.raises(StorageError, match=cause):
        load(put(data))


def test_a_file_that_unpacks_without_end_is_refused_after_few_of_its_games(put):
    endless = zstd.compress(games(1) * 30_000) * 1_000  # 10 GB.
    *whole, last = whites(GameFile.open(put(endless)))
    assert len(whole) < 5_000 and "256 MB" in last


@pytest.mark.parametrize("kind", PACKERS)
def test_only_a_file_that_swells_too_much_meets_the_limit(put, kind, monkeypatch):
    repeated = PACKERS[kind](games(1) * 4_000)
    assert whites(GameFile.open(put(repeated))) == ["1"] * 4_000
    monkeypatch.setattr(unpacking, "FREE_BYTES", 500_000)
    monkeypatch.setattr(unpacking, "MAX_RATIO", 10)
    assert whites(GameFile.open(put(PACKERS[kind](MANY)))) == numbers(3_000)
    with pytest.raises(StorageError, match="limited to"):
        file = GameFile.open(put(repeated))
        file.load(list(file)[-1])


def test_a_list_keeps_only_so_much_but_one_pass_keeps_nothing(put, monkeypatch):
    monkeypatch.setattr(source, "MAX_SPOOLED_BYTES", 5 * source.BLOCK)
    path = put(zstd.compress(games(10_000)))
    assert "2 GB" in whites(GameFile.open(path))[-1]
    assert whites(GameFile.open(path, is_one_pass=True)) == numbers(10_000)


@pytest.mark.parametrize("count", [1, 2])
@pytest.mark.parametrize("write", [save, appending.append])
def test_a_download_is_never_written_to_even_if_it_is_named_as_text(put, write, count):
    path = put(data := gzip.compress(games(count)), "games.pgn")
    with pytest.raises(StorageError, match="compressed"):
        write(played("chess", "d4"), path)
    assert path.read_bytes() == data
