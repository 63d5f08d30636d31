"""What the controller needs from whatever faces the player."""

from typing import Protocol

from tui.control.prompts import Prompt
from tui.control.view.state import ViewState


class Frontend(Protocol):
    """The full-screen app, or plain mode."""

    has_arrow_keys: bool  # Whether a game can be stepped through as easily as it is read out.

    def show(self, view: ViewState) -> None:
        """Show how things stand. Whatever has changed is already on disk."""

    def ask(self, prompt: Prompt) -> None:
        """Put a question to the player, without waiting for the answer."""

    def ring(self) -> None:
        """Sound the terminal's bell."""

    def leave(self) -> None:
        """End the program."""
