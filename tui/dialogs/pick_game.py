"""The picker for a file of many games."""

from engines.game import AnyGame
from engines.storage.gamefile import Entry, GameFile
from engines.storage.tags import Summary
from tui.dialogs.browser import Browser, Row, matches


class GamePicker(Browser[AnyGame]):
    def __init__(self, file: GameFile) -> None:
        super().__init__()
        self.heading = file.name
        self._file = file
        self._entries = list(file)

    def on_mount(self) -> None:
        self.narrow("")
        self.show_choice()

    def row(self, item: int) -> Row:
        summary = Summary.of(self._file.tags(self._entries[item]))
        return Row(f"{item + 1}. {summary.players}", summary.result, summary.event, summary.date)

    def game_at(self, item: int) -> tuple[GameFile, Entry]:
        return self._file, self._entries[item]

    def narrow(self, typed: str) -> None:
        items = range(len(self._entries))
        self.shown = [item for item in items if matches(typed, " ".join(self.row(item)))]
        self.place = 0

    def choose(self, item: int | None, typed: str) -> None:
        if item is not None:
            self.finish(self._file.load(self._entries[item]))
