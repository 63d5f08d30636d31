"""One run of the app or of plain mode, from choosing between them to the closing messages."""

from __future__ import annotations

import gc
import io
import os
import sys
import traceback
from contextlib import suppress
from typing import TYPE_CHECKING

from engines.core.text import printable
from tui.control.profile import Profile
from tui.terminal.capabilities import TRUECOLOR, Capabilities, given_environment, has_screen

if TYPE_CHECKING:  # These are slow to import, so that waits until the garbage collector is off.
    from tui.control.controller import Controller, FirstAction
    from tui.control.tab.document import Document

CRASHED = os.EX_SOFTWARE


class Session:
    """Chooses a frontend and runs it. At the end, it reports any unsaved game and any crash."""

    def __init__(self, profile: Profile, *, is_ascii: bool, is_plain: bool) -> None:
        found = Capabilities.of(given_environment())
        # A pipe or a file takes UTF-8, whatever the locale.
        self._capabilities = found._replace(is_ascii=is_ascii or (found.is_ascii and os.isatty(1)))
        self._is_plain = is_plain or not has_screen()
        self.has_lost_a_game = False  # It is known once `run` has returned.
        self._profile = profile
        self._controller: Controller | None = None
        self._fault_report = io.StringIO()

    def run(self, first_action: FirstAction | None) -> int:
        """Run to the end, and return the exit status."""
        try:
            run = self._run_plain if self._is_plain else self._run_app
            status = run(first_action)
        except Exception:
            status = CRASHED
            traceback.print_exc(file=self._fault_report)
        self._say_last_words()
        return CRASHED if self._fault_report.getvalue() else status

    def _run_plain(self, first_action: FirstAction | None) -> int:
        import asyncio

        from tui.plain.dialogue import Dialogue

        dialogue = Dialogue(self._profile, is_ascii=self._capabilities.is_ascii)
        self._controller = dialogue.controller
        return asyncio.run(dialogue.run(first_action))

    def _run_app(self, first_action: FirstAction | None) -> int:
        # Textual reads this as it is imported. Its own guess knows fewer terminals.
        systems = {256: "256", TRUECOLOR: "truecolor"}
        os.environ["TEXTUAL_COLOR_SYSTEM"] = systems.get(self._capabilities.colours, "standard")
        os.environ.pop("NO_COLOR", None)  # The screen differ sees to that.
        gc.disable()  # Until the app is ready. Looking for garbage took a tenth of the time.
        from rich.console import Console

        from tui.screen.app import ParlourApp

        app = ParlourApp(self._profile, self._capabilities, first_action)
        app.error_console = Console(file=self._fault_report)
        self._controller = app.controller
        app.run()
        return app.return_code or 0

    def _say_last_words(self) -> None:
        controller, profile = self._controller, self._profile
        unsaved = self._unsaved_documents()
        lines = []
        for document in unsaved:
            for path in document.rescue(profile.rescue):
                fate = f"so it is in {path}" if path else "and it is lost"
                lines.append(f"{profile.saves} would not take a game, {fate}.")
                if not path:
                    self.has_lost_a_game = True
        if controller and controller.parting_words:
            lines.append(controller.parting_words + ("" if unsaved else " Your games are saved."))
        if report := self._fault_report.getvalue():
            lines.append("Parlour met a fault of its own, and had to stop.")
            if not unsaved:
                lines.append(f"Your games are saved in {profile.saves}. Run it again to go on.")
            lines += self._how_to_report(report)
        # A guest's standard error goes to the host's log, since a traceback may land there.
        stream = sys.stderr if profile.reach.sees_faults else sys.stdout
        with suppress(OSError):  # The terminal may be gone.
            for line in lines:
                print(printable(line), file=stream, flush=True)

    def _unsaved_documents(self) -> list[Document]:
        tabs = self._controller.workspace.tabs.values() if self._controller else ()
        documents = (tab.document for tab in tabs)
        return [each for each in documents if each.warning and not each.autosave.holds(each.game)]

    def _how_to_report(self, fault: str) -> list[str]:
        log = self._profile.folder.log(fault)
        if not self._profile.reach.sees_faults:
            return ["Please tell your host."]
        return [f"Please report the fault, with {log}."] if log else fault.splitlines()
