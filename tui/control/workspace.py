"""The tabs, the mode that each is in, and which of them is in view."""

from functools import partial
from pathlib import Path

from engines.catalog import GAMES
from engines.core.game import AnyGame
from tui.control import lineup
from tui.control.context import Context
from tui.control.modes.base import Mode
from tui.control.modes.editor import EditorMode
from tui.control.modes.play import PlayMode
from tui.control.modes.study import StudyMode
from tui.control.newcomer import Newcomer
from tui.control.profile import Profile
from tui.control.prompts import Answer, Confirm, Prompt
from tui.control.replay import Replay
from tui.control.room import require_room_to_keep
from tui.control.tab import Tab
from tui.control.tables.invitations import Invitations
from tui.control.view_state import BoardState
from tui.settings.preferences import Preferences


class Workspace:
    """All that the handlers of actions work on."""

    def __init__(
        self, profile: Profile, preferences: Preferences, context: Context, invitations: Invitations
    ) -> None:
        self.invitations = invitations
        self.profile = profile
        self.preferences = preferences
        self.context = context
        self.replay = Replay(context.time, context.changed)
        self.newcomer = Newcomer(context.folder)
        self.level = lineup.last_level(context.folder)  # The one to offer for the next game.
        tabs = {name: Tab(context.folder, name, self.level) for name in GAMES}
        self.modes = {name: EditorMode.resumed(self._mode_for(tab)) for name, tab in tabs.items()}
        last_used = str(context.folder.memory.recall().get("tab"))
        self._name = last_used if last_used in GAMES else next(iter(GAMES))

    @property
    def mode(self) -> Mode:
        """The mode of the tab in view."""
        return self.modes[self._name]

    @property
    def tab(self) -> Tab:
        return self.mode.tab

    @property
    def tabs(self) -> list[Tab]:
        return [mode.tab for mode in self.modes.values()]

    @property
    def game(self) -> AnyGame:
        """The game that the tab in view holds and saves. Its mode may show another."""
        return self.tab.game

    def board_state(self) -> BoardState:
        """Return the position in view, the way round that the player has turned it."""
        state = self.mode.board_state()
        return state._replace(is_flipped=state.is_flipped != self.tab.is_flipped)

    def ask(self, prompt: Prompt) -> None:
        self.context.frontend.ask(prompt)

    def enter(self, mode: Mode) -> None:
        """Put a mode in charge of its tab."""
        self.modes[mode.tab.game.name] = mode

    def switch_to(self, game_name: str) -> None:
        """Bring a tab into view."""
        self._name = game_name
        self.context.folder.memory.remember(tab=game_name)

    def remember_tab_if_lost(self) -> None:
        """Note the tab in view again, if the saves folder has been made afresh without that."""
        if (
            self.context.folder.autosaves.is_dir()
            and "tab" not in self.context.folder.memory.recall()
        ):
            self.switch_to(self._name)

    def confirm_replace(self, game_name: str, then: Answer) -> None:
        """Go on to replace a tab's game, after asking if its mode has a question about that."""
        require_room_to_keep(self.context.folder, self.modes[game_name].tab.game)
        if question := self.modes[game_name].leaving_question():
            self.ask(Confirm(question, then))
        else:
            then()

    def start(self, game: AnyGame) -> None:
        """Install a new game, after any question about the one that it replaces."""
        self.confirm_replace(game.name, partial(self.install, game))

    def install(self, game: AnyGame, file: Path | None = None) -> None:
        """Put a new or opened game on its tab, and bring that into view."""
        self.switch_to(game.name)
        self.mode.close(for_good=True)
        self.tab.replace(game, file)
        self.enter(self._mode_for(self.tab))
        if not game.history.start.children:
            self.remember_level_in(game)

    def return_to(self, game_name: str) -> None:
        """Bring a tab's own game into view, and end any mode that stands in front of it."""
        self.switch_to(game_name)
        self.mode.close(for_good=True)
        self.enter(self._mode_for(self.tab))

    def remember_level_in(self, game: AnyGame) -> None:
        """Offer the level of a new game's computer for the next game too."""
        for player in game.players:
            if player.strength and (level := lineup.seat_level(player)):
                self.remember_level(level)

    def remember_level(self, level: int) -> None:
        self.level = level
        self.context.folder.memory.remember(level=level)

    def _mode_for(self, tab: Tab) -> Mode:
        return StudyMode(tab, self.context) if tab.game.is_record else PlayMode(tab, self.context)
