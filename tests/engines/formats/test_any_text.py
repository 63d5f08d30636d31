"""Texts beyond the fixtures: lists, chats, languages, and each resaved in other ways."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines import StorageError
from engines.formats.gamefile import GameFile
from engines.formats.json import json_save
from engines.formats.loose import transcript
from engines.formats.pgn import pgn_writer
from engines.storage.writing import save_all
from tests.engines.formats.othello.test_wthor import wthor
from tests.games import ANNOTATED, OTHELLO_TO_A_PASS, line, move_tree, played, read, read_all, state

CASES = Path(__file__).parents[2] / "fixtures/cases"
NIMZO = "1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 4. Bd2 Bxc3 5. "


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("Here is my game: 1. e4 e5 2. Nf3", ["e4 e5 Nf3"]),
        ("Moves: f5d6c3", ["f5 d6 c3"]),
        ("Round: 3\n4453", ["4 4 5 3"]),
        ("Game 12\n2024-03-09\n4453\nRed won in 21 moves", ["4 4 5 3"]),
        ("Ann - Ben 1-0\n\n1. e4 e5 2. Qh5 Black resigns", ["e4 e5 Qh5"]),
        ('[White "A"] [Black "B"] 1. e4 e5 * [White "C"] 1. d4 *', ["e4 e5", "d4"]),
        ("[White “A”]\n1. e4 e5 *\nSent from my phone", ["e4 e5"]),
        ("1. e4 e5 1-0\n1. d4 d5 0-1\n", ["e4 e5", "d4 d5"]),
        ("1. e4 e5\n\n1. d4 d5\n", ["e4 e5", "d4 d5"]),
        ("1) e4 e5 2) Nf3", ["e4 e5 Nf3"]),
        ("1. e4 1. ... e5 2. Nf3!? Nc6+-", ["e4 e5 Nf3 Nc6"]),
        ("e4 e5 Nf3\nd4 d5 c4\n", ["e4 e5 Nf3", "d4 d5 c4"]),
        ("f5d6c3\nf5f6e6\nf5f4e3\n", ["f5 d6 c3", "f5 f6 e6", "f5 f4 e3"]),
        ("f5d6\nc3d3\n\nf5f6\ne6f4\n", ["f5 d6 c3 d3", "f5 f6 e6 f4"]),
        ("f5-d6-c3", ["f5 d6 c3"]),
        ("1 4 3\n2 4 4\n3 5 5\n", ["4 3 4 4 5 5"]),
        ("4453 1-0", ["4 4 5 3"]),
        ("4 4 5 3.", ["4 4 5 3"]),
        ("4453\n3355\n12", ["4 4 5 3 3 3 5 5 1 2"]),
        ("4453 -2\n12 0\n7 1\n", ["4 4 5 3", "1 2", "7"]),
        ("Size: 9x5\n991", ["9 9 1"]),
        ("4k3/8/8/8/8/8/8/4K2R w K -\n1. O-O", ["O-O"]),
        ("1. e4 e5 2. Кf3 Кc6 3. Сb5 a6 4. Крe2", ["e4 e5 Nf3 Nc6 Bb5 a6 Ke2"]),
        ("1. e4 e5 2. Pf3 Pc6 3. Lb5", ["e4 e5 Nf3 Nc6 Bb5"]),
        (
            "1. a4 b5 2. axb5 h6 3. b6 h5 4. bxa7 h4 5. axb8=D Txb8",
            ["a4 b5 axb5 h6 b6 h5 bxa7 h4 axb8=Q Rxb8"],
        ),
    ],
)
def test_what_a_person_could_read(text, games):
    assert [line(game) for game in read_all(text)] == games


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1. e4 e5 better was Nf3 2. d4", "better"),
        ("1. e4 e5\nand then\n2. Nf3", "stands among the moves"),
        ("I played f5 d6 and later\nc3", "'I'"),
        ("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. castles", "castles"),
        ("1. e4 e5 1-0 2. Nf3", "after the result"),
        ("1. e4 e5 2.", "cut off"),
        ("1. e4 e5 2. Nc4", "illegal"),
        ('[Event "x"]\n1. f5 *', "illegal"),
        ("f5;d6;c3", "begins a comment"),
        ("4 4 7. 3", "neither a move"),
        ("4453\n33221\n176", "both as one game and as several"),
        ("(;GM[Go]B[aa];)", "Go"),
        ("(;GM[Othello]B[f5]B[d6];)", "White has a move"),
        ("(;GM[Othello]B[f5]W[d", "cut off"),
        (b"PK\x03\x04\0\0", "compressed"),
    ],
)
def test_doubt_is_an_error(text, cause):
    with pytest.raises(StorageError, match=cause):
        read_all(text)


def test_a_title_is_kept_as_a_comment():
    assert (
        read("My best game with f5\nf5d6c3").history.start.annotations.comment
        == "My best game with f5"
    )


@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_without_capitals_the_later_moves_tell_pawn_from_bishop(case):
    assert "Bxc3 O-O b3" in line(read(case(NIMZO + "Bxc3 O-O 6. b3")))
    assert "bxc3 O-O Bc1" in line(read(case(NIMZO + "bxc3 O-O 6. Bc1")))
    with pytest.raises(StorageError, match="ambiguous"):
        read(case(NIMZO + "Bxc3 O-O"))


def test_one_bad_game_does_not_block_the_others(tmp_path):
    bad = '[Event "b"]\n\n1. e4 {never closed 1-0\n\n'
    (tmp_path / "club.pgn").write_text(f"{ANNOTATED}\n{bad}{ANNOTATED}")
    file = GameFile.open(tmp_path / "club.pgn")
    first, second, third = file
    assert line(file.load(first)) == line(file.load(third)) == "e4 e5 Nf3"
    with pytest.raises(StorageError, match=r"club\.pgn, line 15, game 2: a comment") as caught:
        file.load(second)
    assert line(caught.value.partial) == "e4"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_games_and_lines_are_counted_across_the_windows_of_a_long_file(ending):
    file = GameFile.of_paste((ANNOTATED + "\n").replace("\n", ending) * 5000, "chess")
    *_, last = file
    assert (last.number, line(file.load(last))) == (5000, "e4 e5 Nf3")
    assert last.line + last.raw[: last.raw.index("[")].count("\n") == 12 * 4999 + 1


@pytest.mark.parametrize("suffix", [".pgn", ".json", ".txt"])
def test_a_mixed_file_of_many_games_reads_back(tmp_path, suffix):
    games = [
        played("connect-four", "9 1", size="9x5"),
        played("connect-four", "4", position="44"),
        played("connect-four"),
        played("othello", "d3"),
        played("othello", "b1", size="4x4"),
        played("othello", "c1", position="XO-- ---- ---- -OOO X"),
        played("chess", "d3"),
        played("chess", "Nf3", position="chess960 0"),
    ]
    for written in [games, *([game] for game in games)]:
        save_all(written, path := tmp_path / f"many{suffix}")
        assert [state(game)[:2] for game in read_all(path.read_bytes())] == [
            state(game)[:2] for game in written
        ]


SAMPLES = {
    "pgn": ANNOTATED.replace("Ann", "Zoë"),
    "json": json_save.write(read(ANNOTATED.replace("Ann", "Zoë"))),
    "othello": "1. d3 c3\n2. b3 b2\n3. f5 a3\n4. a1 c1\n5. pass e3\n",
    "othello-bare": transcript.write(played("othello", OTHELLO_TO_A_PASS)),
    "connect-four": "1. 4 4\n2. 5 3\n3. 6\n",
    "connect-four-bare": "44536\n",
}
SPACINGS = [(" ", " "), (" ", "  "), ("\n", "\n\n"), ("\n", "  \n"), ("\n", "\n\t")]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("sample", SAMPLES)
def test_resaving_changes_nothing(sample, encoding):
    clean = read(SAMPLES[sample])
    for ending in ("\n", "\r\n", "\r"):
        for old, new in SPACINGS:
            for case in (str,) if sample == "json" else (str, str.lower, str.upper):
                text = case(SAMPLES[sample]).replace(old, new).replace("\n", ending)
                game = read(text.encode(encoding))
                assert move_tree(game) == move_tree(clean)
                assert game.players[0].name.lower() == clean.players[0].name.lower()


VALID = [
    *(path.read_bytes() for path in sorted(CASES.glob("*/*")) if "refused" not in path.name),
    SAMPLES["json"].encode(),
    wthor(),
]
PIECES = [bytes([byte]) for byte in b'{}()[];"\\$%*-.\n\0\xff019'] + [
    b"1-0",
    b"[%parlour-again]",
    b"null",
]


@settings(max_examples=1500)
@given(
    st.sampled_from(VALID),
    st.lists(
        st.tuples(
            st.integers(0, 2000),
            st.integers(0, 12),
            st.sampled_from(PIECES) | st.binary(max_size=3),
        ),
        min_size=1,
        max_size=4,
    ),
)
def test_a_mutated_file_gives_a_game_that_can_be_saved_or_a_clear_error(data, edits):
    for at, length, piece in edits:
        at %= len(data) + 1
        data = data[:at] + piece + data[at + length :]
    games = []
    try:
        games = read_all(data)
    except StorageError as error:
        assert str(error).startswith("test") and "\n" not in str(error) and len(str(error)) < 300
    for game in games:
        assert state(read(json_save.write(game))) == state(game)
        assert move_tree(read(pgn_writer.write(game))) == move_tree(game)
