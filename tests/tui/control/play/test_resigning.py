"""FIDE 5.1.2: resigning against a side that cannot mate is a draw."""

import pytest

from engines import Draw, Side, Win, load, new_game, save
from engines.core.board import Outcome
from tests.engines.tables.seating import opened
from tests.games import played

BARE_KING = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"


@pytest.mark.parametrize(("side", "kind"), [(Side.FIRST, Draw), (Side.SECOND, Win)])
def test_only_a_side_that_could_mate_wins_by_resignation(side, kind):
    assert type(new_game("chess", position=BARE_KING).resign(side)) is kind


@pytest.mark.parametrize("name", ["a.pgn", "a.json"])
def test_a_game_that_was_saved_as_lost_stays_lost(tmp_path, name):
    game = played("chess", "e4", position=BARE_KING)
    game.history.find_or_add_ending(game.history.end, Outcome(Side.SECOND, "resignation"))
    save(game, tmp_path / name)
    assert load(tmp_path / name).result == "0-1"


async def test_the_question_says_that_it_is_a_draw(log_in):
    ann = log_in("ann", lambda workspace: workspace.start(played("chess", position=BARE_KING)))
    ann.type("resign", "yes")
    assert ann.question == "Resign as White? Black cannot mate, so it is a draw."
    assert ann.game.result == "1/2-1/2"


async def test_it_is_a_draw_at_a_table_too(log_in, lobby):
    host = opened(lobby, position=BARE_KING.replace("4P3", "4p3").replace("4K3", "K7"))
    (ben := log_in("ben")).type("join", "resign", "yes")
    host.refresh()
    assert ben.question == "Resign as Black? White cannot mate, so it is a draw."
    assert ben.game.result == host.referee.game.result == "1/2-1/2"
