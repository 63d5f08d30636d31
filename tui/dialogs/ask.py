"""Short questions: a choice among a few answers, or a line of text."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Button, Input

from engines.storage.errors import StorageError
from tui.dialogs.base import Dialog, button
from tui.fields import field, label


class Choose(Dialog[str]):
    """Answers with the key of the chosen option. The first option is the one Enter takes."""

    guide = "Esc cancels"

    def __init__(self, question: str, options: dict[str, str]) -> None:
        super().__init__()
        self._question = question
        self._options = options

    def contents(self) -> ComposeResult:
        yield label(self._question)
        with Horizontal(classes="buttons"):
            for key, option in self._options.items():
                yield button(f"{key}  {option}", key)

    def on_key(self, event: events.Key) -> None:
        if (key := (event.character or "").lower()) in self._options:
            self.finish(key)
        elif event.key == "space" and self.focused:
            self.finish(self.focused.name)
        elif event.is_printable:
            self.finish(None)  # Someone who typed "exd5" without the slash does not mean to resign.

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.finish(event.button.name)


class Prompt(Dialog[str]):
    guide = "Enter accepts, Esc cancels"

    def __init__(self, heading: str, value: str, note: str, check: Callable[[str], object]) -> None:
        """`check` raises `StorageError` for a text that will not do."""
        super().__init__()
        self.heading = heading
        self._value = value
        self._note = note
        self._check = check

    def contents(self) -> ComposeResult:
        yield field(self._value)
        yield label(self._note, "note")
        yield label(classes="complaint")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self._check(event.value)
        except StorageError as error:
            return self.complain(str(error))
        return self.finish(event.value.strip())
