from tests.tui.control.play.test_starts_and_counts import OTHELLO_TO_A_PASS
from tests.tui.screen.driving import running


async def test_each_of_othellos_moves_has_its_number_in_its_sides_column(saves):
    async with running(saves, "othello") as ui:
        await ui.enter(f"{OTHELLO_TO_A_PASS} e3")
        first, second, *_ = (move.notation for move in ui.game.history.main_line())
        assert ui.says(f"1. {first} 2. {second}") and ui.says("pass 9. [e3]")
