"""Withdrawing what one key has done, when it turns out to have begun a move."""

from collections.abc import Callable

from tui.control.workspace import Workspace


class Checkpoint:
    """Remembers all that a key can change without asking: the Memento pattern."""

    def __init__(self, workspace: Workspace, do_job: Callable[[], object]) -> None:
        """Note how things stand, and then do the key's job."""
        self._workspace, self._mode, tab = workspace, workspace.mode, workspace.tab
        self._restore_tab, self._restore_mode = tab.checkpoint(), self._mode.checkpoint()
        self._was_flipped = tab.is_flipped
        self._was_analysing = workspace.context.coach.is_analysing
        do_job()
        self._after_job = self._progress()

    def restore(self) -> None:
        """Put things back as they were. Whatever the other side has done meanwhile stands."""
        if self._progress() == self._after_job:
            self._restore_tab()
            self._workspace.enter(self._mode)
        self._restore_mode()
        self._mode.tab.is_flipped = self._was_flipped
        self._workspace.context.coach.is_analysing = self._was_analysing

    def _progress(self) -> object:
        history = self._mode.tab.game.history
        return history.revision, history.current
