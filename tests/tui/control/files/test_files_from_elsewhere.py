"""Downloads, other programs' puzzles and files that change, as a player meets them."""

import gzip
from pathlib import Path

import pytest

from tests.engines.formats.test_unpacking import zipped
from tests.games import line
from tests.tui.pseudo_terminal import talk

CASES = Path(__file__).parents[3] / "fixtures/cases"
CLUB = '[Event "a"]\n[White "Ян"]\n\n1. e4 *\n\n[Event "b"]\n\n1. d4 *\n\n[Event "c"]\n\n1. c4 *\n'


@pytest.mark.parametrize(
    ("name", "puzzles"),
    [
        ("opponent-moves-first.pgn", ["Ne7+ Nxc8", "Re1#"]),
        ("orientation-white-on-every-chapter.pgn", ["Ne2+ Nxc1"]),
        ("puzzles.csv.zst", ["Ne7+ Nxc8"]),
        ("mate-length-only.epd", ["Rc8#", "Ra7"]),
        ("mate-length-only.epd", ["Rc8#", "Rb7"]),
        ("chapter-without-moves.pgn", ["Rc8#"]),
        ("variation-marked-good.pgn", ["e5"]),
        ("variation-marked-good.pgn", ["Nc3"]),
        ("check-sign-set-off.epd", ["Nc7+"]),
        ("lucas-chess.fns", ["Nc7+ Nxa8"]),
    ],
)
async def test_each_case_of_puzzles_is_solved_by_its_answer(log_in, name, puzzles):
    ann = log_in("ann")
    await ann.await_each(f"train {CASES / 'puzzles' / name}")
    for moves in puzzles:
        for move in moves.split():
            assert "Solved" not in ann.told
            await ann.await_each(move)
        assert "Solved" in ann.told
        await ann.await_each("next")
    assert ann.told.startswith("That was the last puzzle") and "Skipped" not in ann.told


async def test_a_later_move_that_the_study_marks_good_is_right(log_in, tmp_path):
    (path := tmp_path / "study.pgn").write_text("1. e4 e5 2. Nf3 (2. a3!) *")
    await (ann := log_in("ann")).await_each(f"train {path}", "e4", "a3")
    assert "Solved" in ann.told


async def test_a_mate_that_is_not_there_is_named_and_skipped(log_in, tmp_path):
    (path := tmp_path / "a.epd").write_text("7k/8/8/8/8/8/R7/1R4K1 w - - dm 1;")
    await (ann := log_in("ann")).await_each(f"train {path}")
    assert "no mate in 1" in ann.told


async def test_a_download_of_puzzles_points_to_train(log_in):
    (ann := log_in("ann")).run(f"open {CASES / 'puzzles/puzzles.csv.zst'}")
    assert "type train" in ann.told


async def test_a_guest_finds_a_download_in_the_list_and_picks_any_game(visit):
    ben = visit()
    ben.saves.mkdir(exist_ok=True)
    (ben.saves / "club.zip").write_bytes(zipped({"readme.txt": "Enjoy.", "club.pgn": CLUB}))
    ben.run("open")
    ben.prompt.narrow("club")
    assert ben.prompt.row(0).detail.startswith("Several games")
    ben.controller.perform(ben.prompt.choose("club"))
    ben.controller.perform(ben.prompt.choose(""))
    ben.run("games 3")
    assert line(ben.game) == "c4"


async def test_saving_a_game_from_a_download_leaves_the_download_alone(log_in):
    ann = log_in("ann")
    ann.saves.mkdir(exist_ok=True)
    (path := ann.saves / "one.pgn.gz").write_bytes(data := gzip.compress(b"1. e4 *"))
    ann.run("open one.pgn.gz", "e5")
    assert ".gz" not in ann.workspace.document.name_to_offer()
    ann.run("save one.pgn.gz")
    assert "Saved as" in ann.told and path.read_bytes() == data


async def test_a_game_over_the_limit_comes_back_from_kept(log_in):
    ann = log_in("ann")
    ann.run("new record", "e4", f"comment {'x' * (5 << 20)}", "e5")
    ann.run(f"comment {'y' * (5 << 20)}", f"open {CASES / 'chess/clean.pgn'}")
    (kept,) = (ann.saves / "kept").iterdir()
    ann.run(f"open kept/{kept.name}")
    assert line(ann.game) == "e4 e5"


def test_convert_and_review_take_a_download(tmp_path):
    (path := tmp_path / "a.pgn.gz").write_bytes(gzip.compress(b"1. e4 *"))
    talk(f"convert {path} {tmp_path / 'a.txt'}")
    assert "1. e4" in (tmp_path / "a.txt").read_text()
    assert '"move": "e2e4"' in talk(f"review {path} --json")


async def test_a_listed_file_that_is_rewritten_says_so(log_in, tmp_path):
    (path := tmp_path / "club.pgn").write_text(CLUB)
    (ann := log_in("ann")).run(f"open {path}")
    ann.controller.perform(ann.prompt.choose(""))
    path.write_text("4453\n" * 30)
    for step in ("games next", "games 3"):
        ann.run(step)
        assert "it has changed" in ann.told and line(ann.game) == "e4"


@pytest.mark.parametrize(
    ("name", "written_as"),
    [("Пётр", "cp1251"), ("Müller", "utf-8")],
)
def test_a_game_is_added_in_the_code_page_that_its_file_was_opened_in(saves, name, written_as):
    saves.mkdir(exist_ok=True)
    (path := saves / "club.pgn").write_bytes(old := CLUB.encode("cp1251"))
    talk(f"open {path} --plain --encoding cp1251", "2", f"tag White {name}", "save club", "yes")
    assert f'[White "{name}"]'.encode(written_as) in path.read_bytes().removeprefix(old)
