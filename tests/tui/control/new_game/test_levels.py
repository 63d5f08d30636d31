import pytest

from engines import AIPlayer, load
from engines.progress.rating import FIRST_RATING, rating_after


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("level 4.5", "level 4.5"),
        ("new 4.5", "level 4.5"),
        ("new level 4,50 5+3", "level 4.5"),
        ("play 1.25", "level 1.25"),
        ("level 4.0", "level 4"),
        ("level 7.999", "level 8"),
    ],
)
async def test_any_point_of_the_dial_can_be_chosen(start, line, shown):
    (ann := start("chess", level=3)).run(line)
    assert ann.view.players[1].level == shown


@pytest.mark.parametrize("text", ["0.5", "8.5", "4.5.1", "nan", "-4.5"])
async def test_a_number_off_the_dial_is_refused(start, text):
    (ann := start("chess", level=3)).run(f"level {text}")
    assert "is not a level" in ann.told
    assert ann.game.players[1] == AIPlayer(level=3)


@pytest.mark.parametrize(("word", "level"), [("easier", 4), ("harder", 5)])
async def test_a_step_from_between_two_levels_goes_to_the_next_whole_one(start, word, level):
    (ann := start("chess", level=4.5)).run(f"level {word}")
    assert ann.game.players[1] == AIPlayer(level=level)


@pytest.mark.parametrize("suffix", ["pgn", "json"])
async def test_a_level_between_two_is_saved_and_rated_as_such(start, suffix):
    ann = start("chess", level=4.5).tame_computer()
    await ann.await_each("e4", "resign", "yes", f"save x.{suffix}", "rematch")
    saved = load(ann.saves / f"x.{suffix}")
    assert (saved.players[1], str(saved.scorecard.level)) == (AIPlayer(level=4.5), "4.5")
    total = ann.controller.context.index().statistics("chess")
    assert total.by_level == {"4.5": [0, 0, 1]}
    assert total.rating == rating_after(FIRST_RATING, 0, 4.5, 0)
    assert ann.view.players[0].level == "level 4.5"


async def test_a_level_between_two_is_resumed_and_offered_again(log_in):
    ann = log_in("ann").tame_computer()
    await ann.await_each("game chess", "level 4.5", "e4")
    await ann.controller.close()
    (ann := log_in("ann")).run("game chess")
    assert ann.game.players[1] == AIPlayer(level=4.5)
    ann.run("game othello", "new computer")
    assert ann.game.players[1] == AIPlayer(level=4.5)


async def test_the_list_of_levels_and_the_form_show_a_level_between_two(start):
    (ann := start("chess", level=4.5)).run("level")
    assert tuple(ann.prompt.row(ann.prompt.place))[:2] == ("4.5  Keen to Club", "now")
    ann.run("new")
    assert ann.prompt.values["player-1"] == "Computer 4.5"
