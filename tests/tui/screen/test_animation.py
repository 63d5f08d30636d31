import asyncio

import pytest

from engines import load
from engines.core.board import Square
from tests.games import line
from tests.tui.screen.driving import running
from tui.screen.boards import view
from tui.terminal.capabilities import Capabilities

LOCAL = Capabilities()


def column(presenter, number):
    return "".join(presenter.symbol_at(Square(number - 1, row)) or "." for row in range(6))


@pytest.fixture
def frozen_frames(monkeypatch):
    monkeypatch.setattr(view, "FRAME_TIME", 1000)


async def test_a_disc_is_saved_before_it_falls_and_the_next_key_lands_it(saves, frozen_frames):
    async with running(saves, "connect-four", capabilities=LOCAL) as driver:
        await driver.type("4")
        presenter = driver.presenter
        assert column(presenter, 4) == ".....X"
        assert line(load(saves / ".autosave" / "connect-four.jsonl")) == "4"
        await driver.type("5")
        assert (column(presenter, 4), column(presenter, 5)) == ("X.....", ".....O")
        await driver.keys("ctrl+u")
        assert (column(presenter, 4), column(presenter, 5)) == ("X.....", "......")


async def test_a_disc_lands_by_itself(saves):
    async with running(saves, "connect-four", capabilities=LOCAL) as driver:
        await driver.type("4")
        async with asyncio.timeout(30):
            while driver.presenter.frame:
                await driver.settle()
        assert column(driver.presenter, 4) == "X....."


async def test_an_othello_disc_is_placed_before_the_others_flip(saves, frozen_frames):
    async with running(saves, "othello", capabilities=LOCAL) as driver:
        await driver.enter("f5")
        presenter = driver.presenter
        assert [presenter.symbol_at(Square(column, 4)) for column in (3, 4, 5)] == ["X", "O", "X"]


async def test_nothing_is_animated_over_ssh(saves, frozen_frames):
    over_ssh = Capabilities.of({"SSH_CONNECTION": "127.0.0.1 2 127.0.0.1 22"})
    async with running(saves, "connect-four", capabilities=over_ssh) as driver:
        await driver.type("4")
        assert column(driver.presenter, 4) == "X....."
