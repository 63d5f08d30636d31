"""The tabs, which of them is in view, and whatever follows them all."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from engines.catalog import GAMES
from engines.core.game import AnyGame
from tui.control.actions import Action
from tui.control.context import Context
from tui.control.new_game import levels
from tui.control.new_game.levels import Level
from tui.control.profile import Profile
from tui.control.prompts import Answer, Confirm, Prompt, Way
from tui.control.tab.document import Document
from tui.control.tab.guest_quota import require_room_to_keep
from tui.control.tab.messages import Messages
from tui.control.tab.modes.base import Mode
from tui.control.tab.tab import Tab
from tui.control.view.builder import build_view
from tui.control.view.mode_view import ModeView
from tui.control.view.state import TabLabel, ViewState

F = TypeVar("F", bound="Follower")


class Workspace:
    """All that the handlers of actions work on."""

    def __init__(self, profile: Profile, context: Context, mode_for: Callable[[Tab], Mode]) -> None:
        """`mode_for` gives the mode that suits a tab's own game."""
        self.profile, self.context, self._mode_for = profile, context, mode_for
        self.followers: list[Follower] = []
        self.level = levels.last_level(context.folder)  # The one to offer for the next game.
        self.tabs = {name: Tab(context, name, self.level) for name in GAMES}
        for tab in self.tabs.values():
            tab.begin_in(mode_for(tab))
        last_used = str(context.folder.memory.recall().get("tab"))
        self.tab = self.tabs.get(last_used, next(iter(self.tabs.values())))  # The one in view.

    @property
    def mode(self) -> Mode:
        return self.tab.mode

    @property
    def document(self) -> Document:
        return self.tab.document

    @property
    def messages(self) -> Messages:
        return self.tab.messages

    @property
    def game(self) -> AnyGame:
        """The game that the tab in view holds and saves. Its mode may show another."""
        return self.tab.game

    def follower(self, kind: type[F]) -> F:
        """Return the follower of a class that `registry` lists."""
        return next(each for each in self.followers if isinstance(each, kind))

    def view(self) -> ViewState:
        """Return all that a frontend may show now."""
        shown = self.mode.view()
        for follower in self.followers:
            shown = follower.add_to(shown)
        if self.context.replay.is_running:
            shown = shown._replace(likely_actions=(Action.REPLAY, *shown.likely_actions))
        labels = tuple(
            TabLabel(name, GAMES[name].title, tab.mode.wants_attention)
            for name, tab in self.tabs.items()
        )
        return build_view(shown, labels, self.context.preferences)

    def ask(self, prompt: Prompt) -> None:
        self.context.frontend.ask(prompt)

    def switch_to(self, game_name: str) -> None:
        """Bring a tab into view."""
        self.tab = self.tabs[game_name]
        self.context.folder.memory.remember(tab=game_name)

    def remember_tab_if_lost(self) -> None:
        """Store which tab is in view, if a saves folder that was made afresh has lost that."""
        folder = self.context.folder
        if folder.autosaves.is_dir() and "tab" not in folder.memory.recall():
            self.switch_to(self.game.name)

    def confirm_replace(self, game_name: str, then: Answer) -> None:
        """Call `then` to replace a tab's game, after any question that its mode has about that."""
        require_room_to_keep(self.context.folder, self.tabs[game_name].game)
        if question := self.tabs[game_name].mode.leaving_question():
            self.ask(Confirm(question, then))
        else:
            then()

    def start(self, game: AnyGame) -> None:
        """Install a new game, after any question about the one that it replaces."""
        self.confirm_replace(game.name, partial(self.install, game))

    def install(self, game: AnyGame, file: Path | None = None) -> None:
        """Put a new or opened game on its tab, and bring that into view."""
        self.tabs[game.name].end_modes()
        self.tabs[game.name].document.replace(game, file)
        self.return_to(game.name)
        if not game.history.start.children:
            self.remember_level_in(game)

    def return_to(self, game_name: str) -> None:
        """Bring a tab's own game into view, and end any mode that stands in front of it."""
        self.switch_to(game_name)
        self.tab.begin_in(self._mode_for(self.tab))

    def remember_level_in(self, game: AnyGame) -> None:
        """Offer the level of a new game's computer for the next game too."""
        for player in game.players:
            if player.strength and (level := levels.level_of(player)):
                self.remember_level(level)

    def remember_level(self, level: Level) -> None:
        self.level = level
        levels.remember_level(self.context.folder, level)


class Follower:
    """The part of a feature that lasts as long as the app, whatever mode a tab is in.

    A subclass overrides the hooks that it needs.
    """

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace

    @property
    def keeps_app_open(self) -> bool:
        """Whether the app should stay open past the idle limit."""
        return False

    def begin(self) -> None:
        """Start, once whatever the command line asked for has been done."""

    def follow(self) -> None:
        """React to a change, before it is saved and shown."""

    def add_to(self, view: ModeView) -> ModeView:
        """Return the view of the mode in charge, with whatever this has to show."""
        return view

    def games_elsewhere(self) -> list[Way]:
        """Return rows to head the player's list of games, such as their games at tables."""
        return []

    def close(self) -> None:
        """Stop, since the app is ending."""
