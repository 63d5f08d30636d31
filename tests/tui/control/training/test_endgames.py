import textwrap

import pytest

from engines.chess.board import ChessBoard
from engines.puzzles.endgames import referee, starts
from engines.puzzles.endgames.course import COURSE
from engines.search import kernels

MATE_IN_TWO = "7k/8/5K2/8/8/8/8/4Q3 w"
OUTFLANKING = "8/7k/3p4/3P4/5K2/8/8/8 w"


@pytest.fixture
def train(log_in, monkeypatch):
    async def train(which, fen):
        monkeypatch.setattr(starts, "start_of", lambda *_: ChessBoard.from_fen(fen))
        await (ann := log_in("ann")).await_each(f"train endgames {which}")
        return ann

    return train


def label(login):
    return ": ".join(login.view.facts)


def played(login):
    return [move.notation for move in login.view.board.position.moves_from_start()]


async def corner_in_list(login, number):
    await login.await_each("train endgames list")
    return login.prompt.row(number - 1).corner


def test_each_method_fits_in_two_rows_of_the_status_line():
    assert max(len(textwrap.wrap(each.method, 78)) for each in COURSE) == 2


async def test_the_drill_begins_on_the_chess_tab_with_a_goal_and_a_method(log_in):
    ann = log_in("ann", lambda workspace: workspace.switch_to("othello"))
    await ann.await_each("train endgames")
    assert (ann.view.board.game_type.name, label(ann)) == (
        "chess",
        "Ending 1 of 22: Mate with the queen",
    )
    assert COURSE[0].method in ann.told
    assert "to move: win" in ann.told


async def test_a_win_is_played_to_mate_and_a_new_login_goes_on_after_it(train, log_in):
    ann = await train("1", MATE_IN_TWO)
    await ann.await_each("Qg3")
    assert (played(ann), ann.view.ending) == (["Qg3", "Kh7"], None)
    await ann.await_each("Qg7")
    assert (ann.view.ending.headline, ann.view.ending.reason) == ("Won!", "by checkmate")
    await (again := log_in("ann")).await_each("train endgames")  # The first was never closed.
    assert label(again).startswith("Ending 2 ")
    assert await corner_in_list(again, 1) == "solved"
    await ann.await_each("stop", "stats")
    assert ann.prompt.sections[0].lines == ("Endings: 1 of 1 played without a slip",)


async def test_a_wrong_move_is_told_and_logged_at_once_and_not_played(train, log_in):
    ann = await train("outflanking", OUTFLANKING)
    await ann.await_each("Kg4")
    assert ann.told.startswith("No: Kg4 lets the win go. It gives Black the opposition: 1... Kg6")
    await ann.await_each("why", "next")
    assert played(ann) == ["Kg4", "Kg6"]
    await ann.await_each("stop")
    assert played(ann) == []
    again = log_in("ann")
    assert (await corner_in_list(again, 10), label(again)) == ("tried", label(ann))


async def test_a_result_that_went_earlier_takes_the_game_back_there(train):
    ann = await train("outflanking", OUTFLANKING)
    for move in ("Kf5", "Kg7", "Kg4", "Kf6"):  # As if the search had let a wrong move stand.
        ann.workspace.mode.game.attempt(move)
    await ann.await_each("Kf4")
    assert ann.told.startswith("The win has gone.")
    assert ("before 2. Kg4" in ann.told, played(ann)) == (True, ["Kf5", "Kg7"])


async def test_a_hold_counts_its_moves_down(train, monkeypatch):
    ann = await train("wrong bishop", "7k/8/8/4K3/7P/5B2/8/8 b")
    await ann.await_each("Kg7")
    assert "hold the draw for 19 moves" in ann.told
    monkeypatch.setattr(referee, "MOVES_TO_HOLD", 2)
    await ann.await_each("Kh8")
    assert (ann.view.ending.headline, ann.view.ending.reason) == ("Held!", "for 2 moves")


@pytest.mark.parametrize(
    ("word", "told"), [("tip", "Tip: look at the king on f6."), ("solution", "is best: 1...")]
)
async def test_help_leaves_the_moves_to_the_player_and_is_no_solving(train, word, told):
    ann = await train("1", MATE_IN_TWO)
    await ann.await_each(word)
    assert (told in ann.told, played(ann)) == (True, [])
    await ann.await_each("Qg3", "Qg7")
    assert await corner_in_list(ann, 1) == "tried"


async def test_after_undo_another_move_may_be_played(train):
    ann = await train("1", MATE_IN_TWO)
    await ann.await_each("Qe2", "undo", "Qg3", "Qg7")
    assert played(ann) == ["Qg3", "Kh7", "Qg7#"]


@pytest.mark.parametrize("ahead", ["Qe2", "tip", "solution"])
async def test_what_is_typed_ahead_does_not_drop_the_move_being_judged(train, ahead):
    ann = await train("1", MATE_IN_TWO)
    ann.run("Qg3", ahead)
    await ann.controller.settled()
    assert played(ann) == ["Qg3", "Kh7"]


async def test_redo_plays_a_move_and_its_reply_again(train):
    ann = await train("1", MATE_IN_TWO)
    await ann.await_each("Qg3", "undo", "redo", "redo")
    assert (played(ann), ann.told.startswith("There is nothing to redo.")) == (["Qg3", "Kh7"], True)


async def test_the_list_leaves_the_ending_under_way_until_another_is_picked(train):
    ann = await train("1", MATE_IN_TWO)
    await ann.await_each("Qg3", "train endgames list")
    assert played(ann) == ["Qg3", "Kh7"]
    ann.prompt.narrow("reti")
    ann.controller.perform(ann.prompt.choose("reti"))
    await ann.controller.settled()
    assert label(ann) == "Ending 11 of 22: Réti's diagonal"


async def test_the_list_from_another_tab_keeps_the_ending_under_way(train):
    ann = await train("1", MATE_IN_TWO)
    await ann.await_each("Qg3")
    ann.workspace.switch_to("othello")
    await ann.await_each("train endgames list")
    assert played(ann) == ["Qg3", "Kh7"]


async def test_a_guest_skips_from_the_last_ending_to_the_first(visit):
    await (ben := visit()).await_each("train endgames PHILIDOR", "skip")
    assert label(ben).startswith("Ending 1 ")


@pytest.mark.parametrize("what", ["0", "23", "sicilian"])
async def test_an_ending_that_is_not_there_is_refused(log_in, what):
    await (ann := log_in("ann")).await_each(f"train endgames {what}")
    assert ann.told.startswith(f"No ending fits '{what}'.")


async def test_without_the_compiled_search_the_drill_says_what_to_install(log_in, monkeypatch):
    monkeypatch.setattr(kernels, "is_missing", lambda game: True)
    await (ann := log_in("ann")).await_each("train endgames")
    assert ann.told.startswith("The endings need the compiled search.")
