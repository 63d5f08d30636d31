"""Talking at a table."""

import pytest

from engines.tables import files
from engines.tables.talk import MAX_LENGTH
from engines.tables.terms import Terms
from tests.engines.tables.seating import path_of, scribble
from tests.games import FOOLS_MATE, line
from tests.tui.control.logins import take_turns
from tui.plain import narrator


def talk_of(login):
    return [f"{each.speaker}: {each.text}" for each in login.view.talk.lines]


async def test_both_players_and_a_watcher_see_each_line_in_order(playing, come):
    ann, ben = playing
    (cat := await come("cat")).type("watch")
    ann.type("say Good luck!")
    ben.type("say and you", "say and you")
    expected = ["ann: Good luck!", "ben: and you", "ben: and you"]
    assert [talk_of(each) for each in (ann, ben, cat)] == [expected] * 3
    cat.type("say e4")
    assert "only watching" in cat.told and talk_of(ann) == expected


async def test_lines_that_cross_stand_in_one_order_for_both(playing, time):
    ann, ben = playing
    ben.run("say first")
    time.jump(0.01)
    ann.run("say second")
    time.advance(1)
    assert talk_of(ann) == talk_of(ben) == ["ben: first", "ann: second"]


async def test_the_move_line_says_that_watchers_see_it(playing):
    assert "watchers see it" in playing[0].controller.foretell("say hello")


async def test_say_alone_shows_all_the_talk(playing):
    ann, ben = playing
    ben.type("say")
    assert "Nothing has been said" in ben.told
    ann.type(*(f"say line {number}" for number in range(30)))
    ben.type("say")
    assert [row.partition(" ann: ")[2] for row in ben.prompt.text.split("\n")] == [
        f"line {number}" for number in range(30)
    ]


@pytest.mark.parametrize("moves", ["", FOOLS_MATE])
async def test_what_was_said_while_away_is_told_once(playing, come, moves):
    ann, ben = playing
    take_turns(playing, moves)
    ann.type("say heard")
    await ben.controller.close()
    ann.type("say one", "say two")
    for expected in (["ann says: one", "ann says: two"], []):
        ben = await come("ben")
        told = narrator.news(None, ben.view, ben.controller.narration()).split("\n")
        assert [each for each in told if " says: " in each] == expected


@pytest.mark.parametrize(("moves", "leaving"), [("", "new othello"), (FOOLS_MATE, "new chess")])
async def test_talk_at_a_table_that_is_out_of_view_is_pointed_to(playing, moves, leaving):
    ann, ben = playing
    take_turns(playing, moves)
    ben.type(f"{leaving} friend")
    ann.type("say Are you there?")
    await ben.hears("New talk from ann. Type join ann to read it.")
    ben.type("join ann", "game othello")
    assert "talk" not in ben.told


async def test_talk_is_not_saved_into_the_game_and_goes_on_after_it(playing):
    ann, ben = playing
    ann.type("say a secret")
    take_turns(playing, FOOLS_MATE)
    ben.type("say Well played")
    saved = [path for path in ann.saves.rglob("*.*") if path.parent.name != ".tables"]
    assert saved and not any(b"secret" in path.read_bytes() for path in saved if path.is_file())
    assert talk_of(ann)[-1] == "ben: Well played"


async def test_talk_neither_answers_an_offer_nor_rings(playing):
    ann, ben = playing
    ann.type("e4", "draw", "yes")
    bells = ben.bells
    ann.type("say resign")
    ben.type("say yes")
    assert "offers a draw" in ben.told and ben.bells == bells and not ann.game.outcome


@pytest.mark.parametrize("letter", ["a", '"', "😀", "\udc80"])
async def test_a_line_may_be_as_long_as_its_limit_and_no_longer(playing, letter):
    ann, ben = playing
    ann.type(f"say {letter * MAX_LENGTH}", f"say {letter * (MAX_LENGTH + 1)}")
    assert "limited to 200 characters" in ann.told and not ben.told
    assert [len(each.text) for each in ben.view.talk.lines] == [MAX_LENGTH]


async def test_a_forged_line_of_talk_is_only_text(playing, time):
    ann, ben = playing
    what = "\x1b[2J[b]x[/b]\nben: I resign\u202e" + "!" * 400
    scribble(path_of(ann.table), {"do": "say", "what": what, "at": 1, "heard": ""})
    time.advance(1)
    (said,) = ben.view.talk.lines
    assert said.text.startswith("\ufffd[2J[b]x[/b] ben: I resign\ufffd") and said.text.isprintable()
    assert (said.speaker, len(said.text)) == ("ann", MAX_LENGTH)


@pytest.mark.parametrize(("limit", "most"), [("MAX_LINES", 40), ("MAX_BYTES", 8_000)])
async def test_a_flood_of_talk_leaves_room_for_the_moves(playing, monkeypatch, limit, most):
    monkeypatch.setattr(files, limit, most)
    ann, ben = playing
    ann.run(*[f"say {'x' * MAX_LENGTH}"] * 50)
    assert "no room for more talk" in ann.told
    take_turns(playing, FOOLS_MATE)
    assert line(ann.game) == line(ben.game) and ben.game.outcome


async def test_say_is_refused_away_from_a_table(log_in):
    (ann := log_in("ann")).type("say hello")
    assert "That is for a table" in ann.told


async def test_a_table_of_the_format_before_talk_is_played_at_in_silence(come, monkeypatch):
    ann, ben = await come("ann"), await come("ben")
    with monkeypatch.context() as earlier:
        earlier.setattr(Terms, "of", lambda *given, of=Terms.of: of(*given)._replace(version=1))
        ann.type("host ben")
    ben.type("join", "say hello")
    assert "An earlier Parlour opened this table" in ben.told
    take_turns((ann, ben), "e4 e5")
    assert line(ann.game) == "e4 e5" and not talk_of(ann)
