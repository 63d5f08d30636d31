import pytest

from engines import EmptySeat, Game, InvalidMove, Phase, Side
from engines.core.clock import Clock, TimeControl
from engines.core.phase import AwaitingFirstMove, AwaitingPlayer, Finished, InProgress
from tests.games import played

ACTS = {
    "move": lambda game: game.attempt("4"),
    "resign": lambda game: game.resign(Side.FIRST),
    "draw": lambda game: game.agree_draw(),
}


def game_in(state):
    if state is AwaitingPlayer:
        return played("connect-four", "", EmptySeat())
    moves = {AwaitingFirstMove: "", InProgress: "1 2", Finished: "1 2 1 2 1 2 1"}[state]
    game = played("connect-four", moves)
    game.clock = Clock(TimeControl(60))
    return game


@pytest.mark.parametrize(
    ("state", "phase", "runs_clock"),
    [
        (AwaitingPlayer, Phase.WAITING, False),
        (AwaitingFirstMove, Phase.WAITING, False),
        (InProgress, Phase.IN_PROGRESS, True),
        (Finished, Phase.FINISHED, False),
    ],
)
def test_the_phase_follows_from_the_seats_the_clock_and_the_board(state, phase, runs_clock):
    game = game_in(state)
    assert (type(game.state), game.phase, game.state.runs_clock) == (state, phase, runs_clock)


@pytest.mark.parametrize("act", ACTS.values(), ids=ACTS)
@pytest.mark.parametrize("state", [AwaitingFirstMove, InProgress])
def test_a_game_that_is_ready_or_under_way_allows_play(state, act):
    assert not isinstance(act(game_in(state)), InvalidMove)


@pytest.mark.parametrize("act", ACTS.values(), ids=ACTS)
@pytest.mark.parametrize("state", [AwaitingPlayer, Finished])
def test_any_other_phase_refuses_and_nothing_changes(state, act):
    game = game_in(state)
    revision = game.history.revision
    assert act(game) == state().refusal()
    assert (game.history.revision, game.legal_moves()) == (revision, [])


def test_the_phase_alone_decides_whether_a_legal_move_is_accepted(monkeypatch):
    game = game_in(InProgress)
    monkeypatch.setattr(Game, "state", AwaitingPlayer())
    assert game.attempt("4") == InvalidMove("The game is waiting for a player.")
