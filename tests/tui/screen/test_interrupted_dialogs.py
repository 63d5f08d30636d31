"""What has been typed in a dialog that is still open when the app ends."""

import signal

import pytest

from engines import load
from tests.tui.pseudo_terminal import Terminal
from tests.tui.screen.driving import running


def autosaved(saves):
    return load(saves / ".autosave/chess.jsonl")


@pytest.mark.parametrize("ending", ["the terminal goes", signal.SIGTERM, "Ctrl+C"])
def test_a_comment_outlives_the_app(saves, ending):
    with Terminal("play", "chess", "--vs", "human") as terminal:
        terminal.wait_for("White to move")
        terminal.send("/e4\rcomment\rBest by test")
        terminal.wait_for("Best by test")
        if ending == "the terminal goes":
            terminal.hang_up()
        elif ending == "Ctrl+C":
            terminal.send("\x03")
        else:
            terminal.process.send_signal(ending)
        terminal.process.wait(30)
    assert autosaved(saves).history.end.annotations.comment == "Best by test"


async def test_a_comment_that_was_being_cut_is_kept_as_it_was_too(saves):
    async with running(saves, "chess") as app:
        await app.type("/comment Old\ncomment\n\n")
        await app.keys("backspace", "backspace", "n")
    (copy,) = map(load, saves.glob("kept/*"))
    comments = [game.history.start.annotations.comment for game in (copy, autosaved(saves))]
    assert comments == ["Old", "On"]


async def test_a_cancelled_comment_stays_cancelled(saves):
    async with running(saves, "chess") as app:
        await app.type("/e4\ncomment\nOops\x1b")
    assert autosaved(saves).history.end.annotations.comment == ""


async def test_details_are_kept_and_one_that_is_half_typed_is_offered_again(saves):
    async with running(saves, "chess") as app:
        await app.type("/new record\ndetails\nAnn\t18x\tBen")
    assert [player.name for player in autosaved(saves).players] == ["Ann", "Ben"]
    async with running(saves) as app:
        await app.type("/details\n")
        assert app.says("18x")


@pytest.mark.parametrize("typing", ["save\n", "new\n\t"])
async def test_any_other_dialog_opens_as_it_was_left_until_it_is_closed(saves, typing):
    async with running(saves, "chess") as app:
        await app.type(f"/{typing}half-done")
        assert app.says("half-done")
    word = typing.strip()
    for _ in range(2):
        async with running(saves) as app:
            await app.type(f"/{word}\n")
            assert app.says("half-done")
    async with running(saves) as app:
        await app.type(f"/{word}\n\x1b\x1b/{word}\n")
        assert app.app.screen.is_modal and not app.says("half-done")
