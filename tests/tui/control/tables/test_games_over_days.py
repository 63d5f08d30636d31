"""Tables that stand while their players do other things."""

import os

import pytest

from engines.tables import own_lobby
from tests.games import FOOLS_MATE, line
from tests.tui.control.logins import take_turns

DAY = 24 * 3600


def rows(login):
    login.type("open")
    return [login.prompt.row(place) for place in range(login.prompt.count)]


def press_enter(login):
    login.controller.perform(login.prompt.choose(""))


def logs_in(tables):
    return [path for path in tables.iterdir() if "guests" not in path.name]


async def test_another_game_leaves_an_untimed_table_standing(playing, time):
    ann, ben = playing
    ann.type("e4", "new friend")
    assert not ann.question and not ann.table and "Your turn" not in ann.told
    bells = ann.bells
    ben.type("e5")
    await ann.hears("Your turn against ben. Type join ann to play.")
    assert ann.bells == bells + 1
    ann.type("join ann", "Nf3")
    assert line(ben.game) == "e4 e5 Nf3" and "Your turn" not in ann.told


async def test_the_first_screen_says_whose_turn_it_is(playing, come):
    ann, ben = playing
    ann.type("e4", "new friend")
    await ann.controller.close()
    ben.type("e5")
    assert "Your turn against ben." in (await come("ann")).told


async def test_tables_head_the_list_and_enter_goes_back(playing, come, time):
    ann, _ = playing
    ann.type("e4", "host cat second")
    (await come("cat")).type("join", "d4")
    ann.type("host othello ben", "new chess friend", "e4", "save mine")
    time.jump(2 * DAY)
    assert rows(ann)[:3] == [
        ("Chess against cat", "your turn", "Table ann-2", "for 2 days"),
        ("Chess against ben", "their turn", "Table ann", "for 2 days"),
        ("Othello against ben", "not joined yet", "Table ann-3", "for 2 days"),
    ]
    assert [row.title[:7] for row in rows(ann)[3:]] == ["Files", "1. mine"]
    press_enter(ann)
    assert ann.table.name == "ann-2" and line(ann.game) == "d4"


async def test_the_players_comments_come_back_and_leave_one_copy(playing):
    ann, ben = playing
    ann.type("e4", "comment Mine.", "new friend")
    ben.type("e5")
    ann.type("join", "Nf3", "new friend", "join")
    assert ann.game.history.main_line()[0].annotations.comment == "Mine."
    assert line(ann.game) == "e4 e5 Nf3" and len(list(ann.saves.glob("kept/*"))) == 1


async def test_a_game_that_ended_meanwhile_is_told_of_and_then_counts(playing, come):
    ann, ben = playing
    ann.type("e4", "new friend")
    ben.type("resign", "yes", "new friend")
    ann = await come("ann")
    assert "A game against ben has ended" in ann.told
    ann.type("join ann", "new friend", "stats")
    assert "Against ben: 1 won, 0 drawn, 0 lost" in ann.prompt.sections[0].lines
    assert [row.corner for row in rows(ann)] == ["", "won"]


async def test_a_table_whose_end_both_have_seen_is_tidied_away(playing, time, tables):
    take_turns(playing, FOOLS_MATE)
    for login in playing:
        login.type("new friend")
    time.jump(15 * DAY)
    for login in playing:
        login.type("join nobody")
    assert not logs_in(tables) and not list(tables.parent.glob("*/.tables/*"))


async def test_an_invitation_stands_for_a_week_after_its_host_has_gone(come, time):
    (await come("ann")).type("host ben", "new friend")
    assert "ann invites you to Chess" in (await come("ben")).told
    time.jump(8 * DAY)
    ben = await come("ben")
    assert not ben.told
    ben.type("join")
    assert ben.table.name == "ann"


async def test_resigning_closes_a_table_that_nobody_has_joined(come, tables):
    (ann := await come("ann")).type("host", "resign", "yes")
    assert "The table has closed" in ann.told
    assert not logs_in(tables) and len(rows(await come("ann"))) == 1


async def test_an_unfinished_table_outlasts_the_tidying_of_old_ones(playing, come, time, tables):
    ann, ben = playing
    take_turns(playing, "e4 e5")
    ann.type("new friend")
    time.jump(100 * DAY)
    ann.type("host othello", "join ann", "Nf3")
    assert line(ben.game) == "e4 e5 Nf3"


async def test_coming_makes_ones_logs_look_new_to_a_cleaner(playing, come, tables, time):
    playing[0].type("new friend")
    os.utime(log := tables / "parlour-ann.host", (0, 0))
    await come("ann")
    assert log.stat().st_mtime > time.time_of_day() - DAY


@pytest.mark.parametrize("order", [("ann", "ben"), ("ben", "ann")])
async def test_each_player_mends_their_log_after_a_cleaner(playing, come, tables, order):
    take_turns(playing, "e4 e5")
    playing[0].type("say Tomorrow?")
    for login in playing:
        await login.controller.close()
    for log in logs_in(tables):
        log.unlink()
    back = {order[0]: await come(order[0])}
    assert rows(back[order[0]])[0].corner == "a log is missing"
    (cat := await come("cat")).type("join ann")
    assert not cat.table
    back[order[1]] = await come(order[1])
    for name, move in (("ann", "Nf3"), ("ben", "Nc6")):
        back[name].type("join ann", move)
    assert line(back["ann"].game) == line(back["ben"].game) == "e4 e5 Nf3 Nc6"
    assert [each.text for each in back["ben"].view.talk.lines] == ["Tomorrow?"]


async def test_logs_that_are_removed_during_play_are_mended_at_once(playing, tables, time):
    take_turns(playing, "e4 e5")
    lost = [login.table for login in playing]
    for log in logs_in(tables):
        log.unlink()
    for login in playing:
        await login.until(lambda login=login: login.table not in lost)
    take_turns(playing, "Nf3 Nc6")
    assert line(playing[0].game) == "e4 e5 Nf3 Nc6"


async def test_a_table_that_stays_broken_can_be_given_up_and_its_copy_stays(playing, tables):
    ann, ben = playing
    take_turns(playing, "e4 e5 Nf3")
    ann.type("new friend")
    await ben.controller.close()
    next(tables.glob("*.guest-0")).unlink()
    rows(ann)
    press_enter(ann)
    assert "has lost the log of ben" in ann.question
    ann.type("yes")
    assert [row.title for row in rows(ann)] == ["Files", "1. ann - ben"]


async def test_a_damaged_record_costs_nothing_but_its_row(playing, come):
    ann, _ = playing
    ann.type("e4", "new friend")
    next(ann.saves.glob(".tables/*.json")).write_text('{"version": 1, "role": "x"}')
    (ann := await come("ann")).type("join", "new friend")
    assert rows(ann)[0].corner == "their turn"


async def test_a_guest_is_refused_more_games_than_their_limit(playing, come, monkeypatch):
    monkeypatch.setattr(own_lobby, "MAX_LOGS_OF_A_GUEST", 1)
    ann, _ = playing
    (await come("cat")).type("host")
    for another in ("host othello", "join cat"):
        ann.type(another)
        assert "may have 1 games going" in ann.told and ann.table.name == "ann"


async def test_a_kept_seat_shows_its_name_and_friends_see_the_first_of_names(come):
    ann = await come("ann", 'names = ["Ann Lee", "annl"]')
    ann.type("host ben")
    assert [player.name for player in ann.view.players] == ["ann", "ben"]
    (ben := await come("ben", 'names = ["cat"]')).type("join")
    assert ben.view.players[0].name == "ann (Ann Lee)"
    assert ann.view.players[1].name == "ben (cat)"


async def test_the_score_against_a_friend_follows_their_login_and_not_their_name(playing, come):
    ann, _ = playing
    take_turns(playing, FOOLS_MATE)
    for name, settings in (("ben", 'names = ["Ben Ode"]'), ("cat", 'names = ["ben"]')):
        ann.type(f"host {name}")
        (await come(name, settings)).type(f"join {ann.table.name}", "resign", "yes")
    ann.type("stats")
    assert [each for each in ann.prompt.sections[0].lines if "Against" in each] == [
        "Against ben: 1 won, 0 drawn, 1 lost",
        "Against cat: 1 won, 0 drawn, 0 lost",
    ]
