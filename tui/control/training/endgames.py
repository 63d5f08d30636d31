"""`train endgames`."""

from typing import Any

from engines.progress.attempts import AttemptLog
from tui.control.actions import RefusedError
from tui.control.training.source import Source
from tui.control.workspace import Workspace


def source_for(workspace: Workspace, log: AttemptLog, what: str) -> Source[Any]:
    """Return the source for `train endgames`."""
    raise RefusedError("This drill is not built yet.")
