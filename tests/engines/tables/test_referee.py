import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines import Phase, Side
from engines.tables.log import EventType, Role
from engines.tables.referee import Offer
from tests.engines.tables.seating import move, opened, say, seen, take_turns
from tests.games import FOOLS_MATE, OTHELLO_TO_A_PASS


def test_a_table_waits_until_its_seat_is_taken(lobby):
    host = opened(lobby)
    move(host, "e4")
    assert (host.referee.game.phase, seen(host)) == (Phase.WAITING, "*")


def test_both_seats_and_a_late_watcher_see_one_game(lobby, seated):
    take_turns(tables := seated(), FOOLS_MATE)
    assert set(map(seen, (*tables, lobby.to_watch()))) == {"f3 e5 g4 Qh4# 0-1"}


def test_a_seat_cannot_move_for_the_other(seated):
    host, guest = seated()
    move(guest, "e4")
    assert seen(host) == "*"
    assert "did not count. It is out of turn." in host.trouble


def test_a_draw_needs_both_and_an_offer_lapses_when_the_other_side_moves(seated):
    host, guest = seated()
    say(host, "offer", "draw")
    say(host, "accept", "draw")
    take_turns((host, guest), "e4 e5")
    say(guest, "accept", "draw")
    assert seen(host) == "e4 e5 *"
    say(host, "offer", "draw")
    move(host, "Nf3")
    say(guest, "accept", "draw")
    assert seen(host) == "e4 e5 Nf3 1/2-1/2"


def test_a_draw_is_claimed_only_when_the_rules_give_one(seated):
    host, _ = tables = seated()
    take_turns(tables, "Nf3 Nf6 Ng1 Ng8")
    say(host, "claim")
    assert seen(host).endswith("*")
    take_turns(tables, "Nf3 Nf6 Ng1 Ng8")
    say(host, "claim")
    assert host.referee.game.outcome.reason == "threefold repetition"


@pytest.mark.parametrize(
    ("answer", "left"), [("accept", "e4 e5 *"), ("decline", "e4 e5 f4 exf4 *")]
)
def test_a_take_back_goes_to_before_the_askers_move_if_it_is_accepted(seated, answer, left):
    host, guest = tables = seated()
    take_turns(tables, "e4 e5 f4 exf4")
    say(host, "offer", "take-back")
    say(guest, answer, "take-back")
    assert seen(host) == left


def test_a_take_back_crosses_a_forced_pass(seated):
    host, guest = tables = seated("othello")
    take_turns(tables, OTHELLO_TO_A_PASS)
    say(host, "offer", "take-back")
    say(guest, "accept", "take-back")
    assert seen(host) == "d3 c3 b3 b2 f5 a3 *"


def test_a_rematch_comes_only_after_the_end_and_swaps_the_sides(seated):
    host, guest = seated()
    say(host, "offer", "rematch")
    say(guest, "resign")
    say(guest, "accept", "rematch")
    assert seen(host) == "1-0"
    say(host, "offer", "rematch")
    say(guest, "accept", "rematch")
    move(guest, "d4")
    assert (seen(host), host.referee.game.points) == ("d4 *", (0, 1))
    assert host.referee.side_of(Role.HOST) is Side.SECOND


def test_a_move_that_crosses_its_own_take_back_is_not_played_in_the_wrong_position(seated, time):
    host, guest = tables = seated()
    take_turns(tables, "e4 e5")
    say(host, "offer", "take-back")
    say(guest, "accept", "take-back")
    time.advance(1)
    host.write(EventType.MOVE, "2 g1f3")
    assert seen(host) == seen(guest) == "*"


def test_the_clocks_follow_from_the_entries_and_a_take_back_restores_them(lobby, seated, time):
    host, guest = seated(clock="1+2")
    for table, text in ((host, "e4"), (guest, "e5"), (host, "Nf3")):
        time.advance(10)
        move(table, text)
    time.advance(5)
    (watcher := lobby.to_watch()).refresh()
    assert list(map(watcher.referee.game.time_left, Side)) == [54, 47]
    say(host, "offer", "take-back")
    say(guest, "accept", "take-back")
    assert list(map(guest.referee.game.time_left, Side)) == [62, 52]


@pytest.mark.parametrize(("seconds", "result"), [(59, "e4 *"), (61, "e4 1-0")])
def test_a_flag_counts_only_once_the_time_is_over(seated, time, seconds, result):
    host, guest = seated(clock="1+0")
    move(host, "e4")
    time.advance(seconds)
    say(host, "flag")
    assert seen(guest) == result


def test_a_late_move_loses_on_time_though_nobody_was_there_to_say_so(seated, time):
    host, guest = seated(clock="1+0")
    move(host, "e4")
    time.advance(61)
    move(guest, "e5")
    assert seen(host) == "e4 1-0"


@pytest.mark.parametrize("event", [("flag",), ("offer", "draw"), ("move", "1 e7e5")])
def test_a_line_dated_tomorrow_does_not_run_the_other_clock_down(lobby, seated, time, event):
    host, guest = seated(clock="1+0")
    move(host, "e4")
    time.jump(86_400)
    say(host, *event)
    time.jump(-86_400)
    move(guest, "e5")
    time.jump(2 * 86_400)
    assert seen(guest) == seen(lobby.table(host.name)) == "e4 e5 *"


WORDS = [("resign",), ("flag",), *((d, o) for d in ("offer", "offer", "accept") for o in Offer)]
STEPS = st.tuples(
    st.sampled_from(Role), st.booleans(), st.sampled_from([0, 1, 30]), st.integers(-12, 10)
)


@settings(max_examples=60)
@given(st.lists(STEPS, min_size=10, max_size=40))
def test_however_entries_cross_everyone_ends_with_the_same_game(lobby, seated, time, steps):
    tables = seated("connect-four", size="4x4", clock="1+1")
    for role, looks_first, seconds, choice in steps:
        time.advance(seconds)
        table = tables[role]
        if looks_first:
            table.refresh()
        event_type, *what = WORDS[choice] if choice >= 0 else ("move",)
        ply = table.referee.game.history.current.ply
        table.write(
            EventType(event_type), "".join(what) if choice >= 0 else f"{ply} {choice % 4 + 1}"
        )
    views = set()
    for table in (*tables, lobby.table(tables[0].name)):
        views.add((seen(table), table.referee.round, *map(table.referee.game.time_left, Side)))
        assert "altered" not in table.trouble
        table.close()
    assert len(views) == 1


def test_a_move_that_crosses_a_resignation_leaves_no_complaint(seated, time):
    host, guest = seated()
    say(guest, "resign")
    time.advance(1)
    host.write(EventType.MOVE, "0 e2e4")
    assert (seen(guest), guest.trouble) == ("1-0", "")


@pytest.mark.parametrize("step", [5, 50, 3600, 86_400])
def test_a_flag_stands_though_the_time_of_day_steps_back(lobby, seated, time, step):
    host, guest = seated(clock="1+0")
    move(host, "e4")
    guest.close()
    time.advance(61)
    say(host, "flag")
    time.jump(-step)
    guest = lobby.table(host.name)
    assert guest.sit()
    move(guest, "e5")
    time.advance(2 * 86_400)
    say(guest, "flag")
    assert seen(host) == seen(guest) == seen(lobby.table(host.name)) == "e4 1-0"


@pytest.mark.parametrize("guest_moves", [False, True])
def test_everyone_judges_a_late_flag_alike_whenever_they_read_it(lobby, seated, time, guest_moves):
    host, guest = seated(clock="1+0")
    move(host, "e4")
    time.jump(3600)
    say(host, "flag")
    time.jump(-3600)
    assert seen(guest) == seen(host) == "e4 *"
    if guest_moves:
        move(guest, "e5")
    time.jump(7200)
    expected = "e4 e5 *" if guest_moves else "e4 1-0"
    assert seen(host) == seen(guest) == seen(lobby.table(host.name)) == expected
