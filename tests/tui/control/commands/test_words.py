"""Words as people mean them, and the pages and lists that they lead to."""

import pytest

from engines.catalog import GAMES, new_game
from engines.core.results import InvalidMove
from tests.games import line
from tui.cli.profile import current_profile


@pytest.mark.parametrize(
    ("typed", "nearest"),
    [
        ("udno", "undo"),
        ("resing", "resign"),
        ("take back", "undo"),
        ("2 players", "new friend"),
        ("easier", "level easier"),
    ],
)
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


@pytest.mark.parametrize(
    ("name", "typed", "foretold"),
    [
        ("chess", "nf3", "Nf3: knight to f3"),
        ("chess", "e4 e5", "e4 and 1 more move: play them all"),
        ("chess", "qd7", "The queen on d1 cannot reach d7."),
        ("chess", "U", "undo: take back a move"),
        ("chess", "re", "redo: play it again"),
        ("chess", "res", "'res' could be resign or result."),
        ("chess", "a", "analyse: analysis on or off"),
        ("chess", "solution", "That is for a puzzle. Type train to begin one."),
        ("chess", "level 12", "'12' is not a level. Try 1 to 8, easier, harder or auto."),
        ("chess", "level eaiser", "'eaiser' is not a level. Try easier."),
        ("chess", "level easier", "level: against level 2, Novice"),
        ("chess", "new friend 5+3", "new: Chess, for two people here, 5+3"),
        ("chess", "play a friend", "For two people, type new friend."),
        ("connect-four", "a", "1: drop a disc in column 1"),
        ("othello", "D3", "d3: place a disc, and flip 1"),
    ],
)
async def test_a_line_is_foretold_and_nothing_changes(start, name, typed, foretold):
    ann = start(name)
    assert ann.controller.foretell(typed) == foretold
    assert ann.controller.view() == ann.view


async def test_a_foretold_move_does_not_give_a_mate_away(start):
    ann = start("chess", position="k7/8/1K6/8/8/8/8/7R w")
    assert ann.controller.foretell("rh8") == "Rh8: rook to h8"


async def test_a_legal_move_wins_over_a_cut_word_and_a_full_column_is_no_word(start):
    (ann := start("chess")).run("e4", "d5", "ed")
    assert line(ann.game) == "e4 d5 exd5"
    ann.run("game connect-four", "new friend", *"aaaaaaa")
    assert "full" in ann.told and not ann.view.analysis


@pytest.mark.parametrize(
    ("how", "levels"),
    [
        ("friend", [None, None]),
        ("with a friend", [None, None]),
        ("computer", [None, 5]),
        ("against the computer as black", [5, None]),
        ("easy", [None, 2]),
        ("easier", [None, 4]),
        ("Master", [None, 8]),
        ("1", [None, 1]),
        ("level 7 second", [7, None]),
    ],
)
async def test_new_takes_the_words_that_people_say(start, how, levels):
    (ann := start("chess", level=5)).run(f"new {how}")
    assert ([each.strength for each in ann.game.players], ann.game.start_position) == (levels, "")
    assert not ann.view.status.refusal


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("how", ["frend", "bad", "level 2 10min", "frend 5+3"])
async def test_a_word_that_new_does_not_understand_is_named(start, name, how):
    game = (ann := start(name)).game
    ann.run(f"new {how}")
    unknown = "10min" if "10min" in how else how.split()[0]
    assert ann.told.startswith(f"'{unknown}' is not understood.")
    assert "Try friend, computer," in ann.told and ("mean friend?" in ann.told) == ("frend" in how)
    assert ann.game is game


async def test_new_takes_another_games_name_and_a_position_by_its_word(start):
    (ann := start("chess")).run("new connect four position 4")
    assert (ann.game.name, ann.game.start_position) == ("connect-four", "4")


async def test_host_takes_a_name(start):
    (ann := start("chess")).run(f"host {current_profile().name} 5+3")
    assert ann.table.terms.kept_for and ann.game.clock


async def test_mark_takes_an_assessment_beside_a_mark(start):
    (ann := start("chess")).run("e4", "mark +=", "mark !", "mark ±")
    assert ann.game.history.end.annotations.nags == (1, 16)
    ann.run("mark")
    assert ann.game.history.end.annotations.nags == ()


@pytest.mark.parametrize("how", ["new friend", "new second level 1", "open other", "rematch"])
async def test_undo_brings_back_a_game_that_has_just_been_replaced(start, how):
    ann = start("chess", level=1)
    await ann.await_each("d4", "save other", "new level 1", "e4", "resign", "yes")
    game = ann.game
    await ann.await_each(how, "flip")
    assert ann.controller.foretell("u") == "undo: bring back the last game"
    ann.run("undo")
    assert ann.game is game and ann.controller.context.index().statistics("chess").played == 1
    ann.run("undo")
    assert ann.game is game and ann.told == "Took back the result."


async def test_after_a_move_in_the_new_game_undo_stays_in_it(start):
    (ann := start("chess")).run("e4", "new friend", "d4", "undo", "undo")
    assert (line(ann.game), ann.told) == ("d4", "There is nothing to undo.")


@pytest.mark.parametrize(("level", "offer"), [(3, "Type new easier for level 2."), (1, "")])
async def test_a_loss_offers_an_easier_level(start, level, offer):
    await (ann := start("othello", level=level)).await_each("resign", "yes")
    assert ann.told.removeprefix("Too hard? ") == offer


async def test_the_palette_asks_for_an_argument_that_a_word_needs(start):
    (ann := start("chess")).controller.offer_palette()
    ann.prompt.narrow("result")
    ann.controller.perform(ann.prompt.choose("result"))
    ann.controller.perform(ann.prompt.parse("1-0"))
    assert ann.game.result == "1-0"


@pytest.mark.parametrize("typed", ["play", "Play", " PLAY "])
async def test_the_palette_puts_a_typed_word_first_in_any_case(log_in, typed):
    ann = log_in("ann")
    ann.controller.offer_palette()
    ann.prompt.narrow(typed)
    assert ann.prompt.row(0).title == "play"
