"""A short question with a few answers."""

from collections.abc import Iterable
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Button

from tui.control.prompts import Answer
from tui.screen.dialogs.base import Dialog, button
from tui.screen.fields import label


class Option(NamedTuple):
    """One of the answers, and the key that chooses it."""

    key: str
    label: str
    answer: Answer


class ChoiceDialog(Dialog):
    """Shows a button for each option. Enter takes the first, and any other letter cancels."""

    def __init__(self, question: str, options: Iterable[Option]) -> None:
        super().__init__("", "Esc cancels")
        self._question = question
        self._options = {option.key: option for option in options}

    def contents(self) -> ComposeResult:
        yield label(self._question)
        with Horizontal(classes="buttons"):
            for option in self._options.values():
                yield button(f"{option.key} {option.label}", option.key)

    def on_key(self, event: events.Key) -> None:
        if event.key == "space" and self.focused:
            self._choose(self.focused.name)
        elif event.is_printable:  # Someone who has typed "exd5" does not mean to resign.
            self._choose(event.character)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self._choose(event.button.name)

    def _choose(self, key: str | None) -> None:
        option = self._options.get((key or "").lower())
        self.finish(option.answer if option else None)
