import shutil

import pytest

from engines import AIPlayer, HumanPlayer, load, save
from engines.progress.rating import FIRST_RATING
from engines.storage.autosave import Autosave
from engines.storage.folder import SavesFolder
from tests.games import FOOLS_MATE, line, played
from tests.tui.control.logins import take_turns

ALMOST = "112233"  # Column 4 wins.


def total(login):
    return login.controller.context.index().statistics(login.game.name)


def files(login):
    return list(login.saves.glob("finished/*/*"))


async def test_a_finished_game_is_recorded_once_whatever_else_holds_it(start):
    ann = start("connect-four", level=3, position=ALMOST)
    await ann.await_each("4", "save a.pgn", "save b.json", "back", "next", "new level 2")
    await ann.await_each("open a.pgn", "comment Mine.", "open b", "new level 2")
    assert (total(ann).by_level, len(files(ann))) == ({"3": [1, 0, 0]}, 1)
    assert total(ann).rating > FIRST_RATING


async def test_a_game_between_two_at_one_keyboard_is_nobodys(start):
    await (ann := start("connect-four", position=ALMOST)).await_each("4")
    assert (total(ann).played, files(ann)) == (0, [])


async def test_a_game_that_is_undone_and_ended_again_is_still_one(start, log_in):
    ann = start("connect-four", level=3, position=ALMOST)
    await ann.await_each("resign", "yes", "undo")
    await ann.controller.close()
    await (ann := log_in("ann", lambda _: None)).await_each("4")
    assert (total(ann).totals, total(ann).helped_wins) == ([1, 0, 0], 1)
    assert [load(path).result for path in files(ann)] == ["1-0"]


@pytest.mark.parametrize(
    ("lines", "how"),
    [
        (("tip", "4"), "tips"),
        (("threat", "4"), "tips"),
        (("analyse", "analyse", "4"), "analysis"),
        (("7", "undo", "4"), "undo"),
        (("7", "first", "4"), "undo"),
        (("result 1-0",), "undo"),
    ],
)
async def test_a_win_with_help_is_marked_and_leaves_the_rating(start, lines, how):
    await (ann := start("connect-four", level=3, position=ALMOST)).await_each(*lines, "stats games")
    row = ann.prompt.row(0)
    assert (row.corner, row.detail) == ("won*", f"Connect Four as Red, with {how}")
    assert total(ann).rating == FIRST_RATING


async def test_looking_at_a_won_game_afterwards_is_no_help(start):
    ann = start("connect-four", level=3, position=ALMOST)
    await ann.await_each("4", "review", "undo", "tip", "analyse", "analyse", "redo")
    assert (total(ann).helped_wins, total(ann).reviewed) == (0, 1)


async def test_a_game_counts_at_the_lowest_level_that_it_had(start):
    await (ann := start("othello", level=1)).await_each("f5", "level 8", "resign", "yes")
    assert list(total(ann).by_level) == ["1"]


async def test_the_list_opens_a_game_and_a_review_of_it_is_kept(start):
    ann = start("chess", level=2)
    await ann.await_each("e4", "resign", "yes", "new level 2", "stats")
    ann.controller.perform(ann.prompt.list_games)
    assert ann.prompt.row(0)[:3] == ("1. Computer, level 2", "lost", "Chess as White")
    ann.controller.perform(ann.prompt.choose(""))
    await ann.await_each("review", "new level 2")
    assert load(*files(ann)).history.main_line()[0].annotations.review
    assert (total(ann).played, total(ann).reviewed) == (1, 1)


async def test_an_older_copy_never_replaces_the_recorded_game(start):
    ann = start("chess", level=2)
    await ann.await_each("e4", "resign", "yes", "save old", "comment Later.", "open old", "mark ?")
    assert "Later." in files(ann)[0].read_text()


async def test_each_login_records_a_tables_game_from_its_own_side(friends):
    ann, ben = friends
    take_turns(friends, FOOLS_MATE)
    assert (total(ann).by_level, total(ben).by_level) == ({"": [0, 0, 1]}, {"": [1, 0, 0]})
    assert [line(load(*files(each))) for each in friends] == ["f3 e5 g4 Qh4#"] * 2


async def test_a_kill_before_the_game_was_recorded_loses_nothing(start, log_in):
    await (ann := start("connect-four", level=3, position=ALMOST)).await_each("4")
    shutil.rmtree(ann.saves / "finished")
    assert total(ann).played == 1
    assert (total(again := log_in("ann", lambda _: None)).played, len(files(again))) == (1, 1)


async def test_a_game_that_the_first_release_left_finished_counts_once(log_in, tmp_path):
    game = played("chess", FOOLS_MATE, HumanPlayer("You"), AIPlayer())
    autosave = Autosave(SavesFolder(tmp_path / "ann"), "chess")
    autosave.follow(game)
    autosave.close()
    save(game, tmp_path / "ann" / "old.pgn")
    (ann := log_in("ann")).run("new level 2")
    assert (total(ann).totals, len(files(ann))) == ([0, 0, 1], 1)


@pytest.mark.parametrize("suffix", ["pgn", "json"])
async def test_level_auto_follows_the_rating_and_is_saved(start, suffix):
    ann = start("connect-four", level=3)
    await ann.await_each("level auto", f"new {ALMOST}", "4", "rematch", f"save x.{suffix}")
    assert ann.view.players[1].level == "" and ann.view.players[0].level == "auto 4.0"
    assert load(ann.saves / f"x.{suffix}").players == ann.game.players
    await ann.await_each("game chess", "new auto")
    assert ann.view.players[1].level == "auto 3.0"


async def test_level_auto_is_suggested_once_after_three_losses_running(start):
    ann, told = start("othello", level=3), []
    for _ in range(7):
        await ann.await_each("new level 3", "resign", "yes")
        told.append("level auto" in ann.told)
    assert told == [False, False, True, False, False, False, False]


async def test_coming_back_to_a_finished_table_keeps_what_was_added_to_its_game(friends):
    ann, ben = friends
    take_turns(friends, FOOLS_MATE)
    await ben.await_each("comment My note.", "review", "new record", f"join {ann.table.name}")
    assert ben.table and "My note." in files(ben)[0].read_text()
    assert (total(ben).played, total(ben).reviewed) == (1, 1)


async def test_an_edited_result_is_no_rated_win(start):
    ann = start("connect-four", level=8)
    await ann.await_each("resign", "yes", "new record", "stats games")
    ann.controller.perform(ann.prompt.choose(""))
    ann.run("result 1-0")
    assert total(ann).rating <= FIRST_RATING


async def test_playing_on_from_a_won_position_is_no_rated_win(start):
    await (ann := start("connect-four")).await_each("4 1 4 1 4 2", "play 8", "4")
    assert (total(ann).helped_wins, total(ann).rating) == (1, FIRST_RATING)


async def test_playing_on_from_ones_own_game_leaves_it_one_game(start):
    ann = start("connect-four", level=1)
    await ann.await_each("4", "resign", "yes", "undo", "play", "resign", "yes")
    assert total(ann).played == 1


async def test_somebody_elses_game_does_not_count_for_being_opened(start, log_in):
    await (ann := start("connect-four", level=3, position=ALMOST)).await_each("4")
    await (ben := log_in("ben")).await_each(f"open {files(ann)[0]}", "comment Lucky.")
    assert total(ben).played == 0
    await ben.await_each("new record")
    assert total(ben).played == 0
