"""What the groups of actions share."""

from engines.game import AnyGame
from tui.control.actions import RefusedError
from tui.control.controller import Controller


class CommandGroup:
    """Each action is a method, named by its word."""

    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._frontend = controller.frontend
        self._was_replaying = False

    @property
    def _game(self) -> AnyGame:
        return self._controller.game


def require(condition: bool, refusal: str) -> None:
    if not condition:
        raise RefusedError(refusal)
