"""Files that change, stop short or are too large, and forms that other programs write."""

import os

import pytest

from engines import StorageError, load
from engines.formats.gamefile import GameFile
from engines.storage.folder import SavesFolder
from engines.storage.snapshot import Snapshot
from tests.games import line, played

CLUB = "".join(f'[Event "{number}"]\n\n1. e4 e5 *\n\n' for number in range(1, 4))
RANKS = "r3k2r/8/8/8/8/8/8/R3K2R"


@pytest.fixture
def put(tmp_path):
    def put(text, encoding="utf-8"):
        (path := tmp_path / "games.pgn").write_bytes(text.encode(encoding))
        return path

    return put


def again(file, entry):
    return file.entry_at(entry.number, entry.line, entry.start, len(entry.raw), entry.fault)


@pytest.mark.parametrize("new", ["", "4453\n" * 40, CLUB.replace("e4", "d4"), f"\n{CLUB}"])
def test_a_rewritten_file_is_not_read_at_its_old_offsets(put, new):
    file = GameFile.open(path := put(CLUB))
    entries, before = list(file), path.stat()
    os.utime(put(new), ns=(before.st_atime_ns, before.st_mtime_ns))
    with pytest.raises(StorageError, match=r"games.pgn: it has changed"):
        again(file, entries[1])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_that_is_rewritten_while_it_is_listed_says_so(put, encoding):
    file = GameFile.open(put(CLUB * 10_000, encoding))
    next(entries := iter(file))
    put(CLUB.replace("e4", "d4") * 10_000, encoding)
    with pytest.raises(StorageError, match="it has changed"):
        file.load(list(entries)[-1])


def test_a_large_buffer_hides_no_change(put):
    path = put(CLUB * 10_000)
    file = GameFile(path.open("rb", buffering=1 << 22), path.name, path)
    next(entries := iter(file))
    put(CLUB.replace("e4", "d4") * 10_000)
    with pytest.raises(StorageError, match="it has changed"):
        file.load(list(entries)[-1])


def test_a_file_that_is_only_added_to_stays_open(put):
    file = GameFile.open(put(CLUB))
    entries = list(file)
    put(CLUB * 2)
    assert [again(file, entry) for entry in entries] == entries


@pytest.mark.parametrize("result", ["1-0", "1/2-1/2", "*"])
@pytest.mark.parametrize("moves", ["1. e4 e5 2. Nf3", "1. e4 e5 (1... c5 2. c3) 2. Nf3 {Good.}\n"])
def test_a_game_with_fewer_moves_than_its_ply_count_is_cut_off(put, result, moves):
    with pytest.raises(StorageError, match="cut off: it has 3 of its 4 plies") as refusal:
        load(put(f'[Result "{result}"]\n[PlyCount "4"]\n\n{moves}'))
    assert (line(refusal.value.partial), refusal.value.partial.result) == ("e4 e5 Nf3", "*")


@pytest.mark.parametrize(
    ("count", "moves"),
    [("9", "1. e4 e5 0-1"), ("2", "1. e4 e5"), ("?", "1. e4"), ("9", "1. f3 e5 2. g4 Qh4#")],
)
def test_a_game_that_shows_its_end_is_not_cut_off(put, count, moves):
    assert load(put(f'[Result "0-1"]\n[PlyCount "{count}"]\n\n{moves}')).result == "0-1"


@pytest.mark.parametrize("megabytes", [9, 25])
def test_a_game_over_the_limit_opens_from_kept(tmp_path, megabytes):
    game = played("chess", "e4")
    game.history.annotate(game.history.current, comment="x" * (megabytes << 20))
    kept = load(SavesFolder(tmp_path).keep(Snapshot.of(game)))
    assert len(kept.history.end.annotations.comment) == megabytes << 20


@pytest.mark.parametrize(
    ("text", "position"),
    [
        (f"{RANKS} w KQkq", "w KQkq - 0 1"),
        (f"{RANKS} b Kq\r\n", "b Kq - 0 1"),
        (f"{RANKS} b Kq 3 20", "b Kq - 3 20"),
        (f"{RANKS} b Kq – 3 20", "b Kq - 3 20"),
        (f"{RANKS} w HAha", "w KQkq - 0 1"),
        (f"{RANKS} w -", "w - - 0 1"),
        (f"{RANKS} w KQkq 1. O-O", "w KQkq - 0 1"),
        (f"{RANKS} w Kd2", "w - - 0 1"),
        (f"{RANKS} w Bad for Black", "w - - 0 1"),
        (f"Try this: {RANKS} w KQ", "w KQ - 0 1"),
        (f"https://example.org/analysis/standard/{RANKS}_b_Kq_-_3_20#1", "b Kq - 3 20"),
        (f"https://example.org/a?fen={RANKS.replace('/', '%2F')}+b+Kq+-+3+20&x=1", "b Kq - 3 20"),
        (f"Look at example.org/editor/{RANKS}%20b%20Kq", "b Kq - 0 1"),
    ],
)
def test_a_fen_keeps_all_that_it_says_however_it_ends(put, text, position):
    assert load(put(text)).history.start.board.text() == f"{RANKS} {position}"


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("Moves:f5d6c3", "f5 d6 c3"),
        ("棋譜f5d6c3", "f5 d6 c3"),
        ("棋譜：4453", "4 4 5 3"),
        ("(;GaMe[2]SiZe[8];Black[fe]Comment[Hi];White[df])", "f5 d6"),
        ("1.e4 D 1...e5 ~= 2.Nf3 -> Nc6 <=> 3.Bb5 D 1-0", "e4 e5 Nf3 Nc6 Bb5"),
    ],
)
def test_labels_and_signs_of_other_programs_are_read(put, text, moves):
    assert line(load(put(text))) == moves


@pytest.mark.parametrize(("name", "code_page"), [("Иван", "KOI8-R"), ("ゾ表", "Shift_JIS")])
def test_an_sgf_game_is_read_in_the_code_page_that_it_names(put, name, code_page):
    game = load(put(f"(;GM[2]CA[{code_page}]PB[{name}];B[fe])", code_page))
    assert game.players[0].name == name
