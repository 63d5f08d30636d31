"""The list of the games that have been removed."""

from engines.progress.index import Listed
from engines.progress.results import result_of
from engines.progress.summary import summarise
from engines.storage.guard import Stamp
from engines.storage.trash import Removal, Trash
from tui.control.files.own_games import OwnGame, OwnGamesPick
from tui.control.prompts import Answer, Confirm, Row, Way
from tui.control.workspace import Workspace


class TrashPick(OwnGamesPick):
    """Restores games, the last removed first, and offers to empty the trash."""

    title = "Trash"
    verb = "restores"
    advice = "Type a game's number to restore it, words to look for, or cancel."

    def __init__(self, workspace: Workspace, come_back: Answer) -> None:
        """`come_back` shows the player's games again."""
        self._workspace, self._come_back = workspace, come_back
        self._encoding = workspace.context.encoding
        self._trash = Trash(workspace.context.folder)
        self._removals = dict(enumerate(self._trash.removals(), 1))  # By their rows' numbers.
        super().__init__(map(self._describe, list(self._removals.values())), self._encoding)

    def ways(self) -> list[Way]:
        back = Way("list", Row("My games", detail="Back to the list"), self._come_back)
        empty = Way("empty", Row("Empty the trash", detail="It asks first"), self._ask_to_empty)
        return [back, empty] if self._removals else [back]

    def answer_for(self, game: OwnGame) -> None:
        self._trash.restore(self._removals[game.number])
        del self._removals[game.number]
        self.drop(game)
        self.news = f"Restored: {game.row.title}"

    def _ask_to_empty(self) -> None:
        def empty() -> None:
            self._trash.empty(self._removals.values())
            self._workspace.messages.tell("Emptied the trash.")

        count = len(self._removals)
        what = "what is" if count == 1 else f"the {count:,} games and files"
        question = f"Delete {what} in the trash for good?"
        self._workspace.ask(Confirm(question, empty, self._come_back))

    def _describe(self, removal: Removal) -> Listed:
        path = removal.files[0]
        summary, game = summarise(path, self._encoding)
        result = result_of(game) if game else None
        time = result.finished if result else Stamp.of(path).modified / 1e9
        named = [each for each in removal.files if each.parent == removal.folder]
        return Listed(summary, result, time, path, 0, removal.files, named)
