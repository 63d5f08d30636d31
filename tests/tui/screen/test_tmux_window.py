"""The 80x23 that tmux's status line leaves of 80x24."""

import pytest

from engines.catalog import GAMES
from tests.tui.screen.driving import running
from tui.screen.boards.view import BoardView


async def board_in(saves, name, window):
    """The rows of the board's picture, each of which is checked to be uncovered on the screen."""
    async with running(saves, name, window=window) as ui:
        board = ui.app.game_screen.pane.query_one(BoardView)
        left, top, width, height = board.region
        rows = [board.render_line(y).text for y in range(height)]
        for y in range(top, top + height):
            for x in (left, left + width - 1):
                assert ui.app.screen.get_widget_at(x, y)[0] is board
        assert ui.says("^Q quit") and ui.says("Type rules")
    return [row for row in rows if row.strip()], width


@pytest.mark.parametrize("name", GAMES)
async def test_the_board_is_as_large_as_in_24_rows(saves, name):
    assert await board_in(saves, name, (80, 23)) == await board_in(saves, name, (80, 24))
