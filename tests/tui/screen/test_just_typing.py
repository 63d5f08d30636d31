"""Moves typed straight onto the board, with no move line opened first."""

import random

import pytest

from engines import new_game
from engines.core.annotations import NO_ANNOTATIONS
from tests.games import line
from tests.tui.screen.driving import running


def whole_game(name, random):
    """The shortest of several random games, so that the test is quick."""
    games = [new_game(name) for _ in range(12)]
    for game in games:
        while not game.outcome:
            game.attempt(random.choice(game.legal_moves()))
    return min(games, key=lambda game: game.history.moves)


def surroundings(ui):
    workspace, view = ui.controller.workspace, ui.view
    open_things = (len(ui.app.screen_stack), ui.app.game_screen.is_typing)
    shown = (view.analysis, view.review, view.board.is_flipped, view.board.tip)
    return workspace.game, workspace.mode.view().is_paused, open_things, shown, ui.presenter.cursor


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", ["chess", "othello"])
async def test_a_whole_game_is_typed_and_nothing_else_changes(saves, time, name, seed):
    model = whole_game(name, random.Random(seed))
    moves = [move.notation for move in model.history.main_line() if not move.is_pass]
    async with running(saves, name, time=time, clock="5+0") as ui:
        before = surroundings(ui)
        for number, move in enumerate(moves):
            await ui.type(f"{move}\n")
            if number < len(moves) - 1:
                assert surroundings(ui) == before, move
        assert line(ui.game) == line(model)
        notes = {node.annotations._replace(clock=None) for node in ui.game.history}
        assert notes == {NO_ANNOTATIONS}


@pytest.mark.parametrize(
    "move", ["Rad1", "Rh2", "O-O", "exd5", "b4", "a4", "c4", "f4", "h4", "Kd2"]
)
async def test_a_move_whose_first_key_has_a_job_is_played(saves, move):
    async with running(saves, "chess", position="4k3/8/8/3p4/4P3/8/PPP2P1P/R3K2R w KQ") as ui:
        if move == "Rh2":
            await ui.enter("h3", "Ke7")
        before = surroundings(ui)
        await ui.type(f"{move}\n")
        assert line(ui.game).split()[-1] == move.replace("Rad", "Rd")
        assert surroundings(ui) == before


async def test_a_key_does_its_job_at_once_and_keeps_it_after_a_second(saves):
    async with running(saves, "chess") as ui:
        await ui.keys("f")
        assert ui.view.board.is_flipped
        await ui.keys("3", "enter", apart=1.1)
        assert (ui.view.board.is_flipped, line(ui.game)) == (True, "")


async def test_a_key_with_no_job_may_be_followed_at_leisure(saves):
    async with running(saves, "chess") as ui:
        await ui.keys("N", "f", "3", "enter", apart=5)
        assert line(ui.game) == "Nf3"


async def test_an_illegal_move_is_refused_and_leaves_no_effect(saves):
    async with running(saves, "chess") as ui:
        await ui.type("f5\n")
        assert ui.says("cannot reach f5") and not ui.view.board.is_flipped


async def test_enter_after_a_column_drops_no_second_disc(saves):
    async with running(saves, "connect-four") as ui:
        await ui.type("4\n5\n")
        assert line(ui.game) == "4 5"


async def test_a_key_with_no_job_points_to_the_help(saves):
    async with running(saves, "chess") as ui:
        await ui.type("z")
        assert ui.says("z does nothing here. Press ? for help.")
