"""Saying, beside a review, where the game left the player's repertoire."""

import asyncio

from engines.core.game import AnyGame
from tui.control.view.mode_view import ModeView
from tui.control.view.state import Reminder
from tui.control.workspace import Follower


class RepertoireReminder(Follower):
    """Holds a game against the repertoires that have been drilled, while its review shows."""

    _reviewed: object = None  # The end of that game's main line.
    _sentence = ""

    def follow(self) -> None:
        mode, tasks = self.workspace.mode, self.workspace.context.tasks
        is_reviewed = mode.presentation.shows_review and mode.game is self.workspace.game
        reviewed = mode.game.history.end if is_reviewed else None
        if reviewed is not self._reviewed:
            self._reviewed, self._sentence = reviewed, ""
            tasks.stop("repertoire")
            if reviewed:
                tasks.start("repertoire", self._compare(mode.game), mode.messages.tell)

    def add_to(self, view: ModeView) -> ModeView:
        is_done = view.review and not view.review.progress
        return view.reminding(Reminder(self._sentence)) if self._sentence and is_done else view

    async def _compare(self, game: AnyGame) -> None:
        from engines.repertoire import departure  # The app starts sooner without it.

        context = self.workspace.context
        settings = context.preferences.settings
        if sides := departure.own_sides(game, settings.names):
            drilled = await asyncio.to_thread(
                departure.drilled, game.name, context.folder, settings.encoding
            )
            self._sentence = departure.in_words(game, [it for it in drilled if it.side in sides])
