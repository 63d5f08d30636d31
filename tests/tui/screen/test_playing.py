import re

import pytest

from engines import AIPlayer, HumanPlayer
from tests.games import OTHELLO_WIPEOUT, line
from tests.tui.screen.driving import running
from tui.control.new_game.game_setup import Seat
from tui.screen.panels.banner import Banner

AGAINST_COMPUTER = (Seat(), Seat(1))


def banner(ui):
    """The words on the banner, without its upper and lower edge."""
    panel = ui.app.game_screen.pane.query_one(Banner)
    rows = [panel.render_line(y).text.strip() for y in range(1, panel.size.height - 1)]
    assert all(map(ui.says, rows))
    return " ".join(rows)


async def point_at(ui, *squares):
    """Walk the cursor to each square and press Enter there."""
    for name in squares:
        presenter = ui.presenter
        right = (ord(name[0]) - ord("a") - presenter.cursor.column) * presenter.columns().step
        down = (int(name[1:]) - 1 - presenter.cursor.row) * presenter.rows().step
        await ui.type("→" * right + "←" * -right + "↓" * down + "↑" * -down + "\n")


async def test_connect_four_by_keys_to_the_result(saves, with_punctuation):
    async with running(saves, "connect-four") as ui:
        await ui.keys("enter", "right", "space", "4", "5", "left", "enter", "5", "4")
        assert banner(ui) == "Red won by four in a row"
        assert ui.screen().count("*") == 2 * 4


async def test_chess_by_keys_to_the_result(saves, with_punctuation):
    async with running(saves, "chess") as ui:
        await point_at(ui, "f2", "f3", "e7", "e5", "g2", "g4", "d8", "h4")
        assert ui.says("Black played Qh4#.") and banner(ui) == "Black won by checkmate"
        assert ui.says("!♚!")


async def test_othello_by_keys_to_the_result(saves):
    async with running(saves, "othello") as ui:
        await point_at(ui, *OTHELLO_WIPEOUT.split())
        assert banner(ui) == "Black won by 64 to 0" and ui.says("13 Black")


@pytest.mark.parametrize("name", ["connect-four", "othello"])
async def test_a_whole_game_against_the_computer(saves, name):
    async with running(saves, name, AGAINST_COMPUTER, size="4x4") as ui:
        while not ui.game.outcome:
            await ui.enter(ui.game.legal_moves()[0])
            await ui.reply()
        assert re.match("(You won!|You lost|A draw) by .", banner(ui))


async def test_at_first_each_tab_has_a_game_against_the_computer(saves):
    async with running(saves) as ui:
        for name in ("connect-four", "chess", "othello"):
            assert (ui.game.name, ui.game.players) == (name, (HumanPlayer("You"), AIPlayer()))
            await ui.keys("tab")


async def test_each_tab_keeps_its_game(saves):
    async with running(saves, "connect-four") as ui:
        await ui.keys("4", "tab", "tab", "shift+tab", "shift+tab", "5")
        assert line(ui.game) == "4 5"


async def test_the_piece_in_hand_shows_its_moves_until_escape(saves):
    async with running(saves, "chess") as ui:
        await ui.keys("enter")
        assert ui.screen().count("•") == 2
        await ui.keys("escape")
        assert "•" not in ui.screen()


async def test_a_pinned_piece_says_so(saves):
    async with running(saves, "chess", position="5r1k/8/8/8/8/5N2/8/5K2 w - -") as ui:
        await point_at(ui, "f3")
        assert ui.says("The knight on f3 is pinned to your king.")


@pytest.mark.parametrize(
    ("keys", "move"),
    [(["enter"], "e8=Q"), (["n", "enter"], "e8=N"), (["right", "enter"], "e8=R"), (["escape"], "")],
)
async def test_the_promotion_picker(saves, keys, move):
    async with running(saves, "chess", position="8/4P3/8/8/8/k7/7P/K7 w - -") as ui:
        await point_at(ui, "e7", "e8")
        await ui.keys(*keys)
        assert line(ui.game) == move


@pytest.mark.parametrize("target", ["g1", "h1"])
async def test_castling_by_either_square(saves, target):
    async with running(saves, "chess", position="4k3/8/8/8/8/8/8/4K2R w K -") as ui:
        await point_at(ui, "e1", target)
        assert line(ui.game) == "O-O"


async def test_a_flipped_board_still_follows_the_arrows(saves):
    async with running(saves, "chess") as ui:
        await ui.keys(*"flip\n", "enter", "down", "enter")
        assert (line(ui.game), ui.says("h g f e d c b a")) == ("e3", True)


async def test_captured_pieces_are_shown(saves):
    async with running(saves, "chess") as ui:
        await ui.enter("e4", "Nf6", "e5", "e6", "exf6")
        assert ui.says("♞ +3")


async def test_the_move_line_stays_open_and_a_refused_line_is_typed_over(saves):
    async with running(saves, "chess") as ui:
        await ui.type("/nf3\ne5\nd4\ne4\nnd2\n")
        assert ui.says("nd2 is ambiguous: Nbd2 or Nfd2?")
        await ui.type("nfd2\nundp\n")
        assert line(ui.game).endswith("Nfd2") and ui.says("Try undo.")


async def test_history_keys(saves):
    async with running(saves, "chess") as ui:
        await ui.enter("e4", "e5", "Nf3", "undo", "undo", "c5")
        assert ui.says("(1... e5 Nf3)")
        for key, shown in [
            ("variation", "[e5]"),
            ("end", "[Nf3]"),
            (",", "[e5]"),
            ("home", "White to move"),
            (".", "[e4]"),
            ("end", "[c5]"),
        ]:
            await (ui.enter(key) if key == "variation" else ui.keys(key))
            assert ui.says(shown), key


async def test_resigning_asks_first_and_can_be_undone(saves):
    async with running(saves, "chess") as ui:
        await ui.type("resign\nn\nresign\n\x1b")
        assert not ui.game.outcome
        await ui.type("resign\ny\n")
        assert banner(ui) == "Black won by resignation"
        await ui.keys("ctrl+u")
        assert not ui.game.outcome


async def test_a_rematch_swaps_sides_and_shows_the_score(saves):
    async with running(saves, "connect-four", (Seat(name="Ann"), Seat(name="Ben"))) as ui:
        await ui.type("1212121rematch\n")
        assert [(each.name, each.points) for each in ui.view.players] == [
            ("Ben", "0"),
            ("Ann", "1"),
        ]
        assert ui.screen().splitlines()[3].split()[-1] == "0"


async def test_the_new_game_dialog_sets_everything(saves):
    async with running(saves, "connect-four") as ui:
        await ui.type("n\n\tAnn\t5\tMax\t9x5\t19\n")
        assert ui.game.players == (HumanPlayer("Ann"), AIPlayer("Max", 5))
        assert (str(ui.game.board.size), ui.game.board.text()) == ("9x5", "19")


async def test_the_new_game_dialog_offers_chess960(saves):
    async with running(saves, "chess") as ui:
        await ui.type("n\n\t\t\t\tc\t0\n")
        assert ui.game.board.text().startswith("bbqnnrkr/")


async def test_the_new_game_dialog_stays_open_on_a_bad_size(saves):
    async with running(saves, "othello") as ui:
        await ui.type("n\n\t\t\t\t7x7\n")
        assert ui.says("not 7x7") and ui.says("New game")


async def test_the_mouse_plays_and_navigates(saves):
    async with running(saves, "connect-four") as ui:
        for offset in ((4, 10), (11, 10), (58, 8), (27, 0)):
            await ui.pilot.click(offset=offset)
            await ui.settle()
        first = ui.controller.workspace.tabs["connect-four"].game
        assert (line(first), first.history.current.ply, ui.game.name) == ("1 2", 1, "chess")


async def test_a_window_that_is_too_small_says_what_is_needed(saves):
    async with running(saves, "chess", window=(24, 8)) as ui:
        assert ui.says("Parlour needs 26x17.")


async def test_undo_does_not_put_the_moved_piece_back_in_hand(saves):
    async with running(saves, "chess") as ui:
        await ui.keys("enter", "up", "up", "enter", "ctrl+u")
        assert "•" not in ui.screen()


@pytest.mark.parametrize("typed", ["d4\n", "exd5\n"])
async def test_a_move_typed_without_the_slash_does_not_end_the_game(saves, typed):
    async with running(saves, "chess") as ui:
        await ui.type(typed)
        assert not ui.game.outcome


@pytest.mark.parametrize("name", ["connect-four", "chess", "othello"])
async def test_the_rules_fit_one_page(saves, name):
    async with running(saves, name) as ui:
        await ui.type("/rules\n")
        assert ui.says("How to play")
        assert ui.app.screen.query_one("VerticalScroll").max_scroll_y == 0


async def test_a_loss_is_announced_from_the_players_side(saves):
    async with running(saves, "chess", (Seat(), Seat(1))) as ui:
        await ui.type("resign\ny\n")
        assert ui.says("You lost") and ui.says("rematch") and ui.says("review")


async def test_a_click_on_the_computers_name_lists_the_levels(saves):
    async with running(saves, "connect-four", (Seat(), Seat(1))) as ui:
        await ui.pilot.click(offset=(58, 4))
        await ui.settle()
        assert ui.says("8 Master")
