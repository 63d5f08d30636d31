"""The three tabs and the way a move travels: game, history, disk, screen, opponent."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from engines.board import UNFINISHED, SetupError
from engines.catalog import GAMES
from engines.game import AnyGame
from engines.history import MoveCommand
from engines.players import AIPlayer, HumanPlayer
from engines.results import InvalidMove
from engines.search import kernels
from engines.search.levels import FIRST_COMPILED_LEVEL
from engines.storage.encoding import ASSUMED
from engines.storage.errors import StorageError
from engines.storage.folder import SavesFolder
from engines.storage.gamefile import GameFile
from engines.storage.tags import TABLE
from tui.control import words
from tui.control.actions import RefusedError
from tui.control.coach import Coach
from tui.control.frontend import Answer, Frontend
from tui.control.opened import Opened
from tui.control.opponent import Opponent
from tui.control.replay import Replay
from tui.control.tab import Tab, is_on_the_clock
from tui.control.timekeeper import Timekeeper, TimeSource

_NOT_YOUR_TURN = "It is the computer's turn."


class Controller:
    def __init__(
        self, folder: SavesFolder, frontend: Frontend, pace: float, time_source: TimeSource
    ) -> None:
        self.folder = folder
        self.frontend = frontend
        self.time_source = time_source
        self.level = folder.last_level()
        self.encoding = ""  # The code page that the settings name.
        self.tabs = {name: Tab(folder, name, self.level) for name in GAMES}
        self.tab = self.tabs.get(str(folder.recall().get("tab")), next(iter(self.tabs.values())))
        self.opponent = Opponent(self._on_computer_move, self._on_trouble, pace)
        self.coach = Coach(self.opponent.client, self.changed)
        self.replay = Replay(time_source, self.changed)
        self._timekeeper = Timekeeper(time_source, self._on_tick)
        self._has_checked_kernels = False
        self._awaits_reply: object = None  # The position that the player's last move led to.

    @property
    def game(self) -> AnyGame:
        return self.tab.game

    def begin(self, first_action: "FirstAction | None") -> None:
        """Do what the command line asked, and go back to any table that a game was left at."""
        resumed = {tab: tab.game for tab in self.tabs.values() if TABLE in tab.game.tags}
        if first_action:
            first_action(self)
        for tab, game in resumed.items():
            from tui.control.tables import arriving

            if tab.game is not game:
                arriving.abandon(self, tab, game)
            elif not tab.sitting:
                arriving.resume(self, tab)

    @contextmanager
    def acting(self) -> Iterator[None]:
        """Frames each thing that the player does: refusals are told, and changes passed on."""
        self.tab.notice = self.tab.refusal = ""
        self.replay.stop()
        self.game.check_clock()
        try:
            yield
        except (RefusedError, StorageError, SetupError) as error:
            self.tab.refusal = str(error)
        self.changed()

    def changed(self) -> None:
        """Save first, so that whatever reaches the screen survives a crash."""
        self.tab.is_paused &= is_on_the_clock(self.game)
        self._timekeeper.follow(self.tab)
        self.tab.persist()
        self._sync_soon()
        if self._awaits_reply is not self.game.history.current:
            self._awaits_reply = None
        if self.tab.retried and self.tab.retried.parent is not self.game.history.current:
            self.tab.retried = None
        self.coach.follow(self.tab)
        player = self.game.player_to_move
        if isinstance(player, AIPlayer) and self._is_time_to_think():
            self._advise_on_strength(player)
            self.opponent.think(self.game, player)
        else:
            self.opponent.stop()
        self.frontend.show()

    def is_for_a_person_to_play(self) -> bool:
        """Whether the board shows a cursor. It stays while the computer thinks, to be moved."""
        is_watched = not any(isinstance(player, HumanPlayer) for player in self.game.players)
        return not self.game.refusal and (bool(self.tab.retried) or not is_watched)

    def objection_to_moving(self) -> str:
        """Why the player may not move now; empty if they may."""
        if sitting := self.tab.live_sitting:
            return sitting.objection_to_moving()
        if outcome := self.game.outcome:
            return f"The game is over. {words.result(self.game, outcome)}"
        if self.tab.retried or not isinstance(self.game.player_to_move, AIPlayer):
            return ""
        if self.tab.is_paused:
            return "It is the computer's turn, and the clock is paused."
        if self._is_time_to_think():
            return _NOT_YOUR_TURN
        return "It is the computer's turn here. Undo goes back, and redo goes on."

    def play(self, move: str) -> None:
        if objection := self.objection_to_moving():
            raise RefusedError(objection)
        if sitting := self.tab.live_sitting:
            return sitting.move(move)
        self._attempt(move)
        self.tab.deleted.clear()
        self.tab.is_paused = False
        history = self.game.history
        while isinstance(self.game.player_to_move, AIPlayer):
            reply = next(history.ahead(), None)
            if not isinstance(reply, MoveCommand) or reply in self.tab.recorded:
                break
            history.forward()  # The move was undone before: its reply comes back too.
        return self.await_reply()

    def await_reply(self) -> None:
        """Let the computer move from here, also away from the end of the main line."""
        self._awaits_reply = self.game.history.current

    def switch_to(self, game_name: str) -> None:
        self._timekeeper.stop()
        self.tab.persist()
        self.tab = self.tabs[game_name]
        self.folder.remember(tab=game_name)

    def make_way(self, game_name: str, then: Answer) -> None:
        """Before a tab's game is replaced, ask, if someone at a table would be left waiting."""
        sitting = self.tabs[game_name].live_sitting
        if sitting and sitting.side is not None and sitting.table.has_guest:
            cost = "The clock runs on. " if sitting.game.clock else ""
            question = f"Leave the game at table {sitting.table.name}? {cost}Join brings you back."
            self.frontend.confirm(question, then)
        else:
            then()

    def start(self, game: AnyGame) -> None:
        self.make_way(game.name, partial(self.install, game))

    def install(self, game: AnyGame, file: Path | None = None) -> None:
        """Put a new or opened game on its tab."""
        self.switch_to(game.name)
        self.tab.leave_table(for_good=True)
        self.tab.replace(game, file)
        for player in game.players:
            if type(player) is AIPlayer and not game.history.start.children:
                self.remember_level(player.level)

    def open(self, opened: Opened) -> None:
        file, game = opened.file, opened.game
        if game is None:
            return self.frontend.ask_game_in(file)

        def install() -> None:
            game.is_record |= game.result != UNFINISHED  # Trying a move must not undo a result.
            game.tags.pop(TABLE, None)  # Or resuming it would take a seat.
            self.install(game, file.path if opened.is_whole_file else None)
            how = f", {ASSUMED}" if file.has_assumed_encoding else ""
            self.tab.notice = f"Opened {file.name}{how}. {self.tab.notice}".strip()

        go_on = partial(self.make_way, game.name, install)
        if opened.fault:
            return self.frontend.confirm(f"{opened.fault} Open the game up to there?", go_on)
        return go_on()

    def open_paste(self, text: str) -> None:
        with self.acting():
            self.open(Opened.of(GameFile.of_paste(text, self.game.name)))

    def remember_level(self, level: int) -> None:
        self.level = level
        self.folder.remember(level=level)

    def report(self, doubt: str | None) -> None:
        """What an audit of the rules has found, if anything."""
        if doubt:
            self.folder.log(doubt)
            self.tab.notice = f"Please report this: {doubt}."

    async def settled(self) -> None:
        """Wait until nothing more will happen by itself."""
        while self.replay.is_running or self.opponent.is_thinking or self.coach.is_busy:
            await self.opponent.finished()
            await self.coach.finished()
            await asyncio.sleep(0.1 if self.replay.is_running else 0)

    async def close(self) -> None:
        self.replay.stop()
        self._timekeeper.stop()
        await self.coach.close()
        await self.opponent.close()
        for tab in self.tabs.values():
            tab.leave_table(for_good=False)
            tab.persist()
            tab.autosave.close()

    def _attempt(self, move: str) -> None:
        if isinstance(result := self.game.attempt(move), InvalidMove):
            raise RefusedError(result.reason)
        self.report(self.game.audit())

    def _advise_on_strength(self, player: AIPlayer) -> None:
        if (
            type(player) is AIPlayer
            and player.level >= FIRST_COMPILED_LEVEL
            and not self._has_checked_kernels
        ):
            self._has_checked_kernels = self.game.has_kernel(self.game.board.size)
            if kernels.is_missing(self.game):
                self.tab.notice = f"{self.tab.notice} {kernels.ADVICE}".strip()

    def _is_time_to_think(self) -> bool:
        history = self.game.history
        is_live = history.current is history.end or history.current is self._awaits_reply
        return is_live and not (self.game.refusal or self.tab.is_paused)

    def _on_computer_move(self, move: str) -> None:
        if self.tab.refusal == _NOT_YOUR_TURN:
            self.tab.refusal = ""
        try:
            if not self.game.check_clock():
                self._attempt(move)
        except RefusedError as error:
            return self._on_trouble(f"The computer could not play {move}. {error}")
        return self.changed()

    def _on_tick(self) -> None:
        if self.game.check_clock():
            return self.changed()
        self._timekeeper.follow(self.tab)
        return self.frontend.show_clocks()

    def _on_trouble(self, message: str) -> None:
        self.tab.notice = message
        self.frontend.show()

    def _sync_soon(self) -> None:
        if self.tab.autosave.needs_sync:
            asyncio.get_running_loop().run_in_executor(None, self.tab.autosave.sync)


FirstAction = Callable[[Controller], object]  # Such as starting a new game.
