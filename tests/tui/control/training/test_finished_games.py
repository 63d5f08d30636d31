import shutil

import pytest

from engines import AIPlayer, HumanPlayer, load, save
from engines.progress.rating import FIRST_RATING
from engines.storage.autosave import Autosave
from engines.storage.folder import SavesFolder
from tests.games import FOOLS_MATE, line, played
from tests.tui.control.logins import take_turns

ALMOST = "112233"  # Column 4 wins.
WIN = ("1", "1", "1", "1")  # Against a tame computer.
MASTERS_WIN = '[White "Morphy"]\n[Black "Nobody"]\n\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0'


def total(login):
    return login.controller.context.index().statistics(login.game.name)


def files(login):
    return list(login.saves.glob("finished/*/*"))


async def test_a_finished_game_is_recorded_once_whatever_else_holds_it(start):
    ann = start("connect-four", level=3).tame_computer()
    await ann.await_each(*WIN, "save a.pgn", "save b.json", "back", "next", "new level 2")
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
        (("tip",), "tips"),
        (("threat",), "tips"),
        (("analyse", "analyse"), "analysis"),
        (("2", "undo"), "undo"),
        (("2", "back", "back"), "undo"),
        (("2", "replace 6"), "undo"),
        (("2", "back", "back", "play"), "undo"),
    ],
)
async def test_a_win_with_help_is_marked_and_leaves_the_rating(start, lines, how):
    ann = start("connect-four", level=3, size="9x6").tame_computer()
    ann.coach.analysis_efforts = (1,)
    await ann.await_each("1", *lines, *WIN[1:], "stats games")
    row = ann.prompt.row(0)
    assert row.corner == "won with help" and f"Connect Four, with {how}" in row.detail
    assert total(ann).rating == FIRST_RATING


async def test_looking_at_a_won_game_afterwards_is_no_help(start):
    ann = start("connect-four", level=3).tame_computer()
    await ann.await_each(*WIN, "review", "undo", "tip", "analyse", "analyse", "redo")
    assert (total(ann).helped_wins, total(ann).reviewed) == (0, 1)


async def test_a_game_counts_at_the_lowest_level_that_it_had(start):
    await (ann := start("othello", level=1)).await_each("f5", "level 8", "resign", "yes")
    assert list(total(ann).by_level) == ["1"]


async def test_the_list_opens_a_game_and_a_review_of_it_is_kept(start):
    ann = start("chess", level=2)
    await ann.await_each("e4", "resign", "yes", "new level 2", "stats")
    ann.controller.perform(ann.prompt.list_games)
    assert ann.prompt.row(0)[:2] == ("1. You - Computer 2", "lost")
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
    assert [[*total(each).by_friend.values()] for each in (ann, ben)] == [[[0, 0, 1]], [[1, 0, 0]]]
    assert [line(load(*files(each))) for each in friends] == ["f3 e5 g4 Qh4#"] * 2


async def test_a_kill_before_the_game_was_recorded_loses_nothing(start, log_in):
    await (ann := start("connect-four", level=3, position=ALMOST)).await_each("4")
    shutil.rmtree(ann.saves / "finished")
    assert total(ann).played == 1
    assert (total(again := log_in("ann", lambda _: None)).played, len(files(again))) == (1, 1)


async def test_a_finished_save_that_carries_no_result_opens_and_does_not_count(log_in, tmp_path):
    game = played("chess", FOOLS_MATE, HumanPlayer("You"), AIPlayer())
    autosave = Autosave(SavesFolder(tmp_path / "ann"), "chess")
    autosave.follow(game)
    autosave.close()
    save(game, tmp_path / "ann" / "old.pgn")
    (ann := log_in("ann")).run("new level 2", "open old")
    assert (line(ann.game), total(ann).played, files(ann)) == ("f3 e5 g4 Qh4#", 0, [])


@pytest.mark.parametrize("suffix", ["pgn", "json"])
async def test_level_auto_follows_the_rating_and_is_saved(start, suffix):
    ann = start("connect-four", level=3).tame_computer()
    await ann.await_each("level auto", *WIN, "rematch", f"save x.{suffix}")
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
    assert (load(*files(ann)).result, total(ann).by_level) == ("1-0", {"8": [0, 0, 1]})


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
    await ben.await_each("save theirs", "new record")
    assert total(ben).played == 0


async def test_taking_over_a_masters_win_is_no_win(log_in):
    (ann := log_in("ann")).controller.open_paste(MASTERS_WIN)
    await ann.await_each("first", "play 8", "last", "save mine", "new level 2")
    assert (total(ann).played, files(ann)) == (0, [])


async def test_each_real_game_from_one_record_counts_by_itself(log_in):
    ann = log_in("ann")
    for _ in range(2):
        ann.controller.open_paste(MASTERS_WIN)
        await ann.await_each("first", "play 1", "d4", "resign", "yes")
    await ann.await_each("save lost", "open lost", "first", "play 8")
    assert total(ann).by_level == {"1": [0, 0, 2]}


@pytest.mark.parametrize("lines", [["level 1"], ["level auto"], ["level 1", "level 2", "undo"]])
async def test_changing_the_level_afterwards_leaves_the_result(start, lines):
    ann = start("chess", level=8).tame_computer()
    await ann.await_each("e4", "resign", "yes", *lines, "save g.pgn", "new level 2")
    assert total(ann).by_level == {"8": [0, 0, 1]}


@pytest.mark.parametrize(
    "lines",
    [
        [f"new {ALMOST}", "4"],
        ["new second 171716", "rematch", "yes", "1"],
        ["new human", "1 7 1 7 1 6", "play 8", "rematch", "yes", "rematch", "yes", "1"],
        ["game chess", "edit", "k7/8/1K6/8/8/8/8/7R w", "play 8", "Rh8"],
        ["game chess", "new chess960 k7/8/1K6/8/8/8/8/7R w - - 0 1", "Rh8"],
    ],
)
async def test_a_win_from_a_chosen_position_is_not_rated(start, lines):
    await (ann := start("connect-four", level=8).tame_computer()).await_each(*lines)
    assert (total(ann).helped_wins, total(ann).rated) == (1, 0)


async def test_a_chess960_start_is_not_a_chosen_position(start):
    await (ann := start("chess", level=3, position="chess960")).await_each("resign", "yes")
    assert ann.game.scorecard.is_closed and not ann.game.scorecard.help


async def test_a_win_on_time_over_a_computer_that_was_suspended_is_not_rated(start, time):
    (ann := start("connect-four", level=8, clock="5+3")).run("4")
    time.jump(301)
    await ann.controller.settled()
    assert (total(ann).helped_wins, total(ann).rated) == (1, 0)


@pytest.mark.parametrize("lines", [["result 1-0"], ["tag Result 0-1"], ["1", "1", "1. 1 1-0"]])
async def test_a_result_that_is_only_typed_does_not_count(start, lines):
    await (ann := start("connect-four", level=3).tame_computer()).await_each(*lines)
    assert (total(ann).played, files(ann)) == (0, [])


async def test_a_game_that_was_played_straight_through_at_a_table_had_no_help(friends):
    take_turns(friends, FOOLS_MATE)
    assert [set(each.game.scorecard.help) for each in friends] == [set(), set()]
    assert total(friends[1]).helped_wins == 0


async def test_the_opponents_copy_of_a_tables_game_does_not_turn_its_result_round(friends):
    ann, ben = friends
    take_turns(friends, FOOLS_MATE)
    for login, other in (friends, friends[::-1]):
        shutil.copy(files(other)[0], login.saves / "theirs.json")
    assert (total(ann).totals, total(ben).totals) == ([0, 0, 1], [1, 0, 0])


async def test_the_opponents_copy_of_a_tables_game_gives_none_of_their_mistakes(friends):
    ann, ben = friends
    take_turns(friends, FOOLS_MATE)
    await ben.await_each(f"open {files(ann)[0]}", "review", "save theirs")
    await ann.await_each("review")
    ours, theirs = (each.controller.context.index().mistakes("chess") for each in friends)
    assert ("g2g4" in [each.played for each in ours], theirs) == (True, [])


@pytest.mark.parametrize("day", ["", '[ParlourFinished "1858"]', '[ParlourFinished "2026-01-02"]'])
async def test_a_result_that_the_first_release_only_guessed_does_not_count(log_in, tmp_path, day):
    (tmp_path / "ann").mkdir()
    tags = f'{day}[ParlourGame "a"][ParlourSide "White"][ParlourLevel "8"]'
    (tmp_path / "ann" / "old.pgn").write_text(tags + MASTERS_WIN)
    (ann := log_in("ann")).run("open old", "save again")
    assert (ann.game.result, total(ann).played, files(ann)) == ("1-0", 0, [])


@pytest.mark.parametrize(("lines", "copies"), [([], 0), (["resign", "yes", "comment Only."], 1)])
async def test_a_finished_file_is_kept_only_if_it_holds_more_than_its_game(start, lines, copies):
    ann = start("connect-four", level=3).tame_computer()
    await ann.await_each("1", "resign", "yes", "undo", "2", "save g", *lines)
    await ann.await_each("new level 3", "open g", "resign", "yes")
    assert len(list(ann.saves.glob(f"kept/{files(ann)[0].stem}*"))) == copies
