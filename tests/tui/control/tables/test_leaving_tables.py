"""Leaving a table, and coming back."""

import pytest

from engines import new_game
from tests.games import line
from tests.tui.control.logins import take_turns


async def test_the_app_goes_back_to_its_table_with_the_players_comments(friends, log_in, time):
    ann, ben = friends
    take_turns(friends, "e4 e5")
    ben.type("comment Solid.")
    await ben.controller.close()
    ann.type("Nf3")
    assert "is away" in ann.told
    (ben := log_in("ben")).type("Nc6")
    assert (line(ann.game), ann.told) == ("e4 e5 Nf3 Nc6", "")
    assert ben.game.history.main_line()[1].annotations.comment.endswith("Solid.")
    assert not (ben.saves / "kept").exists()


async def test_a_game_whose_table_has_gone_is_kept_as_a_copy(friends, log_in, tables):
    take_turns(friends, "e4 e5")
    for login in friends:
        await login.controller.close()
    for path in tables.iterdir():
        path.unlink()
    ann = log_in("ann")
    assert "only your copy" in ann.told and line(ann.game) == "e4 e5"


async def test_a_new_game_closes_a_timed_table_that_nobody_has_joined(log_in, tables):
    log_in("ann").type("host 5+0", "new human")
    assert not list(tables.iterdir())


async def test_a_waiting_host_moves_their_seat_from_a_frozen_terminal(log_in):
    (frozen := log_in("ann")).type("host")
    ann = log_in("ann")
    assert "Type join to take it." in ann.told
    ann.type("join")
    assert "Waiting for someone" in ann.told and "another terminal" in frozen.told


async def test_the_app_goes_back_to_a_rematch_that_began_while_it_was_closed(friends, log_in):
    ann, ben = friends
    ann.type("resign", "yes", "rematch")
    await ann.controller.close()
    ben.type("rematch", "yes", "d4")
    log_in("ann").type("d5")
    assert line(ben.game) == "d4 d5"


@pytest.mark.parametrize("leaving", ["new human", "open mid", "host"])
async def test_leaving_a_timed_game_asks_first(friends, leaving):
    ann, ben = friends
    ann.type("e4", "save mid", leaving)
    assert "Leave the game at table" in ann.question and "away" not in ben.told
    ann.type("yes")
    assert "away" in ben.told


async def test_a_save_from_a_table_opens_as_a_game_of_ones_own(friends, log_in):
    ann, _ = friends
    ann.type("e4", "save mid", "open mid", "yes", "e5")
    await ann.controller.close()
    ann = log_in("ann")
    assert not ann.table and line(ann.game) == "e4 e5"


async def test_the_app_goes_back_to_a_finished_game_while_the_other_is_there(friends, log_in):
    ann, ben = friends
    ann.type("resign", "yes")
    await ben.controller.close()
    ben = log_in("ben")
    ann.type("rematch")
    assert "offers a rematch" in ben.told


async def test_joining_a_finished_game_again_does_not_save_it_again(friends):
    ann, _ = friends
    ann.type("resign", "yes", "new human", "join")
    assert ann.game.result == "0-1" and len(list(ann.saves.glob("*.pgn"))) == 1


async def test_a_game_from_the_command_line_says_that_the_tables_goes_on(friends, log_in):
    await friends[0].controller.close()
    ann = log_in("ann", lambda workspace: workspace.install(new_game("chess")))
    assert "Your turn against" in ann.told and "Type join" in ann.told


async def test_a_game_from_the_command_line_closes_a_timed_table_with_no_guest(log_in, tables):
    (ann := log_in("ann")).type("host 5+0")
    await ann.controller.close()
    log_in("ann", lambda workspace: workspace.install(new_game("chess")))
    assert not list(tables.iterdir())


async def test_hosting_on_other_terms_keeps_the_tables_name(log_in, lobby):
    (ann := log_in("ann")).type("host")
    name = ann.table.name
    ann.type("host 3+2")
    assert [(table.name, table.terms.clock) for table in lobby.tables()] == [(name, "180+2")]
