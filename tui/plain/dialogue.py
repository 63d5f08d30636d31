"""The frontend that answers the controller with lines of text."""

import asyncio
import signal
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path

from engines.storage.errors import StorageError
from engines.storage.folder import SavesFolder, contents_of, is_folder
from engines.storage.gamefile import GameFile
from engines.storage.tags import Listing
from engines.text import matcher
from tui.control import lineup, notes
from tui.control.actions import ACTIONS
from tui.control.commands import Commands
from tui.control.controller import Controller, FirstAction
from tui.control.frontend import Answer
from tui.control.opened import Opened
from tui.control.timekeeper import TimeSource
from tui.plain.console import Console
from tui.plain.narrator import Narrator
from tui.settings import file as settings_file
from tui.terminal import signals

PAGE = 20  # Entries of a list that are read out at a time.

_NEW_GAME_HELP = (
    "HOW is any of: human, level N, engine, first, second, a size such as 9x5, "
    "clock 5+3, clock off, a position. For a table also: with USER."
)


class Dialogue:
    def __init__(self, saves: Path, *, is_ascii: bool) -> None:
        self.controller = Controller(SavesFolder(saves), self, 0, TimeSource())
        settings, self._warnings = settings_file.read(settings_file.usual_path())
        self.controller.opponent.outside_command = settings.engine
        self.controller.encoding = settings.encoding
        self.controller.coach.analysis_efforts = (16,)  # The next line has to wait for it.
        self._commands = Commands(self.controller)
        self._narrator = Narrator(self.controller)
        lost = signals.status_of(signal.SIGHUP)
        self._console = Console(is_ascii=is_ascii, on_lost=lambda: self._end(lost))
        self._say = self._console.say
        self._take_line: Callable[[str], object] = self._run
        self._put_back = ""  # A line to take before the next is read.
        self._has_ended = asyncio.Event()
        self._has_news = asyncio.Event()
        self._ending: int | BaseException = 0

    async def run(self, first_action: FirstAction | None) -> int:
        """Talk until the input ends or the player quits. Gives the exit status."""
        signals.on_ending(self._end, at_once=self._console.fall_silent)
        signals.on_fault(self._end)
        talk = asyncio.create_task(self._converse(first_action))
        talk.add_done_callback(
            lambda _: self._end(0 if talk.cancelled() else talk.exception() or 0)
        )
        await self._has_ended.wait()
        talk.cancel()
        await self.controller.close()
        if isinstance(self._ending, BaseException):
            raise self._ending
        return self._ending

    async def _converse(self, first_action: FirstAction | None) -> None:
        self._say("\n".join(["Parlour. Type a move, or help.", *self._warnings]))
        self.controller.begin(first_action)
        self.controller.changed()
        while not self._has_ended.is_set():
            await self.controller.settled()
            line, self._put_back = self._put_back or await self._console.hear(), ""
            if line is None:
                return
            while self._is_move_ahead_of_its_turn(line):
                self._has_news.clear()
                await self._has_news.wait()
            take_line, self._take_line = self._take_line, self._run
            take_line(line)

    def _is_move_ahead_of_its_turn(self, line: str) -> bool:
        """A script waits for its turn at a table. A person is told, and can type on."""
        sitting, word = self.controller.tab.live_sitting, line.removeprefix("/").partition(" ")[0]
        if not (sitting and word) or word.lower() in ACTIONS or self._take_line != self._run:
            return False
        may_come = sitting.side is not None and not sitting.table.fault
        return may_come and not (sitting.is_our_turn or self._console.is_typed_at)

    def _run(self, line: str) -> None:
        if line := line.removeprefix("/").strip():
            times_spoken = self._console.times_spoken
            self._commands.run(line)
            is_answered = (
                self._console.times_spoken > times_spoken or self.controller.coach.reviewed
            )
            if not (is_answered or self._has_ended.is_set()):
                self._say(self._narrator.place())

    def _end(self, ending: int | BaseException) -> None:
        if not self._has_ended.is_set():
            self._ending = ending
            self._has_ended.set()

    # The controller's Frontend.

    def show(self) -> None:
        self._has_news.set()
        # News would bury an open question.
        if self._take_line == self._run and (news := self._narrator.news()):
            self._say(news)

    def show_clocks(self) -> None:
        """They are told with each move instead."""

    def ring(self) -> None:
        self._console.ring()

    def confirm(self, question: str, on_yes: Answer, on_no: Answer | None = None) -> None:
        def on_answer(answer: str) -> None:
            if act := acts.get(answer.lower()):
                with self.controller.acting():
                    act()
                return None
            self._say("Cancelled.")
            if answer.lower() not in acts:  # A script may not have expected the question.
                self._put_back = answer
            return self.show()

        acts = {"y": on_yes, "yes": on_yes, "n": on_no, "no": on_no}
        self._say(f"{question} (yes or no)")
        self._take_line = on_answer

    def ask_new_game(self) -> None:
        self.controller.start(lineup.like(self.controller.game, self.controller.level))

    def ask_save_name(self) -> None:
        self._commands.save(self.controller.tab.name_to_offer())

    def ask_file(self) -> None:
        folder = self.controller.folder
        try:
            paths = [*contents_of(folder.path), *contents_of(folder.kept)]
        except OSError:
            paths = []
        names = (str(path.relative_to(folder.path)) for path in paths if not is_folder(path))
        self._say(_page(names) or "There are no saves yet.")
        self._say(f"Type open and any path, or a name in {folder.path}.")

    def ask_game_in(self, file: GameFile, wanted: str = "") -> None:
        def on_answer(answer: str) -> None:
            if answer.lower() in ("", "cancel", "no", *ACTIONS):
                self._say("Cancelled.")
                return self._run(answer if answer.lower() in ACTIONS else "")
            with self.controller.acting():
                entries = iter(file) if answer.isdigit() else ()
                if entry := next((entry for entry in entries if str(entry.number) == answer), None):
                    return self.controller.open(Opened.of_entry(file, entry))
                return self.ask_game_in(file, answer)

        try:
            self._say(_page(filter(matcher(wanted), _rows(file))) or "There is no such game.")
        except StorageError as error:
            self._say(str(error))
        self._say("Type a game's number, words to look for, or cancel.")
        self._take_line = on_answer

    def ask_comment(self) -> None:
        comment = notes.told(self.controller.game) or "There is no comment here."
        self._say(f"{comment}\nTo change it, type comment and the new text.")

    def ask_settings(self) -> None:
        self._say(f"To change the settings, edit {settings_file.usual_path()}.")

    def offer_copy(self, game: str, position: str) -> None:
        self._say(f"The game:\n{game}\nThe position:\n{position}")

    def show_board(self) -> None:
        self._say(f"{self._narrator.board()}\n{self._narrator.place()}")

    def show_page(self, heading: str, text: str) -> None:
        self._say(text)

    def show_help(self) -> None:
        self._say("Type a move, such as Nf3, g1f3, d3 or 4, or one of these.")
        self._say("\n".join(f"{action.usage}: {action.help}." for action in ACTIONS.values()))
        self._say(_NEW_GAME_HELP)

    def flip_board(self) -> None:
        self._narrator.flip()
        self.show_board()

    def leave(self) -> None:
        self._end(0)


def _rows(file: GameFile) -> Iterator[str]:
    for entry in file:
        yield f"{entry.number}. {', '.join(filter(None, Listing.of(file.tags(entry))))}"


def _page(rows: Iterable[str]) -> str:
    shown = list(islice(rows, PAGE + 1))
    return "\n".join([*shown[:PAGE], "There are more."] if shown[PAGE:] else shown)
