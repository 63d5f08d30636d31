"""What each action does. Keys and typed words both arrive here."""

from difflib import get_close_matches

from engines.text import quoted
from tui.control import words
from tui.control.actions import ACTIONS, RefusedError
from tui.control.commands.coaching import CoachingCommands
from tui.control.commands.files import FileCommands
from tui.control.commands.games import GameCommands
from tui.control.commands.history import HistoryCommands
from tui.control.commands.lobby import LobbyCommands


class Commands(HistoryCommands, GameCommands, FileCommands, CoachingCommands, LobbyCommands):
    def run(self, line: str) -> None:
        """Do what a line says: an action's word with its argument, or else a move."""
        word, _, argument = line.strip().partition(" ")
        self._was_replaying = self._controller.replay.is_running
        with self._controller.acting():
            if (action := ACTIONS.get(word.lower())) is None:
                self.move(line.strip())
            elif (argument and not action.argument) or (action.needs_argument and not argument):
                raise RefusedError(f"Write it like this: {action.usage}")
            elif not self._is_taken_by_a_table(action.word):
                arguments = [argument.strip()] if action.argument else []
                getattr(self, action.word)(*arguments)

    def move(self, text: str) -> None:
        try:
            if mistake := self._controller.tab.retried:
                self.try_again(text, mistake)
            else:
                self._controller.play(text)
        except RefusedError:
            word = text.partition(" ")[0].lower()
            near = ["quit"] if word == "exit" else get_close_matches(word[:20], ACTIONS, 1, 0.7)
            if word.isalpha() and near:
                raise RefusedError(f"{quoted(word)} is not a command. Try {near[0]}.") from None
            raise

    def _is_taken_by_a_table(self, word: str) -> bool:
        if not (sitting := self._controller.tab.sitting):
            return False
        from tui.control.commands.table import TableCommands

        return TableCommands(self._controller, sitting).take(word)

    def flip(self) -> None:
        self._frontend.flip_board()

    def board(self) -> None:
        self._frontend.show_board()

    def moves(self) -> None:
        is_retrying = bool(self._controller.tab.retried)
        self._frontend.show_page("Moves", words.moves(self._game, hides_history=is_retrying))

    def settings(self) -> None:
        self._frontend.ask_settings()

    def help(self) -> None:
        self._frontend.show_help()

    def quit(self) -> None:
        for tab in self._controller.tabs.values():
            tab.persist()  # The saves folder may have gone since the last move.
        warnings = [tab.warning for tab in self._controller.tabs.values() if tab.warning]
        if warnings:
            return self._frontend.confirm(f"{warnings[0]} Quit all the same?", self._frontend.leave)
        return self._frontend.leave()
