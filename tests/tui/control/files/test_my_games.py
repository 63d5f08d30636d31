"""The one list of a player's games, and its trash."""

import os
import shutil

import pytest

from engines import HumanPlayer, load, save
from tests.games import line, played
from tests.tui.control.test_guests import fill_folder

LOSS = ("new level 1", "resign", "yes")


@pytest.fixture
async def ann(log_in):
    return log_in("ann").tame_computer()


def games(login, typed=""):
    """Open the list, and return the rows of its games."""
    login.run("open")
    return rows(login.prompt, typed)


def rows(pick, typed=""):
    pick.narrow(typed)
    pick.load_until(lambda: False)
    return [row for row in map(pick.row, range(pick.count)) if row.title[0].isdigit()]


def remove(login, typed=""):
    games(login, typed)
    login.prompt.remove()


def go(login, word):
    login.controller.perform(next(way for way in login.prompt.ways() if way.word == word).answer)


def restore(login):
    login.run("open")
    go(login, "trash")
    assert login.prompt.choose("") is None


def empty_trash(login):
    login.run("open")
    go(login, "trash")
    go(login, "empty")
    login.run("yes")


def counted(login):
    return login.controller.context.index().statistics("chess").played


async def test_saved_finished_and_replaced_games_make_one_list_with_the_newest_first(ann):
    ann.run("new human", "e4", "c5", "Nf3", "save sicilian", "new human", "d4", "f5", *LOSS)
    os.utime(ann.saves / "sicilian.pgn", (1e9, 1e9))
    os.utime(*ann.saves.glob("kept/*"), (1.5e9, 1.5e9))
    lost, replaced, saved = games(ann)
    assert (lost.title, lost.corner) == ("1. You - Computer 1", "lost")
    assert replaced.corner == "unfinished" and replaced.detail.startswith("1 move, Dutch")
    assert saved.title.startswith("3. sicilian.pgn: ") and saved.detail_corner.startswith("2001-09")
    assert saved.detail.startswith("2 moves, Sicilian")


@pytest.mark.parametrize(
    ("typed", "numbers"),
    [
        ("dutch", "2"),
        ("e4 c5", "3"),
        ("chess lost", "1"),
        ("level 1", "1"),
        ("0-1", "1"),
        ("1-0", ""),  # Though the date 2001-09 holds it.
        ("unfinished", "23"),
        ("won:computer", "1"),
        ("lost:computer", ""),
        ("black:computer counted", "1"),
        ("white:computer", ""),
    ],
)
async def test_the_list_has_the_filter_of_files(ann, typed, numbers):
    ann.run("new human", "e4", "c5", "save one", "new human", "d4", "f5", *LOSS)
    os.utime(ann.saves / "one.pgn", (1e9, 1e9))
    os.utime(*ann.saves.glob("kept/*"), (1.5e9, 1.5e9))
    assert "".join(row.title[0] for row in games(ann, typed)) == numbers


async def test_stats_games_is_the_list_with_a_filter_that_can_be_lifted(ann):
    ann.run("new human", "e4", *LOSS, "stats games")
    assert len(rows(ann.prompt, ann.prompt.typed)) == 1 and len(rows(ann.prompt)) == 2


async def test_a_game_is_listed_once_however_many_copies_it_has(ann):
    ann.run(*LOSS, "save a", "save b.json", "new human", "e4", "new human", "undo", "save c")
    titles = " ".join(row.title for row in games(ann))
    assert len(games(ann)) == 2 and all(name in titles for name in ("a.pgn", "b.json", "c.pgn"))


async def test_a_replaced_game_that_is_played_on_is_listed_once(ann):
    ann.run("new human", "e4", "new human", "undo", "e5", "new human")
    assert len(games(ann)) == 1
    ann.controller.perform(ann.prompt.choose(""))
    ann.run("Nf3", "new human")
    assert [line(load(path)) for path in ann.saves.glob("kept/*")] == ["e4 e5 Nf3"]


async def test_removing_one_save_of_an_unfinished_game_leaves_another(ann):
    ann.run("new human", "e4", "save first", "save second")
    remove(ann, "first")
    assert [path.name for path in ann.saves.glob("*.pgn")] == ["second.pgn"]


@pytest.mark.parametrize("name", ["g.pgn", "g.json"])
async def test_a_saved_game_needs_no_copy_until_it_changes(ann, name):
    ann.run("new human", "e4", f"save {name}", "new human")
    assert "last game" not in ann.told and not list(ann.saves.glob("kept/*"))
    ann.run("d4", "save other", "d5", "new human")
    assert "among your games" in ann.told and len(list(ann.saves.glob("kept/*"))) == 1


async def test_a_removed_game_stops_counting_in_every_copy_until_it_is_restored(ann, log_in):
    ann.run(*LOSS, "save mine")
    (ann.saves / "club.pgn").write_bytes(club := 2 * (ann.saves / "mine.pgn").read_bytes())
    (ann.saves / "kept").mkdir(exist_ok=True)
    shutil.copy(ann.saves / "mine.pgn", ann.saves / "kept")
    before = {path: path.read_bytes() for path in ann.saves.glob("[!.]*/**/*.*")}
    remove(ann, "mine")
    again = log_in("ann")
    assert counted(again) == 0 and [row.title for row in games(again)] == ["1. club.pgn"]
    assert (ann.saves / "club.pgn").read_bytes() == club
    restore(again)
    assert counted(again) == 1 and {path: path.read_bytes() for path in before} == before


async def test_a_game_on_a_tab_does_not_come_back_once_the_trash_is_emptied(ann, log_in):
    await ann.await_each("new level 1", "e4", "resign", "yes")
    remove(ann)
    empty_trash(ann)
    (again := log_in("ann")).run("new human")
    assert counted(again) == 0 and not games(again) and not list(ann.saves.glob(".trash/**/*.json"))


async def test_a_result_in_a_file_of_several_is_removed_and_the_file_stays(ann):
    ann.run(*LOSS, "save mine", "new human")
    (ann.saves / "club.pgn").write_bytes(club := 2 * (ann.saves / "mine.pgn").read_bytes())
    (ann.saves / "mine.pgn").unlink()
    shutil.rmtree(ann.saves / "finished")
    remove(ann, "lost")
    assert counted(ann) == 0 and (ann.saves / "club.pgn").read_bytes() == club
    restore(ann)
    assert counted(ann) == 1


async def test_restoring_replaces_no_file_that_has_taken_the_name(ann):
    ann.run("new human", "e4", "save g")
    remove(ann)
    ann.run("new human", "d4", "save g")
    restore(ann)
    assert {line(load(path)) for path in ann.saves.glob("g*.pgn")} == {"e4", "d4"}


async def test_emptying_spares_what_another_copy_has_removed_since_the_question(ann, log_in):
    ann.run("new human", "e4", "save first", "new human", "d4", "save second")
    remove(ann, "first")
    go(ann, "trash")
    go(ann, "empty")
    remove(log_in("ann"), "second")
    ann.run("yes")
    assert [path.name for path in ann.saves.glob(".trash/*/*.pgn")] == ["second.pgn"]


async def test_two_copies_that_remove_one_game_put_it_in_the_trash_once(ann, log_in):
    ann.run(*LOSS, "open")
    remove(log_in("ann"))
    ann.prompt.remove()
    restore(ann)
    assert counted(ann) == 1 and [way.word for way in ann.prompt.ways()] == ["list"]


@pytest.mark.parametrize(
    ("lines", "name"),
    [
        (("new human", "e4", "save old"), "best.pgn"),
        (("new human", "e4", "new human"), "best.json"),
        (LOSS, "best.json"),
    ],
)
async def test_any_game_can_be_renamed_and_stays_one_game(ann, lines, name):
    ann.run(*lines, "open")
    before = counted(ann)
    ann.controller.perform(ann.prompt.rename("best"))
    ann.run("new human")
    (row,) = games(ann)
    assert row.title.startswith(f"1. {name}: ") and counted(ann) == before


@pytest.mark.parametrize("name", ["other", "../out", ".hidden"])
async def test_a_name_that_is_taken_or_leads_elsewhere_is_refused(ann, name):
    ann.run("new human", "e4", "save other", "e5", "save old")
    games(ann, "old")
    ann.controller.perform(lambda: ann.prompt.rename(name)())
    assert ann.view.status.refusal and line(load(ann.saves / "other.pgn")) == "e4"
    assert (ann.saves / "old.pgn").exists()


async def test_a_typed_path_shows_its_folder(ann, tmp_path):
    save(played("chess", "c4", HumanPlayer("Quentin")), tmp_path / "far.pgn")
    ann.run("open")
    (folder := ann.prompt.list_for(typed := f"{tmp_path}/far")).narrow(typed)
    ann.controller.perform(folder.choose(typed))
    assert line(ann.game) == "c4"


async def test_a_guest_makes_room_by_emptying_the_trash(visit):
    (ben := visit()).run("new human", "e4")
    fill_folder()
    remove(ben, "big")
    ben.run("new human")
    assert "empty the trash" in ben.told
    empty_trash(ben)
    ben.run("new human")
    assert not ben.game.history.moves


@pytest.mark.parametrize(
    ("name", "moves", "typed"),
    [
        ("chess", "c4 e6 d4 d5", "1. d4 d5 2. c4 e6"),
        ("othello", "d3 c5 f6 f5 e6 e3 c3", "tiger"),
        ("connect-four", "4 4 3 5", "4453"),
    ],
)
async def test_a_position_is_found_however_a_game_came_to_it(ann, name, moves, typed):
    ann.saves.mkdir(exist_ok=True)
    save(played(name, moves), ann.saves / "wanted.json")
    save(played(name, moves.split()[0]), ann.saves / "other.json")
    (row,) = games(ann, typed)
    assert "wanted.json" in row.title
