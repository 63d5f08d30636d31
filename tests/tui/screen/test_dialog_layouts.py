"""What the dialogs show, and what they leave in view."""

import pytest
from textual.containers import VerticalScroll
from textual.widgets import Input, Sparkline, Static

from tests.tui.screen.driving import running
from tui.control.prompts import Report, Section


@pytest.mark.parametrize("word", ["save", "level"])
async def test_a_small_dialog_leaves_the_whole_board_in_view(saves, word):
    async with running(saves, "chess") as ui:
        ui.controller.run(word)
        await ui.settle()
        assert ui.says("Esc cancels") and ui.says("a b c d e f g h")
        assert ui.screen().count("♜") == 4


@pytest.mark.parametrize("word", ["new", "details"])
@pytest.mark.parametrize("width", [36, 45, 60, 80])
async def test_every_field_of_a_form_has_room_in_a_narrow_window(saves, word, width):
    async with running(saves, "chess", window=(width, 24)) as ui:
        ui.controller.run(word)
        await ui.settle()
        dialog = ui.app.screen
        shown = [dialog.find_widget(field).visible_region for field in dialog.query(Input)]
        assert len(shown) >= 4 and min(each.width * each.height for each in shown) >= 8


@pytest.mark.parametrize("word", ["new", "details", "settings", "resign", "open", "help"])
async def test_a_narrow_window_cuts_no_dialogs_guide_short(saves, word):
    async with running(saves, "chess", window=(45, 24)) as ui:
        await ui.enter(word)
        assert ui.says("Esc cancels") or ui.says("Esc closes")


async def test_each_line_of_the_helps_second_page_keeps_to_its_column(saves):
    async with running(saves, "chess", window=(45, 160)) as ui:
        await ui.keys("?", "down")
        lines = str(ui.app.screen.query_one(Static).content).splitlines()
        assert len(lines) > 60 and max(map(len, lines)) == len(lines[0])  # A heading's rule.


@pytest.mark.parametrize(("games", "widths"), [(1, []), (5, [12]), (40, [24])])
async def test_the_graph_of_the_rating_grows_with_the_games(saves, games, widths):
    course = tuple(3 + game / 10 for game in range(games + 1))
    async with running(saves, "chess") as ui:
        ui.app.ask(Report("Progress", (Section("Chess", (), {}, course),), "", None))
        await ui.settle()
        assert [graph.size.width for graph in ui.app.screen.query(Sparkline)] == widths
        assert ui.says(f"3.0 to {course[-1]:.1f} over {games} game")


@pytest.mark.parametrize("keys", [("?", "down"), (*"rules", "enter")])
@pytest.mark.parametrize(("before", "after"), [(40, 12), (12, 40)])
async def test_a_page_fits_a_window_that_is_resized_while_it_is_open(saves, keys, before, after):
    async def page_after_opening_at(height):
        async with running(saves, "chess", window=(60, height)) as ui:
            await ui.keys(*keys)
            await ui.pilot.resize_terminal(60, after)
            await ui.settle()
            return ui.app.screen.query_one(VerticalScroll).region

    assert await page_after_opening_at(before) == await page_after_opening_at(after)
