"""Setting a position up by keys."""

from tests.tui.screen.driving import running


async def test_a_letter_places_its_piece_at_the_cursor_and_delete_clears(saves):
    async with running(saves, "chess") as ui:
        await ui.enter("edit")
        await ui.keys("delete", "up", "n", "enter", "right", "enter")
        await ui.type("turn\ncastling\nanalyse\n")
        assert ui.game.board.text().split()[:3] == [
            "rnbqkbnr/pppppppp/8/8/8/4nP2/PPPP1PPP/RNBQKBNR",
            "b",
            "KQk",
        ]


async def test_a_piece_and_its_square_are_typed_straight_onto_the_board(saves):
    async with running(saves, "chess") as ui:
        await ui.type("edit\nKe4\nke6\na4\n-h2\ncopy\n")
        assert ui.says("rnbq1bnr/pppppppp/4k3/8/P3K3/8/PPPPPPP1/RNBQ1BNR w - - 0 1")


async def test_escape_leaves_the_editor(saves):
    async with running(saves, "othello") as ui:
        await ui.type("edit\n\n")
        assert ui.says("Setting up")
        await ui.type("\x1by\n")
        assert ui.says("Moves") and ui.says("60 empty squares")
