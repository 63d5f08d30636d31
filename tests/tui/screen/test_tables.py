from tests.engines.tables.seating import move, opened, seen
from tests.games import line
from tests.tui.screen.driving import running


async def test_the_new_game_dialog_opens_a_table(saves, time, lobby):
    async with running(saves, "othello", time=time) as ui:
        await ui.type("n\na\n")
        assert ui.says("Waiting for someone to run: parlour join")
        guest = lobby.to_join()
        guest.sit()
        move(guest, "f5")
        time.advance(1)
        assert line(ui.game) == "f5"


async def test_the_dialog_stays_open_to_mend_the_name_of_a_user_who_does_not_exist(saves, time):
    async with running(saves, "othello", time=time) as ui:
        await ui.type("n\na\tno-such\n")
        assert ui.says("There is no user 'no-such'") and ui.says("New game of")


async def test_the_dialog_lists_open_tables_and_joins_one(saves, time, lobby):
    host = opened(lobby, "connect-four", size="5x4")
    async with running(saves, "chess", time=time) as ui:
        await ui.keys("ctrl+n")
        assert ui.says(f"Join {host.name}: Connect Four 5x4")
        await ui.keys("up", "enter", "tab")
        move(host, "3")
        time.advance(1)
        await ui.settle()
        assert ui.says("Connect Four*")
        await ui.keys("shift+tab", "2")
        assert seen(host) == "3 2 *"
