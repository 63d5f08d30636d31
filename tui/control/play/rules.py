"""Showing a game's rules, and pointing a newcomer to them."""

from engines.catalog import GAMES, new_game
from engines.core.game import AnyGame
from tui.control.actions import Action
from tui.control.prompts import Diagram, Page
from tui.control.view.mode_view import ModeView
from tui.control.view.state import BoardState, Reminder
from tui.control.workspace import Follower, Workspace

_PLIES_TO_SETTLE_IN = 6


def show_rules(workspace: Workspace) -> None:
    """Show how this tab's game is played, with a diagram."""
    game_type = workspace.game.type
    lesson, example = game_type.wording.lesson, new_game(game_type.name)
    for move in lesson.example.split():
        example.attempt(move)
    diagram = Diagram(BoardState.of(example), lesson.caption)
    workspace.follower(RulesReminder).learn(workspace.game)
    title = f"How to play {game_type.title}"
    workspace.ask(Page(title, "\n\n".join(lesson.paragraphs), diagram=diagram))


class RulesReminder(Follower):
    """Takes a player to be new to a game until they have read its rules, or played a few moves."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        known = workspace.context.folder.memory.recall().get("known")
        self._known = [name for name in GAMES if isinstance(known, list) and name in known]

    def follow(self) -> None:
        if self.workspace.game.history.moves >= _PLIES_TO_SETTLE_IN:
            self.learn(self.workspace.game)

    def add_to(self, view: ModeView) -> ModeView:
        game = self.workspace.game
        if game.name in self._known or view.reminders or view.subject is not game:
            return view
        question = f"New to {game.type.title}?"
        return view.reminding(Reminder(question, Action.RULES, "to learn it", may_wait=True))

    def learn(self, game: AnyGame) -> None:
        if game.name not in self._known:
            self._known.append(game.name)
            self.workspace.context.folder.memory.remember(known=self._known)
