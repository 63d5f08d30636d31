"""The one door between a frontend and the rest of the app.

A move travels one way: key, action, mode, `Game.attempt`, history, autosave, view state, screen.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from engines.core.text import quoted
from engines.core.tree import GameNode
from engines.services.client import SearchClient
from tui.control import registry
from tui.control.actions import Action, RefusedError, require
from tui.control.commands.completion import completed, line_like
from tui.control.commands.palette import ActionPick
from tui.control.commands.parsing import request_in
from tui.control.context import Context
from tui.control.frontend import Frontend
from tui.control.profile import Profile
from tui.control.prompts import USER_ERRORS, Answer, Pick, TextPrompt
from tui.control.services.opponent import Opponent
from tui.control.services.replay import Replay
from tui.control.services.tasks import Tasks
from tui.control.services.timekeeper import Timekeeper
from tui.control.services.timers import Alarm, TimeSource
from tui.control.tab.guest_quota import require_room_for
from tui.control.view.narration import Narration
from tui.control.view.state import ViewState
from tui.control.workspace import Workspace
from tui.settings.preferences import Preferences

_LONGEST_FORETOLD = 300  # Characters. Reading more at every key would hold the keys up.

FirstAction = Callable[[Workspace], object]  # What the command line asked for, such as a new game.


class Controller:
    """Carries out what the player asks for, and then saves and shows the outcome."""

    def __init__(self, profile: Profile, frontend: Frontend, pace: float, time: TimeSource) -> None:
        """`pace` is the least time in seconds that the computer takes over a move."""
        self._reach = profile.reach
        preferences = Preferences(profile.settings_file, self._reach.settings)
        search = SearchClient(self._reach.worker_idle_limit)
        self.context = Context(
            frontend,
            profile.folder,
            preferences,
            time,
            Timekeeper(time, self._on_tick),
            Opponent(search, preferences, pace),
            Replay(time, self.changed),
            search,
            Tasks(self.changed),
            self.changed,
            self._redraw,
        )
        self.workspace = Workspace(profile, self.context, registry.mode_for)
        self.workspace.followers += [kind(self.workspace) for kind in registry.FOLLOWERS]
        self.parting_words = ""  # Why the app has ended by itself, if it has.
        self._idle_alarm = Alarm(time)

    def begin(self, first_action: FirstAction | None) -> None:
        """Do what the command line asked, and start whatever runs by itself."""
        workspace = self.workspace
        if first_action:
            first_action(workspace)
            if workspace.game.history.current.ply:  # A script's undo is for one of these moves.
                workspace.document.forget_replaced_game()
        for follower in workspace.followers:
            follower.begin()
        if warnings := self.context.preferences.warnings:
            more = f" ({len(warnings) - 1} more in settings.)" if warnings[1:] else ""
            workspace.messages.tell_also(warnings[0] + more)
        self._restart_idle_time()
        self.changed()

    def view(self) -> ViewState:
        return self.workspace.view()

    def narration(self) -> Narration:
        return self.workspace.mode.narration()

    def suggest(self, line: str) -> str | None:
        """Return how a line that is being typed may go on."""
        return completed(line, self.context.folder)

    def foretell(self, line: str) -> str:
        """Return what a line would do, or why it would be refused. It changes nothing."""
        mode = self.workspace.mode
        if not 0 < len(line := line.strip()) <= _LONGEST_FORETOLD:
            return ""
        try:
            if not (request := request_in(line, mode.is_move)):
                with _suggesting_a_word(line):
                    return mode.foretell_move(line)
            self._check(*request)
            exactly = request.argument and registry.foretell(self.workspace, *request)
        except USER_ERRORS as error:
            return str(error)
        return f"{request.action.word}: {exactly or mode.intention_of(request.action)}"

    def is_move(self, line: str) -> bool:
        """Whether a line would be taken for a move, and not for a word."""
        try:
            return request_in(line, self.workspace.mode.is_move) is None
        except RefusedError:
            return False

    # What a player can do.

    def run(self, line: str) -> None:
        """Do what a line says: an action's word with its argument, or else a move."""
        if self.takes_paste(line):
            self.perform(partial(self._run, line.strip(), self.context.replay.is_running))

    def takes_paste(self, text: str) -> bool:
        """Whether a paste or a line is within the limit. If it is not, the player is told."""
        limit = self._reach.max_paste
        if is_too_long := len(text.encode(errors="replace")) > limit:
            size = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} KB"
            self.refuse(f"A paste is limited to {size}.")
        return not is_too_long

    def open_paste(self, text: str) -> None:
        """Take pasted text, as moves or as a game of its own."""
        self.perform(partial(registry.paste, self.workspace, text))

    def go_to(self, position: object) -> None:
        """Show a position that the move list has named."""
        assert isinstance(position, GameNode)
        self.perform(partial(self.workspace.mode.go_to, position))

    def offer_palette(self) -> None:
        """Offer every action in a list."""
        self.workspace.ask(ActionPick(self.context.preferences.keymap, self._ask_and_act))

    def refuse(self, reason: str) -> None:
        """Tell the player why nothing was done, and leave all else alone."""
        self.workspace.messages.refuse(reason)
        self._redraw()

    def cancel(self) -> None:
        """Do what Esc means: clear a refusal, and drop a premove."""
        self.workspace.messages.refuse("")
        self.workspace.mode.drop_premove()
        self._redraw()

    def export_list(self, pick: Pick, name: str = "") -> None:
        """Write the games that a list shows as one PGN. Call it through `perform`."""
        from tui.control.files import exporting  # The app starts sooner without it.

        exporting.export_list(self.workspace, pick, name)

    def perform(self, user_action: Answer) -> None:
        """Do something for the player. A refusal is told, and any change is saved and shown."""
        self._restart_idle_time()
        self.workspace.messages.clear()
        self.context.replay.stop()
        self.workspace.game.check_clock()
        try:
            user_action()
        except USER_ERRORS as error:
            self.workspace.messages.refuse(str(error))
        self.changed()

    # What follows any change.

    def changed(self) -> None:
        """Let the modes react, save, and only then show: whatever is seen survives a crash."""
        workspace, context = self.workspace, self.context
        for tab in workspace.tabs.values():
            tab.settle()
        context.timekeeper.stop()
        workspace.mode.run()
        position = workspace.mode.game.history.current
        context.tasks.follow(position)
        workspace.messages.follow(position)
        for follower in workspace.followers:
            follower.follow()
        for document in (tab.document for tab in workspace.tabs.values()):
            document.persist()
            if document.autosave.needs_sync:
                asyncio.get_running_loop().run_in_executor(None, document.autosave.sync)
        self._redraw()

    async def settled(self, *, with_long: bool = True) -> None:
        """Wait for all background work to end, including long tasks only if `with_long`."""
        replay, opponent, tasks = self.context.replay, self.context.opponent, self.context.tasks
        while replay.is_running or opponent.is_thinking or tasks.running(with_long=with_long):
            await opponent.finished()
            await tasks.finished(with_long=with_long)
            await asyncio.sleep(0.1 if replay.is_running else 0)

    async def close(self) -> None:
        """Stop all that runs, and save every tab for the last time."""
        workspace, context = self.workspace, self.context
        context.replay.stop()
        context.timekeeper.stop()
        self._idle_alarm.cancel()
        for follower in workspace.followers:
            follower.close()
        for tab in workspace.tabs.values():
            tab.close()
        await context.tasks.close()
        await context.opponent.close()
        for tab in workspace.tabs.values():
            tab.document.persist()
            tab.document.autosave.close()
        workspace.remember_tab_if_lost()

    def _run(self, line: str, was_replaying: bool) -> None:
        mode = self.workspace.mode
        if not (request := request_in(line, mode.is_move)):
            with _suggesting_a_word(line):
                mode.enter_move(line)
        elif not (was_replaying and request.action in (Action.REPLAY, Action.PAUSE)):
            self._act(*request)  # Any action stops a replay, and that is all those two are for.

    def _check(self, action: Action, argument: str) -> None:
        """Raise `RefusedError` unless the player may ask for an action here, in this way."""
        mode = self.workspace.mode
        require(action in self._reach.actions, f"{action.word.capitalize()} is not open to guests.")
        require(action in mode.allowed | mode.handed_over, mode.refusal_of(action))
        is_well_formed = action.argument if argument else not action.needs_argument
        require(is_well_formed, action.how_to_write)
        require_room_for(self.context.folder, action)

    def _act(self, action: Action, argument: str = "") -> None:
        self._check(action, argument)
        workspace = self.workspace
        workspace.tab.hand_over(action)
        mode, game = workspace.mode, workspace.game
        require(action in mode.allowed, mode.refusal_of(action))
        if step := mode.step_before_moves(action):
            step.take()
            if workspace.game is not game:
                workspace.return_to(game.name)
        elif own_handler := mode.own_handlers().get(action):
            own_handler()
        else:
            registry.handle(workspace, action, argument)

    def _ask_and_act(self, action: Action) -> None:
        """Do an action from the palette, after asking for any argument that it needs."""

        def parse(argument: str) -> Answer:
            self._check(action, argument)
            return partial(self._act, action, argument)

        if action.needs_argument:
            act = partial(self._act, action)
            self.workspace.ask(TextPrompt(action.usage, "", parse, act, action.summary))
        else:
            self._act(action)

    def _restart_idle_time(self) -> None:
        if self._reach.idle_limit:
            self._idle_alarm.set(self._reach.idle_limit, self._on_idle)

    def _on_idle(self) -> None:
        if any(follower.keeps_app_open for follower in self.workspace.followers):
            self._restart_idle_time()
        else:
            minutes = (self._reach.idle_limit or 0) // 60
            self.parting_words = f"A guest may be idle for {minutes} minutes."
            self.context.frontend.leave()

    def _on_tick(self) -> None:
        if self.workspace.game.check_clock():
            self.changed()
        else:
            self.context.timekeeper.watch(self.workspace.mode.game_in_play)
            self._redraw()

    def _redraw(self) -> None:
        self.context.frontend.show(self.view())


@contextmanager
def _suggesting_a_word(line: str) -> Iterator[None]:
    """Refuse a line that is no move by naming the word that it is like, if there is one."""
    try:
        yield
    except RefusedError:
        if meant := line_like(line):
            raise RefusedError(f"{quoted(line)} is not a command. Try {meant}.") from None
        raise
