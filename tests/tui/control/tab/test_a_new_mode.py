"""A mode with a panel of its own takes this one file, and one registration."""

from tests.games import line
from tests.tui.screen.driving import running
from tui.control import registry
from tui.control.actions import APP_ACTIONS, Action
from tui.control.tab.modes.base import Mode
from tui.control.view.state import PanelRow, Shortcut


class GuessingMode(Mode):
    """Counts the legal moves that the player can name, and plays none of them."""

    allowed = APP_ACTIONS | {Action.STOP}
    named = frozenset()

    def own_handlers(self):
        return {Action.STOP: lambda: setattr(self, "is_over", True)}

    def play(self, move):
        self.named |= {self._read(self.game, move).moves[0].notation}

    def view(self):
        count = PanelRow("Named", f"{len(self.named)} of {len(self.game.legal_moves())}")
        return (
            super()
            .view()
            ._replace(panel={"Guess the moves": (count,)}, on_escape=Shortcut("stop", "give up"))
        )


def guess(workspace):
    workspace.tab.push(GuessingMode(workspace.tab))


async def test_a_new_mode_shows_its_panel_and_leaves_the_tab_as_it_was(saves, monkeypatch):
    monkeypatch.setitem(registry.HANDLERS, Action.MOVES, guess)
    async with running(saves, "chess") as ui:
        await ui.enter("e4", "moves", "e5", "nf6", "flip")
        assert ui.says("Guess the moves") and ui.says("Named 2 of 20") and ui.says("Esc give up")
        await ui.keys("escape")
        assert (line(ui.game), ui.view.board.is_flipped, ui.view.panel) == ("e4", False, None)
