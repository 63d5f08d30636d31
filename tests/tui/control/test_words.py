"""Words as people mean them, and the pages and lists that they lead to."""

import pytest

from engines.catalog import GAMES, new_game
from engines.core.results import InvalidMove


@pytest.mark.parametrize(("typed", "nearest"), [("udno", "undo"), ("resing", "resign")])
async def test_an_unknown_word_gets_the_nearest(start, typed, nearest):
    ann = start("chess")
    ann.run(typed)
    assert ann.told == f"'{typed}' is not a command. Try {nearest}."


async def test_the_usual_words_of_other_programs_work(start):
    ann = start("connect-four", level=1)
    await ann.await_each("hint")
    assert ann.told.startswith("Tip:")
    ann.run("difficulty club", "theme slate", "analyze", "save a", "new", "load a")
    assert (ann.game.players[1].strength, ann.view.settings.theme) == (5, "slate")
    assert ann.view.analysis and "Opened a.json." in ann.told
    ann.run("exit")
    assert ann.has_left


async def test_level_alone_lists_the_named_levels(start):
    ann = start("chess", level=3)
    ann.run("level")
    pick = ann.prompt
    assert (pick.count, pick.row(pick.place).title) == (9, "3  Casual")
    pick.narrow("exp")
    ann.controller.perform(pick.choose("exp"))
    assert ann.game.players[1].strength == 7


@pytest.mark.parametrize("name", GAMES)
async def test_the_first_game_points_to_the_rules_until_they_are_read(start, log_in, name):
    ann = start(name)
    assert [each.action.word for each in ann.view.status.reminders] == ["rules"]
    ann.run("rules")
    assert ann.prompt.title == f"How to play {GAMES[name].title}"
    assert not ann.view.status.reminders
    assert not start(name).view.status.reminders


@pytest.mark.parametrize("name", GAMES)
def test_the_example_in_the_rules_is_legal(name):
    game = new_game(name)
    results = [game.attempt(move) for move in GAMES[name].wording.lesson.example.split()]
    assert results and not any(isinstance(result, InvalidMove) for result in results)


async def test_undo_names_what_it_took_back(start):
    ann = start("chess")
    ann.run("e4", "Nf6", "undo")
    assert ann.told == "Took back Nf6."
