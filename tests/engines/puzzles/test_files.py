import os
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines import StorageError
from engines.puzzles import rows
from engines.puzzles.files import PuzzleFile
from tests.puzzles import (
    BACK_RANK,
    BEFORE_BACK_RANK,
    ENDGAME,
    EPD,
    HEADING,
    LICHESS,
    OBF,
    OWN,
    PONS,
    STUDY,
    TWO_MATES,
    written,
)

MATE = ("e2e8", "a8e8", "e1e8")


def puzzles_in(path, encoding=""):
    file = PuzzleFile(path, encoding)
    return [file.load(entry) for entry in file]


@pytest.mark.parametrize(
    ("text", "game", "solution", "goal"),
    [
        (f"{HEADING}\n{LICHESS}", "chess", MATE, "mate in 2"),
        (EPD, "chess", ("e2e8",), "find the best move"),
        ('"' + EPD.replace('"', '""') + '"', "chess", ("e2e8",), "find the best move"),
        (STUDY, "chess", MATE, "mate in 2"),
        (OWN, "chess", MATE, "mate in 2"),
        ('{"position": "112233", "solution": [4]}', "connect-four", ("4",), "win in 1"),
        (OBF, "othello", ("a6",), "win by 2 discs"),
        (PONS, "connect-four", (), "find the best move"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_each_kind_is_read_however_it_was_saved(
    tmp_path, text, game, solution, goal, encoding, line_end
):
    (path := tmp_path / "file").write_bytes(f"{text}\n\n".replace("\n", line_end).encode(encoding))
    (puzzle,) = puzzles_in(path)
    assert (puzzle.game.name, puzzle.solution, puzzle.goal) == (game, solution, goal)


@pytest.mark.parametrize(
    "row",
    [
        LICHESS.replace(",", ";"),
        LICHESS.replace(",", "\t"),
        LICHESS.replace(",", ", "),
        ",".join(f'"{cell}"' for cell in LICHESS.split(",")),
        f"17,{LICHESS}",
        f"b8a8 e2e8 a8e8 e1e8,{BEFORE_BACK_RANK},x",
        f"b8a8 e2e8 a8e8 e1e8,{BEFORE_BACK_RANK}",
    ],
)
def test_a_spreadsheet_may_have_changed_lichess_rows(row):
    puzzle = rows.read(row)
    assert (puzzle.solution, puzzle.game.history.current.notation) == (MATE, "Ra8")


@pytest.mark.parametrize(
    "operations",
    [
        "bm Rc8# Re8#;",
        'bm 1.Rc8 1. Re8 id "x";',
        "0 1 bm Rc8, Re8",
        '; id "a; bm Kf1"; BM c1c8 e1e8;',
        'c0 "x"; bm Rc8! Re8;',
    ],
)
def test_epd_takes_every_best_move(operations):
    puzzle = rows.read(f"{TWO_MATES} {operations}")
    assert (puzzle.solution, puzzle.also_right) == (("c1c8",), {"e1e8"})


def test_a_study_may_begin_with_the_opponents_move(tmp_path):
    text = f'[Orientation "white"]\n[FEN "{BEFORE_BACK_RANK}"]\n\n20... Ra8 21. Re8+ Rxe8 *'
    assert puzzles_in(written(tmp_path, text))[0].solution == ("e2e8",)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (f"{BACK_RANK} bm Qh8;", "'Qh8' cannot be played"),
        (f'{BACK_RANK} id "x";', "neither bm nor am"),
        (LICHESS.replace("a8e8", "a8a9"), "'a8a9' cannot be played"),
        (LICHESS.replace(" e2e8 a8e8 e1e8", ""), "no answer"),
        (LICHESS.replace("a8e8", "a8b7"), "'a8b7' cannot be played"),
        (f"{ENDGAME}; A1:+2;", "'A1' cannot be played"),
        (f"{ENDGAME};", "scores no move"),
        ("1212121 0", "game is over"),
        ("4489 3", "Move 3"),
        (OWN[:-9], "cut off"),
        ("Dear Ann,", "not a puzzle"),
        ("[Win at chess]", "not a puzzle"),
        ("x" * 50_000, "limited to"),
    ],
)
def test_a_bad_row_is_named_and_costs_no_other(tmp_path, row, cause):
    file = PuzzleFile(written(tmp_path, "# Ours.", EPD, row, "", PONS))
    first, bad, last = file
    with pytest.raises(StorageError, match=f"puzzles.txt, line 3: .*{cause}"):
        file.load(bad)
    assert [file.load(each).game.name for each in (first, last)] == ["chess", "connect-four"]


def test_a_huge_file_is_streamed(tmp_path):
    path = written(tmp_path, HEADING, *[LICHESS] * 5_000)
    os.truncate(path, 50 << 30)
    file = PuzzleFile(path)
    assert [file.load(entry).solution for entry in islice(file, 3)] == [MATE] * 3


@given(st.sampled_from([LICHESS, EPD, OBF, PONS, OWN]), st.data())
def test_a_mangled_row_is_a_puzzle_or_a_message(row, data):
    start = data.draw(st.integers(0, len(row)))
    row = row[:start] + data.draw(st.text(',;" 18aeX{\0\r', max_size=3)) + row[start + 2 :]
    try:
        assert rows.read(row).game.legal_moves()
    except StorageError as error:
        assert error.reason
