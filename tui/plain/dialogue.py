"""The frontend that answers the controller with lines of text."""

import asyncio
import re
import signal
from collections.abc import Callable

from tui.control.actions import WORDS, require
from tui.control.coach.coach import Coach
from tui.control.controller import Controller, FirstAction
from tui.control.profile import Profile
from tui.control.prompts import Confirm, Page, Pick, Prompt, Report
from tui.control.services.timers import TimeSource
from tui.control.view.state import ViewState
from tui.plain import narrator
from tui.plain.console import Console
from tui.terminal import signals

PAGE = 20  # Rows of a list that are read out at a time.
_COUNTING_TIME = 3  # Seconds that go into counting a list, for "game 3 of 10".
_LEAVING_A_LIST = ("games ", "open ", "new ")  # Other words may begin a filter, as in "level 3".
_ABOUT_A_ROW = re.compile(r"(?i)(?:(remove|delete|rename) +)?([0-9]{1,9})(?(1)(?: +(.+))?)")
_EXPORT = re.compile(r"(?i)export(?: +(.+))?")


class Dialogue:
    """Plain mode: reads a line, has it done, and tells what came of it."""

    has_arrow_keys = False

    def __init__(self, profile: Profile, *, is_ascii: bool) -> None:
        self.controller = Controller(profile, self, 0, TimeSource())
        # The next line has to wait for the analysis.
        self.controller.workspace.follower(Coach).analysis_efforts = (16,)
        lost = signals.status_of(signal.SIGHUP)
        self._console = Console(is_ascii=is_ascii, on_lost=lambda: self._end(lost))
        self._say = self._console.say
        self._view = self.controller.view()
        self._told: ViewState | None = None
        self._on_reply: Callable[[str], None] | None = None  # While a question is open.
        self._put_back = ""  # A line to take before the next is read.
        self._has_ended = asyncio.Event()
        self._has_news = asyncio.Event()
        self._ending: int | BaseException = 0

    async def run(self, first_action: FirstAction | None) -> int:
        """Talk until the input ends or the player quits. Returns the exit status."""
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
        warnings = self.controller.context.preferences.warnings  # The first becomes a notice.
        self._say("\n".join(["Parlour. Type a move, or help.", *warnings[1:]]))
        self.controller.begin(first_action)
        while not self._has_ended.is_set():
            # A script gets whole answers. Someone at a terminal need not wait for an index.
            await self.controller.settled(with_long=not self._console.is_typed_at)
            line = self._put_back or await self._console.hear()
            self._put_back = ""
            if line is None:
                return
            while self._is_move_ahead_of_its_turn(line):
                self._has_news.clear()
                await self._has_news.wait()
            take_line = self._on_reply or self._run
            self._on_reply = None
            take_line(line)

    def _is_move_ahead_of_its_turn(self, line: str) -> bool:
        """Whether a script must wait for its turn at a table. A person is told, and can type on."""
        line = line.removeprefix("/")
        is_move = line and self.controller.is_move(line) and not self._on_reply
        return bool(is_move) and self._view.awaits_remote_move and not self._console.is_typed_at

    def _run(self, line: str) -> None:
        if line := line.removeprefix("/").strip():
            times_spoken = self._console.times_spoken
            self.controller.run(line)
            is_reviewing = self._view.review and self._view.review.progress
            is_answered = self._console.times_spoken > times_spoken or is_reviewing
            if not (is_answered or self._has_ended.is_set()):
                self._say(self.controller.narration().place)

    def _end(self, ending: int | BaseException) -> None:
        if not self._has_ended.is_set():
            self._ending = ending
            self._has_ended.set()

    # The controller's Frontend.

    def show(self, view: ViewState) -> None:
        self._view = view
        self._has_news.set()
        if not self._on_reply:  # News would bury an open question.
            news = narrator.news(self._told, view, self.controller.narration())
            self._told = view
            if news:
                self._say(news)

    def ask(self, prompt: Prompt) -> None:
        if isinstance(prompt, Confirm):
            self._confirm(prompt)
        elif isinstance(prompt, Page):
            self._say(narrator.page(prompt))
        elif isinstance(prompt, Report):
            self._say(narrator.report(prompt))
        elif prompt.without_dialogs:
            prompt.without_dialogs()
        elif isinstance(prompt, Pick):
            self._read_out(prompt, prompt.typed)

    def ring(self) -> None:
        self._console.ring()

    def leave(self) -> None:
        self._end(0)

    def _confirm(self, prompt: Confirm) -> None:
        answers = {"y": prompt.on_yes, "yes": prompt.on_yes, "n": prompt.on_no, "no": prompt.on_no}
        answers |= prompt.others

        def on_reply(reply: str) -> None:
            if answer := answers.get(reply.lower()):
                self.controller.perform(answer)
                return
            self._say("Cancelled.")
            if reply.lower() not in answers:  # A script may not have expected the question.
                self._put_back = reply
            self.show(self._view)

        self._say(f"{prompt.question} ({', '.join(['yes', *prompt.others])} or no)")
        self._on_reply = on_reply

    def _read_out(self, pick: Pick, wanted: str) -> None:
        """Tell the first rows that fit, and ask for the number of one or for other words."""
        news = pick.news
        pick.narrow(wanted)
        pick.load_until(lambda: pick.count > PAGE)
        lines = narrator.rows(pick, PAGE)
        if pick.count > PAGE:
            lines.append("There are more.")
        told = "\n".join(filter(None, (news, *lines, pick.complaint)))
        self._say(told or "There is no such game.")
        self._ask_about(pick)

    def _ask_about(self, pick: Pick) -> None:
        def on_reply(reply: str) -> None:
            is_action = reply.lower() in WORDS or reply.lower().startswith(_LEAVING_A_LIST)
            if way := next((way for way in pick.ways() if way.word.lower() == reply.lower()), None):
                self.controller.perform(way.answer)
            elif pick.can_export and (found := _EXPORT.fullmatch(reply)):
                self.controller.perform(lambda: self.controller.export_list(pick, found[1] or ""))
            elif is_action or reply.lower() in ("", "cancel", "no"):
                self._say("Cancelled.")
                self._run(reply if is_action else "")
            else:
                self.controller.perform(lambda: self._choose(pick, reply))

        pick.news = ""
        self._say(pick.advice)
        self._on_reply = on_reply

    def _choose(self, pick: Pick, reply: str) -> None:
        """Act on the row whose number is in a reply, or else filter the list by the reply."""
        found = _ABOUT_A_ROW.fullmatch(reply)
        word, number, name = found.groups("") if found else ("", "0", "")
        if not (int(number) and pick.go_to_number(int(number))):
            self._read_out(pick, "" if reply.lower() == "all" else reply)
            return
        answer = None
        if word.lower() == "rename":
            answer = pick.rename(name)
        elif word:
            require(not name, "Write it like this: remove N")
            pick.remove()
        elif (answer := pick.choose("")) and not pick.can_tidy:
            pick.load_until(lambda: False, _COUNTING_TIME)
        if answer:
            answer()
        else:
            self._say(pick.news)
            self._ask_about(pick)
